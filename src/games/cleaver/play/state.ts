import {
  Card,
  atSeat,
  type Deck,
  type Hand,
  type MoveContext,
  type Pile,
  type Seat,
} from '../../../index.js';
import type { Board } from './board.js';
import { CENTRE_FIRST } from './cells.js';
import type { CleaverOptions } from '../options.js';
import type { CleaverEnding, CleaverEvent } from '../types.js';

export interface Player {
  stock: Deck;
  hand: Hand;
  captured: Pile;
}

export interface State {
  options: CleaverOptions;
  board: Board;
  seats: Player[];
  turn: Seat;
  ending: CleaverEnding | null;
}

export type Context = MoveContext<CleaverEvent>;

export const COLOURS = ['black', 'red'] as const;

/** The 26 cards of each seat. */
export const HALF_PACKS = COLOURS.map((colour) => Card.all.filter((card) => card.color === colour));

export const cloneState = (state: State): State => ({
  ...state,
  board: state.board.clone(),
  seats: state.seats.map(({ stock, hand, captured }) => ({
    stock: stock.clone(),
    hand: hand.clone(),
    captured: captured.clone(),
  })),
});

export const playerAt = (state: State, seat: Seat): Player => atSeat(state.seats, seat);

export const isBarricading = ({ board, options }: State): boolean =>
  board.barricades.length < 2 * options.barricades;

export const canPlace = ({ board }: State, { hand }: Player): boolean =>
  hand.cards.some((card) => CENTRE_FIRST.some((cell) => !board.whyNotOn(card, cell)));
