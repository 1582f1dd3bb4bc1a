import { fisherYates } from '../cards/shufflers.js';
import type { Game, LiveGame } from '../engine/game.js';
import { SETTINGS, readSettings, refuseAt } from '../engine/input/read.js';
import type { EndingOf, GameResult, GameTypes, MoveRecord, Seat } from '../engine/types.js';
import { isCardGameError, requireInteger } from '../errors.js';
import { createRandom, type Random } from '../random/random.js';
import { ask, describeRefusedMove, type Question } from './ask.js';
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
  /**
   * Before each move, offers every seat that may move out of turn the chance, through its bot's `outOfTurn`. Those seats,
   * and any that must move at the same time, are asked in a random order. Off by default.
   */
  outOfTurn?: boolean;
}

/**
 * Asks the bot of the seat to move, until the game ends. If the game changes while a bot is
 * awaited, its answer is dropped and the turn is asked again. If somebody else moves for that seat,
 * or undoes a move, the answer is no longer waited for.
 *
 * @param bots - One for each seat.
 * @returns The result, or null if `maxMoves` came first.
 *
 * @throws A `CardGameError`: `invalid-options` for wrong bots or settings, or the refusal of a bot's move. What a bot throws is passed on.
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
    outOfTurn = false,
  } = readSettings(settings, ['maxMoves', 'onMove', 'signal', 'outOfTurn']);
  if (maxMoves !== Infinity) requireInteger('maxMoves', maxMoves, 0);
  if (typeof outOfTurn !== 'boolean') refuseAt(SETTINGS, ['outOfTurn'], 'must be true or false');
  requireBots(bots, game.players);
  const botStreams = createRandom(game.seed).fork('bots');

  for (let made = 0; made < maxMoves;) {
    const breather = signal && letSignalFire(signal);
    if (breather) await breather;
    signal?.throwIfAborted();
    const { turn, revision, moveCount } = game;
    if (turn === null) break;

    const questions = outOfTurn
      ? questionsInFairOrder(game, bots, botStreams.fork(`order:${moveCount}`))
      : [{ seat: turn, isOptional: false }];
    for (const question of questions) {
      const { seat, isOptional } = question;
      const bot = bots[seat] as Bot<T['view'], T['move']>;
      const answer = ask(bot, game, question, botStreams.fork(`${seat}:${moveCount}`), signal);
      const move = isPromise(answer) ? await answer : answer;
      signal?.throwIfAborted();
      if (game.revision !== revision) break;
      if (isOptional && move === undefined) continue;

      playBotMove(game, seat, move);
      made++;
      const pause = onMove?.({ seat, move });
      if (isPromise(pause)) await unlessAborted(pause, signal);
      break;
    }
  }
  return game.result;
}

/** Every seat that may move and whose bot could, in a random order; and last, any one of the seats that must. */
function questionsInFairOrder<T extends GameTypes>(
  game: Game<T> & Partial<Pick<LiveGame, 'mustMove'>>,
  bots: readonly Bot<T['view'], T['move']>[],
  random: Random,
): Question[] {
  const seats = [...bots.keys()];
  const must = seats.filter((seat) => game.mustMove?.(seat) ?? seat === game.turn);
  const may = seats.filter(
    (seat) => !must.includes(seat) && bots[seat]?.outOfTurn && game.legalMoves(seat).length > 0,
  );
  fisherYates(may, random);
  // Streams are seeded on first use, and mostly there is nothing to choose.
  const next = must.length === 1 ? (must[0] as Seat) : random.pick(must);
  return [...may.map((seat) => ({ seat, isOptional: true })), { seat: next, isOptional: false }];
}

function requireBots(bots: unknown, count: number): void {
  const isList = Array.isArray(bots) && bots.length === count;
  if (isList && [...bots].every((bot) => typeof bot === 'function')) return;
  refuseAt(SETTINGS, ['bots'], `must be a list of ${count} functions, one for each seat`);
}

/** Makes the move. If it is refused, the error says whose bot made which move. */
function playBotMove<T extends GameTypes>(game: Game<T>, seat: Seat, move: T['move']): void {
  try {
    game.play(seat, move);
  } catch (cause) {
    if (!isCardGameError(cause)) throw cause;
    throw describeRefusedMove(seat, move, cause);
  }
}
