import { expect, it } from 'vitest';
import { typeErrorsIn } from '../../support/compile.js';
import { programWriter } from '../../support/samples.js';

const write = programWriter();

/** A whole definition on one line, with these last fields. */
const gameWith = (fields) =>
  `defineGame({ id: 'a', players: 2, options: { defaults: { size: 3 }, presets: { big: { size: 5 } } }, ` +
  `zones: { stock: shared('nobody'), attack: shared('all'), hand: perSeat('owner') }, vars: { trump: 'hearts' }, setup() {}, ` +
  `moves: (move) => ({ play: move.card('card', (t, me) => t.hand(me)).do(() => {}), raise: move.choose('chips', [1, 2]).do(() => {}) }), ${fields} })`;

const START = `import { defineGame, perSeat, shared, type AnyKitGame } from 'cardtable/kit';\n`;

const MISTAKES = [
  ['display: { zones: { atack: {} } }', "Did you mean to write 'attack'?"],
  ['display: { moves: { rase: {} } }', "Did you mean to write 'raise'?"],
  ['display: { layuot: [] }', "Did you mean to write 'layout'?"],
  ['display: { zones: { stock: { hiden: true } } }', "Did you mean to write 'hidden'?"],
  ["display: { moves: { play: { promt: 'a' } } }", "Did you mean to write 'prompt'?"],
  ["display: { layout: [['atack']] }", `Did you mean '"attack"'?`],
  ["display: { layout: [['hand']] }", `'"hand"' is not assignable`],
  ["display: { zones: { stock: { over: 'atack' } } }", `Did you mean '"attack"'?`],
  ['display: { moves: { raise: { values: { chps: String } } } }', "Did you mean to write 'chips'?"],
  ['display: { signs: (t) => [t.vars.trumpp] }', "Did you mean 'trump'?"],
  [
    'display: { moves: { play: { auto: (t, me, picked) => !picked.cardd } } }',
    "Did you mean 'card'?",
  ],
  ["display: { options: { sizee: { meaning: 'a' } } }", "Did you mean to write 'size'?"],
  ["display: { presets: { bigg: 'a' } }", "Did you mean to write 'big'?"],
  ["display: { help: (options) => [options.sizee > 3 && 'a'] }", "Did you mean 'size'?"],
];

it('points at each wrong name in a display, in an error that is short enough to read', () => {
  const program = START + MISTAKES.map(([fields]) => `${gameWith(fields)};`).join('\n');
  const errors = typeErrorsIn([write('display', program)]);
  expect(errors.map(({ line, message }) => [line, message])).toEqual(
    MISTAKES.map(([, words], index) => [index + 2, expect.stringContaining(words)]),
  );
  expect(errors.filter(({ message }) => message.length > 500)).toEqual([]);
});

it('types the help by the options, also in a spread and in a list of games', () => {
  const program = `${START}
    const game = ${gameWith("display: { help: ({ size }) => [size > 3 && 'Big.', ['{size} each.', { size }], null] }")};
    export const games: AnyKitGame[] = [game];
    defineGame({ ...game.definition, display: { help: (options) => [options.size.toFixed()] } });
    export const text: string | undefined = game.definition.help;
    defineGame({ ...game.definition, options: { defaults: { size: 3, wild: true } } });
  `;
  expect(typeErrorsIn([write('help', program)])).toEqual([]);
});

it('types a move’s choices in a display that is written with the moves', () => {
  const display = `display: { moves: {
    play: { auto: (t, me, { card }) => card.suit === t.vars.trump, label: (t, me, { card }) => card?.rank ?? 'Play' },
    raise: { values: { chips: (n) => ['{n} chips', { n: n * 10 }] } } } }`;
  expect(typeErrorsIn([write('choices', START + gameWith(display))])).toEqual([]);
});
