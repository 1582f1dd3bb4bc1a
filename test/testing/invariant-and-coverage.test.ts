import { Card, loadGame } from 'cardtable';
import { defineGame, perSeat, shared } from 'cardtable/kit';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { codes, refusal } from '../support/helpers.js';

/** One seat holds three cards, and can only count to three. */
const counting = (afterCount = () => {}) =>
  defineGame({
    id: 'counting',
    players: 1,
    deck: () => codes('2C 3C 4C').map(Card.of),
    zones: { stock: shared('nobody'), hand: perSeat('owner') },
    vars: { n: 0 },
    setup: (t) => t.stock.deal(3, t.hand),
    moves: (move) => ({
      count: move
        .choose('by', [1, 2, 3])
        .rule(['Not by {by}.', (t, me, { by }) => ({ by })], (t, me, { by }) => by === 1)
        .rule('Never said.', () => true)
        .do((t) => (++t.vars.n === 3 && t.end(), afterCount(t))),
      pair: move
        .cards('cards', 2, (t, me) => t.hand(me))
        .rule('No pair.', (t, me, { cards }) => cards[0].rank === cards[1].rank)
        .do(() => {}),
      dump: move
        .cards('cards', 3, (t, me) => t.hand(me))
        .rule('Too early.', () => false)
        .do(() => {}),
    }),
  });

function failure(rules, settings = {}) {
  try {
    checkRules(rules, settings);
  } catch (error) {
    return error;
  }
  return expect.unreachable('It passed.');
}

it('counts each move made and each move that a rule refused, with 0 for never', () => {
  // Each of the 6 positions has 2 wrong counts, 3 sets of two cards and 1 of three.
  expect(checkRules(counting(), { games: 2 }).coverage).toEqual({
    moves: { count: 6, pair: 0, dump: 0 },
    rules: { 'Not by {by}.': 12, 'Never said.': 0, 'No pair.': 18, 'Too early.': 6 },
  });
});

describe('an invariant', () => {
  it('gets every position, and need give nothing', () => {
    const seen = [];
    checkRules(counting(), { games: 1, invariant: ({ vars }) => void seen.push(vars.n) });
    expect(seen).toEqual([0, 1, 2, 3]);
  });

  it.each([0, 2, 3])('fails after %d moves, with the save that leads there', (n) => {
    const rules = counting();
    for (const invariant of [
      ({ vars }) => vars.n !== n,
      ({ vars }) => expect(vars.n).not.toBe(n),
    ]) {
      const { check, save } = failure(rules, { invariant });
      expect([check, loadGame(rules, JSON.stringify(save)).position().vars.n]).toEqual([
        'invariant',
        n,
      ]);
    }
  });

  it('must be a function', () => {
    expect(refusal(() => checkRules(counting(), { invariant: true })).message).toContain(
      'invariant',
    );
  });
});

it('gives a save that stops before a move that throws', () => {
  const rules = counting((t) => t.vars.n === 2 && t.hand(0).move('2C', t.hand(5)));
  const { save, moves } = failure(rules);
  const game = loadGame(rules, save);
  expect([game.moveCount, moves.length]).toEqual([1, 2]);
  expect(() => game.play(0, moves[1].move)).toThrow('hand has no seat 5');
});
