// What the entries of a table's log add up to, short of playing the game.
import { sameJson } from '../../../engine/json.js';
import type { Seat } from '../../../index.js';
import type { Entry, MoveEntry, Opening } from './entries.js';

export interface Deal {
  /** Which of the table's games it is, from 0. */
  number: number;
  secret: string;
  /** By seat, with an empty text for one that is not ready. */
  contributions: string[];
}

export interface Played extends Deal {
  /** The table's revision before the game's first move. */
  firstRevision: number;
  moves: MoveEntry[];
}

export class Ledger {
  readonly opening: Opening;
  /** By seat. */
  readonly people: { tokenHash: string; name: string }[] = [];
  next: Deal;
  latest: Played | null = null;
  /** Counts the deals and the moves of all games, so it never falls. */
  revision = 0;
  /** What counts against the limit on moves. */
  used = 0;

  constructor(opening: Opening, entries: readonly Entry[]) {
    this.opening = opening;
    this.next = { number: 0, secret: opening.secret, contributions: [] };
    for (const entry of entries) this.add(entry);
  }

  /** Seats are taken only before the first deal. */
  get freeSeats(): number {
    const { start, bots } = this.opening;
    return this.latest ? 0 : start.players - bots - this.people.length;
  }

  get isEveryoneReady(): boolean {
    return this.freeSeats === 0 && this.people.every((_, seat) => this.next.contributions[seat]);
  }

  mayStart(seat: Seat | null): boolean {
    const { opener } = this.opening;
    if (seat === null || !this.next.contributions[seat]) return false;
    return opener === null ? seat === 0 : opener === this.people[seat]?.tokenHash;
  }

  hasContribution(
    seat: Seat | null,
    { number, contribution }: { number: number; contribution: string },
  ): boolean {
    return [this.next, this.latest].some(
      (deal) => deal?.number === number && deal.contributions[seat ?? -1] === contribution,
    );
  }

  /** Where this answer to this revision stands among the latest game's moves, if it was made. */
  indexOfAnswer(seat: Seat, revision: number, move: unknown): number | undefined {
    const { moves = [], firstRevision = 0 } = this.latest ?? {};
    // Any answer after the seat's first would have been stale.
    let index = revision - firstRevision;
    while (moves[index] && moves[index]?.seat !== seat) index++;
    const entry = moves[index];
    return entry?.revision === revision && sameJson(entry.sent ?? entry.move, move)
      ? index
      : undefined;
  }

  add(entry: Entry): void {
    switch (entry.type) {
      case 'owner':
        this.used++;
        break;
      case 'sit':
        if (this.freeSeats <= 0) throw new Error('It has more people than seats.');
        this.people.push(entry);
        break;
      case 'ready': {
        const { contributions } = this.next;
        if (!this.people[entry.seat]) throw new Error('An empty seat is ready.');
        while (contributions.length < entry.seat) contributions.push('');
        contributions[entry.seat] = entry.contribution;
        break;
      }
      case 'deal':
        this.latest = { ...this.next, firstRevision: ++this.revision, moves: [] };
        this.next = { number: this.next.number + 1, secret: entry.secret, contributions: [] };
        this.used++;
        break;
      case 'move':
        if (!this.latest) throw new Error('It has a move before the deal.');
        this.latest.moves.push(entry);
        this.revision++;
        this.used++;
        break;
      case 'open':
    }
  }
}
