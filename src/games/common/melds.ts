// Melds, for the rummy games. A meld is a set, which is three or four cards of a rank, or a run, which is three or more
// of a suit in a row. The ace is low. With `aceHigh` it may also follow the king, but no run goes on from there to the 2.
import { RANKS, SUITS, type Card } from '../../index.js';
import { heightOf } from './ace-low.js';
import { minBy, sum } from './lists.js';

export type Meld = Card[];

/** A way to lay out a hand: melds that share no card, and the cards that are left. */
export interface Arrangement {
  melds: Meld[];
  deadwood: Card[];
}

const SHORTEST_MELD = 3;
const HIGH_ACE = 14;

const heightWithAceHigh = (card: Card): number => (card.rank === 'A' ? HIGH_ACE : heightOf(card));

/** A card counts its number, an ace 1 and a court card 10. */
export const pointsOf = (card: Card): number => Math.min(10, heightOf(card));

export const countOf = (cards: readonly Card[]): number => sum(cards.map(pointsOf));

export const without = (cards: readonly Card[], gone: readonly Card[]): Card[] =>
  cards.filter((card) => !gone.includes(card));

/** By rank with the ace low, and then by suit. */
export const lowToHigh = (cards: readonly Card[]): Card[] =>
  [...cards].sort((a, b) => heightOf(a) - heightOf(b) || a.index - b.index);

/** A meld as it is spread on the table, where an ace follows the king of a run that has no 2. */
export function spread(meld: readonly Card[]): Card[] {
  const ranks = meld.map((card) => card.rank);
  const isAceHigh = ranks.includes('K') && !ranks.includes('2');
  return isAceHigh ? [...meld].sort((a, b) => a.index - b.index) : lowToHigh(meld);
}

function setsIn(cards: readonly Card[]): Meld[] {
  const sets: Meld[] = [];
  for (const rank of RANKS) {
    let alike = 0;
    for (const card of cards) if (card.rank === rank) alike++;
    if (alike >= SHORTEST_MELD) sets.push(cards.filter((card) => card.rank === rank));
  }
  for (const four of sets.filter((set) => set.length === 4))
    sets.push(...four.map((card) => without(four, [card])));
  return sets;
}

function runsIn(cards: readonly Card[], aceHigh: boolean): Meld[] {
  const runs: Meld[] = [];
  for (const suit of SUITS) {
    const byHeight = Array<Card | undefined>(HIGH_ACE + 1);
    for (const card of cards) if (card.suit === suit) byHeight[heightOf(card)] = card;
    if (aceHigh) byHeight[HIGH_ACE] = byHeight[1];
    for (let lowest = 1; lowest < HIGH_ACE; lowest++) {
      const run: Meld = [];
      // A run of the whole suit stops before it comes to its ace again.
      for (
        let card = byHeight[lowest];
        card && card !== run[0];
        card = byHeight[lowest + run.length]
      ) {
        run.push(card);
        if (run.length >= SHORTEST_MELD) runs.push([...run]);
      }
    }
  }
  return runs;
}

/**
 * Every meld among the cards, with each three of four alike and each stretch of a run. A set keeps the order of `cards`,
 * and a run goes from low to high. Saves of Gin Rummy's version 1 depend on the order of the list.
 */
export const meldsIn = (cards: readonly Card[], aceHigh = false): Meld[] =>
  setsIn(cards).concat(runsIn(cards, aceHigh));

export const isSet = (meld: readonly Card[]): boolean =>
  meld.every((card) => card.rank === meld[0]?.rank);

const areInRow = (heights: number[]): boolean =>
  Math.max(...heights) - Math.min(...heights) === heights.length - 1;

/** Whether the meld is still one with the card added. */
export function canLayOff(card: Card, meld: readonly Card[], aceHigh = false): boolean {
  if (meld.length + 1 < SHORTEST_MELD) return false;
  if (meld.every(({ rank }) => rank === card.rank)) return true;
  if (meld.some(({ suit }) => suit !== card.suit)) return false;
  const run = [...meld, card];
  return areInRow(run.map(heightOf)) || (aceHigh && areInRow(run.map(heightWithAceHigh)));
}

/** Every way to lay out the cards with the ace low, from the one that has no melds. */
export function arrangementsOf(cards: readonly Card[]): Arrangement[] {
  const found: Arrangement[] = [];
  function add(arrangement: Arrangement, candidates: readonly Meld[]): void {
    found.push(arrangement);
    // Each meld is joined only by later ones, so no arrangement is found twice.
    const later: Meld[] = [];
    for (const meld of [...candidates].reverse()) {
      add(
        { melds: [...arrangement.melds, meld], deadwood: without(arrangement.deadwood, meld) },
        later.filter((other) => !other.some((card) => meld.includes(card))),
      );
      later.unshift(meld);
    }
  }
  add({ melds: [], deadwood: [...cards] }, meldsIn(cards));
  return found;
}

/** The arrangement whose deadwood counts least, and of equals the first. */
export const bestArrangement = (cards: readonly Card[]): Arrangement =>
  minBy(arrangementsOf(cards), ({ deadwood }) => countOf(deadwood)) as Arrangement;

/** What the deadwood of the best arrangement counts. */
export const leastDeadwood = (cards: readonly Card[]): number =>
  countOf(bestArrangement(cards).deadwood);
