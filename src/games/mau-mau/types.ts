import type { CardCode, CardsEvent, Place, Reader, Seat, ShownCard, Suit } from '../../index.js';
import type { MauMauOptions, MauMauPreset } from './presets.js';

/** `last` goes with a play that leaves one card, and `mau-mau` with one that leaves only wild ones. */
export type MauMauCall = 'last' | 'mau-mau';

/** A move in Mau Mau. */
export type MauMauMove =
  /** Plays a card. A wild card always names a `suit`, and no other card does. */
  | { type: 'play'; card: CardCode; suit?: Suit; call?: MauMauCall }
  /** Draws a card or the penalty; under `drawUntilFit`, cards until one fits. */
  | { type: 'draw' }
  /** Ends the turn after a draw, takes a skip, or stands in for a draw when there is no card. */
  | { type: 'pass' }
  /** Wins, or goes out, with all the wild cards in the hand, after a call of `mau-mau`. */
  | { type: 'layDown' };

/** Why a move in Mau Mau is illegal. */
export type MauMauReason =
  | 'not-held'
  | 'no-match'
  | 'wrong-suit'
  | 'wild-on-wild'
  | 'facing-skip'
  | 'facing-penalty'
  | 'not-drawn-card'
  | 'already-drawn'
  | 'must-name-suit'
  | 'cannot-name-suit'
  | 'wrong-call'
  | 'must-play'
  | 'nothing-to-draw'
  | 'cannot-pass'
  | 'not-called'
  | 'not-twin';

/** How a round of Mau Mau ends. */
export type MauMauEnding = 'finished' | 'blocked';

/** The whole truth of a round. Every list of cards runs from bottom to top. */
export interface MauMauPosition<Code = CardCode> {
  /** Its last card is drawn next. */
  stock: Code[];
  /** The cards played. Never empty. */
  pile: CardCode[];
  /** Each seat's cards. */
  hands: Code[][];
  /** The seat to move; null once the game is over. */
  turn: Seat | null;
  /** 1 while play goes up the seats, −1 while it goes down. */
  direction: 1 | -1;
  /** How many cards the seat to move must draw, unless it passes them on. */
  penalty: number;
  /** Whether the seat to move faces a skip. */
  skip: boolean;
  /** The suit that the wild top card named, or that the stock's bottom card gave it. */
  wish: Suit | null;
  /** The card that the seat to move has just drawn. */
  drawn: Code | null;
  /** What each seat called, or failed to call, with its last play. */
  calls: (MauMauCall | 'forgotten' | null)[];
  /** Passes in a row with nothing to draw. */
  passes: number;
  /** What the scores are multiplied by. It is 1 until somebody wins. */
  multiplier: number;
  /** How many moves the round has had. It is there only under `stalemateAfter`. */
  moveCount?: number;
  /** The seats that are out in this round, first out first. It is there only under `forPlaces`. */
  out?: Seat[];
}

/** A position to start from. It needs `pile` and `hands`; cards not named are out of the game. */
export type MauMauPositionInput = Partial<MauMauPosition> & Pick<MauMauPosition, 'pile' | 'hands'>;

/** The position with `'??'` for each card that the reader may not see. */
export interface MauMauView extends MauMauPosition<ShownCard> {
  /** Whose view it is; null for a spectator's. */
  seat: Reader;
  /** The game's options. */
  options: MauMauOptions;
}

/** Under `showHands`, what a round ended with. */
export interface MauMauShownHands {
  /** Each seat's cards. */
  hands: CardCode[][];
  /** What each of those cards counts. */
  points: number[][];
  /** What the scores were multiplied by. */
  multiplier: number;
}

/** What happens in a round of Mau Mau. */
export type MauMauEvent =
  /** Cards moved. */
  | (CardsEvent<
      'gift' | 'deal' | 'bury' | 'open' | 'play' | 'lay-down' | 'draw' | 'penalty' | 'recycle',
      Place<'stock' | 'pile' | 'hand'>
    > & {
      /** Under `forPlaces`: the seat went out with this `play` or `lay-down`. */
      out?: true;
    })
  /** The dealer shuffled. */
  | { type: 'shuffle'; seat: Seat }
  /** The cutter lifted off `depth` cards. */
  | { type: 'cut'; seat: Seat; depth: number }
  /** The cut showed one special card too many, so the deal starts again. */
  | { type: 'redeal' }
  /** A wild card named a suit. For the opening card, `seat` is the dealer. */
  | { type: 'wish'; seat: Seat; suit: Suit }
  /** A seat called, or forgot to. */
  | { type: 'call'; seat: Seat; call: MauMauCall | 'forgotten' }
  /** The penalty rose to `count`. */
  | { type: 'penalty'; count: number }
  /** This seat missed its turn. */
  | { type: 'skip'; seat: Seat }
  /** The order of play turned round. */
  | { type: 'reverse'; direction: 1 | -1 }
  /** A seat ended its turn without a play. */
  | { type: 'pass'; seat: Seat }
  /** The game is over. */
  | { type: 'end'; reason: MauMauEnding; shown?: MauMauShownHands };

/** Mau Mau's types, as in `Game<MauMauTypes>`. */
export interface MauMauTypes {
  /** Private to the module. */
  state: unknown;
  /** A move. */
  move: MauMauMove;
  /** What a reader may know. */
  view: MauMauView;
  /** The options. */
  options: MauMauOptions;
  /** The presets' names. */
  preset: MauMauPreset;
  /** An event. */
  event: MauMauEvent;
  /** The whole truth. */
  position: MauMauPosition;
  /** A position to start from. */
  positionInput: MauMauPositionInput;
  /** Why a move is illegal. */
  reason: MauMauReason;
  /** How the game ended. */
  ending: MauMauEnding;
}
