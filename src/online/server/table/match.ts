// One of a table's games, with its bots and its clocks.
import { setImmediate as nextTask } from 'node:timers/promises';
import { RunningGame } from '../../../engine/running-game.js';
import type { Ruling } from '../../../host/referee.js';
import { Runner, type Chooser } from '../../../host/runner.js';
import { neverGivingUp } from '../../../host/stand-in.js';
import {
  loadGame,
  type Bot,
  type GameTypes,
  type Reader,
  type SavedGame,
  type Seat,
} from '../../../index.js';
import type { Proof } from '../../deal/evidence.js';
import { isKitGame } from '../../deal/kit-fields.js';
import type { HostedGame } from '../games/hosted-games.js';
import type { Entry, Opening } from '../log/entries.js';
import type { Played } from '../log/played.js';
import type { Settings } from '../settings.js';
import { digestOf, hashOfView } from './views-digest.js';

export interface MatchEvents {
  isPresent(seat: Seat): boolean;
  onMove(record: SavedGame['moves'][number], chooser: Chooser): void;
  /** Hears that the time for which bots wait for this seat has changed between moves. */
  onReaction(seat: Seat): void;
  /** Hears now and then that the clocks are worth storing. */
  onTick(): void;
  onError(error: unknown): void;
}

/** How long a replay holds the thread at a time, in milliseconds. */
const SLICE = 4;
/** A change to the rules that matters shows in the deal or in the latest moves, so only those are checked. */
const MOVES_CHECKED = 100;
/** A running clock is stored this many times on its way down, but once a second at most. A crash gives back one such part. */
const CLOCK_PARTS = 20;

export class Match {
  readonly game: RunningGame<GameTypes>;
  readonly played: Played;
  readonly isKit: boolean;
  readonly runner: Runner<GameTypes>;

  readonly #events: MatchEvents;
  readonly #bot: Bot<unknown, unknown>;
  readonly #standIn: Bot<unknown, unknown>;
  readonly #turnMilliseconds: number;
  /** Under a later version of the rules, views may rightly have gained something. */
  readonly #checksDigests: boolean;
  /** By seat, of the present views that have been made. A message makes one, and the digest then need not. */
  readonly #hashes: (number | undefined)[];
  #ticker: ReturnType<typeof setInterval> | undefined;

  /** It stands still at the deal until it is started. */
  constructor(
    played: Played,
    hosted: HostedGame,
    opening: Opening,
    server: Settings,
    events: MatchEvents,
  ) {
    const { settings, turnSeconds } = opening;
    const { start } = played.deal;
    const game = loadGame(hosted.rules, {
      ...start,
      seed: played.seed,
      moves: [],
    }) as RunningGame<GameTypes>;
    this.game = game;
    this.played = played;
    this.isKit = isKitGame(hosted.rules);
    this.#events = events;
    this.#hashes = played.players.map(() => undefined);
    this.#bot = hosted.bots[settings.level];
    this.#standIn = neverGivingUp(this.#bot, game);
    this.#turnMilliseconds = 1000 * (turnSeconds ?? 0);
    this.#checksDigests = start.rulesVersion === (hosted.rules.version ?? 1);
    const running = {
      bots: played.players.map((_, seat) => this.#botOf(seat)),
      standIn: this.#standIn,
      hasty: neverGivingUp(hosted.quick, game),
      pace: server.pace,
      turnSeconds: turnSeconds ?? undefined,
      reactionSeconds: settings.reactionSeconds ?? server.reactionSeconds,
    };
    this.runner = new Runner(game, running, {
      ...events,
      onChange: (chooser) => {
        this.#hashes.fill(undefined);
        events.onMove(
          RunningGame.lastRecord(game) as SavedGame['moves'][number],
          chooser as Chooser,
        );
      },
    });
  }

  /** Only for a game that is over. */
  get proof(): Proof {
    const { secret, contributions } = this.played.deal;
    return { secret, contributions, save: this.played.save };
  }

  get digest(): number {
    this.#hashes.forEach((hash, seat) => hash ?? this.viewOf(seat));
    return digestOf(this.#hashes as number[]);
  }

  /** What is left on the clocks, unless all have only just begun. */
  get clockEntry(): Entry | undefined {
    const left = this.played.players.map((_, seat) => this.runner.clocks?.timeLeftOf(seat) ?? null);
    const hasRun = (time: number | null): boolean =>
      time !== null && time <= this.#turnMilliseconds - this.#tick / 2;
    return left.some(hasRun) ? { type: 'clock', left } : undefined;
  }

  /** Makes the stored moves, and lets other tables have the thread meanwhile. Rejects if they do not give the game that was played. */
  async replay(): Promise<void> {
    const { moves, deal } = this.played;
    this.#requireDigest(deal.digest, 'the deal');
    let pauseAt = 0;
    for (const [index, entry] of moves.entries()) {
      if (performance.now() >= pauseAt) {
        await nextTask();
        pauseAt = performance.now() + SLICE;
      }
      RunningGame.replay(this.game, entry);
      this.#hashes.fill(undefined);
      if (index >= moves.length - MOVES_CHECKED)
        this.#requireDigest(entry.digest, `move ${index + 1}`);
    }
  }

  start(): void {
    const { runner, played, game } = this;
    runner.start();
    const { moveCount = 0, left = [] } = played.clock ?? {};
    left.forEach((time, seat) => {
      const goesOn =
        time !== null && runner.referee.mustMove(seat) && !runner.referee.isStale(seat, moveCount);
      if (goesOn) runner.clocks?.start(seat, game.revision, time);
    });
    if (runner.clocks) this.#ticker = setInterval(this.#events.onTick, this.#tick);
  }

  /** Follows a change of who plays a seat, or of who is present. */
  follow(): void {
    this.played.players.forEach((_, seat) => this.runner.setBot(seat, this.#botOf(seat)));
    this.runner.bots.stepSoon();
  }

  /** It may share parts with the game's state, so it must be written as JSON before the game is asked anything else. */
  viewOf(reader: Reader): unknown {
    const view = RunningGame.peekView(this.game, reader);
    if (reader !== null) this.#hashes[reader] ??= hashOfView(view, this.isKit);
    return view;
  }

  /** `revision` is the table's. It throws if the rule module does. */
  play(seat: Seat, move: unknown, revision: number): Ruling<GameTypes> {
    return this.runner.referee.play(seat, move, revision - this.played.deal.firstRevision);
  }

  timeLeftFor(reader: Reader): number | null {
    const deadline = this.runner.clocks?.deadlineFor(reader) ?? null;
    return deadline && Math.max(0, deadline - Date.now());
  }

  close(): void {
    clearInterval(this.#ticker);
    this.runner.close();
  }

  get #tick(): number {
    return Math.max(1000, this.#turnMilliseconds / CLOCK_PARTS);
  }

  /** A bot that stands in for a person does not give up their game. */
  #botOf(seat: Seat): Bot<unknown, unknown> | null {
    const { players, away } = this.played;
    if (away.has(seat)) return this.#standIn;
    return players[seat] ? null : this.#bot;
  }

  #requireDigest(stored: number | undefined, moment: string): void {
    if (stored === undefined || !this.#checksDigests) return;
    if (this.digest !== stored)
      throw new Error(
        `After ${moment}, the rules of ${this.played.deal.start.game} give other views than the players had. ` +
          'They were changed with no new version. Put them back, and the table opens again.',
      );
  }
}
