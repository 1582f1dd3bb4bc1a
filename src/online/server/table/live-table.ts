// A table while people are at it. Each change is made in memory, appended to the log, and only then told.
import { sameJson } from '../../../engine/json.js';
import { stale } from '../../../host/referee.js';
import { usualName } from '../../../words/seat-names.js';
import { CardGameError, type SavedGame, type Seat } from '../../../index.js';
import { freshSeed } from '../../../random/seed.js';
import { hashOf } from '../../deal/evidence.js';
import { isKitGame } from '../../deal/kit-fields.js';
import type { Answer, Message, Request } from '../../protocol.js';
import type { Store } from '../../stores/store.js';
import type { HostedGame } from '../games.js';
import { limitReached, requireWithin } from '../limits.js';
import { problemOf, rulesFailed, storeIsDown, unavailable } from '../problems.js';
import type { Settings } from '../settings.js';
import type { Entry } from './entries.js';
import { Journal } from './journal.js';
import type { Ledger } from './ledger.js';
import { Match } from './match.js';
import { messageFor, reactionLeftFor, type Guest } from './messages.js';
import { readName } from './requests.js';

export interface Context {
  settings: Settings;
  store: Store;
  /** These two tell `onError`, but not each time that a client tries again. */
  onStoreError(error: unknown): void;
  onLaterTable(error: unknown): void;
}

type RequestOf<Type> = Request & { type: Type };

/** A request that is being answered. */
interface Asked {
  guest: Guest;
  id: number;
}

const STALE: Answer = stale();

export const takenOver = (): CardGameError =>
  unavailable('The table has moved to another process.');

export class LiveTable {
  readonly ledger: Ledger;
  readonly guests = new Set<Guest>();
  readonly journal: Journal;
  /** The place in the log of its claim. A later claim is a newer owner's. */
  readonly claimedAt: number;
  readonly isKit: boolean;
  match: Match | null = null;
  /** Why it takes no more requests. */
  stopped: CardGameError | undefined;

  readonly #id: string;
  readonly #settings: Settings;
  readonly #hosted: HostedGame;
  #moving: (Asked & RequestOf<'move'>) | undefined;

  /** Throws if the latest game does not replay. */
  constructor(
    id: string,
    ledger: Ledger,
    length: number,
    hosted: HostedGame,
    { settings, store, onStoreError }: Context,
  ) {
    this.#id = id;
    this.ledger = ledger;
    this.claimedAt = length;
    this.isKit = isKitGame(hosted.rules);
    this.#hosted = hosted;
    this.#settings = settings;
    this.journal = new Journal(store, id, length, (error) => {
      if (error) onStoreError(error);
      this.stop(error ? storeIsDown() : takenOver());
    });
    this.#startMatch();
  }

  /** Tells the log that this process has the table, and once that is stored, calls `announce`. */
  claim(announce: () => void): void {
    this.#record({ type: 'owner' });
    this.journal.afterwards(announce);
    // The last owner may have stopped between the last contribution and the deal.
    if (this.ledger.isEveryoneReady) this.#deal();
  }

  /** Throws the refusal, if there is one. */
  admit(guest: Guest, id: number, { token, name, game, protocol = 1 }: RequestOf<'hello'>): void {
    const { limits } = this.#settings;
    const { id: own } = this.#hosted.rules;
    if ((game ?? own) !== own)
      throw new CardGameError(
        'invalid-options',
        `rules are not those of this table, which is for ${own}.`,
      );
    const seat = token === undefined ? null : this.#seatFor(hashOf(token), name);
    const others = [...this.guests].filter((other) => other.seat === seat).length;
    requireWithin(limits, seat === null ? 'watchersPerTable' : 'connectionsPerSeat', others + 1);
    guest.seat = seat;
    guest.protocol = protocol;
    this.guests.add(guest);
    this.#notePresence();
    this.#tell(seat === null ? [guest] : this.guests, true, { guest, id });
  }

  dismiss(guest: Guest): void {
    if (!this.guests.delete(guest)) return;
    this.restIfEmpty();
    this.#notePresence();
    if (guest.seat !== null) this.#tell(this.guests, true);
  }

  /** Bots and clocks do not run for nobody. */
  restIfEmpty(): void {
    if (this.guests.size === 0) this.stop(unavailable('The table was resting.'));
  }

  receive(guest: Guest, id: number, request: Exclude<Request, { type: 'hello' | 'ping' }>): void {
    const asked = { guest, id };
    if (this.stopped) return;
    if (request.type === 'move') this.#move(asked, request);
    else if (request.type !== 'ready' && request.type !== 'start') this.#react(asked, request);
    else if (request.type === 'ready' && this.ledger.hasContribution(guest.seat, request))
      this.#reply(asked, { ok: true });
    else if (request.number !== this.ledger.next.number || this.isPlaying)
      this.#reply(asked, STALE);
    else if (request.type === 'ready') this.#ready(asked, request.contribution);
    else this.#start(asked);
  }

  /** Sends everyone away. What is on its way to the store may still get there. */
  stop(reason: CardGameError): void {
    this.stopped ??= reason;
    this.match?.close();
    const guests = [...this.guests];
    this.guests.clear();
    for (const guest of guests) guest.close(this.stopped);
  }

  get isPlaying(): boolean {
    return this.match !== null && !this.match.game.result;
  }

  #seatFor(tokenHash: string, givenName: string | undefined): Seat {
    const { people, freeSeats } = this.ledger;
    const known = people.findIndex((person) => person.tokenHash === tokenHash);
    if (known >= 0) return known;
    if (freeSeats === 0)
      throw new CardGameError('table-full', 'Every seat is taken, but you may watch.');
    const name = readName(givenName, this.#settings.limits) ?? usualName(people.length);
    this.#record({ type: 'sit', tokenHash, name });
    return people.length - 1;
  }

  #ready(asked: Asked, contribution: string): void {
    const { seat } = asked.guest;
    if (seat === null)
      return this.#reply(asked, {
        ok: false,
        code: 'not-allowed',
        message: 'A spectator has no seat.',
      });
    if (this.ledger.next.contributions[seat]) return this.#reply(asked, STALE);
    this.#record({ type: 'ready', seat, contribution });
    if (this.ledger.isEveryoneReady) this.#deal();
    this.#tell(this.guests, true, asked);
  }

  #start(asked: Asked): void {
    const message =
      'Only whoever opened the table may start early, and after a game only once they have asked to play again.';
    if (!this.ledger.mayStart(asked.guest.seat))
      return this.#reply(asked, { ok: false, code: 'not-allowed', message });
    this.#deal();
    this.#tell(this.guests, true, asked);
  }

  #deal(): void {
    const entry: Entry = { type: 'deal', secret: freshSeed() };
    this.ledger.add(entry);
    try {
      this.#startMatch();
      this.journal.append(entry, !this.isPlaying);
    } catch (error) {
      this.#fail(error);
    }
  }

  #startMatch(): void {
    const { latest, opening } = this.ledger;
    this.match?.close();
    this.match =
      latest &&
      new Match(latest, {
        hosted: this.#hosted,
        opening,
        pace: this.#settings.pace,
        reactionSeconds: this.#settings.reactionSeconds,
        onReaction: (seat) => this.#tellReaction(seat),
        onMove: (record) => this.#noteMove(record),
        onError: (error) => this.#survive(error),
      });
    this.#notePresence();
  }

  #notePresence(): void {
    if (!this.stopped) this.match?.setPresent([...this.guests].map(({ seat }) => seat));
  }

  /** Nothing is stored for it: a table that is woken gives the time anew. */
  #react(asked: Asked, { type, revision }: RequestOf<'hold' | 'decline'>): void {
    if (revision !== this.ledger.revision) return this.#reply(asked, STALE);
    this.match?.react(asked.guest.seat, type);
    this.#reply(asked, { ok: true });
  }

  /** Only the seat itself hears of its wait. To others, even an empty message would tell that it may move. */
  #tellReaction(seat: Seat): void {
    for (const guest of this.guests) {
      const reactionLeft = guest.seat === seat ? reactionLeftFor(guest) : undefined;
      if (reactionLeft !== undefined) this.#send(guest, { reactionLeft });
    }
  }

  #move(asked: Asked, request: RequestOf<'move'>): void {
    const { match, ledger } = this;
    const { move, revision } = request;
    if (!match)
      return this.#reply(asked, {
        ok: false,
        code: 'not-your-turn',
        message: 'The cards are not dealt yet.',
      });
    const seat = match.readerAt(asked.guest.seat);
    const moveIndex = seat === null ? undefined : ledger.indexOfAnswer(seat, revision, move);
    if (moveIndex !== undefined) return this.#reply(asked, { ok: true, moveIndex });

    // A move that is made is answered by #noteMove, before `play` returns.
    this.#moving = { ...asked, ...request };
    const verdict = match.play(seat, move, revision);
    this.#moving = undefined;
    verdict.then(
      (refusal) => refusal.ok || this.#reply(asked, refusal),
      (error) => {
        this.#survive(error);
        this.#reply(asked, { ok: false, ...problemOf(rulesFailed()) });
      },
    );
  }

  #noteMove(record: SavedGame['moves'][number]): void {
    const { ledger, match } = this;
    const moving = this.#moving;
    const sent = moving && !sameJson(moving.move, record.move) ? moving.move : undefined;
    const entry: Entry = { type: 'move', ...record, revision: moving?.revision, sent };
    const answer: Answer = { ok: true, moveIndex: match?.deal.moves.length };
    ledger.add(entry);
    // The messages are made first, so that a move whose view or events throw is not stored.
    const send = this.#prepare(this.guests, !this.isPlaying, moving, answer);
    if (!send) return;
    this.journal.append(entry, !this.isPlaying);
    this.journal.afterwards(send);
    if (ledger.used < this.#settings.limits.movesPerTable) return;
    this.stopped = limitReached(this.#settings.limits, 'movesPerTable');
    match?.close();
    this.journal.afterwards(() => this.stop(this.stopped as CardGameError));
  }

  #record(entry: Entry): void {
    this.ledger.add(entry);
    this.journal.append(entry, this.match !== null && !this.isPlaying);
  }

  #tell(guests: Iterable<Guest>, hasNews: boolean, asked?: Asked): void {
    const send = this.#prepare(guests, hasNews, asked, { ok: true });
    if (send) this.journal.afterwards(send);
  }

  /** Writes each guest's message as things stand now, and gives the function that sends them; or none if the table has stopped. */
  #prepare(
    guests: Iterable<Guest>,
    hasNews: boolean,
    asked: Asked | undefined,
    answer: Answer,
  ): (() => void) | undefined {
    if (this.stopped) return undefined;
    try {
      const letters = [...guests].map((guest) => {
        const message = messageFor(guest, this, hasNews);
        if (guest === asked?.guest) message.reply = { id: asked.id, ...answer };
        return { guest, text: JSON.stringify(message) };
      });
      return () => letters.forEach(({ guest, text }) => guest.send(text));
    } catch (error) {
      return void this.#fail(error);
    }
  }

  #reply({ guest, id }: Asked, answer: Answer): void {
    this.#send(guest, { reply: { id, ...answer } });
  }

  #send(guest: Guest, message: Message): void {
    this.journal.afterwards(() => guest.send(JSON.stringify(message)));
  }

  /** A throw as a rule leaves the game as it was. If it has left a move that the log lacks, the table cannot go on. */
  #survive(error: unknown): void {
    if (this.match?.game.moveCount === this.match?.deal.moves.length) this.#report(error);
    else this.#fail(error);
  }

  #fail(error: unknown): void {
    this.#report(error);
    this.stop(rulesFailed());
  }

  #report(cause: unknown): void {
    this.#settings.onError(new Error(`Table ${this.#id} met a fault.`, { cause }));
  }
}
