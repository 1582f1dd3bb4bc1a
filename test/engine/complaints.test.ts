import { createGame, createHost } from 'cardtable';
import { cleaver } from 'cardtable/cleaver';
import { idiot } from 'cardtable/idiot';
import { mauMau, mauMauMatch } from 'cardtable/mau-mau';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { readSettings } from '../../src/ui/settings.js';
import { refusal } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

const complaintOf = (rules, settings) =>
  refusal(() => createGame(rules, { players: 2, ...settings })).message;

it.each([
  [cleaver, { barricades: 9 }, '.barricades must be a whole number from 0 to 8, not 9.'],
  [cleaver, { handSize: 3 }, '.handSize must be 1 or 2, not 3.'],
  [cleaver, { seer: 'yes' }, '.seer must be true or false, not "yes".'],
  [
    cleaver,
    { whenBlocked: 'pas' },
    '.whenBlocked must be "end" or "pass", not "pas" (did you mean "pass"?).',
  ],
  [cleaver, { baricades: 1 }, '.baricades is not a known key (did you mean "barricades"?).'],
  [cleaver, { zzz: 1 }, '.zzz is not a known key.'],
  [
    cleaver,
    { preset: 'sear' },
    '.preset must be "cleaver", "barricades" or "seer", not "sear" (did you mean "seer"?).',
  ],
  [cleaver, 'seer', ' must be an object, not "seer".'],
  [idiot, { effects: 'burn' }, '.effects must be an object, not "burn".'],
  [idiot, { effects: [] }, '.effects must be an object, not a list.'],
  [idiot, { wild: '2' }, '.wild must be a list, not "2".'],
  [idiot, { firstPlayer: 'lowest' }, '.firstPlayer must be "lowest-card" or a seat, not "lowest".'],
  [
    idiot,
    { effects: { j: 'burn' } },
    '.effects.j is not a known key: the key must be a rank, such as "10" or "J" (did you mean "J"?).',
  ],
  [mauMauMatch, { maxRounds: 0 }, '.maxRounds must be a whole number, 1 or more, or null, not 0.'],
])('words wrong options %#', (rules, options, sentence) => {
  expect(complaintOf(rules, { options })).toBe(`options${sentence}`);
});

it.each([
  ['draw', 'move must be an object, not "draw".'],
  [{}, 'move.type is missing.'],
  [
    { type: 'drew' },
    'move.type must be "play", "draw", "pass" or "layDown", not "drew" (did you mean "draw"?).',
  ],
  [{ type: 'play', card: 7 }, 'move.card must be a card code, not 7.'],
  [
    { type: 'play', card: 'JH', suite: 'clubs' },
    'move.suite is not a known key (did you mean "suit"?).',
  ],
  [
    { type: 'play', card: 'JH', call: 'lost' },
    'move.call must be "last" or "mau-mau", not "lost" (did you mean "last"?).',
  ],
])('words the malformed move %j', (move, sentence) => {
  const game = createGame(mauMau, { players: 2, seed: 1 });
  expect(game.check(game.turn, move).message).toBe(sentence);
});

it.each([
  [{ turn: 2 }, 'position.turn must be 0 or 1, or null, not 2.'],
  [{ hands: 'AS' }, 'position.hands must be a list, not "AS".'],
  [{ hands: [[], [], []] }, 'position.hands must have at most 2 entries, not 3.'],
  [{ hands: [['AS'], {}] }, 'position.hands[1] must be a list, not an object.'],
  [{ stock: [] }, 'position.stock is not a known key (did you mean "stocks"?).'],
])('words the wrong position %j', (position, sentence) => {
  expect(complaintOf(cleaver, { position })).toBe(sentence);
});

const seconds = v.pipe(
  v.number(),
  v.transform((minutes) => 60 * minutes),
  v.maxValue(600),
);

it.each([
  [
    v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8)),
    1.5,
    ' must be a whole number from 0 to 8, not 1.5.',
  ],
  [v.nullable(v.pipe(v.number(), v.gtValue(0))), 0, ' must be a number above 0 or null, not 0.'],
  [v.pipe(v.number(), v.minValue(2)), 'a', ' must be a number of 2 or more, not "a".'],
  [v.union([v.literal('all'), v.number()]), true, ' must be "all" or a number, not true.'],
  [
    v.union([v.object({ a: v.number() }), v.object({ b: v.number() })]),
    {},
    ' has none of the forms that are allowed.',
  ],
  [v.pipe(v.string(), v.maxLength(2)), 'abc', ' must have at most 2 characters, not 3.'],
  [v.pipe(v.array(v.number()), v.minLength(1)), [], ' must have at least 1 entry, not 0.'],
  [v.pipe(v.string(), v.regex(/^a/)), 'b', ' cannot be "b".'],
  [
    v.strictObject({ size: v.optional(v.number()) }),
    { sise: 1 },
    '.sise is not a known key (did you mean "size"?).',
  ],
  [
    v.record(v.picklist(['red']), v.number()),
    { rad: 1 },
    '.rad is not a known key (did you mean "red"?).',
  ],
  [v.lazy(() => v.picklist(['up', 'down'])), 1, ' must be "up" or "down", not 1.'],
  [seconds, 11, ' must be a number of 600 or less, not 660.'],
  [v.number('Invalid size'), 'a', ' is not valid: Invalid size.'],
  [v.number('must be a size'), 'secret', ' must be a size.'],
  [z.number().max(8), 9, ' must be a number of 8 or less, not 9.'],
  [z.number().positive(), 0, ' must be a number above 0, not 0.'],
  [z.int(), 1.5, ' must be a whole number, not 1.5.'],
  [z.boolean(), 1, ' must be true or false, not 1.'],
  [z.enum(['end', 'pass']), 'pas', ' must be "end" or "pass", not "pas" (did you mean "pass"?).'],
  [z.object({ a: z.number() }), 'a', ' must be an object, not "a".'],
  [z.object({ a: z.number() }), {}, '.a is missing.'],
  [z.strictObject({}), { a: 1 }, '.a is not a known key.'],
  [z.array(z.number()).length(2), [1], ' must have exactly 2 entries, not 1.'],
  [
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('up') }),
      z.object({ type: z.literal('down') }),
    ]),
    { type: 'dawn' },
    '.type must be "up" or "down", not "dawn" (did you mean "down"?).',
  ],
  [z.number().refine(() => false, 'Too odd.'), 1, ' is not valid: Too odd.'],
])("words complaint %# of an author's own schema", (field, x, sentence) => {
  const schema = (field['~standard'].vendor === 'zod' ? z : v).object({ x: field });
  const rules = { ...highCard, options: { defaults: { x: 1 }, schema } };
  expect(complaintOf(rules, { options: { x } })).toBe(`options.x${sentence}`);
});

it.each([
  [{ size: 'big' }, 'options.size must be a number, not "big".'],
  [{ sise: 1 }, 'options.sise is not a known key (did you mean "size"?).'],
  [{ preset: 'a' }, 'options.preset cannot be "a": this game has no presets.'],
])('words the options %j of a module with no schema', (options, sentence) => {
  expect(complaintOf({ ...highCard, options: { defaults: { size: 1 } } }, { options })).toBe(
    sentence,
  );
});

const hostWith = (settings) => createHost(createGame(cleaver), settings);

it.each([
  [hostWith, { turnSecond: 1 }, 'turnSecond is not a known key (did you mean "turnSeconds"?).'],
  [hostWith, { onError: [] }, 'onError must be a function, not a list.'],
  [hostWith, { names: ['a', 1] }, 'names[1] must be text, not 1.'],
  [readSettings, null, 'settings must be an object, not null.'],
  [readSettings, { pace: -1 }, 'settings.pace must be a number from 0 to 60000, not -1.'],
  [readSettings, { hint: true }, 'settings.hint is not a known key (did you mean "hints"?).'],
  [readSettings, { hints: 1 }, 'settings.hints must be true or false, not 1.'],
  [readSettings, { words: { you: 1 } }, 'settings.words.you must be text, not 1.'],
])("words the host's and the table's settings alike, %#", (read, settings, sentence) => {
  expect(refusal(() => read(settings))).toMatchObject({
    code: 'invalid-options',
    message: sentence,
  });
});
