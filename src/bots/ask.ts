import type { Game } from '../engine/game.js';
import type { GameTypes, Seat } from '../engine/types.js';
import { watchGame } from '../engine/watch.js';
import { CardGameError, printable, type ErrorCode } from '../errors.js';
import type { Random } from '../random/random.js';
import type { Bot, BotInput } from './bot.js';
import { isPromise, unlessAborted } from './waiting.js';

/** A seat that has moves. If it need not make one, the question is optional. */
export interface Question {
  seat: Seat;
  isOptional: boolean;
}

/** Calls a bot, or its `outOfTurn`. `makeSignal` is used only for one that declares a parameter for it. */
export function callBot<T extends GameTypes>(
  bot: Bot<T['view'], T['move']>,
  game: Game<T>,
  { seat, isOptional }: Question,
  random: Random,
  makeSignal: () => AbortSignal,
): unknown {
  const input: BotInput<T['view'], T['move']> = {
    seat,
    view: game.view(seat),
    legalMoves: game.legalMoves(seat),
    random,
  };
  if (bot.readsEvents) Object.assign(input, { events: game.events(seat), options: game.options });
  return callAnswerer(isOptional ? bot.outOfTurn : bot, input, makeSignal);
}

/** Calls one of a bot's functions, with a signal unless it declares only its input. */
export function callAnswerer<Input>(
  answerer: ((input: Input, signal?: AbortSignal) => unknown) | undefined,
  input: Input,
  makeSignal: () => AbortSignal,
): unknown {
  // A signal costs more than many a bot's whole move. And `(input, depth = 3) => …` must not get one for its depth.
  return answerer?.length === 1 ? answerer(input) : answerer?.(input, makeSignal());
}

/**
 * Asks a bot for a seat's move, and gives its answer or a promise of it. The promise also settles, with undefined, once
 * the game has changed so that the answer may never come.
 */
export function ask<T extends GameTypes>(
  bot: Bot<T['view'], T['move']>,
  game: Game<T>,
  question: Question,
  random: Random,
  signal: AbortSignal | undefined,
): unknown {
  const { revision } = game;
  const { seat } = question;
  let controller: AbortController | undefined;
  const makeSignal = (): AbortSignal => (controller = new AbortController()).signal;
  const answer = callBot(bot, game, question, random, makeSignal);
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

/** The error for a bot's move that was refused. It says whose bot made which move. */
export function describeRefusedMove(
  seat: Seat,
  move: unknown,
  cause: { code: ErrorCode; message: string; reason?: string },
): CardGameError {
  const message = `The bot in seat ${seat} played ${describeMove(move)}: ${cause.message}`;
  return new CardGameError(cause.code, message, cause.reason, { cause });
}

function describeMove(move: unknown): string {
  try {
    return printable(JSON.stringify(move) ?? 'nothing', 200);
  } catch {
    return 'a move that is not JSON';
  }
}
