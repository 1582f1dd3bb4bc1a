// Nothing is shown before it is stored. A table runs ahead in memory, and what it would send waits here, in order,
// behind the entries that led to it.
import { resultRow, type OwedResult, type Row, type Store } from '../../stores/store.js';
import type { Entry } from './entries.js';

type RowState = Pick<Row, 'isFinished' | 'marks'>;
type Write = () => Promise<boolean>;

export class Journal {
  /** The number of the next entry. */
  length: number;
  /** Resolves when all so far is stored and sent, or has failed. */
  settled = Promise.resolve();
  readonly #store: Store;
  readonly #tableId: string;
  readonly #onFailure: (error?: unknown) => void;
  readonly #queue: { write?: Write; action?: () => void }[] = [];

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

  append(entries: readonly Entry[], state: RowState): void {
    for (const row of this.#rowsOf(entries, state)) this.#enqueue(() => this.#store.append(row));
  }

  /** Stores the entries and the results of the games that they end in one step, so that there is never one without the other. */
  appendWithResults(
    entries: readonly Entry[],
    state: RowState,
    results: ReadonlyMap<Entry, string>,
  ): OwedResult[] {
    const [tableId, first] = [this.#tableId, this.length];
    const rows = this.#rowsOf(entries, state) as [Row, ...Row[]];
    const owed = [...results].map(([entry, text]) => ({
      tableId,
      n: first + entries.indexOf(entry),
      text,
    }));
    this.#enqueue(() =>
      this.#store.appendTogether([
        ...rows,
        ...owed.map((result) => resultRow(result, result.text)),
      ]),
    );
    return owed.map(({ n }) => ({ tableId, n }));
  }

  /** Runs the action once all entries so far are stored. */
  afterwards(action: () => void): void {
    if (this.isIdle) action();
    else this.#queue.push({ action });
  }

  #rowsOf(entries: readonly Entry[], { isFinished, marks }: RowState): Row[] {
    const tableId = this.#tableId;
    return entries.map((entry) => ({
      tableId,
      n: this.length++,
      entry: JSON.stringify(entry),
      isFinished,
      marks,
    }));
  }

  #enqueue(write: Write): void {
    if (this.#queue.push({ write }) === 1) this.settled = this.#drain().catch(this.#onFailure);
  }

  /** A write that fails stays at the head of the queue, and so holds back all that follows. */
  async #drain(): Promise<void> {
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      if (next.write && !(await next.write())) return this.#onFailure();
      next.action?.();
      this.#queue.shift();
    }
  }
}
