import { Card, Deck, RANKS, fisherYates, randomSwaps, type Shuffler } from '../../../index.js';
import type { MauMauEffect, MauMauOptions } from '../presets.js';

/** What the options make of the cards. It is worked out once for each set of options. */
export interface Pack {
  /** Every card in the game, in order of rank. */
  cards: readonly Card[];
  /** By the card's index. */
  effects: readonly (MauMauEffect | null)[];
  /** By the card's index. Every move asks this of every card in a hand, so it has its own table. */
  wild: readonly boolean[];
  /** By the card's index. */
  points: readonly number[];
  shuffler: Shuffler;
}

const SHUFFLERS = { swaps: randomSwaps(1000), 'fisher-yates': fisherYates };
const COURT_AND_ACE_POINTS: Record<string, number> = { J: 10, Q: 10, K: 10, A: 1 };

function makePack({ packs, packSize, effects, points, shuffle }: MauMauOptions): Pack {
  const effectOfCard = ({ code, rank }: Card): MauMauEffect | null =>
    effects[code] ?? effects[rank] ?? null;
  return {
    cards: Deck.standard({ packs, ranks: RANKS.slice(-packSize / 4) }).cards,
    effects: Card.all.map(effectOfCard),
    wild: Card.all.map((card) => effectOfCard(card) === 'wild'),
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

export const isWild = (pack: Pack, card: Card): boolean => pack.wild[card.index] === true;

export const pointsOf = (pack: Pack, card: Card): number => pack.points[card.index] as number;

/** How many cards an effect adds to the penalty; 0 for one that adds none. */
export function penaltyOf(effect: MauMauEffect | null): number {
  switch (effect) {
    case 'draw-two':
      return 2;
    case 'draw-three':
      return 3;
    case 'draw-four':
      return 4;
    case 'draw-five':
      return 5;
    default:
      return 0;
  }
}
