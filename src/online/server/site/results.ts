// Brings each game's result to the site. It is stored with the game's end, and deleted once the site has taken it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameResult } from '../../../index.js';
import type { OwedResult, Store } from '../../stores/store.js';
import { within } from '../in-time.js';
import type { Played } from '../log/played.js';
import { outageReporter } from '../outages.js';
import type { Settings } from '../settings.js';
import { failureOf } from './hooks.js';
import type { TableResult } from './types.js';

/** All in milliseconds. */
const [SHORTEST_WAIT, LONGEST_WAIT] = [250, 30_000];
const PATIENCE = 30_000;
/** This often, a process looks for results that have waited for as long, since their own process may have died. */
const SWEEP = 5000;

/** How many results a sweep has under way at a time. */
const MOST_AT_ONCE = 100;

export function resultText(table: string, played: Played, result: GameResult): string {
  const { number, start, people, names } = played.deal;
  const seats = people.map((person, seat) => ({
    user: person?.user ?? null,
    name: names[seat] as string,
    bot: !person,
    left: person !== null && (played.players[seat] !== person || played.away.has(seat)),
  }));
  const { game, options } = start;
  return JSON.stringify({
    table,
    number,
    game,
    options,
    seats,
    result,
    save: played.save,
  } satisfies TableResult);
}

export class Results {
  readonly #store: Store;
  readonly #settings: Settings;
  readonly #report: (error: unknown) => void;
  readonly #stopped = new AbortController();
  /** By table and place in its log. */
  readonly #underWay = new Map<string, Promise<void>>();

  constructor(store: Store, settings: Settings) {
    this.#store = store;
    this.#settings = settings;
    this.#report = outageReporter('onResult', settings.onError);
  }

  /** Begins to look for results that are still owed. */
  start(): void {
    if (this.#settings.onResult) void this.#keepSweeping();
  }

  readonly deliver = (owed: OwedResult): void => {
    const key = `${owed.tableId} ${owed.n}`;
    if (this.#underWay.has(key) || this.#stopped.signal.aborted) return;
    this.#underWay.set(
      key,
      this.#keepTrying(owed).finally(() => this.#underWay.delete(key)),
    );
  };

  /** A call that is under way gets a moment to finish. If it needs more, it comes again after the next start. */
  async stop(): Promise<void> {
    this.#stopped.abort();
    await within(1000, Promise.all(this.#underWay.values()), '').catch(() => {});
  }

  async #keepSweeping(): Promise<void> {
    // With no other process, nobody else can be bringing a result.
    const age = this.#settings.redis ? SWEEP : 0;
    do {
      const owed = await this.#store.owedResults(Date.now() - age).catch(() => []);
      const fresh = owed.filter(({ tableId, n }) => !this.#underWay.has(`${tableId} ${n}`));
      fresh.slice(0, MOST_AT_ONCE).forEach(this.deliver);
    } while (await this.#wait(SWEEP));
  }

  async #keepTrying(owed: OwedResult): Promise<void> {
    for (let wait = SHORTEST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
      const isDone = await this.#tryOnce(owed).catch(() => false);
      if (isDone || !(await this.#wait(wait))) return;
    }
  }

  /** It rejects if the store fails, which has told of that. */
  async #tryOnce(owed: OwedResult): Promise<boolean> {
    const text = await this.#store.readResult(owed);
    // Another process may have brought it meanwhile.
    if (text === undefined) return true;
    const result = JSON.parse(text) as TableResult;
    const users = result.seats.map(({ user }) => user);
    try {
      const calling = Promise.resolve().then(() => this.#settings.onResult?.(result));
      await within(PATIENCE, calling, 'It took more than 30 seconds.', { ref: false });
    } catch (cause) {
      this.#report(failureOf(`onResult for table ${owed.tableId}`, cause, users));
      return false;
    }
    await this.#store.deleteResult(owed);
    return true;
  }

  /** False if the server has stopped. */
  #wait(milliseconds: number): Promise<boolean> {
    return sleep(milliseconds, true, { signal: this.#stopped.signal }).catch(() => false);
  }
}
