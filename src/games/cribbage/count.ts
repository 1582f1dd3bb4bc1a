// What cards are worth: as they are played, and as a hand in the show.
import type { Card } from '../../index.js';
import { heightOf } from '../common/ace-low.js';
import { sum } from '../common/lists.js';
import { countOf, isSet, lowToHigh } from '../common/melds.js';

/** One thing that scores, such as a pair. */
export interface Item {
  name: string;
  points: number;
  cards: Card[];
}

/** The count of the play may not pass this. */
export const MAX_COUNT = 31;

/** By the number of cards. No run of eight fits into a count of 31. */
const RUNS: Record<number, string> = {
  3: 'a run of three',
  4: 'a run of four',
  5: 'a run of five',
  6: 'a run of six',
  7: 'a run of seven',
};
const SETS: Record<number, string> = { 2: 'a pair', 3: 'three of a kind', 4: 'four of a kind' };

/** What these score together. */
export const worthOf = (items: readonly Item[]): number => sum(items.map(({ points }) => points));

function isRun(cards: readonly Card[]): boolean {
  if (cards.length < 3) return false;
  const heights = cards.map(heightOf);
  const span = Math.max(...heights) - Math.min(...heights) + 1;
  return span === cards.length && new Set(heights).size === cards.length;
}

const fifteen = (cards: Card[]): Item => ({ name: 'fifteen', points: 2, cards });

function run(cards: Card[]): Item {
  return { name: RUNS[cards.length] ?? 'a run', points: cards.length, cards };
}

/** Each two of the cards are a pair, which makes 2, 6 or 12 points. */
function set(cards: Card[]): Item {
  return { name: SETS[cards.length] ?? 'a set', points: cards.length * (cards.length - 1), cards };
}

function subsetsOf(cards: readonly Card[]): Card[][] {
  const subsets: Card[][] = [[]];
  for (const card of cards) subsets.push(...subsets.map((subset) => [...subset, card]));
  return subsets;
}

/** What the last of these cards pegs. They are all that have been played since the count was 0. */
export function itemsInPlay(cards: Card[]): Item[] {
  const endings = cards.map((_, start) => cards.slice(start));
  const count = countOf(cards);
  const longestSet = endings.find((ending) => ending.length >= 2 && isSet(ending));
  const longestRun = endings.find(isRun);
  const items: Item[] = [];
  if (count === 15) items.push(fifteen(cards));
  if (count === MAX_COUNT) items.push({ name: 'thirty-one', points: 2, cards });
  if (longestSet) items.push(set(longestSet));
  if (longestRun) items.push(run(longestRun));
  return items;
}

function flushIn(held: Card[], starter: Card | undefined, isCrib: boolean): Item[] {
  const suit = held[0]?.suit;
  if (held.length < 4 || held.some((card) => card.suit !== suit)) return [];
  if (starter && starter.suit === suit)
    return [{ name: 'a flush', points: 5, cards: lowToHigh([...held, starter]) }];
  return isCrib ? [] : [{ name: 'a flush', points: 4, cards: lowToHigh(held) }];
}

/** What a hand or a crib scores, in the order in which players call it. With no starter, the cards count by themselves. */
export function itemsInShow(held: Card[], starter?: Card, isCrib = false): Item[] {
  const subsets = subsetsOf(lowToHigh(starter ? [...held, starter] : held));
  const runs = subsets.filter(isRun);
  // Five cards have no room for two runs apart, so a shorter run is always part of a longer one.
  const longest = Math.max(...runs.map((cards) => cards.length));
  const nobs = held.filter(({ rank, suit }) => rank === 'J' && suit === starter?.suit);
  return [
    ...subsets.filter((cards) => countOf(cards) === 15).map(fifteen),
    ...subsets.filter((cards) => cards.length === 2 && isSet(cards)).map(set),
    ...runs.filter((cards) => cards.length === longest).map(run),
    ...flushIn(held, starter, isCrib),
    ...nobs.map((jack) => ({ name: 'his nobs', points: 1, cards: [jack] })),
  ];
}
