import {
  type BotInput,
  type Card,
  type Hand,
  type Pile,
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
import { effectOf, isWild, penaltyOf, type Pack } from '../play/pack.js';
import { DRAW, LAY_DOWN, WISHES, playOf } from '../play/plays.js';
import { handOf, seatAfter, type Round } from '../play/round.js';
import type { MauMauMove, MauMauView } from '../types.js';
import { sample } from '../play/view.js';

/** How many cards have a card's suit, and how many its rank. */
interface Matches {
  suit: number;
  rank: number;
}

// Search runs all of this for every move of every playout, so it counts cards where they lie and copies no list.

/** With `pack`, wild cards do not count. */
function matchesIn(cards: Hand | Pile, { suit, rank }: Card, pack?: Pack): Matches {
  const matches = { suit: 0, rank: 0 };
  for (let place = 0; place < cards.size; place++) {
    const other = cards.at(place) as Card;
    if (pack && isWild(pack, other)) continue;
    matches.suit += Number(other.suit === suit);
    matches.rank += Number(other.rank === rank);
  }
  return matches;
}

/** How many of the hand's cards are not wild, and are of `suit` if one is given. */
function plainCount(pack: Pack, hand: Hand, suit?: Suit): number {
  let count = 0;
  for (let place = 0; place < hand.size; place++) {
    const card = hand.at(place) as Card;
    if (!isWild(pack, card) && (!suit || card.suit === suit)) count++;
  }
  return count;
}

function longestSuit(pack: Pack, hand: Hand): Suit {
  const lengths = WISHES.map((suit) => plainCount(pack, hand, suit));
  return WISHES[lengths.indexOf(Math.max(...lengths))] as Suit;
}

/** How good it is to play this card of the hand. A wild card is kept for as long as it can be. */
function valueOf(round: Round, hand: Hand, card: Card, isThreatened: boolean): number {
  if (isWild(round.pack, card)) return -Infinity;
  const held = matchesIn(hand, card, round.pack);
  const played = matchesIn(round.pile, card);
  const suitMates = held.suit - 1;
  const rankMates = held.rank - 1;
  // Stay in a long suit, keep pairs to change suit with, and lead what others are least likely to hold.
  const value = suitMates - 4 * rankMates + 1.75 * played.suit + 0.6 * played.rank;

  const effect = effectOf(round.pack, card);
  if (effect === 'play-again' || effect === 'skip')
    return value + (suitMates + rankMates > 0 ? 3 : -1);
  const penalty = penaltyOf(effect);
  if (penalty > 0) return value + (isThreatened ? 2 * penalty : 0) + (rankMates > 0 ? 4 : 0);
  return value;
}

function bestCard(round: Round, hand: Hand, playable: Card[], isThreatened: boolean): Card {
  let best = playable[0] as Card;
  if (playable.length === 1) return best;
  let bestValue = -Infinity;
  for (const card of playable) {
    const value = valueOf(round, hand, card, isThreatened);
    if (value <= bestValue) continue;
    best = card;
    bestValue = value;
  }
  return best;
}

export function quickMove(round: Round, seat: Seat, random: Random): MauMauMove {
  if (mayLayDown(round, seat)) return LAY_DOWN;
  const { pack, stock, pile } = round;
  const hand = handOf(round, seat);
  const playable = playableCards(round, hand);
  if (playable.length === 0) return moveInsteadOfPlay(round, false) ?? DRAW;

  const isThreatened = handOf(round, seatAfter(round, seat)).size <= 2;
  // A wild card is a sure last card, so early on it is better to draw than to spend it.
  const savesWild =
    !isThreatened &&
    stock.size > 0 &&
    playable.every((card) => isWild(pack, card)) &&
    plainCount(pack, hand) > 2;
  // That is not so if a draw may bring many cards.
  const instead = savesWild && !round.options.drawUntilFit && moveInsteadOfPlay(round, true);
  if (instead) return instead;

  // With nearly all cards in hands, the same few can go round for ever. A random choice ends that.
  const picksAtRandom = stock.size === 0 && pile.size <= 2 && random.int(4) === 0;
  const card = picksAtRandom
    ? random.pick(playable)
    : bestCard(round, hand, playable, isThreatened);
  const suit = isWild(pack, card) ? longestSuit(pack, hand) : undefined;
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
