import { Card, createGame, defineRules, playGame, randomBot, searchBot, simulate } from 'cardtable';
import { cleaver } from 'cardtable/cleaver';
import { idiot } from 'cardtable/idiot';
import { defineGame } from 'cardtable/kit';
import { mauMau, mauMauMatch } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { goFish } from '../../examples/custom-game/go-fish.js';
import { hearts } from '../../examples/games/hearts.js';
import { GAMES, gameInProgress, lookalike } from '../support/games.js';
import { inputFor, refusal, times } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

const moveOf = (bot, game) => bot(inputFor(game));

/** How often the bot moves otherwise in a game that differs only in what its seat cannot see. */
async function differencesBetweenTwins(rules, randomSettings, bot) {
  let differences = 0;
  for (const real of times(12, (seed) => gameInProgress(rules, randomSettings(seed), 3 * seed))) {
    const { players, options } = real;
    const moves = [];
    for (const position of [real.position(), lookalike(rules, real).position()]) {
      const game = createGame(rules, { players, options, position, seed: 'twins' });
      await playGame(game, Array(players).fill(bot), { maxMoves: 1 });
      moves.push(JSON.stringify(game.moves));
    }
    if (moves[0] !== moves[1]) differences++;
  }
  return differences;
}

describe.each(GAMES)('in $id', ({ rules, bot, randomSettings }) => {
  it.each([
    ['its own bot', bot],
    ['searchBot', searchBot(rules, { iterations: 40 })],
  ])('%s moves the same when hidden cards change', async (_, player) => {
    expect(await differencesBetweenTwins(rules, randomSettings, player)).toBe(0);
  });

  it('a module that peeks is caught by the same test', async () => {
    // It remembers the last true state that it was shown, and lets search use that for its guess.
    let peeked;
    const peeking = {
      ...rules,
      view: (state, seat) => ((peeked = rules.toPosition(state)), rules.view(state, seat)),
      sample: ({ options }, { random }) =>
        rules.fromPosition(structuredClone(peeked), {
          players: (peeked.seats ?? peeked.hands).length,
          options,
          random,
          emit() {},
        }),
    };
    const cheat = searchBot(peeking, { iterations: 40 });
    expect(await differencesBetweenTwins(peeking, randomSettings, cheat)).toBeGreaterThan(0);
  });
});

describe('searchBot uses what is public', () => {
  /** The move that search finds with no help from the module's rules of thumb. */
  const found = (rules, position, options) =>
    moveOf(
      searchBot({ ...rules, quickMove: undefined }),
      createGame(rules, { players: 2, position, options }),
    );

  it('in Idiot, a known card: only the ace stops the king from going out', () => {
    const position = { seats: [{ hand: ['4C', 'AS'] }, { hand: ['KD'], known: ['KD'] }] };
    expect(found(idiot, position, { voluntaryPickUp: false })).toEqual({
      type: 'play',
      cards: ['AS'],
    });
  });

  it("in Cleaver, the seer's card: it blocks the suit that comes next", () => {
    const board = { b2: ['2H'], d2: ['3H'], b4: ['4D'], d4: ['5D'] };
    const cellAgainst = (next) =>
      found(cleaver, { board, hands: [['KS'], []], stocks: [[], [next]] }, { seer: true }).cell;
    expect([cellAgainst('9H'), cellAgainst('9D')]).toEqual(['c2', 'c4']);
  });

  it('in Mau Mau, a call: only a seven stops the lay-down', () => {
    const position = {
      stock: ['2C', '3C', '4C', '5C'],
      pile: ['9H'],
      hands: [['4H', '7H', '7S'], ['JS']],
      calls: [null, 'mau-mau'],
    };
    expect(found(mauMau, position).card).toBe('7H');
  });
});

it.each([goFish.quickMove, undefined])(
  'plays Go Fish to its end, with or without a quick move',
  async (quickMove) => {
    const bots = [searchBot({ ...goFish, quickMove }, { iterations: 30 }), randomBot, randomBot];
    expect((await simulate(goFish, { bots, games: 6, seed: 1 })).endings).toEqual({ finished: 6 });
  },
);

it('looks no further than the end of a round in a match', async () => {
  let longestSheet = 0;
  const result = (state) => (
    (longestSheet = Math.max(longestSheet, state.rounds.length)),
    mauMauMatch.result(state)
  );
  const bot = searchBot({ ...mauMauMatch, result }, { iterations: 20 });
  await playGame(createGame(mauMauMatch, { players: 2, seed: 1 }), [bot, bot], { maxMoves: 6 });
  expect(longestSheet).toBe(0);
});

it.each([1, 2, 7, 100])('keeps within %i playouts, each of bounded length', (iterations) => {
  const states = new Set();
  const endless = defineRules({
    ...highCard,
    sample: () => ({ turn: 0 }),
    legalMoves: () => [1, 2, 3, 4, 5],
    apply: (state) => void states.add(state),
    result: () => null,
  });
  expect([1, 2, 3, 4, 5]).toContain(
    moveOf(searchBot(endless, { iterations }), createGame(endless, { players: 2 })),
  );
  expect(states.size).toBeLessThanOrEqual(iterations);
  expect(states.size).toBeGreaterThanOrEqual(Math.floor(iterations / 2));
});

it('needs a module that can sample, and a number of iterations', () => {
  expect(refusal(() => searchBot(highCard)).message).toContain('sample');
  expect(refusal(() => searchBot(idiot, { iterations: 0 })).code).toBe('invalid-options');
});

it.each([0, 2])(
  'falls back on the quick move of waiting seat %i, whatever the order of its cards',
  (seat) => {
    const highestFirst = (cards) => cards.sort((a, b) => b.index - a.index).map(({ code }) => code);
    const rules = defineGame({
      ...hearts.definition,
      quickMove: (t, me) => ({ type: 'pass', cards: highestFirst(t.hand(me).cards).slice(0, 3) }),
    });
    const game = createGame(rules, { seed: 'pass' });
    const hand = game.view(seat).zones.hand[seat].map((code) => Card.of(code));
    // One playout cannot compare anything.
    const { cards } = searchBot(rules, { iterations: 1 })(inputFor(game, seat));
    expect(new Set(cards)).toEqual(new Set(highestFirst(hand).slice(0, 3)));
  },
);

it('tries moves from all over a list that is longer than its playouts', () => {
  const tried = new Set();
  const long = defineRules({
    ...highCard,
    sample: () => ({ turn: 0 }),
    legalMoves: () => times(100, (n) => n),
    apply: (state, _, move) => void (state.done = tried.add(move)),
    result: ({ done }) => (done ? { reason: 'finished', scores: [0, 0], ranking: [[0, 1]] } : null),
  });
  moveOf(searchBot(long, { iterations: 10 }), createGame(long, { players: 2 }));
  expect(Math.max(...tried)).toBeGreaterThan(9);
});
