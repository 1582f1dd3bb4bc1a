// Reads what clients send. Nothing in it is believed.
import * as v from 'valibot';
import { isPlainObject } from '../../../engine/json.js';
import { count, hex, tokenSchema } from '../../deal/schemas.js';
import type { Request } from '../../protocol.js';

function schemaOfRequest(): v.GenericSchema<unknown, Request> {
  const nonce = hex(16);
  return v.variant('type', [
    v.object({ type: v.literal('move'), move: v.unknown(), revision: count() }),
    v.object({
      type: v.literal('hello'),
      token: v.optional(tokenSchema()),
      name: v.optional(v.string()),
      game: v.optional(v.string()),
      protocol: v.optional(count()),
      seat: v.optional(count()),
      resume: v.optional(v.boolean()),
      handOver: v.optional(v.string()),
      again: v.optional(v.boolean()),
      known: v.optional(v.object({ number: count(), seat: v.nullable(count()), events: count() })),
    }),
    v.object({
      type: v.literal('ready'),
      number: count(),
      contribution: hex(32),
      hash: v.optional(v.string()),
    }),
    v.object({ type: v.literal('start'), number: count() }),
    v.object({ type: v.picklist(['hold', 'decline']), revision: count() }),
    v.object({ type: v.picklist(['ping', 'sync', 'handOver']) }),
    v.object({ type: v.literal('sit'), nonce, seat: count(), token: tokenSchema() }),
    v.object({ type: v.picklist(['stand', 'unready']), nonce }),
    v.object({ type: v.literal('setSeat'), nonce, seat: count(), to: v.picklist(['free', 'bot']) }),
    v.object({
      type: v.literal('changeGame'),
      nonce,
      game: v.string(),
      players: v.optional(v.number()),
      options: v.optional(v.custom<object>(isPlainObject)),
    }),
    v.object({ type: v.literal('say'), nonce, text: v.string() }),
  ]);
}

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
