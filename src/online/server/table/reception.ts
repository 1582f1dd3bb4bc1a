// Answers what guests ask of a table.
import { stale } from '../../../host/referee.js';
import { CardGameError, isCardGameError } from '../../../index.js';
import { freshSeed } from '../../../random/seed.js';
import type { Accepted, Action, Answer, Hello, Request } from '../../protocol.js';
import { notAllowed } from '../../refusals.js';
import type { Context } from '../context.js';
import { startOf, type WantedGame } from '../games/starts.js';
import { requireWithin } from '../limits.js';
import type { Entry } from '../log/entries.js';
import { problemOf, rulesFailed } from '../problems.js';
import { requireMayOpen } from '../site/hooks.js';
import {
  entryOfArrival,
  hashOfCode,
  keyOf,
  newCode,
  refuseCodesForUsers,
  requireChangeLeft,
} from './people/arrivals.js';
import type { Guest } from './guest.js';
import type { LiveTable } from './live-table.js';
import { readerOf } from './messages.js';
import * as seats from './people/seat-actions.js';
import { Talk } from './people/talk.js';

type RequestOf<Type> = Request & { type: Type };

/** A request that is being answered. */
interface Asked extends seats.Asking {
  id: number;
}

const CODE_MILLISECONDS = 2 * 60 * 1000;

export class Reception {
  readonly table: LiveTable;
  readonly #context: Context;
  readonly #talk = new Talk();

  constructor(table: LiveTable, context: Context) {
    this.table = table;
    this.#context = context;
  }

  /** Throws the refusal, if there is one. */
  admit(guest: Guest, id: number, hello: Hello): void {
    const { table } = this;
    const { ledger, presence, match } = table;
    if ((hello.game ?? ledger.start.game) !== ledger.start.game)
      throw new CardGameError(
        'invalid-options',
        `rules are not those of this table, which is for ${ledger.start.game}.`,
      );
    guest.protocol = hello.protocol ?? 1;
    guest.name = hello.name;
    guest.key = hello.token === undefined ? null : keyOf(guest, hello.token, ledger.seating);
    const entry = entryOfArrival(guest, hello, ledger, this.#context);
    this.#requireRoom(guest, entry);

    const { known } = hello;
    if (
      match &&
      known?.number === match.played.deal.number &&
      known.events <= match.game.eventCount
    )
      guest.told = { match, reader: known.seat, moveCount: -1, events: known.events };
    presence.guests.add(guest);
    const isSeatChange = entry?.type === 'sit' && presence.seatedAs(guest)?.hasLapsed !== false;
    table.change(isSeatChange ? seats.clearingReadiness(entry, ledger) : entry, {
      guest,
      id,
      answer: { ok: true },
    });
  }

  receive(guest: Guest, id: number, request: Exclude<Request, { type: 'hello' | 'ping' }>): void {
    const { ledger, presence, settings, stopped } = this.table;
    if (stopped) return;
    const asked = { guest, id, ledger, presence, limits: settings.limits };
    try {
      switch (request.type) {
        case 'move':
          return this.#move(asked, request);
        case 'hold':
        case 'decline':
          return this.#react(asked, request);
        case 'ready':
          return this.#ready(asked, request);
        case 'start':
          return this.#start(asked, request);
        case 'handOver':
          return this.#handOver(asked);
        case 'sync':
          return this.#reply(asked, { ok: true });
        default:
          return this.#act(asked, request);
      }
    } catch (error) {
      this.#refuse(asked, error);
    }
  }

  #requireRoom(guest: Guest, entry: Entry | undefined): void {
    const { presence, ledger, settings } = this.table;
    const person =
      entry?.type === 'device'
        ? ledger.seating.codes.get(entry.hash)?.person
        : presence.seatedAs(guest);
    if (person || entry)
      requireWithin(
        settings.limits,
        'connectionsPerSeat',
        (person ? presence.connectionsOf(person) : 0) + 1,
      );
    else requireWithin(settings.limits, 'watchersPerTable', presence.watchers + 1);
  }

  #move(asked: Asked, { move, revision }: RequestOf<'move'>): void {
    const { table } = this;
    const { guest, id } = asked;
    const { match } = table;
    const notNow = (message: string): void =>
      this.#reply(asked, { ok: false, code: 'not-your-turn', message });
    if (!match) return notNow('The cards are not dealt yet.');
    const seat = readerOf(guest, table, match);
    if (seat === null) return notNow('A spectator cannot move.');
    const moveIndex = match.played.indexOfAnswer(seat, revision, move);
    if (moveIndex !== undefined) return this.#reply(asked, { ok: true, moveIndex });
    try {
      // A move that is made is answered as it is recorded.
      const ruling = table.matches.play(seat, { guest, id, move, revision });
      if (!ruling.ok) this.#reply(asked, ruling);
    } catch (error) {
      table.survive(error);
      throw rulesFailed();
    }
  }

  /** Nothing is stored for it: a table that is woken gives the time anew. */
  #react(asked: Asked, { type, revision }: RequestOf<'hold' | 'decline'>): void {
    const { match, ledger } = this.table;
    if (revision !== ledger.revision) return this.#reply(asked, stale());
    const seat = readerOf(asked.guest, this.table, match);
    if (seat !== null) match?.runner.reactions[type === 'hold' ? 'hold' : 'end'](seat);
    this.#reply(asked, { ok: true });
  }

  #ready(asked: Asked, { number, contribution, hash }: RequestOf<'ready'>): void {
    const { next, latest, playing, seating, opening } = asked.ledger;
    const seat = seats.seatOf(asked);
    if (latest?.deal.number === number && latest.deal.contributions[seat] === contribution)
      return this.#reply(asked, { ok: true });
    const isOfOtherSecret = opening.settings.start === 'ready' && hash !== next.hash;
    if (number !== next.number || playing || isOfOtherSecret) return this.#reply(asked, stale());

    const person = seating.personAt(seat);
    const earlier = (person && next.contributions.get(person)) ?? contribution;
    const isForestalled = earlier !== contribution;
    if (isForestalled && asked.guest.protocol < 2) return this.#reply(asked, stale());
    const entry: Entry | undefined = asked.ledger.isReady(person)
      ? undefined
      : { type: 'ready', seat, contribution: earlier };
    this.#accept(asked, entry, isForestalled ? { ok: true, isForestalled } : { ok: true });
  }

  #start(asked: Asked, { number }: RequestOf<'start'>): void {
    const { guest, id, ledger, presence } = asked;
    if (number !== ledger.next.number || ledger.playing) return this.#reply(asked, stale());
    if (!ledger.mayStart(presence.seatedAs(guest)))
      throw notAllowed(
        'Only the opener may start early, and only once they are ready or have asked to play again.',
      );
    this.table.dealEarly({ guest, id, answer: { ok: true } });
  }

  #handOver(asked: Asked): void {
    const { guest, ledger, limits } = asked;
    refuseCodesForUsers(guest);
    const seat = seats.seatOf(asked);
    requireChangeLeft(ledger, limits);
    const deviceCode = newCode();
    const [hash, until] = [hashOfCode(deviceCode, ledger), Date.now() + CODE_MILLISECONDS];
    this.#accept(asked, { type: 'code', seat, hash, until }, { ok: true, deviceCode });
  }

  #act(asked: Asked, action: Action & { nonce: string }): void {
    const { guest, ledger } = asked;
    const { nonce } = action;
    const accept = (entry?: Entry): void => this.#accept(asked, entry && { ...entry, nonce });
    if (ledger.nonces.has(nonce)) return accept();
    switch (action.type) {
      case 'sit': {
        const key = guest.key ?? keyOf(guest, action.token, ledger.seating);
        const entry = seats.sit(asked, key, action.seat);
        guest.key = key;
        return accept(entry);
      }
      case 'stand':
        return accept(seats.stand(asked));
      case 'unready':
        return accept(seats.unready(asked));
      case 'setSeat':
        return accept(seats.setSeat(asked, action.seat, action.to));
      case 'say':
        return accept(this.#talk.entryOf(asked, action.text));
      case 'changeGame':
        return void this.#changeGame(asked, action).then(accept, (error) =>
          this.#refuse(asked, error),
        );
    }
  }

  async #changeGame(
    asked: Asked,
    wanted: WantedGame & { nonce: string },
  ): Promise<Entry | undefined> {
    const { guest, ledger } = asked;
    const { settings } = this.#context;
    seats.requireMayChangeGame(asked);
    const start = startOf(wanted, settings, ledger.start.players);
    await requireMayOpen(guest.user, { ...ledger.opening, start }, settings);
    // The table may have gone on while the site was asked.
    if (ledger.nonces.has(wanted.nonce)) return undefined;
    seats.requireMayChangeGame(asked);
    return { type: 'game', start, secret: freshSeed() };
  }

  #accept({ guest, id }: Asked, entry: Entry | undefined, answer: Accepted = { ok: true }): void {
    this.table.change(entry, { guest, id, answer });
  }

  #refuse(asked: Asked, error: unknown): void {
    if (!isCardGameError(error)) this.table.survive(error);
    this.#reply(asked, { ok: false, ...problemOf(isCardGameError(error) ? error : rulesFailed()) });
  }

  #reply({ guest, id }: Asked, answer: Answer): void {
    this.table.outbox.reply({ guest, id, answer });
  }
}
