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
