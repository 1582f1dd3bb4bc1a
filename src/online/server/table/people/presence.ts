// Who is connected to a table, and who has been gone for long enough to count as away.
import type { Ledger } from '../../log/ledger.js';
import type { Person } from '../../log/seating.js';
import type { Guest } from '../guest.js';

/** For a table that has no `awaySeconds`. */
const USUAL_AWAY_SECONDS = 30;

export class Presence {
  readonly guests = new Set<Guest>();

  readonly #ledger: Ledger;
  readonly #milliseconds: number;
  readonly #onAway: () => void;
  /** When each will count as away. The time runs only while the table is awake, since nobody can be at one that is not. */
  #awayAt = new Map<Person | null, number>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(ledger: Ledger, onAway: () => void) {
    this.#ledger = ledger;
    this.#milliseconds = 1000 * (ledger.opening.settings.awaySeconds ?? USUAL_AWAY_SECONDS);
    this.#onAway = onAway;
  }

  get watchers(): number {
    return [...this.guests].filter((guest) => this.seatedAs(guest) === null).length;
  }

  /** The guest's person, if they have a seat. */
  seatedAs({ key }: Guest): Person | null {
    const { seating } = this.#ledger;
    const person = seating.personOf(key);
    return seating.seatOf(person) === null ? null : person;
  }

  connectionsOf(person: Person): number {
    return [...this.guests].filter(({ key }) => this.#ledger.seating.personOf(key) === person)
      .length;
  }

  isPresent(person: Person | null | undefined): boolean {
    return Boolean(person && this.connectionsOf(person) > 0);
  }

  /** Null stands for an opener who has not sat down yet. */
  isAway(person: Person | null): boolean {
    return (this.#awayAt.get(person) ?? Infinity) <= performance.now();
  }

  /** Follows a change of guests or of seats. */
  update(): void {
    const { people, expectedOpener } = this.#ledger.seating;
    const gone = [...people, ...(expectedOpener ? [null] : [])].filter(
      (person) => !this.isPresent(person),
    );
    const now = performance.now();
    this.#awayAt = new Map(
      gone.map((person) => [person, this.#awayAt.get(person) ?? now + this.#milliseconds]),
    );
    clearTimeout(this.#timer);
    const next = Math.min(...[...this.#awayAt.values()].filter((time) => time > now));
    // A timer may fire a millisecond early.
    if (next < Infinity) this.#timer = setTimeout(this.#onAway, next - now + 2);
  }

  close(): void {
    clearTimeout(this.#timer);
  }
}
