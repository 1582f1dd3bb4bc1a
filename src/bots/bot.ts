import type { Seat } from '../engine/types.js';
import type { Random } from '../random/random.js';

/** All that a bot is told. It never gets the game, so it cannot cheat. */
export interface BotInput<View, Move> {
  /** The seat that it plays. */
  seat: Seat;
  /** What that seat may know. */
  view: View;
  /** The moves to choose among. There is at least one. */
  legalMoves: readonly Move[];
  /** Its only source of chance, if its games are to replay. */
  random: Random;
  /** All that its seat has been told, as `game.events(seat)` gives it. Only a bot that sets `readsEvents` gets them. */
  events?: readonly { type: string }[];
  /** The game's options. They come with `events`. */
  options?: object;
}

/**
 * Chooses a move, at once or later. A person at a prompt is a bot too. A bot that declares the second parameter gets a
 * signal that is aborted when its answer is no longer wanted.
 */
export type Bot<View, Move> = ((
  input: BotInput<View, Move>,
  signal?: AbortSignal,
) => Move | PromiseLike<Move>) & {
  /** Asked when the seat may move but need not. It gives undefined to let the chance pass, as a bot without it always does. */
  outOfTurn?: (
    input: BotInput<View, Move>,
    signal?: AbortSignal,
  ) => Move | undefined | PromiseLike<Move | undefined>;
  /** Set it to get `events` and `options` in the input. */
  readsEvents?: boolean;
};

/**
 * Plays any game by picking a legal move at random.
 *
 * @example
 * ```ts
 * import { createGame, playGame, randomBot } from 'cardtable';
 * import { cleaver } from 'cardtable/cleaver';
 *
 * await playGame(createGame(cleaver), [randomBot, randomBot]);
 * ```
 */
export function randomBot<Move>({ legalMoves, random }: BotInput<unknown, Move>): Move {
  return random.pick(legalMoves);
}
