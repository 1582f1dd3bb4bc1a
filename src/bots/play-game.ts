import type { Game } from '../engine/game.js';
import { SETTINGS, readSettings, refuseAt } from '../engine/input/read.js';
import type { EndingOf, GameResult, GameTypes, MoveRecord, Seat } from '../engine/types.js';
import { watchGame } from '../engine/watch.js';
import { CardGameError, isCardGameError, printable, requireInteger } from '../errors.js';
import { createRandom } from '../random/random.js';
import type { Bot } from './bot.js';
import { isPromise, letSignalFire, unlessAborted } from './waiting.js';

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
 * awaited, its answer is dropped and the turn is asked again. If somebody else moves for that seat,
 * or undoes a move, the answer is no longer waited for.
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
  const {
    maxMoves = Infinity,
    onMove,
    signal,
  } = readSettings(settings, ['maxMoves', 'onMove', 'signal']);
  if (maxMoves !== Infinity) requireInteger('maxMoves', maxMoves, 0);
  requireBots(bots, game.players);
  const botStreams = createRandom(game.seed).fork('bots');

  for (let made = 0; made < maxMoves;) {
    const breather = signal && letSignalFire(signal);
    if (breather) await breather;
    signal?.throwIfAborted();
    const { turn: seat, revision } = game;
    if (seat === null) break;
    const bot = bots[seat] as Bot<T['view'], T['move']>;
    const random = botStreams.fork(`${seat}:${game.moveCount}`);
    const answer = bot({ seat, view: game.view(seat), legalMoves: game.legalMoves(seat), random });
    const move = isPromise(answer)
      ? await unlessOvertaken(answer, game, { seat, revision }, signal)
      : answer;
    signal?.throwIfAborted();
    if (game.revision !== revision) continue;

    playBotMove(game, seat, move);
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

/** Waits for a bot's answer, or until a change to the game means that it may never come. */
async function unlessOvertaken<T extends GameTypes>(
  answer: PromiseLike<unknown>,
  game: Game<T>,
  asked: { seat: Seat; revision: number },
  signal: AbortSignal | undefined,
): Promise<unknown> {
  let stopWatching = (): void => {};
  const overtaken = new Promise<void>((resolve) => {
    if (game.revision !== asked.revision) return resolve();
    stopWatching = watchGame(game, (mover) => {
      // While others move and the turn stays with this seat, a person is not asked twice at once.
      if (mover === null || mover === asked.seat || game.turn !== asked.seat) resolve();
    });
  });
  try {
    return await unlessAborted(Promise.race([answer, overtaken]), signal);
  } finally {
    stopWatching();
  }
}

/** Makes the move. If it is refused, the error says whose bot made which move. */
function playBotMove<T extends GameTypes>(game: Game<T>, seat: Seat, move: T['move']): void {
  try {
    game.play(seat, move);
  } catch (cause) {
    if (!isCardGameError(cause)) throw cause;
    const message = `The bot in seat ${seat} played ${describeMove(move)}: ${cause.message}`;
    throw new CardGameError(cause.code, message, cause.reason, { cause });
  }
}

function describeMove(move: unknown): string {
  try {
    return printable(JSON.stringify(move) ?? 'nothing', 200);
  } catch {
    return 'a move that is not JSON';
  }
}
