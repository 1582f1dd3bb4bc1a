import { expect, it } from 'vitest';
import { typeErrorsIn } from './support/compile.js';
import { programWriter, samples } from './support/samples.js';

const write = programWriter();

it('compiles every sample of the manual under strict', () => {
  expect(typeErrorsIn(samples.map(({ name, code }) => write(name, code)))).toEqual([]);
});

it('infers the types of a module that was spread', () => {
  const program = `
    import { createGame, searchBot } from 'cardtable';
    import { idiot } from 'cardtable/idiot';
    import { checkRules } from 'cardtable/testing';
    import { goFish } from '../../examples/custom-game/go-fish.js';

    const { view } = idiot;
    checkRules({ ...idiot, view }, { players: 2, options: { preset: 'shithead' } });
    checkRules({ ...goFish, view: (state) => state.stock.codes }, { players: 2 });
    searchBot({ ...goFish, quickMove: undefined });
    createGame({ ...idiot, view }, { players: 2 }).play(0, { type: 'chance' });
    // @ts-expect-error Idiot has no such preset.
    checkRules({ ...idiot, view }, { options: { preset: 'prsi' } });
  `;
  expect(typeErrorsIn([write('spread', program)])).toEqual([]);
});

it('still takes a Game that was written by hand for release 0.1.0', () => {
  const program = `
    import { playGame, randomBot, type Game } from 'cardtable';

    type Released = 'players' | 'seed' | 'options' | 'turn' | 'result' | 'moveCount' | 'eventCount' | 'revision'
      | 'legalMoves' | 'check' | 'play' | 'view' | 'events' | 'position' | 'undo' | 'save';
    declare const wrapper: Pick<Game, Released>;
    const game: Game = wrapper;
    void playGame(game, [randomBot]);
  `;
  expect(typeErrorsIn([write('released', program)])).toEqual([]);
});

it('points at the line of each mistake with a kit game, and says what is wrong', () => {
  const start = `
    import { createGame } from 'cardtable';
    import { defineGame, perSeat, shared } from 'cardtable/kit';
    import { hearts } from './examples/games/hearts.js';
    import { klondike } from './examples/games/klondike.js';
    const game = createGame(hearts);
    const base = { id: 'a', players: 2, zones: { stock: shared('nobody'), hand: perSeat('owner') }, vars: { n: 0 }, setup() {} };
  `;
  const mistakes = [
    [
      "game.play(0, { type: 'plya', card: '2C' });",
      `'"plya"' is not assignable to type '"pass" | "play"'`,
    ],
    ["game.play(0, { type: 'play', card: '1C' });", `'"1C"' is not assignable`],
    ["game.play(0, { type: 'play' });", "Property 'card' is missing"],
    ['game.view(0).zones.hnd;', "Did you mean 'hand'?"],
    [
      "createGame(klondike).play(0, { type: 'build', card: 'AS', to: { zone: 'colum' } });",
      `Did you mean '"column"'?`,
    ],
    ["shared('owner');", `'"owner"' is not assignable`],
    [
      'defineGame({ ...base, moves: (move) => ({ a: move.do((t) => t.stok.shuffle()) }) });',
      "Did you mean 'stock'?",
    ],
    [
      "defineGame({ ...base, moves: (move) => ({ a: move.do((t) => (t.vars.n = 'a')) }) });",
      "'string' is not assignable to type 'number'",
    ],
    [
      "defineGame({ ...base, moves: (move) => ({ a: move.seat('to', () => [0]).do((t, me, { too }) => too) }) });",
      "'too' does not exist on type '{ to: number; }'",
    ],
    ['defineGame({ ...base, moves: (move) => ({ a: move.when(() => true) }) });', 'ends with .do'],
    [
      "defineGame({ ...base, moves: (move) => ({ a: move.choose('n', [1, 2]).do(() => {}) }), quickMove: () => ({ type: 'a', n: 3 }) });",
      "'3' is not assignable",
    ],
  ];
  const errors = typeErrorsIn([write('kit', start + mistakes.map(([code]) => code).join('\n'))]);
  expect(errors.map(({ line, message }) => [line, message])).toEqual(
    mistakes.map(([, words], index) => [
      start.split('\n').length + index,
      expect.stringContaining(words),
    ]),
  );
});
