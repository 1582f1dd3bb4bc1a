import {
  atSeat,
  type Deck,
  type Hand,
  type MoveContext,
  type Pile,
  type Seat,
} from '../../../index.js';
import type { Roles } from './fit.js';
import type { IdiotJokersOptions } from '../options.js';
import type { IdiotCard } from './pack.js';
import type { IdiotJokersEvent } from '../joker-types.js';
import type { IdiotEnding } from '../types.js';

export interface Player {
  hand: Hand<IdiotCard>;
  faceUp: Hand<IdiotCard>;
  faceDown: Hand<IdiotCard>;
  known: Hand<IdiotCard>;
}

export interface State {
  /** Only a game with jokers has the option `joker`. */
  options: IdiotJokersOptions;
  roles: Roles;
  stock: Deck<IdiotCard>;
  pile: Pile<IdiotCard>;
  burned: Pile<IdiotCard>;
  seats: Player[];
  turn: Seat;
  direction: 1 | -1;
  arranging: Seat[];
  out: Seat[];
  quietMoves: number;
}

export type Context = MoveContext<IdiotJokersEvent>;

export const cloneState = (state: State): State => ({
  ...state,
  stock: state.stock.clone(),
  pile: state.pile.clone(),
  burned: state.burned.clone(),
  seats: state.seats.map(({ hand, faceUp, faceDown, known }) => ({
    hand: hand.clone(),
    faceUp: faceUp.clone(),
    faceDown: faceDown.clone(),
    known: known.clone(),
  })),
  arranging: state.arranging.slice(),
  out: state.out.slice(),
});

export const playerAt = (state: State, seat: Seat): Player => atSeat(state.seats, seat);

export const cardCount = ({ hand, faceUp, faceDown }: Player): number =>
  hand.size + faceUp.size + faceDown.size;

/** A seat plays from its hand; with an empty hand, from its face-up cards; with neither, blind. */
export function zoneOf(player: Player): 'hand' | 'faceUp' | 'faceDown' {
  if (player.hand.size > 0) return 'hand';
  return player.faceUp.size > 0 ? 'faceUp' : 'faceDown';
}

/** The cards that the seat chooses among: none when it is down to face-down cards. */
export const openCards = (player: Player): Hand<IdiotCard> =>
  player.hand.size > 0 ? player.hand : player.faceUp;

export function nextSeatStillIn(state: State, seat: Seat): Seat {
  const players = state.seats.length;
  let next = seat;
  do next = (next + state.direction + players) % players;
  while (cardCount(playerAt(state, next)) === 0);
  return next;
}

export function endingOf(state: State): IdiotEnding | null {
  if (state.out.length >= state.seats.length - 1) return 'finished';
  return state.quietMoves >= state.options.stalemateAfter ? 'stalemate' : null;
}
