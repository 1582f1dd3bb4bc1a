// A table while people are at it. Each change is made in memory, appended to the log, and only then told.
import { isCardGameError, type CardGameError } from '../../../index.js';
import type { Context } from '../context.js';
import { limitReached } from '../limits.js';
import { LOG_FORMAT, type Entry } from '../log/entries.js';
import { Journal } from '../log/journal.js';
import type { Ledger } from '../log/ledger.js';
import { rulesFailed, storeIsDown, takenOver, unavailable } from '../problems.js';
import type { Settings } from '../settings.js';
import type { Guest } from './guest.js';
import type { Match } from './match.js';
import { Matches } from './matches.js';
import { Outbox, type Reply } from './outbox.js';
import { Presence } from './people/presence.js';
import { upkeepOf } from './people/upkeep.js';

export class LiveTable {
  readonly id: string;
  readonly ledger: Ledger;
  readonly settings: Settings;
  readonly presence: Presence;
  readonly journal: Journal;
  readonly outbox: Outbox;
  readonly matches: Matches;
  /** The place in the log of its claim. A later claim is a newer owner's. */
  readonly claimedAt: number;
  /** Why it takes no more requests. */
  stopped: CardGameError | undefined;

  readonly #lastWrites: Context['lastWrites'];

  /** Throws if the latest game cannot be dealt. Its moves are still to be replayed. */
  constructor(id: string, ledger: Ledger, length: number, context: Context) {
    this.id = id;
    this.ledger = ledger;
    this.claimedAt = length;
    this.settings = context.settings;
    this.#lastWrites = context.lastWrites;
    this.presence = new Presence(ledger, () => this.change());
    this.journal = new Journal(context.store, id, length, (error) => {
      // The store has told of its own failures.
      if (error && !isCardGameError(error)) this.#report(error);
      this.stop(error ? storeIsDown() : takenOver());
    });
    this.outbox = new Outbox(this, this.journal, context);
    this.matches = new Matches(this, {
      isPresent: (seat) => this.presence.isPresent(ledger.latest?.players[seat]),
      onMove: (record, chooser) =>
        this.#carefully(() => {
          const { hasNews, reply } = this.matches.recordMove(record, chooser);
          this.#finish(hasNews, reply);
        }),
      onReaction: (seat) => this.outbox.tellReaction(seat),
      onTick: () => this.#storeClocks(),
      onError: (error) => this.survive(error),
    });
  }

  get match(): Match | null {
    return this.matches.current;
  }

  /** Tells the log that this process has the table, and once that is stored, calls `announce`. */
  claim(announce: () => void): void {
    this.match?.start();
    // This also does what the last owner left undone, such as the deal after the last contribution.
    this.change({ type: 'owner', format: LOG_FORMAT });
    this.journal.afterwards(announce);
  }

  /** Records the entry and all that follows from it, and tells everybody. A line of chat is no news. */
  change(entry?: Entry, reply?: Reply): void {
    this.#carefully(() => {
      if (entry) this.outbox.record(entry);
      this.#finish(entry?.type !== 'say' && entry?.type !== 'clock', reply);
    });
  }

  /** Deals now, with bots for the seats that are not ready. */
  dealEarly(reply: Reply): void {
    this.#carefully(() => this.matches.deal());
    this.change(undefined, reply);
  }

  dismiss(guest: Guest): void {
    if (!this.presence.guests.delete(guest)) return;
    this.restIfEmpty();
    this.change();
  }

  /** Bots and clocks do not run for nobody. */
  restIfEmpty(): void {
    if (this.presence.guests.size === 0) this.retire(unavailable('The table was resting.'));
  }

  /** Stores the clocks, and sends everyone away once they have been told all that is stored. */
  retire(reason: CardGameError): void {
    this.#storeClocks();
    this.#halt(reason);
    this.journal.afterwards(() => this.stop(reason));
  }

  /** Sends everyone away at once. What is on its way to the store may still get there. */
  stop(reason: CardGameError): void {
    this.#halt(reason);
    const guests = [...this.presence.guests];
    this.presence.guests.clear();
    for (const guest of guests) guest.close(this.stopped as CardGameError);
  }

  /** A throw as a rule leaves the game as it was. If it has left a move that the log lacks, the table cannot go on. */
  survive(error: unknown): void {
    this.#report(error);
    if (this.match?.game.moveCount !== this.match?.played.moves.length) this.stop(rulesFailed());
  }

  #finish(hasNews: boolean, reply: Reply | undefined): void {
    const { limits } = this.settings;
    if (hasNews) this.#catchUp();
    this.outbox.commit(hasNews, reply);
    if (this.ledger.moveCount < limits.movesPerTable) return;
    const reason = limitReached(limits, 'movesPerTable');
    this.#halt(reason);
    this.journal.afterwards(() => this.stop(reason));
  }

  /** Does all that is due, and that nobody has to ask for. */
  #catchUp(): void {
    const { ledger, presence, matches } = this;
    matches.catchUp();
    presence.update();
    for (let due; (due = upkeepOf(ledger, presence));) this.outbox.record(due);
    this.match?.follow();
    if (!ledger.isEveryoneReady) return;
    matches.deal();
    this.#catchUp();
  }

  #storeClocks(): void {
    const entry = this.match?.clockEntry;
    if (entry) this.change(entry);
  }

  #halt(reason: CardGameError): void {
    if (this.stopped) return;
    this.stopped = reason;
    this.match?.close();
    this.presence.close();
    const written: Promise<void> = this.journal.settled.then(() => {
      if (this.#lastWrites.get(this.id) === written) this.#lastWrites.delete(this.id);
    });
    this.#lastWrites.set(this.id, written);
  }

  /** If a change throws half way, the ledger has more than the log, and the table cannot go on. */
  #carefully(change: () => void): void {
    try {
      if (!this.stopped) change();
    } catch (error) {
      this.#report(error);
      this.stop(rulesFailed());
    }
  }

  #report(cause: unknown): void {
    this.settings.onError(new Error(`Table ${this.id} met a fault.`, { cause }));
  }
}
