import type { CardCode, CardsEvent, Place, Reader, Seat, ShownCard } from '../../index.js';
import type { CleaverCell, CleaverLine } from './play/cells.js';
import type { CleaverOptions, CleaverPreset } from './options.js';

/** A move in Cleaver. */
export type CleaverMove =
  /** Places a card from the hand. */
  | { type: 'place'; card: CardCode; cell: CleaverCell }
  /** Closes a border cell, in the set-up. */
  | { type: 'barricade'; cell: CleaverCell };

/** Why a move in Cleaver is illegal. */
export type CleaverReason =
  | 'must-barricade'
  | 'no-barricade-left'
  | 'not-border'
  | 'not-held'
  | 'other-rank'
  | 'locked'
  | 'barricaded'
  | 'no-line';

/** How a game of Cleaver ends. */
export type CleaverEnding = 'finished' | 'blocked';

/** The whole truth of a game of Cleaver. Every list of cards runs from bottom to top. */
export interface CleaverPosition<Code = CardCode> {
  /** The stack on each occupied centre cell. */
  board: Partial<Record<CleaverCell, CardCode[]>>;
  /** The card on each locked border cell. */
  locked: Partial<Record<CleaverCell, CardCode>>;
  /** The closed border cells, in the order placed. */
  barricades: CleaverCell[];
  /** Seat 0's black stock and seat 1's red one. */
  stocks: Code[][];
  /** Each seat's hand. */
  hands: Code[][];
  /** The cards that each seat has captured. */
  captured: CardCode[][];
  /** The seat to move; null once the game is over. */
  turn: Seat | null;
}

/** The position with `'??'` for each card that the reader may not see. */
export interface CleaverView extends CleaverPosition<ShownCard> {
  /** Whose view it is; null for a spectator's. */
  seat: Reader;
  /** The game's options. */
  options: CleaverOptions;
}

/** What happens in a game of Cleaver. */
export type CleaverEvent =
  /** Cards moved. */
  | CardsEvent<
      'draw' | 'place' | 'capture',
      Place<'stock' | 'hand' | 'board' | 'locked' | 'captured', CleaverCell>
    >
  /** A seat closed a border cell. */
  | { type: 'barricade'; seat: Seat; cell: CleaverCell }
  /** A card completed a line. */
  | { type: 'line'; seat: Seat; cells: CleaverLine }
  /** A card was the third on its cell. */
  | { type: 'triple'; seat: Seat; cell: CleaverCell }
  /** A seat holds cards and can place none. */
  | { type: 'blocked'; seat: Seat }
  /** The game is over. */
  | { type: 'end'; reason: CleaverEnding };

/** Cleaver's types, as in `Game<CleaverTypes>`. */
export interface CleaverTypes {
  /** Private to the module. */
  state: unknown;
  /** A move. */
  move: CleaverMove;
  /** What a reader may know. */
  view: CleaverView;
  /** The options. */
  options: CleaverOptions;
  /** The presets' names. */
  preset: CleaverPreset;
  /** An event. */
  event: CleaverEvent;
  /** The whole truth. */
  position: CleaverPosition;
  /** A position to start from. Cards that it does not name are out of the game. */
  positionInput: Partial<CleaverPosition>;
  /** Why a move is illegal. */
  reason: CleaverReason;
  /** How the game ended. */
  ending: CleaverEnding;
}
