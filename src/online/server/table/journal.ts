// Nothing is shown before it is stored. A table runs ahead in memory, and what it would send waits here, in order,
// behind the entries that led to it.
import type { Row, Store } from '../../stores/store.js';

export class Journal {
  /** The number of the next entry. */
  length: number;
  readonly #store: Store;
  readonly #tableId: string;
  readonly #onFailure: (error?: unknown) => void;
  readonly #queue: (Row | (() => void))[] = [];

  /** `onFailure` gets no error if another process has appended first. After it, nothing is stored or sent. */
  constructor(store: Store, tableId: string, length: number, onFailure: (error?: unknown) => void) {
    this.#store = store;
    this.#tableId = tableId;
    this.length = length;
    this.#onFailure = onFailure;
  }

  get isIdle(): boolean {
    return this.#queue.length === 0;
  }

  append(entry: object, isFinished: boolean): void {
    const row = {
      tableId: this.#tableId,
      n: this.length++,
      entry: JSON.stringify(entry),
      isFinished,
    };
    if (this.#queue.push(row) === 1) this.#drain().catch(this.#onFailure);
  }

  /** Runs the action once all entries so far are stored. */
  afterwards(action: () => void): void {
    if (this.isIdle) action();
    else this.#queue.push(action);
  }

  /** An entry that fails stays at the head of the queue, and so holds back all that follows. */
  async #drain(): Promise<void> {
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      if (typeof next === 'function') next();
      else if (!(await this.#store.append(next))) return this.#onFailure();
      this.#queue.shift();
    }
  }
}
