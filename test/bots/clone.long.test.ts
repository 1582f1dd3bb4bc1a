import { createRandom, searchBot } from 'cardtable';
import { catalogue } from 'cardtable/games';
import { mauMau } from 'cardtable/mau-mau';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it, vi } from 'vitest';
import { GAMES, gameInProgress } from '../support/games.js';
import { inputFor } from '../support/helpers.js';

const MODULES = [...new Set([...catalogue, ...GAMES.map(({ rules }) => rules)])];

const sampleOf = (rules, game) =>
  rules.sample(game.view(game.turn), { seat: game.turn, random: createRandom('sample') });

/** All that can be told of a state. */
const outline = (rules, state) =>
  JSON.stringify([
    rules.toPosition(state),
    rules.result(state) ?? rules.legalMoves(state, rules.turn(state)),
  ]);

/** Plays on at random, always from the same stream. */
function playOn(rules, state, moves) {
  const random = createRandom('play');
  for (let count = 0; count < moves && !rules.result(state); count++) {
    const seat = rules.turn(state);
    const listed = rules.legalMoves(state, seat);
    const onward = listed.filter((move) => !rules.isLastResort?.(move));
    rules.apply(state, seat, random.pick(onward.length > 0 ? onward : listed), {
      random,
      emit() {},
    });
  }
}

describe.each(MODULES.map((rules) => ({ id: rules.id, rules })))('in $id', ({ rules }) => {
  const { min, max } = rules.players;

  it('a clone and its original play alike, and never change each other', () => {
    for (const moves of [0, 3, 10, 25]) {
      const players = moves % 2 === 0 ? min : Math.min(max, 4);
      const original = sampleOf(rules, gameInProgress(rules, { players, seed: moves }, moves));
      const before = outline(rules, original);
      const [played, untouched] = [rules.clone(original), rules.clone(original)];

      playOn(rules, played, 80);
      const after = outline(rules, played);
      expect(after).not.toBe(before);
      expect(outline(rules, original)).toBe(before);

      playOn(rules, original, 80);
      expect(outline(rules, original)).toBe(after);
      expect(outline(rules, played)).toBe(after);
      expect(outline(rules, untouched)).toBe(before);
    }
  });

  it('search chooses the same move with a clone as without, and uses as many random numbers', () => {
    const game = gameInProgress(rules, { players: min, seed: 'same' }, 7);
    const [cloned, sampled] = [rules, { ...rules, clone: undefined }].map((module) => {
      const input = inputFor(game);
      return [searchBot(module, { iterations: 12 })(input), input.random.next()];
    });
    expect(cloned).toEqual(sampled);
  });

  it('search leaves the clone unused in a module that has a sample of its own', () => {
    const samples = new Set();
    const played = new Set();
    const variant = {
      ...rules,
      sample(view, context) {
        const state = rules.sample(view, context);
        samples.add(state);
        return state;
      },
      apply(state, ...rest) {
        played.add(state);
        rules.apply(state, ...rest);
      },
      estimate: () => 0.5,
    };
    for (const moves of [1, 2, 3]) {
      const game = gameInProgress(rules, { players: min, seed: 'own' }, moves);
      searchBot(variant, { iterations: 4 })(inputFor(game));
    }
    expect([...played].filter((state) => !samples.has(state))).toEqual([]);
  });
});

it('search samples each guess once where it can clone', () => {
  const game = gameInProgress(mauMau, { players: 2, seed: 'once' }, 0);
  const input = { ...inputFor(game), legalMoves: game.legalMoves(game.turn).slice(0, 2) };
  const [sample, clone] = [vi.fn(mauMau.sample), vi.fn((state) => mauMau.clone(state))];
  searchBot({ ...mauMau, sample, clone, quickMove: undefined }, { iterations: 20 })(input);
  // Two moves share 20 playouts, so there are ten guesses, after the one that search starts with.
  expect([sample.mock.calls.length, clone.mock.calls.length]).toEqual([11, 20]);
});

describe('checkRules', () => {
  const settings = { players: 2, games: 2 };

  it.each([
    ['shares the cards with its original', (state) => ({ ...state })],
    ['differs from its original', (state) => ({ ...mauMau.clone(state), multiplier: 5 })],
  ])('finds a clone that %s', (_, clone) => {
    expect(() => checkRules({ ...mauMau, clone }, settings)).toThrow(/"samples": a clone/);
  });

  it('passes a module whose states have more fields than the clone that it inherits knows of', () => {
    const counting = {
      ...mauMau,
      setup: (context) => ({ ...mauMau.setup(context), made: [] }),
      fromPosition: (...given) => ({ ...mauMau.fromPosition(...given), made: [] }),
      sample: (view, context) => ({ ...mauMau.sample(view, context), made: [] }),
      apply(state, seat, move, context) {
        mauMau.apply(state, seat, move, context);
        state.made.push(move);
      },
      randomMove: (state, seat) => mauMau.legalMoves(state, seat).at(-(state.made.length % 2)),
    };
    expect(checkRules(counting, { players: 2, games: 1 }).games).toBe(1);
  });
});
