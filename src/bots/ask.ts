import type { Game } from '../engine/game.js';
import type { GameTypes, Seat } from '../engine/types.js';
import { watchGame } from '../engine/watch.js';
import type { Random } from '../random/random.js';
import type { Bot } from './bot.js';
import { isPromise, unlessAborted } from './waiting.js';

/** A bot, or its `outOfTurn`. */
export type Answerer<T extends GameTypes> = NonNullable<Bot<T['view'], T['move']>['outOfTurn']>;

/**
 * Asks a bot for a seat's move, and gives its answer or a promise of it. The promise also settles, with undefined, once
 * the game has changed so that the answer may never come.
 */
export function ask<T extends GameTypes>(
  answerer: Answerer<T>,
  game: Game<T>,
  seat: Seat,
  random: Random,
  signal: AbortSignal | undefined,
): unknown {
  const { revision } = game;
  const input = { seat, view: game.view(seat), legalMoves: game.legalMoves(seat), random };
  // A signal costs more than many a bot's whole move. And `(input, depth = 3) => …` must not get one for its depth.
  const controller = answerer.length === 1 ? undefined : new AbortController();
  const answer = controller ? answerer(input, controller.signal) : answerer(input);
  if (!isPromise(answer)) return answer;

  let isAnswered = false;
  let stopWatching = (): void => {};
  const overtaken = new Promise<void>((resolve) => {
    if (game.revision !== revision) return resolve();
    stopWatching = watchGame(game, (mover) => {
      // While others move and the turn stays with this seat, a person is not asked twice at once.
      if (mover === null || mover === seat || game.turn !== seat) resolve();
    });
  });
  const answered = answer.then((move) => ((isAnswered = true), move));
  return Promise.resolve(unlessAborted(Promise.race([answered, overtaken]), signal)).finally(() => {
    stopWatching();
    if (!isAnswered) controller?.abort();
  });
}
