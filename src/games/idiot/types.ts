import type { CardCode, CardsEvent, Place, Reader, Seat, ShownCard } from '../../index.js';
import type { IdiotOptions, IdiotPreset } from './options.js';

/** A move in Idiot. */
export type IdiotMove =
  /** Chooses which three of the six visible cards lie face up. */
  | { type: 'arrange'; faceUp: readonly [CardCode, CardCode, CardCode] }
  /** Plays cards of one rank, from the hand or else from the face-up cards; under `handWithFaceUp`, maybe from both. */
  | { type: 'play'; cards: readonly CardCode[] }
  /** Turns a face-down card blind. */
  | { type: 'flip'; index: number }
  /** Turns the stock's top card blind. */
  | { type: 'chance' }
  /** Takes the pile, with a face-up card where `takeFaceUp` calls for one. */
  | { type: 'pickUp'; faceUp?: CardCode };

/** Why a move in Idiot is illegal. */
export type IdiotReason =
  | 'must-arrange'
  | 'already-arranged'
  | 'no-cards'
  | 'not-held'
  | 'wrong-zone'
  | 'mixed-ranks'
  | 'too-low'
  | 'too-high'
  | 'no-such-card'
  | 'no-chance'
  | 'empty-stock'
  | 'empty-pile'
  | 'must-play'
  | 'must-name-face-up'
  | 'cannot-name-face-up'
  | 'must-complete-four';

/** How a game of Idiot ends. */
export type IdiotEnding = 'finished' | 'stalemate';

/** One seat's cards. */
export interface IdiotSeat<Code = CardCode> {
  /** Played first. */
  hand: Code[];
  /** Played once the hand is empty. */
  faceUp: CardCode[];
  /** Played last, and blind. */
  faceDown: Code[];
  /** The part of the hand that the whole table has seen. */
  known: CardCode[];
}

/** The whole truth of a game of Idiot. Every list of cards runs from bottom to top. */
export interface IdiotPosition<Code = CardCode> {
  /** Its last card is drawn next. */
  stock: Code[];
  /** The cards played. */
  pile: CardCode[];
  /** The cards that have left the game. */
  burned: CardCode[];
  /** Each seat's cards. */
  seats: IdiotSeat<Code>[];
  /** The seat to move; null once the game is over. */
  turn: Seat | null;
  /** 1 while play goes up the seats, −1 while it goes down. */
  direction: 1 | -1;
  /** The seats that have yet to arrange, ascending. */
  arranging: Seat[];
  /** The seats that have no cards, in the order they went out. */
  out: Seat[];
  /** Moves since the last that made progress. */
  quietMoves: number;
}

/** A position to start from. Only `seats` is needed, and cards not named are out of the game. */
export interface IdiotPositionInput extends Partial<Omit<IdiotPosition, 'seats'>> {
  /** Each seat's cards. A list that is left out is empty. */
  seats: Partial<IdiotSeat>[];
}

/** The position with `'??'` for each card that the reader may not see. */
export interface IdiotView extends IdiotPosition<ShownCard> {
  /** Whose view it is; null for a spectator's. */
  seat: Reader;
  /** The game's options. */
  options: IdiotOptions;
}

/** What happens in a game of Idiot. */
export type IdiotEvent =
  /** Cards moved. */
  | CardsEvent<
      'deal' | 'arrange' | 'play' | 'flip' | 'chance' | 'draw' | 'pick-up' | 'burn',
      Place<'stock' | 'pile' | 'burned' | 'hand' | 'faceUp' | 'faceDown'>
    >
  /** A seat chose its face-up cards. */
  | { type: 'arranged'; seat: Seat; faceUp: CardCode[] }
  /** All have arranged, and this seat moves first. */
  | { type: 'start'; seat: Seat }
  /** A card was turned blind onto the pile. */
  | { type: 'blind'; seat: Seat; card: CardCode; fits: boolean }
  /** This seat was passed over. */
  | { type: 'skip'; seat: Seat }
  /** The order of play turned round. */
  | { type: 'reverse'; direction: 1 | -1 }
  /** A seat has no cards left. */
  | { type: 'out'; seat: Seat }
  /** The game is over. */
  | { type: 'end'; reason: IdiotEnding };

/** Idiot's types, as in `Game<IdiotTypes>`. */
export interface IdiotTypes {
  /** Private to the module. */
  state: unknown;
  /** A move. */
  move: IdiotMove;
  /** What a reader may know. */
  view: IdiotView;
  /** The options. */
  options: IdiotOptions;
  /** The presets' names. */
  preset: IdiotPreset;
  /** An event. */
  event: IdiotEvent;
  /** The whole truth. */
  position: IdiotPosition;
  /** A position to start from. */
  positionInput: IdiotPositionInput;
  /** Why a move is illegal. */
  reason: IdiotReason;
  /** How the game ended. */
  ending: IdiotEnding;
}
