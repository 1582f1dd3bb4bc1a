import { Deck, RANKS } from 'cardtable';
import { cribbage } from 'cardtable/games';
import { expect, it } from 'vitest';
import { itemsInShow, worthOf } from '../../../src/games/cribbage/count.js';
import { playedOut, uncovered } from '../support.js';

function invariant({ zones, totals, scores = [0, 0] }) {
  const cards = Object.values(zones).flat(2);
  const isWithinTarget = totals.every((total, seat) => total + scores[seat] <= 121);
  return cards.length === 52 && new Set(cards).size === 52 && isWithinTarget;
}

it('conforms, with every move made and every rule refusing', () => {
  const settings = [
    { invariant, games: 1 },
    { invariant, games: 2, options: { target: 61, muggins: true } },
  ];
  expect(uncovered(cribbage, settings)).toEqual([]);
});

it.each([
  { target: 121, muggins: false },
  { target: 61, muggins: true },
])('is played to exactly the target by the quick move, with %j', async (options) => {
  const { result } = await playedOut(cribbage, { seed: 1, options });
  expect(Math.max(...result.scores)).toBe(options.target);
  expect(result.winners).toHaveLength(1);
});

// How many of the 12,994,800 hands with a starter have each score from 0 to 29. From Steven S. Lumetta's
// "Amusing Cribbage Facts", http://lumetta.web.engr.illinois.edu/humor/cribbage.html
const PUBLISHED = [
  1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224, 388740, 51680,
  317340, 19656, 90100, 9168, 58248, 11196, 2708, 0, 8068, 2496, 444, 356, 3680, 0, 0, 0, 76, 4,
];

function* handsOf(cards, size, from = 0, hand = []) {
  if (size === 0) yield hand;
  else
    for (let at = from; at < cards.length; at++)
      yield* handsOf(cards, size - 1, at + 1, [...hand, cards[at]]);
}

/**
 * The four suits are alike, so a spade starter stands for all four. Of a hand's suits, the rules then ask only whether
 * it has the J♠, and whether it is all spades or all of another suit. So one hand is counted for each kind.
 */
function kindsOfHand(starter, deck) {
  const kinds = new Map();
  for (const hand of handsOf(
    deck.filter((card) => card !== starter),
    4,
  )) {
    const { suit } = hand[0];
    const flush = hand.every((card) => card.suit === suit) ? (suit === 'spades' ? 2 : 1) : 0;
    const nobs = hand.some(({ code }) => code === 'JS') ? 1 : 0;
    const key = hand.reduce((sum, { rank }) => sum * 13 + RANKS.indexOf(rank), flush * 2 + nobs);
    if (!kinds.has(key)) kinds.set(key, { hand, count: 0 });
    kinds.get(key).count += 4;
  }
  return kinds.values();
}

it('counts all hands and starters as the published table does', () => {
  const deck = [...Deck.standard()].sort((a, b) => a.index - b.index);
  const counts = Array(30).fill(0);
  for (const starter of deck.filter(({ suit }) => suit === 'spades'))
    for (const { hand, count } of kindsOfHand(starter, deck))
      counts[worthOf(itemsInShow(hand, starter))] += count;
  expect(counts).toEqual(PUBLISHED);
});
