import {
  type BotInput,
  type Card,
  type Hand,
  type Random,
  type Seat,
  type Suit,
} from '../../../index.js';
import {
  moveInsteadOfPlay,
  cardToJumpInWith,
  mayCallLast,
  mayCallMauMau,
  mayLayDown,
  playableCards,
} from '../play/moves.js';
import { effectOf, isWild, penaltyOf } from '../play/pack.js';
import { DRAW, LAY_DOWN, WISHES, playOf } from '../play/plays.js';
import { handOf, seatAfter, type Round } from '../play/round.js';
import type { MauMauMove, MauMauView } from '../types.js';
import { sample } from '../play/view.js';

function best<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item {
  if (items.length === 1) return items[0] as Item;
  const values = items.map(valueOf);
  return items[values.indexOf(Math.max(...values))] as Item;
}

function countOf(cards: readonly Card[], test: (card: Card) => boolean): number {
  return cards.reduce((count, card) => count + Number(test(card)), 0);
}

/** How good it is to play this one of the seat's cards that are not wild. */
function valueOf(round: Round, plain: readonly Card[], card: Card, isThreatened: boolean): number {
  const sameSuit = ({ suit }: Card): boolean => suit === card.suit;
  const sameRank = ({ rank }: Card): boolean => rank === card.rank;
  const [suitMates, rankMates] = [countOf(plain, sameSuit) - 1, countOf(plain, sameRank) - 1];
  const played = round.pile.cards;
  // Stay in a long suit, keep pairs to change suit with, and lead what others are least likely to hold.
  const value =
    suitMates - 4 * rankMates + 1.75 * countOf(played, sameSuit) + 0.6 * countOf(played, sameRank);

  const effect = effectOf(round.pack, card);
  if (effect === 'play-again' || effect === 'skip')
    return value + (suitMates + rankMates > 0 ? 3 : -1);
  const penalty = penaltyOf(effect);
  if (penalty > 0) return value + (isThreatened ? 2 * penalty : 0) + (rankMates > 0 ? 4 : 0);
  return value;
}

export function quickMove(round: Round, seat: Seat, random: Random): MauMauMove {
  if (mayLayDown(round, seat)) return LAY_DOWN;
  const { pack, stock, pile } = round;
  const hand = handOf(round, seat);
  const playable = playableCards(round, hand);
  if (playable.length === 0) return moveInsteadOfPlay(round, false) ?? DRAW;

  const isPlain = (card: Card): boolean => !isWild(pack, card);
  const plain = hand.cards.filter(isPlain);
  const isThreatened = handOf(round, seatAfter(round, seat)).size <= 2;
  // A wild card is a sure last card, so early on it is better to draw than to spend it.
  const savesWild = !playable.some(isPlain) && plain.length > 2 && !isThreatened && stock.size > 0;
  // That is not so if a draw may bring many cards.
  const instead = savesWild && !round.options.drawUntilFit && moveInsteadOfPlay(round, true);
  if (instead) return instead;

  // With nearly all cards in hands, the same few can go round for ever. A random choice ends that.
  const picksAtRandom = stock.size === 0 && pile.size <= 2 && random.int(4) === 0;
  const card = picksAtRandom
    ? random.pick(playable)
    : best(playable, (choice) =>
        isPlain(choice) ? valueOf(round, plain, choice, isThreatened) : -Infinity,
      );
  const lengthOf = (wish: Suit): number => countOf(plain, ({ suit }) => suit === wish);
  const suit = isPlain(card) ? undefined : best(WISHES, lengthOf);
  return playWithCall(round, hand, card, suit);
}

function playWithCall(round: Round, hand: Hand, card: Card, suit?: Suit): MauMauMove {
  if (mayCallMauMau(round, hand, card)) return playOf(card, suit, 'mau-mau');
  return playOf(card, suit, mayCallLast(round, hand) ? 'last' : undefined);
}

function chooseMove({ seat, view, random }: BotInput<MauMauView, MauMauMove>): MauMauMove {
  const round = sample(view);
  const twin = seat !== round.turn && cardToJumpInWith(round, seat);
  return twin ? playWithCall(round, handOf(round, seat), twin) : quickMove(round, seat, random);
}

/**
 * Plays rounds and matches of Mau Mau by rules of thumb, under any options. It never forgets a call.
 * It never lets a chance to jump in pass.
 *
 * @example
 * ```ts
 * import { createGame, playGame } from 'cardtable';
 * import { mauMau, mauMauBot } from 'cardtable/mau-mau';
 *
 * const game = createGame(mauMau, { players: 2 });
 * await playGame(game, [mauMauBot, mauMauBot]);
 * game.turn; // => null
 * ```
 */
export const mauMauBot: ((input: BotInput<MauMauView, MauMauMove>) => MauMauMove) & {
  /** Its answer when it may move out of turn. */
  outOfTurn?: (input: BotInput<MauMauView, MauMauMove>) => MauMauMove | undefined;
} = /* @__PURE__ */ Object.assign((input: BotInput<MauMauView, MauMauMove>) => chooseMove(input), {
  outOfTurn: chooseMove,
});
