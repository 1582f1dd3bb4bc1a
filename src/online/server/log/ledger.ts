// What the entries of a table's log add up to, short of playing the game.
import type { Seat } from '../../../index.js';
import { hashOf } from '../../deal/evidence.js';
import { Chat } from './chat.js';
import type { Entry, Opening, SitEntry, Start } from './entries.js';
import { Played } from './played.js';
import { Seating, type Person } from './seating.js';

/** What counts against the limit on moves, and what against that on changes. */
const AS_MOVES = new Set<Entry['type']>(['move', 'deal', 'owner', 'away', 'lapse', 'opener']);
const AS_CHANGES = new Set<Entry['type']>(['sit', 'vacate', 'game', 'unready', 'code']);

/** The game that is to be dealt. */
class NextDeal {
  readonly number: number;
  readonly secret: string;
  readonly hash: string;
  /** One stays when its person is no longer ready, so that nobody gets two tries at a secret. */
  readonly contributions = new Map<Person, string>();
  readonly ready = new Set<Person>();

  constructor(number: number, secret: string) {
    this.number = number;
    this.secret = secret;
    this.hash = hashOf(secret);
  }
}

export class Ledger {
  readonly opening: Opening;
  readonly seating: Seating;
  readonly chat = new Chat();
  /** Those of the next game, and during a game of that one. */
  start: Start;
  next: NextDeal;
  /** Null before the first deal of a game that the table has turned to. */
  latest: Played | null = null;
  /** Those who have left the finished game behind for the next. */
  readonly movedOn = new Set<Person>();
  readonly nonces = new Set<string>();
  /** Counts the deals and the moves of all games, so it never falls. */
  revision = 0;
  moveCount = 0;
  changeCount = 0;

  constructor(opening: Opening) {
    this.opening = opening;
    this.start = opening.start;
    this.seating = new Seating(opening.start.players, opening.botSeats, opening.opener);
    this.next = new NextDeal(0, opening.secret);
  }

  /** The game that is going on, if one is. */
  get playing(): Played | null {
    return this.latest?.isOver === false ? this.latest : null;
  }

  /** A seat that is given up during a game is free only after it. */
  get freeSeats(): Seat[] {
    return this.playing ? [] : this.seating.freeSeats;
  }

  get isEveryoneReady(): boolean {
    const { people, freeSeats } = this.seating;
    return (
      people.length > 0 && freeSeats.length === 0 && people.every((person) => this.isReady(person))
    );
  }

  isReady(person: Person | null): boolean {
    return person !== null && !person.hasLapsed && this.next.ready.has(person);
  }

  mayStart(person: Person | null): boolean {
    return person === this.seating.opener && this.isReady(person);
  }

  /** Throws for an entry that cannot follow those before it. */
  add(entry: Entry): void {
    this.#apply(entry);
    if (entry.secret)
      this.next = new NextDeal(this.next.number + Number(entry.type === 'deal'), entry.secret);
    if (entry.nonce) this.nonces.add(entry.nonce);
    if (AS_MOVES.has(entry.type)) this.moveCount++;
    if (AS_CHANGES.has(entry.type)) this.changeCount++;
  }

  #apply(entry: Entry): void {
    const { seating, next } = this;
    switch (entry.type) {
      case 'move':
        this.#dealt().addMove(entry);
        return void this.revision++;
      case 'sit':
        return this.#sit(entry);
      case 'vacate':
        seating.vacate(entry.seat, entry.to, entry.removed === true);
        return this.playing?.hand(entry.seat, null);
      case 'away':
        return void this.#dealt().away.add(entry.seat);
      case 'lapse':
        return void (this.#personAt(entry.seat).hasLapsed = true);
      case 'opener':
        return seating.makeOpener(this.#personAt(entry.seat));
      case 'code':
        return void seating.codes.set(entry.hash, {
          person: this.#personAt(entry.seat),
          until: entry.until,
        });
      case 'device':
        return seating.addDevice(entry.hash, entry.key);
      case 'say': {
        const { name, seat, text, at } = entry;
        return this.chat.add({ name, seat, text, at }, this.playing !== null);
      }
      case 'game':
        seating.resize(entry.start.players);
        [this.start, this.latest] = [entry.start, null];
        return;
      case 'rules':
        return void (this.start = entry.start);
      case 'ready': {
        const person = this.#personAt(entry.seat);
        next.contributions.set(person, entry.contribution);
        next.ready.add(person);
        return void this.movedOn.add(person);
      }
      case 'unready':
        return void next.ready.delete(this.#personAt(entry.seat));
      case 'deal':
        return this.#deal(entry.digest);
      case 'clock':
        return void (this.#dealt().clock = {
          moveCount: this.#dealt().moves.length,
          left: entry.left,
        });
      case 'end':
        return this.#end(entry.winners);
      case 'open':
      case 'owner':
    }
  }

  #sit(entry: SitEntry): void {
    const { seating, playing, next } = this;
    const isNewSeat = seating.seatOf(seating.personOf(entry.key)) !== entry.seat;
    const person = seating.sit(entry);
    playing?.hand(entry.seat, person);
    if (!isNewSeat) return;
    playing?.takenOver.add(entry.seat);
    if (!playing) this.movedOn.add(person);
    // A contribution is for one seat.
    next.contributions.delete(person);
    next.ready.delete(person);
  }

  #deal(digest: number | undefined): void {
    const { seating, next, start } = this;
    const holders = seating.sitters.map((_, seat) => seating.personAt(seat));
    const people = holders.map((person) => (this.isReady(person) ? person : null));
    const contributions = people
      .slice(0, people.findLastIndex(Boolean) + 1)
      .map((person) => (person && next.contributions.get(person)) ?? '');
    const names = seating.botNames.map((name, seat) => people[seat]?.name ?? name);
    const { number, secret, hash } = next;
    const firstRevision = ++this.revision;
    this.latest = new Played({
      number,
      start,
      secret,
      hash,
      contributions,
      people,
      holders,
      names,
      firstRevision,
      digest,
    });
    seating.fillWithBots();
    this.movedOn.clear();
  }

  /** A win counts for whoever played the seat last, and not for a person who only held it. */
  #end(winners: readonly Seat[]): void {
    const played = this.#dealt();
    played.isOver = true;
    this.chat.noteEnd();
    for (const seat of winners) {
      const sitter = this.seating.sitters[seat];
      if (sitter && (sitter.isBot || sitter === played.players[seat])) sitter.wins++;
    }
  }

  #dealt(): Played {
    if (!this.latest) throw new Error('It has a move before the deal.');
    return this.latest;
  }

  #personAt(seat: Seat): Person {
    const person = this.seating.personAt(seat);
    if (!person) throw new Error(`It has an entry for seat ${seat}, where no person sits.`);
    return person;
  }
}
