import { copyJson, freezeDeep, sameJson } from './json.js';
import { startRun, type Start, type Run } from './start.js';
import type { EventOf, GameEvent, GameTypes, MoveRecord, Reader } from './types.js';
import { UNTOLD, type EventFaultWatcher } from './watch.js';

type Logged<T extends GameTypes> = GameEvent<EventOf<T>>;

/** Stands for the set-up where the number of a move is expected. */
const SET_UP = -1;

/**
 * A game's events. It replays the game in a run of its own, and only when it is read, so a game
 * that nobody watches pays nothing for events.
 */
export class EventLog<T extends GameTypes> {
  /** While there is none, an event that throws for one reader makes every read throw. */
  readonly faultWatchers = new Set<EventFaultWatcher>();
  readonly #start: Start<T>;
  readonly #readers: Reader[];
  readonly #byReader: Map<Reader, Logged<T>[]>;
  /** The first move whose events are not in the log yet. */
  #firstUnlogged = SET_UP;
  /** The game as it stands before that move. It is null after an undo, until it is needed again. */
  #run: Run<T> | null = null;
  #moveInPlay = SET_UP;

  constructor(start: Start<T>) {
    this.#start = start;
    this.#readers = [null, ...Array(start.players).keys()];
    this.#byReader = new Map(this.#readers.map((reader) => [reader, []]));
  }

  /** The reader's events, once the log has caught up with these moves. */
  read(reader: Reader, moves: readonly MoveRecord<T['move']>[]): readonly Logged<T>[] {
    try {
      if (this.#firstUnlogged < moves.length) this.#catchUp(moves);
    } catch (error) {
      // Half a move must not stay in the log. The next read tries that move again from its start.
      this.#dropUnfinished();
      throw error;
    }
    return this.#byReader.get(reader) ?? [];
  }

  /** Forgets the events of all but the first `moveCount` moves. */
  undoTo(moveCount: number): void {
    if (moveCount >= this.#firstUnlogged) return;
    this.#firstUnlogged = moveCount;
    this.#dropUnfinished();
  }

  #dropUnfinished(): void {
    this.#run = null;
    for (const log of this.#byReader.values()) {
      log.length =
        1 + log.findLastIndex((event) => (event.moveIndex ?? SET_UP) < this.#firstUnlogged);
    }
  }

  #catchUp(moves: readonly MoveRecord<T['move']>[]): void {
    if (!this.#run) {
      this.#moveInPlay = SET_UP;
      this.#run = startRun(this.#start, (event) => this.#record(event));
      this.#finishMove();
    }
    const { state, context } = this.#run;
    for (const { seat, move } of moves.slice(this.#moveInPlay)) {
      this.#start.rules.apply(state, seat, move, context);
      this.#finishMove();
    }
  }

  #finishMove(): void {
    this.#moveInPlay++;
    this.#firstUnlogged = Math.max(this.#firstUnlogged, this.#moveInPlay);
  }

  #record(event: unknown): void {
    // After an undo, the moves that stand are replayed, but their events are here already.
    if (this.#moveInPlay < this.#firstUnlogged) return;
    const moveIndex = this.#moveInPlay === SET_UP ? null : this.#moveInPlay;
    const faults: unknown[] = [];
    const tell = (reader: Reader): object => {
      try {
        return copyJson(typeof event === 'function' ? event(reader) : event) as object;
      } catch (error) {
        if (this.faultWatchers.size === 0) throw error;
        faults.push(error);
        // Nothing is borrowed from another reader's telling, not even its type, which may be a secret.
        return { type: UNTOLD };
      }
    };
    const { length: index } = this.#byReader.get(null) as Logged<T>[];
    let [told, telling]: [object?, Logged<T>?] = [];
    const tellings = this.#readers.map((reader) => {
      const own = told && typeof event !== 'function' ? told : tell(reader);
      // Most readers are told the same, so they share one frozen copy. With a spread, V8 would give each a shape of its own.
      if (!telling || (own !== told && !sameJson(own, told)))
        telling = freezeDeep(Object.assign({}, own, { index, moveIndex })) as Logged<T>;
      told = own;
      return telling;
    });
    // No reader gets the event until all can, so that all have the same number of events.
    this.#readers.forEach((reader, place) =>
      this.#byReader.get(reader)?.push(tellings[place] as Logged<T>),
    );
    if (faults.length > 0) for (const watcher of this.faultWatchers) watcher(faults[0]);
  }
}
