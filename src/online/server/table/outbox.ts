// The way out of a table: its changes go to the log, and behind them its messages go to the guests.
import type { Seat } from '../../../index.js';
import type { Answer, Message } from '../../protocol.js';
import type { Context } from '../context.js';
import type { Entry } from '../log/entries.js';
import type { Journal } from '../log/journal.js';
import { marksOf } from '../log/marks.js';
import type { Guest } from './guest.js';
import { messageFor, reactionLeftFor, textOf, type TableState } from './messages.js';

/** The answer to a guest's request. */
export interface Reply {
  guest: Guest;
  id: number;
  answer: Answer;
}

const isEmpty = ({ update, table, chat, reply, reactionLeft }: Message): boolean =>
  !(update || table || chat || reply) && reactionLeft === undefined;

export class Outbox {
  readonly #table: TableState;
  readonly #journal: Journal;
  readonly #context: Context;
  /** What the ledger has and the journal has not. */
  #unwritten: Entry[] = [];
  /** For those of them that end a game, what the site is to be told. */
  readonly #results = new Map<Entry, string>();
  #marks: string | undefined;

  constructor(table: TableState, journal: Journal, context: Context) {
    this.#table = table;
    this.#journal = journal;
    this.#context = context;
  }

  record(entry: Entry, result?: string): void {
    this.#table.ledger.add(entry);
    this.#unwritten.push(entry);
    if (result !== undefined) this.#results.set(entry, result);
    if (entry.type === 'move') this.#context.meter.noteMove();
  }

  /**
   * Stores what was recorded, and then brings each guest up to date. The messages are made first, so that a move whose
   * view or events throw is not stored.
   */
  commit(hasNews: boolean, reply?: Reply): void {
    const table = this.#table;
    const letters: [Guest, ReturnType<typeof textOf>][] = [];
    for (const guest of table.presence.guests) {
      const message = messageFor(guest, table, hasNews);
      if (guest === reply?.guest) message.reply = { id: reply.id, ...reply.answer };
      // Even an empty message would tell that something has happened.
      if (!isEmpty(message)) letters.push([guest, textOf(message)]);
    }
    for (const entry of this.#unwritten)
      if (entry.type === 'move' || entry.type === 'deal') entry.digest = table.match?.digest;
    if (hasNews) this.#marks = marksOf(table.ledger);
    this.#write();
    this.#journal.afterwards(() => letters.forEach(([guest, text]) => guest.send(text)));
  }

  /** For an answer that changes nothing. */
  reply({ guest, id, answer }: Reply): void {
    if (!answer.ok) this.#context.meter.noteRefusal(answer.code);
    this.#send(guest, { reply: { id, ...answer } });
  }

  /** Only the seat itself hears of its wait. To others, that would tell that it may move. */
  tellReaction(seat: Seat): void {
    for (const guest of this.#table.presence.guests) {
      const reactionLeft = guest.told?.reader === seat ? reactionLeftFor(guest) : undefined;
      if (reactionLeft !== undefined) this.#send(guest, { reactionLeft });
    }
  }

  #write(): void {
    const [entries, journal] = [this.#unwritten, this.#journal];
    const state = { isFinished: this.#table.ledger.latest?.isOver === true, marks: this.#marks };
    this.#unwritten = [];
    if (this.#results.size === 0) return journal.append(entries, state);
    const owed = journal.appendWithResults(entries, state, this.#results);
    this.#results.clear();
    journal.afterwards(() => owed.forEach(this.#context.deliver));
  }

  #send(guest: Guest, message: Message): void {
    this.#journal.afterwards(() => guest.send(JSON.stringify(message)));
  }
}
