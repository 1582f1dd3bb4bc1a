import * as v from 'valibot';
import { SETTINGS, readSettings, refuseAt, requireType } from '../../engine/input/read.js';
import { copyJson } from '../../engine/json.js';
import { requireInteger } from '../../errors.js';
import type { GameTypes, Rules, Seat } from '../../index.js';
import { freshSeed } from '../../random/seed.js';
import { holderOf, type Witness } from '../deal/evidence.js';
import { LONGEST_TOKEN, SHORTEST_TOKEN, tokenSchema } from '../deal/schemas.js';
import { requireWitness } from '../deal/verify-deal.js';
import { importFor } from '../peers.js';
import { readCredential } from '../refusals.js';
import { openLink } from './connection/link.js';
import { tableUrl, readUrl } from './connection/post.js';
import { RemoteClient } from './remote-client.js';
import type { RoomClient } from './room-client.js';

/** Settings for {@link joinTable}. */
export interface JoinSettings<T extends GameTypes = GameTypes> {
  /** What the others see. It is kept from the time that the seat is taken, and gets a number if it is another's. By default, an animal's. */
  name?: string;
  /** A secret of 16 to 200 characters, which gets the same seat back. By default, a new one is made. */
  token?: string | null;
  /** With true, takes no seat. A `token` is then the one that `sit` will use. */
  watch?: boolean;
  /** Takes this seat, unless the token has one. */
  seat?: Seat;
  /** With true, only goes back to a seat. A token that has none is `not-allowed`. */
  resume?: boolean;
  /** A code from `client.handOver()`, which gives this device that seat too. */
  handOver?: string;
  /** For a server's `authenticate`. It is never stored or logged. */
  credential?: string;
  /** The `witness` of an earlier client with this table and token, so that the deal can still be checked after a reload. */
  witness?: Witness | null;
  /** The table's game, which gives the client its types. */
  rules?: Rules<T>;
}

/** A bundler lets a package be missing only if its import is in a `try`. An app with no server does not install this one. */
async function importSdk(): Promise<typeof import('@colyseus/sdk')> {
  try {
    return await import('@colyseus/sdk');
  } catch (error) {
    return Promise.reject(error);
  }
}

function checkWayIn({
  name,
  watch = false,
  seat,
  resume = false,
  handOver,
}: Omit<JoinSettings, 'rules'>): void {
  requireType('watch', watch, 'boolean');
  requireType('resume', resume, 'boolean');
  if (seat !== undefined) requireInteger('seat', seat, 0);
  for (const [key, text] of Object.entries({ name, handOver }))
    if (typeof (text ?? '') !== 'string') refuseAt(SETTINGS, [key], 'must be text');
  const ways = Object.entries({
    watch,
    seat: seat !== undefined,
    resume,
    handOver: handOver !== undefined,
  });
  const [first, second] = ways.flatMap(([key, isGiven]) => (isGiven ? key : []));
  // A seat is only a wish, which a token that has one does not need.
  if (second && !(first === 'seat' && second === 'resume'))
    refuseAt(SETTINGS, [second], `cannot be given together with ${first}`);
}

/**
 * Takes a free seat at a table, or the one that `token` has, or watches. From then on the client reconnects by
 * itself until it is closed.
 *
 * @throws A `CardGameError`: `unknown-table`, `table-full`, `damaged-table`, `invalid-options`, `not-allowed`,
 * `limit-reached`, `unavailable` or `missing-package`.
 */
export async function joinTable<T extends GameTypes = GameTypes>(
  url: string,
  id: string,
  settings: JoinSettings<T> = {},
): Promise<RoomClient<T>> {
  const given = readSettings(settings, [
    'name',
    'token',
    'watch',
    'seat',
    'resume',
    'handOver',
    'credential',
    'witness',
    'rules',
  ]);
  const { name, watch = false, seat, resume, handOver, rules } = given;
  const place = {
    server: readUrl(url),
    table: tableUrl(url, id),
    body: { credential: readCredential(given.credential) },
  };
  checkWayIn(given);
  const hasToken = v.is(tokenSchema(), given.token);
  if (!watch && given.token !== undefined && !hasToken)
    refuseAt(
      SETTINGS,
      ['token'],
      `must be a text of ${SHORTEST_TOKEN} to ${LONGEST_TOKEN} characters`,
    );
  const token = hasToken ? (given.token as string) : freshSeed();
  const witness = watch ? undefined : (given.witness ?? undefined);
  if (witness) requireWitness(witness);
  if (witness && ![holderOf(id, token), holderOf(id, null)].includes(witness.holder))
    refuseAt(SETTINGS, ['witness'], 'is of another table, or of another token');

  const sdk = await importFor('cardtable/client', importSdk());
  const client = new RemoteClient((events) => openLink(sdk, place, events), {
    id,
    token,
    watch,
    witness: copyJson(witness),
    wish: { name, game: rules?.id, seat, resume, handOver },
  });
  await client.arrived;
  return client as unknown as RoomClient<T>;
}
