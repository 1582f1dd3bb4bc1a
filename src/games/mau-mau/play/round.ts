import {
  atSeat,
  rankSeats,
  type Card,
  type Deck,
  type Hand,
  type MoveContext,
  type Outcome,
  type Pile,
  type Seat,
  type Suit,
} from '../../../index.js';
import { pointsOf, type Pack } from './pack.js';
import type { MauMauOptions } from '../presets.js';
import type { MauMauEnding, MauMauEvent, MauMauPosition, MauMauShownHands } from '../types.js';

export interface Round {
  options: MauMauOptions;
  pack: Pack;
  /** The seats that play this round, ascending. Only a match has others. */
  seated: readonly Seat[];
  stock: Deck;
  pile: Pile;
  hands: Hand[];
  turn: Seat;
  direction: 1 | -1;
  penalty: number;
  skip: boolean;
  wish: Suit | null;
  drawn: Card | null;
  calls: MauMauPosition['calls'];
  passes: number;
  multiplier: number;
  moveCount: number;
  winner: Seat | null;
}

export type Context = MoveContext<MauMauEvent>;

export const handOf = (round: Round, seat: Seat): Hand => atSeat(round.hands, seat);

/** The seat that plays after this one; or before it, given the other direction. */
export function seatAfter(round: Round, seat: Seat, direction: number = round.direction): Seat {
  const { seated } = round;
  const isFullTable = seated.length === round.hands.length;
  const place = (isFullTable ? seat : seated.indexOf(seat)) + direction;
  return seated[place < 0 ? seated.length - 1 : place === seated.length ? 0 : place] as Seat;
}

export const seatBefore = (round: Round, seat: Seat): Seat =>
  seatAfter(round, seat, -round.direction);

const isStalemate = ({ moveCount, options: { stalemateAfter = null } }: Round): boolean =>
  stalemateAfter !== null && moveCount >= stalemateAfter;

export function endingOf(round: Round): MauMauEnding | null {
  if (round.winner !== null) return 'finished';
  return round.passes >= round.seated.length || isStalemate(round) ? 'blocked' : null;
}

export function result(round: Round): Outcome<MauMauEnding> | null {
  const reason = endingOf(round);
  if (!reason) return null;
  const { options, pack, winner, multiplier, seated } = round;
  const scores = round.hands.map((hand, seat) => {
    if (seat === winner) return options.winnerPoints * multiplier;
    return hand.cards.reduce((sum, card) => sum + pointsOf(pack, card), 0) * multiplier;
  });
  const standing = scores.map((score, seat) => {
    if (seat === winner) return -Infinity;
    return seated.includes(seat) ? score : Infinity;
  });
  return { reason, ranking: rankSeats(standing, 'lowest'), scores };
}

/** The field that the event at a round's end has under `showHands`. */
export function shownHands({ options, hands, pack, multiplier }: Round): {
  shown?: MauMauShownHands;
} {
  if (!options.showHands) return {};
  const points = hands.map((hand) => hand.cards.map((card) => pointsOf(pack, card)));
  return { shown: { hands: hands.map((hand) => hand.codes), points, multiplier } };
}
