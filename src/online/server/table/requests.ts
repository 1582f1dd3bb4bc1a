// Reads what clients send. Nothing in it is believed.
import * as v from 'valibot';
import { CardGameError } from '../../../index.js';
import { count, hex, tokenSchema } from '../../deal/schemas.js';
import type { Request } from '../../protocol.js';
import { requireWithin, type Limits } from '../limits.js';

const schemaOfRequest = (): v.GenericSchema<unknown, Request> =>
  v.variant('type', [
    v.object({ type: v.literal('move'), move: v.unknown(), revision: count() }),
    v.object({
      type: v.literal('hello'),
      token: v.optional(tokenSchema()),
      name: v.optional(v.string()),
      game: v.optional(v.string()),
      protocol: v.optional(count()),
    }),
    v.object({ type: v.literal('ready'), number: count(), contribution: hex(32) }),
    v.object({ type: v.literal('start'), number: count() }),
    v.object({ type: v.picklist(['hold', 'decline']), revision: count() }),
    v.object({ type: v.literal('ping') }),
  ]);

let schema: ReturnType<typeof schemaOfRequest> | undefined;

/** The request is missing if the text is none. The id is then 0, unless one could be read. */
export function readRequest(text: unknown): { id: number; request?: Request } {
  let json: { id?: unknown } | null;
  try {
    json = typeof text === 'string' ? JSON.parse(text) : null;
  } catch {
    json = null;
  }
  const { success, output } = v.safeParse((schema ??= schemaOfRequest()), json);
  return { id: typeof json?.id === 'number' ? json.id : 0, request: success ? output : undefined };
}

/** Undefined for none. */
export function readName(given: string | undefined, limits: Limits): string | undefined {
  const name = given?.trim();
  requireWithin(limits, 'nameLength', [...(name ?? '')].length);
  // These could move a terminal's cursor, or turn the text around a name backwards.
  if (name && /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(name))
    throw new CardGameError('invalid-options', 'A name cannot have control characters.');
  return name || undefined;
}
