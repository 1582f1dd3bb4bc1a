import { Hand, byTrump, parseCards, trickWinner } from 'cardtable';
import { expect, it } from 'vitest';
import { refusal } from '../support/helpers.js';

const TEN_HIGH = ['9', 'J', 'Q', 'K', '10', 'A'];

it.each([
  ['9H KH AS 2H', null, 1],
  ['9H KH AS 2H', 'spades', 2],
  ['9H 2C AH 3C', 'clubs', 3],
  ['2H AS AD AC', null, 0],
  ['2H 3H AS', 'hearts', 1],
  ['KH AH AH', null, 1],
])('gives the trick %s with trumps %s to card %i', (trick, trump, winner) => {
  expect(trickWinner(parseCards(trick), trump)).toBe(winner);
});

it('takes another order of ranks', () => {
  expect(trickWinner(parseCards('KH 10H QH'), null, TEN_HIGH)).toBe(1);
  expect(`${new Hand(parseCards('10D AS KD 9C')).sort(byTrump('diamonds', TEN_HIGH))}`).toBe(
    '9♣ A♠ K♦ 10♦',
  );
});

it.each([
  ['not-enough-cards', () => trickWinner([])],
  ['invalid-card', () => trickWinner(['AS'])],
  ['invalid-card', () => trickWinner(parseCards('AS RJ', { jokers: true }))],
  ['invalid-options', () => trickWinner(parseCards('AS'), 'S')],
  ['invalid-options', () => byTrump(null, [10])],
])('refuses with %s: %s', (code, action) => {
  expect(refusal(action).code).toBe(code);
});
