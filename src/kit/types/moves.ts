import type { CardLike, Seat } from '../../index.js';
import type { Zone, ZonePlace } from './table.js';

/** What `.choose` may offer. */
export type Scalar = string | number | boolean | null;

/** A function of a move. `picked` has the choices so far. */
export type StepFunction<T, Picked, Answer> = (t: T, me: Seat, picked: Picked) => Answer;

/** An object type with one more field, written out so that the compiler's messages show the fields. */
export type With<Fields, Name extends string, Value> = {
  [Key in keyof Fields | Name]: Key extends Name ? Value : Fields[Key & keyof Fields];
} & {};

/** How many cards: exactly so many, or from `min` to `max`. */
export type Count = number | readonly [min: number, max: number];

/** The whole numbers that a choice offers: `min`, each `step` from there, and `max`. With `max < min` there are none. */
export interface NumberRange {
  /** The least. */
  min: number;
  /** The most. */
  max: number;
  /** By default, 1. */
  step?: number;
  /** Where there are too many to list, those of these that are offered are listed, for bots and for buttons. */
  suggest?: readonly number[];
}

/** The choices that a `when` or a `rule` may read: all but the numbers. */
export type Testable<Picked, Numbers extends string> = [Numbers] extends [never]
  ? Picked
  : { [Name in Exclude<keyof Picked, Numbers>]: Picked[Name] };

/** Why a rule refuses: a sentence, or one with `{name}` places and the function that gives their values. */
export type RuleMessage<T, Picked> =
  | string
  | readonly [message: string, params: StepFunction<T, Picked, Record<string, string | number>>];

/**
 * A move that is being described. Each step gives a new chain, and the steps are read in order.
 *
 * @typeParam T - The table.
 * @typeParam Picked - The choices so far, as the game's functions get them.
 * @typeParam Json - The same choices, as a move names them.
 * @typeParam Numbers - The names of those that are numbers.
 */
export interface MoveBuilder<
  T,
  C extends CardLike,
  ZoneName extends string,
  Picked = Record<never, never>,
  Json = Record<never, never>,
  Sealed extends boolean = false,
  Numbers extends string = never,
> {
  /** The move exists only when the test passes. */
  when(
    test: StepFunction<T, Testable<Picked, Numbers>, unknown>,
  ): MoveBuilder<T, C, ZoneName, Picked, Json, Sealed, Numbers>;
  /** Any seat may make the move, whoever's turn it is. It crosses nobody off a wait. */
  outOfTurn(): MoveBuilder<T, C, ZoneName, Picked, Json, Sealed, Numbers>;
  /** In a wait, others learn only that the seat has moved. The move is announced and done when the wait ends. */
  sealed(): MoveBuilder<T, C, ZoneName, Picked, Json, true, Numbers>;
  /** The move gives up. A table asks first, and bots make it only if `quickMove` gives it or they can get nowhere new. */
  lastResort(): MoveBuilder<T, C, ZoneName, Picked, Json, Sealed, Numbers>;
  /** The player chooses one of these cards. */
  card<Name extends string>(
    name: Name,
    from: StepFunction<T, Picked, Iterable<C>>,
  ): MoveBuilder<
    T,
    C,
    ZoneName,
    With<Picked, Name, C>,
    With<Json, Name, C['code']>,
    Sealed,
    Numbers
  >;
  /** The player chooses several of these cards, in any order. */
  cards<Name extends string>(
    name: Name,
    count: Count | StepFunction<T, Picked, Count>,
    from: StepFunction<T, Picked, Iterable<C>>,
  ): MoveBuilder<
    T,
    C,
    ZoneName,
    With<Picked, Name, C[]>,
    With<Json, Name, readonly C['code'][]>,
    Sealed,
    Numbers
  >;
  /** The player chooses one of these sets of cards, such as the melds in a hand. */
  group<Name extends string>(
    name: Name,
    from: StepFunction<T, Picked, Iterable<Iterable<C>>>,
  ): MoveBuilder<
    T,
    C,
    ZoneName,
    With<Picked, Name, C[]>,
    With<Json, Name, readonly C['code'][]>,
    Sealed,
    Numbers
  >;
  /** The player chooses one of these seats. */
  seat<Name extends string>(
    name: Name,
    from: StepFunction<T, Picked, Iterable<Seat>>,
  ): MoveBuilder<T, C, ZoneName, With<Picked, Name, Seat>, With<Json, Name, Seat>, Sealed, Numbers>;
  /** The player chooses one of these zones. */
  zone<Name extends string>(
    name: Name,
    from: StepFunction<T, Picked, Iterable<Zone<C>>>,
  ): MoveBuilder<
    T,
    C,
    ZoneName,
    With<Picked, Name, Zone<C, ZoneName>>,
    With<Json, Name, ZonePlace<ZoneName>>,
    Sealed,
    Numbers
  >;
  /** The player chooses one of these strings, numbers, booleans or null. A list that never changes needs no function. */
  choose<Name extends string, Value extends Scalar>(
    name: Name,
    from: readonly Value[] | StepFunction<T, Picked, Iterable<Value>>,
  ): MoveBuilder<
    T,
    C,
    ZoneName,
    With<Picked, Name, Value>,
    With<Json, Name, Value>,
    Sealed,
    Numbers
  >;
  /** The player chooses a whole number, from a range of any size. No later `when` or `rule` may read it. */
  number<Name extends string>(
    name: Name,
    range: NumberRange | StepFunction<T, Picked, NumberRange>,
  ): MoveBuilder<
    T,
    C,
    ZoneName,
    With<Picked, Name, number>,
    With<Json, Name, number>,
    Sealed,
    Numbers | Name
  >;
  /** A move that fails the test is an `illegal-move` with this message. */
  rule(
    message: RuleMessage<T, Testable<Picked, Numbers>>,
    test: StepFunction<T, Testable<Picked, Numbers>, unknown>,
  ): MoveBuilder<T, C, ZoneName, Picked, Json, Sealed, Numbers>;
  /** Says what the move does to the table, and ends the chain. */
  do(action: StepFunction<T, Picked, unknown>): MoveDefinition<T, Picked, Json, Sealed>;
}

/** A whole move, as {@link MoveBuilder.do} gives it. */
export interface MoveDefinition<
  T = never,
  Picked = never,
  Json = unknown,
  Sealed extends boolean = boolean,
> {
  /** Never set. It makes the compiler say what is wrong with a chain that has no end. */
  readonly '~ends with .do': true;
  /** Never set. It carries the move's types for the compiler. */
  readonly '~types'?: { json: Json; sealed: Sealed };
  /** The same move with one more rule, for a variant of a game. */
  withRule(
    message: RuleMessage<T, Picked>,
    test: StepFunction<T, Picked, unknown>,
  ): MoveDefinition<T, Picked, Json, Sealed>;
}

/** A choice that a move still needs. */
export interface KitChoice {
  /** The step that declared it. The move's own `type` is asked as a `choose`. */
  kind: 'card' | 'cards' | 'group' | 'seat' | 'zone' | 'choose' | 'number';
  /** The move's field for it. */
  name: string;
  /**
   * What it offers, as a move names it; for `cards`, the cards to choose among; for a `number`, those that are listed. A
   * later rule may still refuse one.
   */
  values: unknown[];
  /** For `cards`, the least and the most. */
  count?: [min: number, max: number];
  /** For a `number`, all that it offers. */
  range?: NumberRange & { step: number };
}

/** Why a move of a kit game is illegal. */
export type KitReason = 'not-now' | 'not-offered' | 'wrong-count' | 'broken-rule';

/** A game's moves by name. Each must have been ended by `do`. */
export type MoveDefinitions = Record<
  string,
  { readonly '~types'?: { json: unknown; sealed: boolean }; readonly '~ends with .do': true }
>;

/** The union of a game's moves as JSON. The `infer` makes the compiler's messages show the moves themselves. */
export type MoveOf<Moves extends MoveDefinitions> = {
  [Type in keyof Moves & string]: With<NonNullable<Moves[Type]['~types']>['json'], 'type', Type>;
}[keyof Moves & string] extends infer Move extends { type: string }
  ? Move
  : never;

/** Whether a game has a sealed move. */
export type HasSealed<Moves extends MoveDefinitions> = true extends NonNullable<
  Moves[keyof Moves]['~types']
>['sealed']
  ? true
  : false;
