import {
  SUITS,
  type BotInput,
  type Card,
  type Hand,
  type Random,
  type Seat,
  type Suit,
} from '../../index.js';
import {
  DRAW,
  LAY_DOWN,
  alternative,
  mayCallLast,
  mayCallMauMau,
  mayLayDown,
  playOf,
  playableCards,
} from './moves.js';
import { isWild } from './pack.js';
import { handOf, type Round } from './round.js';
import type { MauMauMove, MauMauView } from './types.js';
import { sample } from './view.js';

function suitLength({ pack }: Round, hand: Hand, suit: Suit): number {
  return hand.cards.filter((card) => card.suit === suit && !isWild(pack, card)).length;
}

function best<Item>(items: readonly Item[], value: (item: Item) => number): Item {
  return items.reduce((a, b) => (value(b) > value(a) ? b : a));
}

export function quickMove(round: Round, seat: Seat, random: Random): MauMauMove {
  if (mayLayDown(round, seat)) return LAY_DOWN;
  const hand = handOf(round, seat);
  const playable = playableCards(round, hand);
  if (playable.length === 0) return alternative(round, false) ?? DRAW;

  const value = (card: Card): number =>
    isWild(round.pack, card) ? -1 : suitLength(round, hand, card.suit);
  // With nearly all cards in hands, the same few can go round for ever. A random choice ends that.
  const breaksHabit = round.stock.size === 0 && round.pile.size <= 2 && random.int(4) === 0;
  const card = breaksHabit ? random.pick(playable) : best(playable, value);
  const suit = isWild(round.pack, card)
    ? best(SUITS, (wish) => suitLength(round, hand, wish))
    : undefined;
  if (mayCallMauMau(round, hand, card)) return playOf(card, suit, 'mau-mau');
  return playOf(card, suit, mayCallLast(round, hand) ? 'last' : undefined);
}

/** Plays rounds and matches of Mau Mau by rules of thumb, under any options. It never forgets a call. */
export function mauMauBot({ seat, view, random }: BotInput<MauMauView, MauMauMove>): MauMauMove {
  return quickMove(sample(view), seat, random);
}
