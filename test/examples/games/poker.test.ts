import { createGame, createHost } from 'cardtable';
import { kitWords } from 'cardtable/kit';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { oneCardPoker } from '../../../examples/games/one-card-poker.js';
import { after, codes, judge } from '../../support/helpers.js';
import { lastScores } from './table.js';

const [CHECK, CALL, FOLD] = ['check', 'call', 'fold'].map((type) => ({ type }));
const raise = (by) => ({ type: 'raise', by });
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** One card for each seat, in order. Seat 0 speaks first. */
function dealt(cards, rest = {}) {
  const stacked = codes(cards);
  const position = { zones: {}, stacked, ...rest };
  return createGame(oneCardPoker, { players: stacked.length, seed: 'test', position });
}

describe('One-card poker', () => {
  it('gives the antes to the highest card when all check, with the ace high', () => {
    expect(lastScores(after(dealt('KS AH 2C'), CHECK, CHECK, CHECK))).toEqual([-1, 2, -1]);
  });

  it('asks everyone again after a raise, and passes over a seat that has folded', () => {
    const game = after(dealt('KS AH 2C'), raise(3), FOLD, raise(7));
    expect([game.turn, judge(game, CHECK)]).toEqual([0, 'not-now']);
    expect(lastScores(after(game, CALL))).toEqual([12, -1, -11]);
  });

  it('shows no card when all but one fold', () => {
    const game = after(dealt('2S AH'), raise(1), FOLD);
    const { scores, zones } = game.events(null).find(({ type }) => type === 'round');
    expect([scores, zones.hand]).toEqual([
      [1, -1],
      [['??'], ['??']],
    ]);
  });

  it('shares the pot between equal cards, with the odd chip to the lower seat', () => {
    expect(lastScores(after(dealt('2C QS QH'), CHECK, CHECK, CHECK))).toEqual([-1, 1, 0]);
  });

  it('takes any raise that the poorest player can match', () => {
    const game = dealt('KS AH 2C', { totals: [10, 0, -10] });
    expect([0, 17, 39, 40].map((by) => judge(game, raise(by)))).toEqual([
      'not-offered',
      'ok',
      'ok',
      'not-offered',
    ]);
  });

  it('takes no raise below the cost of calling, unless the limit is lower', () => {
    const verdicts = (first, ...raises) =>
      raises.map((by) => judge(after(dealt('KS AH'), raise(first)), raise(by)));
    expect(verdicts(10, 9, 10)).toEqual(['not-offered', 'ok']);
    expect(verdicts(40, 8, 9)).toEqual(['not-offered', 'ok']);
  });

  it('puts out whoever is broke, and ends with the last player', () => {
    const game = after(dealt('KS AH 2C', { totals: [10, 0, -10] }), raise(39), CALL, CALL);
    expect(game.view(0)).toMatchObject({ eliminated: [[2]], totals: [-30, 80, -50] });
    expect(game.view(0).zones.hand.map(({ length }) => length)).toEqual([1, 1, 0]);
    expect(after(dealt('KS AH'), raise(49), CALL).result.winners).toEqual([1]);
  });

  it('tells a hand in its own words', () => {
    const { snapshot } = createHost(after(dealt('KS AH'), raise(3), FOLD)).connect(0);
    expect(kitWords(oneCardPoker).story(snapshot.events, snapshot).slice(0, 3)).toEqual([
      'You raise by 3.',
      'Owl folds.',
      'You score 5 chips (the others folded).',
    ]);
  });

  it('neither makes nor loses a chip, and lets nobody bet what they do not have', () => {
    const { coverage } = checkRules(oneCardPoker, {
      players: 4,
      games: 2,
      invariant: ({ totals, vars }) =>
        sum(totals) === 0 && vars.bets.every((bet, seat) => bet <= 50 + totals[seat]),
    });
    expect(Object.values(coverage.moves)).not.toContain(0);
  });
});
