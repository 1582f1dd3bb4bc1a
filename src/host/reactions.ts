// Gives people time to move out of turn, before a bot's move takes the chance away.
import type { LiveGame } from '../engine/game.js';
import { canonicalJson } from '../engine/json.js';
import type { GameTypes, Reader, Seat } from '../engine/types.js';

/** Holding makes a wait this many times as long, at most. */
const LONGEST_HOLD = 3;

/** The time for which bots wait for one seat. Its times are as `Date.now()` counts. */
interface Wait {
  start: number;
  deadline: number;
  timer: ReturnType<typeof setTimeout>;
}

/** What {@link Reactions} needs of its host. */
export interface ReactionSettings {
  seconds: number;
  /** The seats that bots may wait for. */
  people(): readonly Seat[];
  mustMove(seat: Seat): boolean;
  /** Hears that a wait was held, declined or ran out. A change to the game is not told here. */
  onChange(seat: Seat): void;
  onError(error: unknown): void;
}

/** A wait for each person who has just got the chance to move out of turn. */
export class Reactions<T extends GameTypes> {
  readonly #game: LiveGame<T>;
  readonly #settings: ReactionSettings;
  readonly #milliseconds: number;
  readonly #waits = new Map<Seat, Wait>();
  /** The moves that each person had before the latest change, in turn or out of it. */
  readonly #offers = new Map<Seat, readonly T['move'][]>();

  constructor(game: LiveGame<T>, settings: ReactionSettings) {
    this.#game = game;
    this.#settings = settings;
    this.#milliseconds = Math.round(1000 * settings.seconds);
  }

  /** The seats whose time is running. */
  get seats(): Seat[] {
    return [...this.#waits.keys()];
  }

  deadlineOf(reader: Reader): number | undefined {
    return reader === null ? undefined : this.#waits.get(reader)?.deadline;
  }

  /** Follows a seat's move, or an undo if `mover` is null. After an undo, every chance is a new one. */
  noteChange(mover: Seat | null, move?: unknown): void {
    if (this.#milliseconds === 0) return;
    const people = this.#settings.people();
    for (const seat of this.seats) if (!people.includes(seat)) this.#stop(seat);
    for (const seat of people) {
      const before = mover === null ? [] : (this.#offers.get(seat) ?? []);
      const moves = this.#movesOf(seat);
      this.#offers.set(seat, moves);
      if (moves.length === 0 || this.#settings.mustMove(seat)) {
        this.#stop(seat);
        continue;
      }
      const known = new Set(before.map(canonicalJson));
      // The move that was made is used up. If it is offered again, as with a card's twin, that is a new chance.
      if (seat === mover) known.delete(canonicalJson(move));
      if (moves.some((offered) => !known.has(canonicalJson(offered)))) this.#run(seat, Date.now());
    }
  }

  hold(seat: Seat): void {
    const wait = this.#waits.get(seat);
    if (!wait || this.#deadlineFor(wait.start) === wait.deadline) return;
    this.#run(seat, wait.start);
    this.#settings.onChange(seat);
  }

  /** Ends a seat's wait, if it has one. */
  end(seat: Seat): void {
    if (this.#stop(seat)) this.#settings.onChange(seat);
  }

  close(): void {
    for (const seat of this.seats) this.#stop(seat);
  }

  #deadlineFor(start: number): number {
    return Math.min(Date.now() + this.#milliseconds, start + LONGEST_HOLD * this.#milliseconds);
  }

  #run(seat: Seat, start: number): void {
    this.#stop(seat);
    const deadline = this.#deadlineFor(start);
    const timer = setTimeout(() => this.end(seat), Math.max(0, deadline - Date.now()));
    this.#waits.set(seat, { start, deadline, timer });
  }

  #stop(seat: Seat): boolean {
    clearTimeout(this.#waits.get(seat)?.timer);
    return this.#waits.delete(seat);
  }

  /** The move has been made by now, so a hook that throws must not keep the host from following it. */
  #movesOf(seat: Seat): readonly T['move'][] {
    try {
      return this.#game.legalMoves(seat);
    } catch (error) {
      this.#settings.onError(error);
      return [];
    }
  }
}
