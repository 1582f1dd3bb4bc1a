// A story under one version of the rules, at one moment, with a host for the tables and the bots.
import type { OfferedGame } from '../../../../app/games/offered-game.js';
import type { RunningGame } from '../../../../engine/running-game.js';
import { watchGame } from '../../../../engine/watch.js';
import {
  createHost,
  playGame,
  type Bot,
  type Client,
  type GameTypes,
  type Host,
  type Reader,
  type Seat,
} from '../../../../index.js';
import { StepTeller, gameAfter, seatName, type Replay, type Setup, type Step } from './line.js';

/** In milliseconds. */
const PACE = 600;

export interface MomentEvents {
  onStep(step: Step, index: number): void;
  onError(error: unknown): void;
}

export class Moment {
  readonly game: RunningGame<GameTypes>;
  readonly #host: Host;
  readonly #bot: Bot<unknown, unknown>;
  readonly #events: MomentEvents;
  readonly #stopping = new AbortController();
  #isStepping = false;

  /** Throws if the rules cannot show the game there. */
  constructor(
    { rules, look }: OfferedGame,
    { setup, steps }: { setup: Setup; steps: Replay['steps'] },
    { bot, botSeats }: { bot: Bot<unknown, unknown>; botSeats: ReadonlySet<Seat> },
    events: MomentEvents,
  ) {
    const game = (this.game = gameAfter(rules, setup, steps));
    const teller = new StepTeller(rules, look, game);
    const seats = [...Array(game.players).keys()];
    this.#bot = bot;
    this.#events = events;
    this.#host = createHost(game, {
      bots: seats.map((seat) => (botSeats.has(seat) ? bot : null)),
      names: seats.map(seatName),
      pace: PACE,
      onError: events.onError,
    });
    // The author plays every seat, so none is shown as away.
    for (const seat of seats) if (!botSeats.has(seat)) this.#host.connect(seat);
    watchGame(
      game,
      () => this.#stopping.signal.aborted || events.onStep(teller.tell(), game.moveCount - 1),
    );
  }

  connect(seat: Reader): Client {
    return this.#host.connect(seat);
  }

  /** Has the bot make one move, for whoever is to move. */
  step(): void {
    if (this.#isStepping) return;
    this.#isStepping = true;
    const { signal } = this.#stopping;
    playGame(this.game, Array(this.game.players).fill(this.#bot), { maxMoves: 1, signal })
      .catch((error) => signal.aborted || this.#events.onError(error))
      .finally(() => (this.#isStepping = false));
  }

  close(): void {
    this.#stopping.abort();
    this.#host.close();
  }
}
