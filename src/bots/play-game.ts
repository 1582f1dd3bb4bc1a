import { SETTINGS } from '../engine/create-game.js';
import type { Game } from '../engine/game.js';
import { readFields, refuseAt } from '../engine/input.js';
import type { EndingOf, GameResult, GameTypes, MoveRecord } from '../engine/types.js';
import { requireInteger } from '../errors.js';
import { createRandom } from '../random/random.js';
import type { Bot } from './bot.js';

/** Settings for {@link playGame}. */
export interface PlaySettings<Move> {
  /** Stops after this call has made so many moves. */
  maxMoves?: number;
  /** Called after each move. If it returns a promise, the game waits for it. */
  onMove?: (record: MoveRecord<Move>) => unknown;
  /** Stops the game, even while a bot is thinking. The promise rejects with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * Asks the bot of the seat to move, until the game ends. If the game changes while a bot is
 * awaited, its answer is dropped and the turn is asked again.
 *
 * @param bots - One for each seat.
 * @returns The result, or null if `maxMoves` came first.
 *
 * @example
 * ```ts
 * import { createGame, playGame, randomBot } from 'cardtable';
 * import { idiot, idiotBot } from 'cardtable/idiot';
 *
 * const game = createGame(idiot, { players: 2, seed: 'friday' });
 * const result = await playGame(game, [idiotBot, randomBot]);
 * result?.reason; // => 'finished'
 * ```
 */
export async function playGame<T extends GameTypes>(
  game: Game<T>,
  bots: NoInfer<readonly Bot<T['view'], T['move']>[]>,
  settings: NoInfer<PlaySettings<T['move']>> = {},
): Promise<GameResult<EndingOf<T>> | null> {
  readFields(settings, SETTINGS, ['maxMoves', 'onMove', 'signal']);
  const { maxMoves = Infinity, onMove, signal } = settings;
  if (maxMoves !== Infinity) requireInteger('maxMoves', maxMoves, 0);
  requireBots(bots, game.players);
  const botStreams = createRandom(game.seed).fork('bots');

  for (let made = 0; made < maxMoves;) {
    signal?.throwIfAborted();
    const { turn: seat, revision } = game;
    if (seat === null) break;
    const bot = bots[seat] as Bot<T['view'], T['move']>;
    const random = botStreams.fork(`${seat}:${game.moveCount}`);
    const answer = bot({ seat, view: game.view(seat), legalMoves: game.legalMoves(seat), random });
    const move = isPromise(answer) ? await unlessAborted(answer, signal) : answer;
    signal?.throwIfAborted();
    if (game.revision !== revision) continue;

    game.play(seat, move);
    made++;
    const pause = onMove?.({ seat, move });
    if (isPromise(pause)) await unlessAborted(pause, signal);
  }
  return game.result;
}

function requireBots(bots: unknown, count: number): void {
  const isList = Array.isArray(bots) && bots.length === count;
  if (isList && [...bots].every((bot) => typeof bot === 'function')) return;
  refuseAt(SETTINGS, ['bots'], `must be a list of ${count} functions, one for each seat`);
}

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}

function unlessAborted(pending: PromiseLike<unknown>, signal?: AbortSignal): PromiseLike<unknown> {
  if (!signal) return pending;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void pending.then(resolve, reject).then(() => signal.removeEventListener('abort', abort));
  });
}
