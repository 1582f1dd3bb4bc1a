// Asks the bots of a hosted game, and makes their moves at the host's pace.
import { callBot, describeRefusedMove, type Question } from '../bots/ask.js';
import { randomBot, type Bot } from '../bots/bot.js';
import { isPromise, nextTask } from '../bots/waiting.js';
import { fisherYates } from '../cards/shufflers.js';
import type { LiveGame } from '../engine/game.js';
import type { GameTypes, Seat } from '../engine/types.js';
import { createRandom, type Random } from '../random/random.js';
import type { Referee } from './referee.js';
import { neverGivingUp } from './stand-in.js';

export type BotOf<T extends GameTypes> = Bot<T['view'], T['move']>;

/** A question that a bot has been asked. It is dropped once it is stale. */
interface Asked extends Question {
  revision: number;
  bot: unknown;
  controller?: AbortController;
}

export interface BotSeatSettings<T extends GameTypes> {
  /** By seat, with null for a person. */
  bots: readonly (BotOf<T> | null)[];
  /** Moves for a bot that is late. By default, chance does. */
  hasty: BotOf<T> | undefined;
  pace: number;
  report(error: unknown): void;
  /** Meanwhile bots think but do not move. Call `stepSoon` when that may have ended. */
  isPaused(): boolean;
}

export class BotSeats<T extends GameTypes> {
  readonly #game: LiveGame<T>;
  readonly #referee: Referee<T>;
  readonly #bots: (BotOf<T> | null)[];
  readonly #report: (error: unknown) => void;
  readonly #isPaused: () => boolean;
  /** Moves for a bot that is broken. */
  readonly #fallback: BotOf<T>;
  readonly #hasty: BotOf<T>;
  readonly #streams: Random;
  readonly #asked = new Map<Seat, Asked>();
  /** In the order in which they came. */
  #answers: { asked: Asked; move: unknown }[] = [];
  /** The seat whose move is being made here, until the game has told of it. */
  #moving: Seat | undefined;
  #pace: number;
  #lastChange = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStepDue = false;
  #isRunning = false;

  constructor(game: LiveGame<T>, referee: Referee<T>, settings: BotSeatSettings<T>) {
    this.#game = game;
    this.#referee = referee;
    this.#bots = [...settings.bots];
    this.#pace = settings.pace;
    this.#report = settings.report;
    this.#isPaused = settings.isPaused;
    this.#fallback = neverGivingUp<T['view'], T['move']>(randomBot, game);
    this.#hasty = settings.hasty ?? this.#fallback;
    this.#streams = createRandom(game.seed).fork('bots');
  }

  get people(): Seat[] {
    return this.#bots.flatMap((bot, seat) => (bot ? [] : seat));
  }

  get pace(): number {
    return this.#pace;
  }

  set pace(milliseconds: number) {
    this.#pace = milliseconds;
    this.stepSoon();
  }

  start(): void {
    this.#isRunning = true;
    this.noteChange();
  }

  /** False if the seat has that player already. */
  setBot(seat: Seat, bot: BotOf<T> | null): boolean {
    if (this.#bots[seat] === bot) return false;
    this.#bots[seat] = bot;
    const asked = this.#asked.get(seat);
    if (asked) this.#drop(asked);
    this.stepSoon();
    return true;
  }

  /** Follows a change to the game, and says who chose it. */
  noteChange(): 'person' | 'bot' | 'clock' {
    const seat = this.#moving;
    this.#moving = undefined;
    this.#lastChange = Date.now();
    for (const asked of this.#asked.values()) {
      if (this.#referee.isStale(asked.seat, asked.revision)) this.#drop(asked);
    }
    this.stepSoon();
    if (seat === undefined) return 'person';
    return this.#bots[seat] ? 'bot' : 'clock';
  }

  /** Makes one move for a seat whose time has run out. If a bot is what keeps it waiting, the hasty one moves. */
  standIn(seat: Seat, bot: BotOf<T>): void {
    if (this.#answers.some(({ asked }) => asked.seat === seat)) return;
    this.#ask(this.#asked.has(seat) ? this.#hasty : bot, { seat, isOptional: false });
  }

  close(): void {
    this.#isRunning = false;
    clearTimeout(this.#timer);
    for (const asked of this.#asked.values()) this.#drop(asked);
  }

  /** A step has a task of its own, so that bots which answer at once do not hold the thread for a whole game. */
  stepSoon(): void {
    if (this.#isStepDue || (!this.#bots.some(Boolean) && this.#answers.length === 0)) return;
    this.#isStepDue = true;
    nextTask()
      .then(() => this.#step())
      .catch(this.#report);
  }

  #step(): void {
    this.#isStepDue = false;
    clearTimeout(this.#timer);
    if (!this.#isRunning) return;
    for (const question of this.#newQuestions())
      this.#ask(this.#bots[question.seat] as BotOf<T>, question);

    const [answer] = this.#answers;
    if (!answer || this.#isPaused()) return;
    // The clock may have been set back.
    const wait = this.#pace - Math.abs(Date.now() - this.#lastChange);
    if (wait > 0) this.#timer = setTimeout(() => this.stepSoon(), wait);
    else this.#play(answer.asked, answer.move);
  }

  /** Seats that only may move come first, or they would never get the chance. Otherwise the order is random. */
  #newQuestions(): Question[] {
    const game = this.#game;
    const questions = this.#bots.flatMap((bot, seat) => {
      if (!bot || this.#asked.has(seat)) return [];
      const isOptional = !this.#referee.mustMove(seat);
      const isAsked = !isOptional || (bot.outOfTurn && game.legalMoves(seat).length > 0);
      return isAsked ? { seat, isOptional } : [];
    });
    fisherYates(questions, this.#streams.fork(`order:${game.moveCount}`));
    return questions.sort((a, b) => Number(b.isOptional) - Number(a.isOptional));
  }

  #ask(bot: BotOf<T>, { seat, isOptional }: Question): void {
    const earlier = this.#asked.get(seat);
    if (earlier) this.#drop(earlier);
    const asked: Asked = { seat, isOptional, bot, revision: this.#game.revision };
    this.#asked.set(seat, asked);

    const isWanted = (): boolean => this.#asked.get(seat) === asked;
    const answered = (move: unknown): void => {
      asked.controller = undefined;
      if (!isWanted() || (isOptional && move === undefined)) return;
      this.#answers.push({ asked, move });
      this.stepSoon();
    };
    const failed = (error: unknown): void => {
      if (isWanted()) this.#recover(asked, error);
    };
    try {
      const random = this.#streams.fork(`${seat}:${this.#game.moveCount}`);
      const makeSignal = (): AbortSignal => (asked.controller = new AbortController()).signal;
      const answer = callBot(bot, this.#game, asked, random, makeSignal);
      if (isPromise(answer)) answer.then(answered, failed);
      else answered(answer);
    } catch (error) {
      failed(error);
    }
  }

  #play(asked: Asked, move: unknown): void {
    this.#answers.shift();
    this.stepSoon();
    const verdict = this.#game.check(asked.seat, move);
    // Another seat's move may have made a good answer illegal, and then the bot is asked again.
    if (!verdict.ok && asked.revision < this.#game.revision) return this.#drop(asked);
    if (!verdict.ok) return this.#recover(asked, describeRefusedMove(asked.seat, move, verdict));
    try {
      this.#moving = asked.seat;
      this.#game.play(asked.seat, move);
    } catch (error) {
      this.#moving = undefined;
      this.#recover(asked, error);
    }
  }

  /** The game must not hang on a broken bot, so a random move takes the place of its answer. */
  #recover(asked: Asked, error: unknown): void {
    this.#report(error);
    if (!asked.isOptional && asked.bot !== this.#fallback && this.#isRunning)
      this.#ask(this.#fallback, asked);
  }

  #drop(asked: Asked): void {
    this.#asked.delete(asked.seat);
    this.#answers = this.#answers.filter((answer) => answer.asked !== asked);
    asked.controller?.abort();
  }
}
