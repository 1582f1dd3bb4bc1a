// What goes on at a game by itself: its bots, its clocks and the time to react. A host and a server each put their own
// clients in front of one.
import type { LiveGame } from '../engine/game.js';
import type { GameTypes, Seat } from '../engine/types.js';
import { watchEventFaults, watchGame } from '../engine/watch.js';
import { BotSeats, type BotOf } from './bot-seats.js';
import { Clocks } from './clocks.js';
import { Reactions } from './reactions.js';
import { Referee } from './referee.js';

/** Who chose a move. `clock` is the stand-in of a person whose time ran out. */
export type Chooser = 'person' | 'bot' | 'clock';

export interface RunnerEvents {
  /** Bots wait only for a person who is present. */
  isPresent(seat: Seat): boolean;
  /** Hears of a move, or of an undo if `chooser` is null. */
  onChange(chooser: Chooser | null): void;
  /** Hears that the time for which bots wait for this seat has changed between moves. */
  onReaction(seat: Seat): void;
  onError(error: unknown): void;
}

export interface RunnerSettings<T extends GameTypes> {
  /** By seat, with null for a person. */
  bots: readonly (BotOf<T> | null)[];
  /** Moves for a person whose time has run out. */
  standIn: BotOf<T>;
  /** Moves for a bot that is late. By default, chance does. */
  hasty?: BotOf<T>;
  pace: number;
  turnSeconds: number | undefined;
  reactionSeconds: number;
}

/** Until it is started, it only follows the game, as during a replay. */
export class Runner<T extends GameTypes> {
  readonly referee: Referee<T>;
  readonly bots: BotSeats<T>;
  readonly clocks: Clocks | undefined;
  readonly reactions: Reactions<T>;

  readonly #game: LiveGame<T>;
  readonly #events: RunnerEvents;
  readonly #stopWatching: () => void;
  readonly #stopWatchingFaults: () => void;
  #isStarted = false;

  constructor(game: LiveGame<T>, settings: RunnerSettings<T>, events: RunnerEvents) {
    const { bots, standIn, hasty, pace, turnSeconds, reactionSeconds } = settings;
    this.#game = game;
    this.#events = events;
    // A module's faults come up in the middle of a change. `onError` may read the game or move, so it hears afterwards.
    const reportAfterChange = (error: unknown): void =>
      void Promise.resolve().then(() => events.onError(error));
    this.#stopWatchingFaults = watchEventFaults(game, reportAfterChange);
    this.referee = new Referee(game, reportAfterChange);
    this.reactions = new Reactions(game, {
      seconds: reactionSeconds,
      // Among people alone there is nobody to wait, and a countdown would promise time that nobody gives.
      people: () => (this.bots.people.length < game.players ? this.bots.people : []),
      mustMove: (seat) => this.referee.mustMove(seat),
      onChange: (seat) => {
        this.bots.stepSoon();
        events.onReaction(seat);
      },
      onError: reportAfterChange,
    });
    this.bots = new BotSeats(game, this.referee, {
      bots,
      hasty,
      pace,
      report: events.onError,
      isPaused: () => this.reactions.seats.some((seat) => events.isPresent(seat)),
    });
    if (turnSeconds)
      this.clocks = new Clocks(turnSeconds, (seat) => this.bots.standIn(seat, standIn));
    this.#stopWatching = watchGame(game, (mover, move) => this.#noteChange(mover, move));
  }

  start(): void {
    this.#isStarted = true;
    this.reactions.noteChange(null);
    this.bots.start();
    this.#setClocks();
  }

  /** Gives a seat to a bot, or with null to a person. */
  setBot(seat: Seat, bot: BotOf<T> | null): void {
    if (this.bots.setBot(seat, bot) && bot) this.reactions.end(seat);
  }

  /** Faults of events are still caught while `lastly` runs, so that it can read the game. */
  close(lastly?: () => void): void {
    this.#stopWatching();
    this.bots.close();
    this.reactions.close();
    this.clocks?.stopAll();
    lastly?.();
    this.#stopWatchingFaults();
  }

  #noteChange(mover: Seat | null, move: unknown): void {
    this.referee.noteChange(mover);
    if (!this.#isStarted) return;
    this.reactions.noteChange(mover, move);
    const chooser = this.bots.noteChange();
    this.#setClocks();
    this.#events.onChange(mover === null ? null : chooser);
  }

  #setClocks(): void {
    const { clocks, referee } = this;
    for (let seat = 0; clocks && seat < this.#game.players; seat++) {
      if (!referee.mustMove(seat)) clocks.stop(seat);
      else if (referee.isStale(seat, clocks.startOf(seat))) clocks.start(seat, this.#game.revision);
    }
  }
}
