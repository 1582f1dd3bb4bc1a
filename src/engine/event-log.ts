import { copyJson, freezeDeep, sameJson } from './json.js';
import { layTable, type Start, type Table } from './start.js';
import type { EventOf, GameEvent, GameTypes, Reader, Seat } from './types.js';

type Logged<T extends GameTypes> = GameEvent<EventOf<T>>;

/**
 * A game's events. It replays the game on a table of its own, and only when it is read, so a game
 * that nobody watches pays nothing for events.
 */
export class EventLog<T extends GameTypes> {
  readonly #start: Start<T>;
  readonly #table: Table<T>;
  readonly #byReader = new Map<Reader, Logged<T>[]>([[null, []]]);
  #movesTold = 0;
  #moveIndex: number | null = null;

  constructor(start: Start<T>) {
    this.#start = start;
    for (let seat = 0; seat < start.players; seat++) this.#byReader.set(seat, []);
    this.#table = layTable(start, (event) => this.#record(event));
  }

  /** The reader's events, once the log has caught up with these moves. */
  read(reader: Reader, seats: readonly Seat[], moves: readonly T['move'][]): readonly Logged<T>[] {
    const { state, context } = this.#table;
    while (this.#movesTold < moves.length) {
      const index = (this.#moveIndex = this.#movesTold++);
      this.#start.rules.apply(state, seats[index] as Seat, moves[index], context);
    }
    return this.#byReader.get(reader) ?? [];
  }

  #record(event: unknown): void {
    let shared: Logged<T> | undefined;
    for (const [reader, log] of this.#byReader) {
      const told = copyJson(typeof event === 'function' ? event(reader) : event) as object;
      const own = { ...told, index: log.length, moveIndex: this.#moveIndex } as Logged<T>;
      // Most readers are told the same, so they share one frozen copy.
      if (!sameJson(shared, own)) shared = freezeDeep(own);
      log.push(shared as Logged<T>);
    }
  }
}
