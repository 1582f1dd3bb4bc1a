// A move as the kit reads it: a list of steps, and an action.
import type { Seat } from '../../index.js';
import { describe, mistake } from '../mistakes.js';
import type { Move, SharedMoves } from './shared-moves.js';

export type { Move };

/** The choices so far, as the game's functions get them. */
export type Picked = Record<string, unknown>;

export type AuthorFunction = (t: never, me: Seat, picked: Picked) => unknown;

export interface Choice {
  kind: 'card' | 'cards' | 'group' | 'seat' | 'zone' | 'choose' | 'number';
  name: string;
  from: AuthorFunction;
  /** Only for `cards`. */
  count?: AuthorFunction;
}

export interface Test {
  kind: 'test';
  passes: AuthorFunction;
  /** A `rule` has one, and a `when` has none. */
  message?: string;
  /** Gives the values for the places in `message`. */
  params?: AuthorFunction;
}

export interface Parts {
  steps: readonly (Choice | Test)[];
  isOutOfTurn: boolean;
  isSealed: boolean;
  isLastResort: boolean;
}

export interface MoveSpec extends Parts {
  type: string;
  /** For errors, as in `move "play"`. */
  part: string;
  choices: readonly Choice[];
  action: AuthorFunction;
  /** Null for a move that chooses several cards, of which there are too many to keep. */
  shared: SharedMoves | null;
}

export const choosesSeveralCards = ({ kind }: Choice): boolean =>
  kind === 'cards' || kind === 'group';

export const choosesCards = (choice: Choice): boolean =>
  choice.kind === 'card' || choosesSeveralCards(choice);

/** The least and the most cards of a `count`. */
export function countRangeOf(count: unknown): [min: number, max: number] {
  const [min, max, ...rest] = (Array.isArray(count) ? count : [count, count]) as number[];
  const isRange =
    Number.isInteger(min) &&
    (min as number) >= 0 &&
    (Number.isInteger(max) || max === Infinity) &&
    rest.length === 0;
  if (!isRange)
    mistake(
      `the count of .cards must be a whole number or [min, max], not ${Array.isArray(count) ? `[${count.join(', ')}]` : describe(count)}`,
    );
  return [min as number, max as number];
}
