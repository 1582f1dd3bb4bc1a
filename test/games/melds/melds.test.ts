import { parseCards } from 'cardtable';
import { expect, it } from 'vitest';
import {
  arrangementsOf,
  canLayOff,
  leastDeadwood,
  meldsIn,
  spread,
} from '../../../src/games/common/melds.js';

const text = (cards) => cards.map(({ code }) => code).join(' ');
const SPADES = 'AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS';

it.each([
  ['9C 9D 9H 9S', false, ['9C 9D 9H 9S', '9D 9H 9S', '9C 9H 9S', '9C 9D 9S', '9C 9D 9H']],
  ['4H 2H AH 3H', false, ['AH 2H 3H', 'AH 2H 3H 4H', '2H 3H 4H']],
  ['4H 5H 6D 7H 7D', false, []],
  ['AS KS QS 2S', false, []],
  ['AS KS QS 2S 3S', true, ['AS 2S 3S', 'QS KS AS']],
])('%s, with aceHigh %s, has the melds %j', (cards, aceHigh, melds) => {
  expect(meldsIn(parseCards(cards), aceHigh).map(text)).toEqual(melds);
});

it('finds every stretch of a whole suit, and none with the ace twice', () => {
  // 11 stretches of three, 10 of four, and so on. A high ace ends one more of each length.
  expect(meldsIn(parseCards(SPADES))).toHaveLength(66);
  expect(meldsIn(parseCards(SPADES), true)).toHaveLength(77);
});

it.each([
  ['7S', '7C 7D 7H', true, true],
  ['8C', '7C 7D 7H', false, false],
  ['3D', '4D 5D 6D', true, true],
  ['7D', '6D 4D 5D', true, true],
  ['8D', '4D 5D 6D', false, false],
  ['7H', '4D 5D 6D', false, false],
  ['4H', '4D 5D 6D', false, false],
  ['AD', '2D 3D 4D', true, true],
  ['AD', 'JD QD KD', false, true],
  ['JD', 'QD KD AD', false, true],
  ['2D', 'QD KD AD', false, false],
  ['KD', 'AD 2D 3D', false, false],
  ['KD', '', false, false],
])('%s fits "%s": %s, and with aceHigh %s', (code, meld, low, high) => {
  const fits = (aceHigh) => canLayOff(parseCards(code)[0], parseCards(meld), aceHigh);
  expect([fits(false), fits(true)]).toEqual([low, high]);
});

it.each([
  ['5D 6D 7D 4D', '4D 5D 6D 7D'],
  ['2D 3D 4D AD', 'AD 2D 3D 4D'],
  ['QD KD AD JD', 'JD QD KD AD'],
  ['KD KH KS KC', 'KC KD KH KS'],
])('spreads %s as %s', (meld, expected) => {
  expect(text(spread(parseCards(meld)))).toBe(expected);
});

it('finds each arrangement once', () => {
  const found = arrangementsOf(parseCards('5H 6H 7H 7C 7D KC KD KS'));
  expect(found.map(({ melds }) => melds.map(text).sort().join(', ')).sort()).toEqual([
    '',
    '5H 6H 7H',
    '5H 6H 7H, KC KD KS',
    '7H 7C 7D',
    '7H 7C 7D, KC KD KS',
    'KC KD KS',
  ]);
});

it.each([
  ['', 0],
  ['AC 9D 10H JS QS KC', 50],
  ['5H 6H 7H 7C 7D', 11],
  ['5H 6H 7H 7C 7D 7S', 0],
  ['QS KS AS', 21],
  ['4C 5C 6C 5D 5H 6D 6H', 4],
])('"%s" has %i in deadwood', (cards, deadwood) => {
  expect(leastDeadwood(parseCards(cards))).toBe(deadwood);
});
