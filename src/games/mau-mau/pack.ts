import {
  Card,
  Deck,
  RANKS,
  fisherYates,
  randomSwaps,
  type Shuffler,
  type Suit,
} from '../../index.js';
import type { MauMauEffect, MauMauOptions } from './presets.js';

/** What the options make of the cards. It is worked out once for each set of options. */
export interface Pack {
  /** Every card in the game, in order of rank. */
  cards: readonly Card[];
  /** By the card's index. */
  effects: readonly (MauMauEffect | null)[];
  /** By the card's index: the demands that it meets. */
  marks: readonly number[];
  /** By the card's index. */
  points: readonly number[];
  shuffler: Shuffler;
}

const SHUFFLERS = { swaps: randomSwaps(1000), 'fisher-yates': fisherYates };
const COURT_AND_ACE_POINTS: Record<string, number> = { J: 10, Q: 10, K: 10, A: 1 };

/** The suit's place in SUITS, which is frozen and so slow to search. */
export const suitIndex = (suit: Suit): number =>
  suit === 'clubs' ? 0 : suit === 'diamonds' ? 1 : suit === 'hearts' ? 2 : 3;

// A card's marks and the table's demand are sets of bits. A card fits if the two share one.
export const WILD_MARK = 1;
export const SKIP_MARK = 2;
export const DRAW_TWO_MARK = 4;
export const suitMark = (suit: Suit): number => 8 << suitIndex(suit);
export const suitAndRankMarks = ({ index }: Card): number =>
  (8 << (index & 3)) | (128 << (index >> 2));

function marksOf(card: Card, effect: MauMauEffect | null): number {
  if (effect === 'wild') return WILD_MARK;
  return (
    suitAndRankMarks(card) |
    (effect === 'skip' ? SKIP_MARK : 0) |
    (effect === 'draw-two' ? DRAW_TWO_MARK : 0)
  );
}

function makePack({ packs, packSize, effects, points, shuffle }: MauMauOptions): Pack {
  const effectOfCard = ({ code, rank }: Card): MauMauEffect | null =>
    effects[code] ?? effects[rank] ?? null;
  return {
    cards: Deck.standard({ packs, ranks: RANKS.slice(-packSize / 4) }).cards,
    effects: Card.all.map(effectOfCard),
    marks: Card.all.map((card) => marksOf(card, effectOfCard(card))),
    points: Card.all.map(({ rank }) => points[rank] ?? COURT_AND_ACE_POINTS[rank] ?? Number(rank)),
    shuffler: SHUFFLERS[shuffle],
  };
}

const packByOptions = new WeakMap<MauMauOptions, Pack>();

export function packFor(options: MauMauOptions): Pack {
  let pack = packByOptions.get(options);
  if (!pack) packByOptions.set(options, (pack = makePack(options)));
  return pack;
}

export const effectOf = (pack: Pack, card: Card): MauMauEffect | null =>
  pack.effects[card.index] ?? null;

export const meets = (pack: Pack, card: Card, demand: number): boolean =>
  ((pack.marks[card.index] as number) & demand) !== 0;

export const isWild = (pack: Pack, card: Card): boolean => meets(pack, card, WILD_MARK);

export const pointsOf = (pack: Pack, card: Card): number => pack.points[card.index] as number;
