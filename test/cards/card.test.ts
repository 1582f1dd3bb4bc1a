import { Card, Joker, isCardCode, parseCard } from 'cardtable';
import { expect, it } from 'vitest';
import { refusal } from '../support/helpers.js';

it('describes itself', () => {
  const card = Card.of('10H');
  expect({ ...card }).toEqual({
    code: '10H',
    rank: '10',
    suit: 'hearts',
    color: 'red',
    name: 'ten of hearts',
    index: 34,
  });
  expect(`${card} ${JSON.stringify([card, Joker.red])}`).toBe('10♥ ["10H","RJ"]');
});

it('is frozen and exists once', () => {
  expect(parseCard('q♠')).toBe(Card.of('QS'));
  expect([Card.of('QS'), Card.all, Joker.black].every(Object.isFrozen)).toBe(true);
  expect(new Set(Card.all.map((card) => card.code)).size).toBe(52);
});

it.each(['qs', 'RJ', '??', 'constructor', 7, null])('does not take %j for a code', (value) => {
  expect(isCardCode(value)).toBe(false);
  expect(refusal(() => Card.of(value)).code).toBe('invalid-card');
});
