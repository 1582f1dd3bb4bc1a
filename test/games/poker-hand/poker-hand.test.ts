import { Card, Hand, Joker, parseCards } from 'cardtable';
import { pokerHand } from 'cardtable/games';
import { describe, expect, it } from 'vitest';
import { codes, refusal } from '../../support/helpers.js';

const handOf = (text) => pokerHand(codes(text));

it.each([
  ['high-card', '2C 9D JS 4H KC 7D 3S', 'KC JS 9D 7D 4H'],
  ['high-card', 'QC KD AS 2H 3C', 'AS KD QC 3C 2H'],
  ['pair', '4C 9D JS 4H KC 7D', '4H 4C KC JS 9D'],
  ['two-pairs', '5C 5D KS KH 9C 9D 2S', 'KS KH 9D 9C 5D'],
  ['two-pairs', '5C 5D KS KH 9C 9D QS', 'KS KH 9D 9C QS'],
  ['three-of-a-kind', '7C 7D 7S AH 2C 9D JS', '7S 7D 7C AH JS'],
  ['straight', 'AS 2D 3C 4H 5S KD KC', '5S 4H 3C 2D AS'],
  ['straight', 'AS 2D 3C 4H 5S 6D 6C', '6D 5S 4H 3C 2D'],
  ['flush', '2H 5H 7H 8H 9H KH 6C', 'KH 9H 8H 7H 5H'],
  ['full-house', '3C 3D 3S 8H 8C 8D AS', '8H 8D 8C 3S 3D'],
  ['full-house', '3C 3D 3S 8H 8C AD AS', '3S 3D 3C AS AD'],
  ['four-of-a-kind', '6C 6D 6H 6S 2C 2D 9S', '6S 6H 6D 6C 9S'],
  ['straight-flush', 'AD 2D 3D 4D 5D 6S KD', '5D 4D 3D 2D AD'],
  ['straight-flush', '9C 10C JC QC KC AC AS', 'AC KC QC JC 10C'],
])('finds the %s in %s, whatever the order', (kind, text, best) => {
  const hand = handOf(text);
  expect([hand.kind, hand.cards]).toEqual([kind, parseCards(best)]);
  expect(pokerHand(codes(text).reverse())).toEqual(hand);
});

it('ranks by kind, then by ranks and kickers, and never by suits or a sixth card', () => {
  const onBoard = (text) => handOf(`AS 2D 3C 4H KD ${text}`).value;
  expect(onBoard('5S 6S')).toBeGreaterThan(onBoard('5D KS'));
  expect(onBoard('5D KS')).toBeGreaterThan(onBoard('AH AD'));
  expect(onBoard('AH 9C')).toBeGreaterThan(onBoard('AD 8C'));
  expect(handOf('AS AH KD QC 9S 8D 2C').value).toBe(handOf('AC AD KH QS 9D 4C 3C').value);
});

it('takes cards, codes and any iterable, and leaves them as they were', () => {
  const text = 'KS 5D KH 5C 9S';
  const hand = new Hand(parseCards(text));
  const mixed = Object.freeze([Card.of('KS'), ...codes('5D KH 5C 9S')]);
  for (const cards of [hand, mixed, new Set(codes(text))])
    expect(pokerHand(cards)).toEqual(handOf(text));
  expect(hand.size).toBe(5);
});

describe('refuses', () => {
  const four = codes('2C 3C 4C 5C');
  function* endless() {
    for (;;) yield 'AS';
  }

  it.each([
    ['no cards', [], 'invalid-options', '5 to 7 cards, not 0'],
    ['four cards', four, 'invalid-options', '5 to 7 cards, not 4'],
    ['eight cards', codes('2C 3C 4C 5C 6C 7C 8C 9C'), 'invalid-options', '5 to 7 cards, not 8'],
    ['cards with no end', endless(), 'invalid-options', 'not 8 or more'],
    ['a repeated card', [...four, Card.of('3C')], 'invalid-options', '3C is repeated'],
    ['a wrong code', [...four, 'TS'], 'invalid-card', '"TS" is not a card code'],
    ['a number among the cards', [...four, 7], 'invalid-card', '7 is not a card code'],
    ['null among the cards', [...four, null], 'invalid-card', 'null is not a card code'],
    ['an object that is no card', [...four, {}], 'invalid-card', 'an object is not a card code'],
    ['a list with holes', Array(5), 'invalid-card', 'undefined is not a card code'],
    ['a joker', [...four, Joker.red], 'invalid-card', '"RJ" is a joker'],
    ['the code of a joker', [...four, 'BJ'], 'invalid-card', '"BJ" is a joker'],
    ['text', 'AS KS QS JS 10S', 'invalid-options', 'a list of cards, not text'],
    ['nothing', undefined, 'invalid-options', 'a list of cards, not undefined'],
    ['null', null, 'invalid-options', 'a list of cards, not null'],
    ['a number', 5, 'invalid-options', 'a list of cards, not a number'],
    ['an object', { length: 5 }, 'invalid-options', 'a list of cards, not an object'],
  ])('%s', (_, cards, code, cause) => {
    const error = refusal(() => pokerHand(cards));
    expect([error.code, error.message]).toEqual([code, expect.stringContaining(cause)]);
  });
});
