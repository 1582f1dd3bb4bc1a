import type { CardLike, Seat } from '../../index.js';
import type { Zone, ZonePlace } from '../table/types.js';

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

/**
 * A move that is being described. Each step gives a new chain, and the steps are read in order.
 *
 * @typeParam T - The table.
 * @typeParam Picked - The choices so far, as the game's functions get them.
 * @typeParam Json - The same choices, as a move names them.
 */
export interface MoveBuilder<
  T,
  C extends CardLike,
  ZoneName extends string,
  Picked = Record<never, never>,
  Json = Record<never, never>,
  Sealed extends boolean = false,
> {
  /** The move exists only when the test passes. */
  when(test: StepFunction<T, Picked, unknown>): MoveBuilder<T, C, ZoneName, Picked, Json, Sealed>;
  /** Any seat may make the move, whoever's turn it is. It crosses nobody off a wait. */
  outOfTurn(): MoveBuilder<T, C, ZoneName, Picked, Json, Sealed>;
  /** In a wait, others learn only that the seat has moved. The move is announced and done when the wait ends. */
  sealed(): MoveBuilder<T, C, ZoneName, Picked, Json, true>;
  /** The player chooses one of these cards. */
  card<Name extends string>(
    name: Name,
    from: StepFunction<T, Picked, Iterable<C>>,
  ): MoveBuilder<T, C, ZoneName, With<Picked, Name, C>, With<Json, Name, C['code']>, Sealed>;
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
    Sealed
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
    Sealed
  >;
  /** The player chooses one of these seats. */
  seat<Name extends string>(
    name: Name,
    from: StepFunction<T, Picked, Iterable<Seat>>,
  ): MoveBuilder<T, C, ZoneName, With<Picked, Name, Seat>, With<Json, Name, Seat>, Sealed>;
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
    Sealed
  >;
  /** The player chooses one of these strings, numbers, booleans or null. A list that never changes needs no function. */
  choose<Name extends string, Value extends Scalar>(
    name: Name,
    from: readonly Value[] | StepFunction<T, Picked, Iterable<Value>>,
  ): MoveBuilder<T, C, ZoneName, With<Picked, Name, Value>, With<Json, Name, Value>, Sealed>;
  /** A move that fails the test is an `illegal-move` with this message. */
  rule(
    message: string,
    test: StepFunction<T, Picked, unknown>,
  ): MoveBuilder<T, C, ZoneName, Picked, Json, Sealed>;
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
    message: string,
    test: StepFunction<T, Picked, unknown>,
  ): MoveDefinition<T, Picked, Json, Sealed>;
}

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
