import type { Seat } from '../../index.js';
import type { MauMauOptions } from './presets.js';
import type {
  MauMauEnding,
  MauMauEvent,
  MauMauPosition,
  MauMauPositionInput,
  MauMauShownHands,
  MauMauTypes,
  MauMauView,
} from './types.js';

/** The options of a match: a round's, and those that end the match. */
export interface MauMauMatchOptions extends MauMauOptions {
  /** A seat whose total is above this leaves the match. */
  limit: number;
  /** The match ends after this many rounds. By default null, for no limit. */
  maxRounds?: number | null;
}

/** What a match adds to a round's position and view. */
export interface MauMauScoreSheet {
  /** Who dealt the round in play. */
  dealer: Seat;
  /** Each finished round's scores by seat, with null for a seat that had left. Views share it, so there it is frozen. */
  rounds: (number | null)[][];
}

/** The whole truth of a match. A seat that left before this round has an empty hand. */
export interface MauMauMatchPosition extends MauMauPosition, MauMauScoreSheet {}

/** A match as one reader may see it. */
export interface MauMauMatchView extends MauMauView, MauMauScoreSheet {
  /** The match's options. */
  options: MauMauMatchOptions;
}

/** What happens in a match. Its one `end` is that of the whole match. */
export type MauMauMatchEvent =
  | MauMauEvent
  /** A round, counted from 0, starts from a gathered pack. */
  | { type: 'round'; round: number; dealer: Seat }
  /** A round was scored. */
  | {
      type: 'round-end';
      reason: MauMauEnding;
      winners: Seat[];
      scores: (number | null)[];
      totals: number[];
      shown?: MauMauShownHands;
    }
  /** A seat went above the limit. */
  | { type: 'leave'; seat: Seat };

/** A match's types, as in `Game<MauMauMatchTypes>`. */
export interface MauMauMatchTypes extends Omit<MauMauTypes, 'event'> {
  /** What a reader may know. */
  view: MauMauMatchView;
  /** The options. */
  options: MauMauMatchOptions;
  /** An event. */
  event: MauMauMatchEvent;
  /** The whole truth. */
  position: MauMauMatchPosition;
  /** A position to start from. */
  positionInput: MauMauPositionInput & Partial<MauMauScoreSheet>;
  /** How the match ended. */
  ending: 'finished';
}
