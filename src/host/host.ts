import type { LiveGame } from '../engine/game.js';
import { noSuchSeat } from '../engine/authoring/seats.js';
import { SETTINGS, refuseAt } from '../engine/input/read.js';
import type { GameTypes, Reader, Seat } from '../engine/types.js';
import type { CanReact, Client, Snapshot } from './client.js';
import { Listeners } from './listeners.js';
import { stale, type Ruling } from './referee.js';
import { Runner, type Chooser } from './runner.js';
import { readHostSettings, requirePace, type HostSettings } from './settings.js';
import { Snapshots } from './snapshots.js';

/**
 * Runs a game for people and bots. Make one with {@link createHost}.
 *
 * @typeParam C - What `connect` gives.
 */
export interface Host<T extends GameTypes = GameTypes, C = Client<T>> {
  /** The least time before each move of a bot, in milliseconds. It may be changed during the game. */
  pace: number;
  /**
   * Gives a client for a seat, or for a spectator if `seat` is null.
   *
   * @throws A {@link CardGameError} if the game has no such seat, or the host is closed.
   */
  connect(seat: Reader): C;
  /** Takes back the last move of a person, and the bots' moves since. False if no person has moved. */
  undo(): boolean;
  /** Stops the bots and the clocks, and closes every client. */
  close(): void;
}

/**
 * Runs a game: it asks the bots, keeps the clocks, and gives each person a {@link Client} that knows only what its
 * seat may. It also follows moves that are made on the game itself.
 *
 * @throws A {@link CardGameError}, `invalid-options`, that names a wrong setting.
 *
 * @example
 * ```ts
 * import { createGame, createHost } from 'cardtable';
 * import { cleaver, cleaverBot } from 'cardtable/cleaver';
 *
 * const host = createHost(createGame(cleaver), { bots: [null, cleaverBot] });
 * const client = host.connect(0);
 * await client.play(client.snapshot.legalMoves[0]!); // => { ok: true }
 * client.snapshot.turn; // => 1
 * host.close();
 * ```
 */
export function createHost<T extends GameTypes>(
  game: LiveGame<T>,
  settings: NoInfer<HostSettings<T>> = {},
): Host<T, Client<T> & CanReact> {
  if (typeof game?.mustMove !== 'function' || typeof game.undoTo !== 'function')
    refuseAt(SETTINGS, ['game'], 'must come from createGame or loadGame');
  return new RunningHost(game, settings);
}

/** A client as its host knows it. */
interface ClientRecord<T extends GameTypes> {
  seat: Reader;
  listeners: Listeners;
  /** Null after a change, until it is read. */
  snapshot: Snapshot<T> | null;
}

class RunningHost<T extends GameTypes> implements Host<T> {
  readonly #game: LiveGame<T>;
  readonly #seats: { name: string; bot: boolean }[];
  readonly #onError: (error: unknown) => void;
  readonly #runner: Runner<T>;
  readonly #snapshots: Snapshots<T>;
  readonly #clients = new Set<ClientRecord<T>>();
  /** For each change that is still to be told, the one seat that may hear of it, or undefined for all. */
  readonly #changesToTell: (Seat | undefined)[] = [];
  #isClosed = false;

  constructor(game: LiveGame<T>, settings: HostSettings<T>) {
    const { names, onError, ...running } = readHostSettings(settings, game);
    this.#game = game;
    this.#seats = names.map((name, seat) => ({ name, bot: running.bots[seat] !== null }));
    this.#onError = onError;
    this.#snapshots = new Snapshots(game);
    this.#runner = new Runner(game, running, {
      isPresent: (seat) => this.#isConnected(seat),
      onChange: (chooser) => this.#noteChange(chooser),
      onReaction: (seat) => this.#tell(seat),
      onError,
    });
    this.#runner.start();
  }

  get pace(): number {
    return this.#runner.bots.pace;
  }

  set pace(milliseconds: number) {
    requirePace(milliseconds);
    this.#runner.bots.pace = milliseconds;
  }

  readonly connect = (seat: Reader): Client<T> & CanReact => {
    if (this.#isClosed) refuseAt(SETTINGS, ['host'], 'is closed');
    if (seat !== null && !(Number.isInteger(seat) && this.#seats[seat])) throw noSuchSeat(seat);
    const client: ClientRecord<T> = {
      seat,
      listeners: new Listeners(this.#onError),
      snapshot: null,
    };
    this.#changingPresence(seat, () => this.#clients.add(client));

    const snapshotNow = (): Snapshot<T> => this.#snapshotOf(client);
    const isSeated = (reader: Reader): reader is Seat =>
      reader !== null && this.#clients.has(client);
    return {
      options: this.#game.options,
      get snapshot() {
        return snapshotNow();
      },
      subscribe: (listener) => client.listeners.add(listener),
      play: async (move, revision = this.#game.revision) => this.#play(client, move, revision),
      hold: () => void (isSeated(seat) && this.#runner.reactions.hold(seat)),
      decline: () => void (isSeated(seat) && this.#runner.reactions.end(seat)),
      close: () => this.#changingPresence(seat, () => this.#dismiss(client)),
    };
  };

  readonly undo = (): boolean => {
    const last = this.#game.moves.findLastIndex(({ seat }) => !this.#seats[seat]?.bot);
    if (this.#isClosed || last < 0) return false;
    this.#game.undoTo(last);
    return true;
  };

  readonly close = (): void => {
    this.#isClosed = true;
    this.#runner.close(() => this.#clients.forEach((client) => this.#dismiss(client)));
  };

  #play(client: ClientRecord<T>, move: unknown, revision: unknown): Ruling<T> {
    if (!this.#clients.has(client)) return stale('You have left this table.');
    if (client.seat === null)
      return { ok: false, code: 'not-your-turn', message: 'A spectator cannot move.' };
    return this.#runner.referee.play(client.seat, move, revision);
  }

  #dismiss(client: ClientRecord<T>): void {
    try {
      this.#snapshotOf(client);
    } catch {
      // A view that throws must not keep a client from closing. It throws again for whoever reads it.
    }
    this.#clients.delete(client);
    client.listeners.clear();
  }

  #isConnected(seat: Reader): boolean {
    if (seat === null || this.#seats[seat]?.bot) return true;
    return [...this.#clients].some((client) => client.seat === seat);
  }

  #changingPresence(seat: Reader, change: () => void): void {
    const wasConnected = this.#isConnected(seat);
    change();
    if (this.#isConnected(seat) === wasConnected) return;
    // Bots do not wait for a person who has left.
    this.#runner.bots.stepSoon();
    this.#tell();
  }

  #snapshotOf(client: ClientRecord<T>): Snapshot<T> {
    return (client.snapshot ??= this.#snapshots.take(
      client.seat,
      this.#seats.map((sitter, seat) => ({ ...sitter, connected: this.#isConnected(seat) })),
      this.#runner.clocks?.deadlineFor(client.seat) ?? null,
      this.#runner.reactions.deadlineOf(client.seat),
    ));
  }

  #noteChange(chooser: Chooser | null): void {
    if (chooser === null) this.#snapshots.noteUndo();
    if (chooser === 'clock') this.#snapshots.noteTimeUp();
    this.#tell();
  }

  /** Tells one seat, or else everybody. Even a call of their listeners would tell others that a seat may move. */
  #tell(seat?: Seat): void {
    const changes = this.#changesToTell;
    for (const client of this.#clientsAt(seat)) client.snapshot = null;
    // A listener may move. Its change is told after this one, and not inside it, so the stack does not grow.
    if (changes.push(seat) > 1) return;
    for (; changes.length > 0; changes.shift()) {
      for (const { listeners } of this.#clientsAt(changes[0])) listeners.tell();
    }
  }

  #clientsAt(seat: Seat | undefined): ClientRecord<T>[] {
    return [...this.#clients].filter((client) => seat === undefined || client.seat === seat);
  }
}
