import { Card, Deck, RANKS, fisherYates, randomSwaps, type Shuffler } from '../../index.js';
import type { MauMauEffect, MauMauOptions } from './presets.js';

/** What the options make of the cards. It is worked out once for each set of options. */
export interface Pack {
  /** Every card in the game, in order of rank. */
  cards: readonly Card[];
  /** By the card's index. */
  effects: readonly (MauMauEffect | null)[];
  shuffler: Shuffler;
}

const SHUFFLERS = { swaps: randomSwaps(1000), 'fisher-yates': fisherYates };
const COURT_AND_ACE_POINTS: Record<string, number> = { J: 10, Q: 10, K: 10, A: 1 };

const packByOptions = new WeakMap<MauMauOptions, Pack>();

export function packFor(options: MauMauOptions): Pack {
  let pack = packByOptions.get(options);
  if (!pack) {
    const { packs, packSize, effects, shuffle } = options;
    pack = {
      cards: Deck.standard({ packs, ranks: RANKS.slice(-packSize / 4) }).cards,
      effects: Card.all.map(({ code, rank }) => effects[code] ?? effects[rank] ?? null),
      shuffler: SHUFFLERS[shuffle],
    };
    packByOptions.set(options, pack);
  }
  return pack;
}

export const effectOf = (pack: Pack, card: Card): MauMauEffect | null =>
  pack.effects[card.index] ?? null;

export const isWild = (pack: Pack, card: Card): boolean => effectOf(pack, card) === 'wild';

export const pointsOf = (options: MauMauOptions, { rank }: Card): number =>
  options.points[rank] ?? COURT_AND_ACE_POINTS[rank] ?? Number(rank);
