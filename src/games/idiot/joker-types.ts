// The types of Idiot with jokers. They are made from Idiot's own, which stay closed to jokers.
import type { CardCode, JokerCode, Seat } from '../../index.js';
import type { IdiotJokersOptions } from './options.js';
import type {
  IdiotEvent,
  IdiotMove,
  IdiotPosition,
  IdiotPositionInput,
  IdiotTypes,
  IdiotView,
} from './types.js';

/** The same shape, with a joker's code allowed wherever a card code is. */
type WithJokers<T> = [CardCode] extends [T]
  ? T | JokerCode
  : T extends object
    ? { [Key in keyof T]: WithJokers<T[Key]> }
    : T;

/** A move in Idiot with jokers: an {@link IdiotMove} that may name `'RJ'` and `'BJ'`. */
export type IdiotJokersMove = WithJokers<IdiotMove>;

/** The whole truth of a game of Idiot with jokers: an {@link IdiotPosition} that may hold `'RJ'` and `'BJ'`. */
export type IdiotJokersPosition = WithJokers<IdiotPosition>;

/** An {@link IdiotView} that may show `'RJ'` and `'BJ'`. */
export interface IdiotJokersView extends WithJokers<Omit<IdiotView, 'options'>> {
  /** The game's options. */
  options: IdiotJokersOptions;
}

/** What happens in a game of Idiot with jokers: an {@link IdiotEvent} that may name `'RJ'` and `'BJ'`, or `forced`. */
export type IdiotJokersEvent =
  | WithJokers<IdiotEvent>
  /** Under `joker: 'pick-up'`, this seat must take what is left of the pile. */
  | { type: 'forced'; seat: Seat };

/** The types of Idiot with jokers, as in `Game<IdiotJokersTypes>`. */
export interface IdiotJokersTypes extends Pick<
  IdiotTypes,
  'state' | 'preset' | 'reason' | 'ending'
> {
  /** A move. */
  move: IdiotJokersMove;
  /** What a reader may know. */
  view: IdiotJokersView;
  /** The options. */
  options: IdiotJokersOptions;
  /** An event. */
  event: IdiotJokersEvent;
  /** The whole truth. */
  position: IdiotJokersPosition;
  /** A position to start from. */
  positionInput: WithJokers<IdiotPositionInput>;
}
