// Asks a site's hooks. One that fails refuses its own request, and holds up no other.
import type { IncomingHttpHeaders } from 'node:http';
import { messageOf } from '../../../errors.js';
import { HOOK_FAILED } from '../../protocol.js';
import { notAllowed } from '../../refusals.js';
import { termsOf } from '../games/starts.js';
import { within } from '../in-time.js';
import type { Opening } from '../log/entries.js';
import { unavailable } from '../problems.js';
import type { Settings } from '../settings.js';
import type { StoredTable, User } from './types.js';

const PATIENCE_MILLISECONDS = 5000;
const LONGEST_ID = 1000;

export const secretsOf = ({
  authorization,
  cookie = '',
}: IncomingHttpHeaders): (string | undefined)[] => [
  authorization?.replace(/^\w+ /, ''),
  ...cookie.split(';').map((pair) => pair.replace(/^[^=]*=/, '')),
];

/** A hook's error may quote what it was given, so the log gets a copy of its text without those secrets. */
export function failureOf(
  hook: string,
  cause: unknown,
  secrets: readonly (string | null | undefined)[],
): Error {
  const longestFirst = secrets
    .flatMap((secret) => secret || [])
    .sort((a, b) => b.length - a.length);
  const hide = (text: string): string =>
    longestFirst.reduce((rest, secret) => rest.replaceAll(secret, '…'), text);
  const error = new Error(`${hook} failed: ${hide(messageOf(cause))}`);
  const frames = cause instanceof Error ? cause.stack?.match(/^ +at .*/gm) : undefined;
  if (frames) error.stack = [`Error: ${error.message}`, ...frames.map(hide)].join('\n');
  return error;
}

async function ask<Answer>(
  hook: string,
  call: () => Answer | Promise<Answer>,
  secrets: readonly (string | null | undefined)[],
  { onError }: Settings,
): Promise<Answer> {
  try {
    return await within(
      PATIENCE_MILLISECONDS,
      Promise.resolve().then(call),
      'It took more than five seconds.',
    );
  } catch (cause) {
    onError(failureOf(hook, cause, secrets));
    throw unavailable('The site cannot tell just now whether that is allowed.', HOOK_FAILED);
  }
}

/** The user goes to whichever process has the table, so it is kept as JSON. */
function readUser(given: unknown): User | null {
  if (!given) return null;
  const { id, name } = given as Partial<User>;
  if (
    typeof id !== 'string' ||
    id === '' ||
    id.length > LONGEST_ID ||
    typeof (name ?? '') !== 'string'
  )
    throw new TypeError('It must give null, or an object whose id and name are texts.');
  return { ...(JSON.parse(JSON.stringify(given)) as object), id, name: name ?? undefined };
}

/** Null if the server has no `authenticate`. Throws the refusal, if there is one. */
export async function identify(
  credential: string | undefined,
  headers: IncomingHttpHeaders,
  settings: Settings,
): Promise<User | null> {
  const { authenticate } = settings;
  if (!authenticate) return null;
  const secrets = [credential, ...secretsOf(headers)];
  const user = await ask(
    'authenticate',
    async () => readUser(await authenticate({ credential, headers })),
    secrets,
    settings,
  );
  if (!user) throw notAllowed('You are not signed in.', 'authenticate');
  return user;
}

export async function requireMayOpen(
  user: User | null,
  opening: Opening,
  settings: Settings,
): Promise<void> {
  const { mayOpen } = settings;
  if (!mayOpen) return;
  const { start, turnSeconds } = opening;
  const terms = structuredClone({ ...termsOf(start), turnSeconds, settings: opening.settings });
  if (!(await ask('mayOpen', () => mayOpen(user, terms), [user?.id], settings)))
    throw notAllowed('You may not open such a table.', 'mayOpen');
}

export async function mayJoin(
  user: User | null,
  table: StoredTable,
  settings: Settings,
): Promise<boolean> {
  const { mayJoin: hook } = settings;
  if (!hook) return true;
  return Boolean(
    await ask(
      'mayJoin',
      () => hook(user, structuredClone(table)),
      [user?.id, ...table.users],
      settings,
    ),
  );
}
