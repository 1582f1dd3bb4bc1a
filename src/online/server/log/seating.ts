// The people of a table, and who has which seat.
import type { Seat } from '../../../index.js';
import { ANIMALS, usualName } from '../../../words/seat-names.js';
import { hashOf } from '../../deal/evidence.js';
import { LONGEST_TOKEN } from '../../deal/schemas.js';
import type { SitEntry } from './entries.js';
import { isNameTaken, uniqueName } from './names.js';

export interface Person {
  readonly isBot: false;
  /** The key that they first sat with. */
  readonly key: string;
  readonly user: string | null;
  name: string;
  wins: number;
  /** Lower for whoever has had a seat for longer. */
  seatedAt: number;
  /** The site gave them the seat, so it is never offered to others. */
  isReserved: boolean;
  isExpected: boolean;
  /** They have been away between games, so their seat counts as free until they are back. */
  hasLapsed: boolean;
  wasRemoved: boolean;
}

interface SeatedBot {
  readonly isBot: true;
  wins: number;
}

/** Null for a free seat. */
type Sitter = Person | SeatedBot | null;

const newBot = (): SeatedBot => ({ isBot: true, wins: 0 });

/** What is hashed here is longer than any token, so no token has a user's key. */
export const keyOfUser = (id: string): string => hashOf(`${'user'.padEnd(LONGEST_TOKEN)} ${id}`);

export class Seating {
  sitters: Sitter[];
  opener: Person | null = null;
  /** The key of the opener that the table was opened for, until they sit or another takes their place. */
  expectedOpener: string | null;
  /** The codes for other devices that have not been used, by their hashes. */
  readonly codes = new Map<string, { person: Person; until: number }>();

  /** Also those who have stood up, since their wins wait for them. A person has a key for each device. */
  readonly #people = new Map<string, Person>();
  #arrivals = 0;
  /** Every message needs them, and they change seldom. */
  #botNames: string[] | undefined;

  constructor(players: number, botSeats: readonly Seat[], expectedOpener: string | null) {
    this.sitters = Array.from({ length: players }, (_, seat) =>
      botSeats.includes(seat) ? newBot() : null,
    );
    this.expectedOpener = expectedOpener;
  }

  /** Those who have a seat, in its order. */
  get people(): Person[] {
    return this.sitters.filter((sitter) => sitter?.isBot === false);
  }

  /** The empty ones come before those whose person has lapsed. */
  get freeSeats(): Seat[] {
    const seats = [...this.sitters.keys()];
    return [
      ...seats.filter((seat) => this.sitters[seat] === null),
      ...seats.filter((seat) => this.personAt(seat)?.hasLapsed),
    ];
  }

  personOf(key: string | null): Person | null {
    return (key !== null && this.#people.get(key)) || null;
  }

  personAt(seat: Seat): Person | null {
    const sitter = this.sitters[seat];
    return sitter?.isBot === false ? sitter : null;
  }

  seatOf(person: Person | null): Seat | null {
    const seat = person ? this.sitters.indexOf(person) : -1;
    return seat < 0 ? null : seat;
  }

  /** By seat, what a bot there is called: the seat's animal, unless a person has that name. */
  get botNames(): readonly string[] {
    return (this.#botNames ??= this.#nameBots());
  }

  #nameBots(): string[] {
    const taken = this.people.map(({ name }) => name);
    const spare = ANIMALS.slice(this.sitters.length).filter((name) => !isNameTaken(name, taken));
    return this.sitters.map((_, seat) => {
      const usual = usualName(seat);
      return isNameTaken(usual, taken) ? (spare.shift() ?? uniqueName(usual, taken)) : usual;
    });
  }

  /** Whoever had the seat loses it. A bot changes places with a person who had another. */
  sit({ seat, key, name, user, reserved }: SitEntry): Person {
    if (seat >= this.sitters.length) throw new Error('It has more people than seats.');
    const person = this.personOf(key) ?? this.#newPerson(key, user ?? null);
    const [from, sitter] = [this.seatOf(person), this.sitters[seat]];
    if (from === null) person.seatedAt = this.#arrivals++;
    if (from !== seat) {
      this.vacate(seat, 'free', true);
      if (from !== null) this.sitters[from] = sitter?.isBot ? sitter : null;
      this.sitters[seat] = person;
    }
    person.name = name;
    this.#botNames = undefined;
    person.isExpected = reserved === true;
    person.isReserved ||= person.isExpected;
    person.hasLapsed = person.wasRemoved = false;
    if (!this.opener && (this.expectedOpener ?? key) === key) this.makeOpener(person);
    return person;
  }

  vacate(seat: Seat, to: 'free' | 'bot', isRemoval: boolean): void {
    if (seat >= this.sitters.length) throw new Error('A seat that it lacks is vacated.');
    const person = this.personAt(seat);
    if (person) this.#unseat(person, isRemoval);
    this.sitters[seat] = to === 'bot' ? newBot() : null;
    this.#botNames = undefined;
  }

  makeOpener(person: Person): void {
    [this.opener, this.expectedOpener] = [person, null];
  }

  /** The code is used up, and its person has one more key. */
  addDevice(hash: string, key: string): void {
    const person = this.codes.get(hash)?.person;
    if (!person) throw new Error('A code is used that was not given out.');
    this.codes.delete(hash);
    this.#people.set(key, person);
    person.hasLapsed = false;
  }

  /** At a deal. A person who has lapsed keeps the seat, and may take it back from its bot. */
  fillWithBots(): void {
    this.sitters = this.sitters.map((sitter) => sitter ?? newBot());
    for (const person of this.people) person.hasLapsed = false;
  }

  /** Those whose seats are gone move to free seats, and then to bots'. The opener always finds one. */
  resize(players: number): void {
    const homeless = this.sitters.slice(players).filter((sitter) => sitter?.isBot === false);
    this.#botNames = undefined;
    homeless.sort((a, b) => Number(b === this.opener) - Number(a === this.opener));
    this.sitters = Array.from({ length: players }, (_, seat) => this.sitters[seat] ?? null);
    for (const person of homeless) {
      const botSeat = this.sitters.findIndex((sitter) => sitter?.isBot);
      const lastResort = person === this.opener ? players - 1 : undefined;
      const seat = this.freeSeats[0] ?? (botSeat < 0 ? lastResort : botSeat);
      if (seat === undefined || person.hasLapsed) {
        this.#unseat(person, true);
      } else {
        this.vacate(seat, 'free', true);
        this.sitters[seat] = person;
      }
    }
  }

  #unseat(person: Person, isRemoval: boolean): void {
    person.wasRemoved = isRemoval;
    person.hasLapsed = person.isReserved = false;
    if (person === this.opener) this.opener = null;
    for (const [hash, code] of this.codes) if (code.person === person) this.codes.delete(hash);
  }

  #newPerson(key: string, user: string | null): Person {
    const flags = { isReserved: false, isExpected: false, hasLapsed: false, wasRemoved: false };
    const person: Person = { isBot: false, key, user, name: '', wins: 0, seatedAt: 0, ...flags };
    this.#people.set(key, person);
    return person;
  }
}
