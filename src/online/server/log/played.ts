// What the log says of one game that was dealt: its seed, who plays each seat, and its moves.
import { sameJson } from '../../../engine/json.js';
import type { StandInMove } from '../../../host/client.js';
import type { SavedGame, Seat } from '../../../index.js';
import { seedOf } from '../../deal/evidence.js';
import type { MoveEntry, Start } from './entries.js';
import type { Person } from './seating.js';

export interface Deal {
  /** Which of the table's games it is, from 0. */
  number: number;
  start: Start;
  secret: string;
  hash: string;
  /** By seat, up to the last person, with an empty text for a bot. */
  contributions: string[];
  /** By seat, with null for a bot. */
  people: readonly (Person | null)[];
  /** Who had each seat, even if a bot played it. */
  holders: readonly (Person | null)[];
  names: readonly string[];
  /** The table's revision before the game's first move. */
  firstRevision: number;
  digest: number | undefined;
}

export class Played {
  readonly deal: Deal;
  /** By seat, who plays it now or did at the end, with null for a bot. */
  readonly players: (Person | null)[];
  /** The seats whose person a bot stands in for. */
  readonly away = new Set<Seat>();
  readonly takenOver = new Set<Seat>();
  /** By seat, how many times running its clock has run out. */
  readonly timeouts: number[];
  readonly moves: MoveEntry[] = [];
  readonly standIns: StandInMove[] = [];
  /** The latest note of the clocks, and after how many moves it was made. */
  clock: { moveCount: number; left: (number | null)[] } | undefined;
  isOver = false;

  constructor(deal: Deal) {
    this.deal = deal;
    this.players = [...deal.people];
    this.timeouts = deal.people.map(() => 0);
  }

  get seed(): string {
    return seedOf(this.deal.secret, this.deal.contributions);
  }

  get save(): SavedGame {
    const moves = this.moves.map(({ seat, move, given }) => ({ seat, move, given }));
    return { ...this.deal.start, seed: this.seed, moves };
  }

  /** From now on this person plays the seat themselves, or with null a bot has it. */
  hand(seat: Seat, person: Person | null): void {
    this.players[seat] = person;
    this.away.delete(seat);
    this.timeouts[seat] = 0;
  }

  addMove(entry: MoveEntry): void {
    const { seat, cause, revision } = entry;
    if (cause) this.standIns.push({ moveIndex: this.moves.length, seat, cause });
    if (cause === 'clock') this.timeouts[seat] = (this.timeouts[seat] ?? 0) + 1;
    if (revision !== undefined) this.hand(seat, this.players[seat] ?? null);
    this.moves.push(entry);
  }

  /** Where this answer to this revision stands among the moves, if it was made. */
  indexOfAnswer(seat: Seat, revision: number, move: unknown): number | undefined {
    // Any answer after the seat's first would have been stale.
    let index = revision - this.deal.firstRevision;
    while (this.moves[index] && this.moves[index]?.seat !== seat) index++;
    const entry = this.moves[index];
    return entry?.revision === revision && sameJson(entry.sent ?? entry.move, move)
      ? index
      : undefined;
  }
}
