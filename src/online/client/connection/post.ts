import { SETTINGS, refuseAt } from '../../../engine/input/read.js';
import { printable, quote } from '../../../errors.js';
import { CardGameError, type ErrorCode } from '../../../index.js';
import type { Problem } from '../../protocol.js';

/** In milliseconds. It is longer than a server waits for its store or for another process. */
const TIMEOUT = 8000;

/** A server's address, with no slash at its end. */
export function readUrl(url: unknown): string {
  try {
    const { protocol, origin, pathname } = new URL(String(url).replace(/^ws/, 'http'));
    if (/^https?:$/.test(protocol)) return origin + pathname.replace(/\/$/, '');
  } catch {
    // It is refused below.
  }
  refuseAt(SETTINGS, ['url'], `must be an http or https address, not ${quote(url)}`);
}

export function tableUrl(url: unknown, id: unknown): string {
  const server = readUrl(url);
  if (typeof id !== 'string' || !/^\w/.test(id))
    refuseAt(SETTINGS, ['id'], 'must be one that openTable gave');
  return `${server}/tables/${encodeURIComponent(id)}`;
}

export const errorOf = ({ code, message, reason }: Problem): CardGameError =>
  new CardGameError(code as ErrorCode, printable(String(message), 300), reason);

export const unreachable = (cause?: unknown): CardGameError =>
  new CardGameError('unavailable', 'The server cannot be reached.', undefined, { cause });

/** Resolves to the server's answer, or rejects with its refusal. */
export async function post<Answer>(url: string, body?: unknown): Promise<Answer> {
  let response: Response;
  let answer: Partial<Problem> | null;
  try {
    response = await fetch(url, {
      method: 'POST',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT),
    });
    answer = (await response.json()) as typeof answer;
  } catch (cause) {
    throw unreachable(cause);
  }
  if (response.ok) return answer as Answer;
  throw typeof answer?.code === 'string' ? errorOf(answer as Problem) : unreachable();
}
