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
  /** Those of them that are not out. */
  playing: readonly Seat[];
  /** The seats that have got rid of their cards, the winner first. Only `forPlaces` has more than one. */
  out: readonly Seat[];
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
}

export type Context = MoveContext<MauMauEvent>;

/** The lists of seats are replaced whole when they change, so the two rounds can share them. */
export const cloneRound = (round: Round): Round => ({
  ...round,
  stock: round.stock.clone(),
  pile: round.pile.clone(),
  hands: round.hands.map((hand) => hand.clone()),
  calls: round.calls.slice(),
});

export const handOf = (round: Round, seat: Seat): Hand => atSeat(round.hands, seat);

/** The seat that plays after this one, which may itself be out; or before it, given the other direction. */
export function seatAfter(round: Round, seat: Seat, direction: number = round.direction): Seat {
  const { playing } = round;
  const players = round.hands.length;
  let next = seat;
  do {
    next += direction;
    next = next < 0 ? players - 1 : next === players ? 0 : next;
  } while (playing.length < players && next !== seat && !playing.includes(next));
  return next;
}

export const seatBefore = (round: Round, seat: Seat): Seat =>
  seatAfter(round, seat, -round.direction);

export function putOut(round: Round, seat: Seat): void {
  round.out = [...round.out, seat];
  round.playing = round.playing.filter((other) => other !== seat);
}

export const isFinished = ({ out, playing, options }: Round): boolean =>
  out.length > 0 && (!options.forPlaces || playing.length <= 1);

const isStalemate = ({ moveCount, options: { stalemateAfter = null } }: Round): boolean =>
  stalemateAfter !== null && moveCount >= stalemateAfter;

export function endingOf(round: Round): MauMauEnding | null {
  if (isFinished(round)) return 'finished';
  return round.passes >= round.playing.length || isStalemate(round) ? 'blocked' : null;
}

/** The seats that are out, in that order, then those `playing` by fewest points, then any that had left a match. */
export function rankingOf(
  { out, playing }: Pick<Round, 'out' | 'playing'>,
  scores: readonly number[],
): Seat[][] {
  const standing = scores.map((score, seat) => {
    if (playing.includes(seat)) return score;
    return out.includes(seat) ? -Infinity : Infinity;
  });
  const ranking = rankSeats(standing, 'lowest');
  return out.length > 1 ? [...out.map((seat) => [seat]), ...ranking.slice(1)] : ranking;
}

export function result(round: Round): Outcome<MauMauEnding> | null {
  const reason = endingOf(round);
  if (!reason) return null;
  const { options, pack, out, multiplier } = round;
  const scores = round.hands.map((hand, seat) => {
    if (seat === out[0]) return options.winnerPoints * multiplier;
    return hand.cards.reduce((sum, card) => sum + pointsOf(pack, card), 0) * multiplier;
  });
  return { reason, ranking: rankingOf(round, scores), scores };
}

/** The field that the event at a round's end has under `showHands`. */
export function shownHands({ options, hands, pack, multiplier }: Round): {
  shown?: MauMauShownHands;
} {
  if (!options.showHands) return {};
  const points = hands.map((hand) => hand.cards.map((card) => pointsOf(pack, card)));
  return { shown: { hands: hands.map((hand) => hand.codes), points, multiplier } };
}
