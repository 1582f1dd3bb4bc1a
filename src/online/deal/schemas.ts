import * as v from 'valibot';

export const hex = (digits: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${digits}}$`), `must be ${digits} hex digits`));

export const count = (): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const SHORTEST_TOKEN = 16;
export const LONGEST_TOKEN = 200;

export const tokenSchema = (): v.GenericSchema<string> =>
  v.pipe(v.string(), v.minLength(SHORTEST_TOKEN), v.maxLength(LONGEST_TOKEN));

export const proofSchema = (): v.GenericSchema =>
  v.object({
    secret: hex(64),
    contributions: v.array(v.union([v.literal(''), hex(32)])),
    save: v.looseObject({}),
  });

export const witnessSchema = (): v.GenericSchema =>
  v.object({
    format: v.picklist([1, 2]),
    kit: v.optional(v.boolean()),
    game: v.string(),
    rulesVersion: count(),
    players: count(),
    options: v.looseObject({}),
    number: count(),
    seat: count(),
    holder: hex(64),
    hash: v.string(),
    contribution: hex(32),
    bots: v.nullable(v.array(count())),
    moves: v.array(v.object({ index: count(), move: v.unknown() })),
    shown: v.array(
      v.object({ moveCount: count(), view: hex(64), firstEvent: count(), events: hex(64) }),
    ),
  });
