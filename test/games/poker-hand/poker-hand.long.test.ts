import { Card, createRandom, fisherYates } from 'cardtable';
import { pokerHand } from 'cardtable/games';
import phe from 'phe';
import pokersolver from 'pokersolver';
import { expect, it } from 'vitest';
import { times } from '../../support/helpers.js';

/** The published counts of each kind, from the best: its five-card hands, and its distinct values. */
const COUNTS = {
  'straight-flush': [40, 10],
  'four-of-a-kind': [624, 156],
  'full-house': [3744, 156],
  flush: [5108, 1277],
  straight: [10_200, 10],
  'three-of-a-kind': [54_912, 858],
  'two-pairs': [123_552, 858],
  pair: [1_098_240, 2860],
  'high-card': [1_302_540, 1277],
};
const KINDS = Object.keys(COUNTS);

const forOracle = (cards) => cards.map(({ rank, suit }) => rank.replace('10', 'T') + suit[0]);

/** Half are from the whole pack, and the others from short ones, in which the rare kinds are common. */
function seededHands(size, count) {
  const random = createRandom(`hands of ${size}`);
  const packs = [
    [...Card.all],
    Card.all.filter(({ rank }) => '23456A'.includes(rank)),
    [...Card.all],
    Card.all.filter(({ color }) => color === 'red'),
  ];
  return times(count, (number) => {
    const pack = packs[number % packs.length];
    fisherYates(pack, random);
    return pack.slice(0, size);
  });
}

it('gives the published counts for all five-card hands, and ranks their values as phe does', () => {
  const { all } = Card;
  const byValue = new Map();
  for (let a = 0; a < 52; a++)
    for (let b = 0; b < a; b++)
      for (let c = 0; c < b; c++)
        for (let d = 0; d < c; d++)
          for (let e = 0; e < d; e++) {
            const hand = pokerHand([all[a], all[b], all[c], all[d], all[e]]);
            const seen = byValue.get(hand.value);
            if (seen?.kind === hand.kind) seen.count++;
            else byValue.set(hand.value, { ...hand, count: 1 });
          }

  const counts = Object.fromEntries(KINDS.map((kind) => [kind, [0, 0]]));
  for (const { kind, count } of byValue.values())
    counts[kind] = [counts[kind][0] + count, counts[kind][1] + 1];
  expect(counts).toEqual(COUNTS);
  expect(Object.values(counts).reduce((total, [hands]) => total + hands, 0)).toBe(2_598_960);

  // phe numbers the distinct hands from 1, the best.
  const bestFirst = [...byValue.values()].sort((x, y) => y.value - x.value);
  expect(bestFirst.map(({ cards }) => phe.evaluateCards(forOracle(cards)))).toEqual(
    times(7462, (index) => index + 1),
  );
});

it.each([6, 7])('picks five of %i cards that phe finds as good as any', (size) => {
  const kinds = new Set();
  const wrong = seededHands(size, 20_000).filter((cards) => {
    const hand = pokerHand(cards);
    const theirs = phe.evaluateCards(forOracle(cards));
    kinds.add(hand.kind);
    return (
      hand.kind !== KINDS[phe.handRank(theirs)] ||
      !hand.cards.every((card) => cards.includes(card)) ||
      phe.evaluateCards(forOracle(hand.cards)) !== theirs ||
      pokerHand(hand.cards).value !== hand.value
    );
  });
  expect(wrong.map(String)).toEqual([]);
  expect(kinds.size).toBe(KINDS.length);
});

it.each([6, 7])('names and orders hands of %i cards as pokersolver does', (size) => {
  // Once they are sorted, neighbours are close, so that kickers and ties decide.
  const hands = seededHands(size, 3000)
    .map((cards) => ({
      cards,
      ours: pokerHand(cards),
      theirs: pokersolver.Hand.solve(forOracle(cards)),
    }))
    .sort((a, b) => b.ours.value - a.ours.value);
  const wrong = hands.filter(({ ours, theirs }, index) => {
    const better = hands[index - 1] ?? hands[0];
    return (
      ours.kind !== KINDS[KINDS.length - theirs.rank] ||
      theirs.compare(better.theirs) !== Math.sign(better.ours.value - ours.value)
    );
  });
  expect(wrong.map(({ cards }) => `${cards}`)).toEqual([]);
});
