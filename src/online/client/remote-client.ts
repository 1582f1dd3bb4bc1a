// A client of a table on a server: it turns calls into requests, and messages into snapshots.
import { MALFORMED, refusalOf } from '../../engine/input/judge.js';
import {
  SETTINGS,
  readJson,
  readSettings,
  refuseAt,
  requireType,
} from '../../engine/input/read.js';
import { copyJson } from '../../engine/json.js';
import { requireInteger } from '../../errors.js';
import { Listeners } from '../../host/listeners.js';
import { stale, type Ruling as RulingOf } from '../../host/referee.js';
import { CardGameError, type GameTypes, type Seat, type Snapshot } from '../../index.js';
import { freshSeed } from '../../random/seed.js';
import type { Proof, Witness } from '../deal/evidence.js';
import {
  PROTOCOL,
  type Accepted,
  type Action,
  type Answer,
  type Hello,
  type Message,
  type Request,
} from '../protocol.js';
import { notAllowed } from '../refusals.js';
import { LINE_LENGTH } from '../table-settings.js';
import type { Link, LinkEvents } from './connection/link.js';
import { errorOf } from './connection/post.js';
import { Reactor } from './reactor.js';
import type { RoomClient, RoomTable } from './room-client.js';
import { HELLO_ID, Session } from './connection/session.js';
import { TableCopy } from './table-copy.js';
import { WitnessKeeper } from './witness/witness-keeper.js';

type Ruling = RulingOf<GameTypes>;

const VERDICT_CODES = ['stale', 'game-over', 'not-your-turn', 'malformed-move', 'illegal-move'];

/** How a client comes to its table. */
export interface WayIn {
  id: string;
  /** A watcher has one too, for when they sit down. */
  token: string;
  watch: boolean;
  witness: Witness | undefined;
  wish: Pick<Hello, 'name' | 'game' | 'seat' | 'resume' | 'handOver'>;
}

export class RemoteClient implements RoomClient {
  snapshot!: Snapshot;
  /** Resolves once there is a snapshot, and any contribution that needs no asking is in. */
  readonly arrived: Promise<void>;

  readonly #wayIn: WayIn;
  readonly #session: Session;
  readonly #copy = new TableCopy();
  readonly #keeper: WitnessKeeper;
  readonly #reactor = new Reactor((type, revision) =>
    this.#session.ask({ type, revision }, () => {}),
  );
  readonly #listeners = new Listeners((error) => console.error(error));
  #arrival!: { resolve(done?: Promise<unknown>): void; reject(error: unknown): void };
  /** Until a watcher asks for a seat, the server is not shown their token. */
  #showsToken: boolean;

  constructor(open: (events: LinkEvents) => Link, wayIn: WayIn) {
    this.#wayIn = wayIn;
    this.#showsToken = !wayIn.watch;
    this.#keeper = new WitnessKeeper(wayIn.id, wayIn.witness);
    this.arrived = new Promise((resolve, reject) => (this.#arrival = { resolve, reject })).then(
      () => {},
    );
    this.#session = new Session(open, () => this.#hello(), {
      onMessage: (message) => this.#receive(message),
      onStatus: () => {
        // Bots do not wait for a person who is cut off.
        this.#reactor.noteTimeLeft(null);
        if (this.snapshot) this.#tell();
        else if (this.status === 'closed') this.#arrival.reject(this.error);
      },
    });
  }

  get token(): string | null {
    const { seat, room } = this.#copy.news;
    return seat === null || room?.hasUsers ? null : this.#wayIn.token;
  }

  get table(): RoomTable {
    return this.#copy.table;
  }

  get options(): RoomClient['options'] {
    return this.table.options;
  }

  get status(): RoomClient['status'] {
    return this.#session.status;
  }

  get error(): CardGameError | null {
    return this.#session.error;
  }

  get witness(): Witness | null {
    return this.#keeper.recorder?.witness ?? null;
  }

  get proof(): Proof | null {
    // Once another game has been asked for, the witness is that game's.
    return (this.#keeper.recorder?.number ?? 0) > (this.#copy.news.shown ?? 0)
      ? null
      : this.#copy.proof;
  }

  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  readonly play = async (given: unknown, revision = this.snapshot.revision): Promise<Ruling> => {
    if (this.status === 'closed' && !this.error) return stale('You have left this table.');
    if (!Number.isSafeInteger(revision) || revision < 0) return stale();
    let move: unknown;
    try {
      move = readJson(given, MALFORMED);
    } catch (error) {
      return refusalOf(error) as Ruling;
    }
    const answer = await this.#ask({ type: 'move', move, revision }, (outcome) => {
      if (outcome.ok) this.#keeper.recorder?.noteMove(outcome.moveIndex ?? 0, move);
    });
    if (answer.ok) return { ok: true };
    const { ok, code, reason, message, text, params } = answer;
    if (!VERDICT_CODES.includes(code)) throw errorOf(answer);
    // The copy has none of the fields that the refusal lacks.
    return copyJson({ ok, code, reason, message, text, params }) as Ruling;
  };

  readonly hold = (): void => this.#reactor.hold(this.snapshot.revision);

  readonly decline = (): void => this.#reactor.decline(this.snapshot.revision);

  readonly start = async (): Promise<void> => {
    const { next } = this.#copy.news;
    if (!next) throw notAllowed('The game has started already.');
    const answer = await this.#ask({ type: 'start', number: next.number });
    if (!answer.ok && answer.code !== 'stale') throw errorOf(answer);
  };

  readonly playAgain = async (): Promise<void> => {
    const { next, seat } = this.#copy.news;
    if (!next || seat === null)
      throw notAllowed('Only a player may ask for another game, when this one is over.');
    await (this.table.settings.start === 'ready' ? this.setReady(true) : this.#contribute());
  };

  readonly setReady = async (isReady: boolean): Promise<void> => {
    requireType('isReady', isReady, 'boolean');
    if (this.table.settings.start !== 'ready')
      throw notAllowed("That needs a table that was opened with start: 'ready'.");
    if (!isReady) return this.#act({ type: 'unready' });
    // News may be on its way. To try again after a refusal would give the server a second contribution to choose from.
    await this.#require({ type: 'sync' });
    const { next, seat } = this.#copy.news;
    if (seat === null) throw notAllowed('A spectator has no seat.');
    if (!next) throw notAllowed('The cards are dealt already.');
    if (!(await this.#contribute()))
      throw notAllowed('The table changed just then. Say again whether you are ready.');
  };

  readonly sit = async (seat: Seat): Promise<void> => {
    requireInteger('seat', seat, 0);
    this.#showsToken ||= this.#copy.news.room !== undefined;
    await this.#act({ type: 'sit', seat, token: this.#wayIn.token });
  };

  readonly stand = (): Promise<void> => this.#act({ type: 'stand' });

  readonly setSeat = async (seat: Seat, to: 'free' | 'bot'): Promise<void> => {
    requireInteger('seat', seat, 0);
    if (to !== 'free' && to !== 'bot') refuseAt(SETTINGS, ['to'], "must be 'free' or 'bot'");
    await this.#act({ type: 'setSeat', seat, to });
  };

  readonly changeGame: RoomClient['changeGame'] = async (settings) => {
    const wanted = readJson(
      readSettings(settings, ['game', 'players', 'options']),
      SETTINGS,
    ) as typeof settings;
    requireType('game', wanted.game, 'string');
    requireType('players', wanted.players ?? 0, 'number');
    requireType('options', wanted.options ?? {}, 'object');
    await this.#act({ type: 'changeGame', ...wanted });
  };

  readonly say = async (text: string): Promise<void> => {
    requireType('text', text, 'string');
    // A text that is too large for a message would cost the connection.
    if (text.length > 2 * LINE_LENGTH)
      throw new CardGameError(
        'limit-reached',
        `A line may have ${LINE_LENGTH} characters at most.`,
        'lineLength',
      );
    await this.#act({ type: 'say', text });
  };

  readonly handOver = async (): Promise<string> =>
    (await this.#require({ type: 'handOver' })).deviceCode as string;

  readonly close = (): void => {
    if (this.status === 'closed') return;
    this.#session.close();
    this.#reactor.noteTimeLeft(null);
    this.#tell();
    this.#listeners.clear();
  };

  #hello(): Hello {
    const { token, wish } = this.#wayIn;
    const hello = {
      type: 'hello',
      protocol: PROTOCOL,
      token: this.#showsToken ? token : undefined,
    } as const;
    return this.snapshot
      ? { ...hello, name: wish.name, again: true, known: this.#copy.known }
      : { ...hello, ...wish };
  }

  /** `onAnswer` runs before listeners hear of the change. */
  #ask(request: Request, onAnswer?: (answer: Answer) => void): Promise<Answer> {
    return new Promise((resolve, reject) =>
      this.#session.ask(request, (outcome) => {
        if (outcome instanceof Error) return reject(outcome);
        onAnswer?.(outcome);
        resolve(outcome);
      }),
    );
  }

  async #require(request: Request): Promise<Accepted> {
    if (!this.#copy.news.room) throw notAllowed('This server is too old for that.');
    const answer = await this.#ask(request);
    if (!answer.ok) throw errorOf(answer);
    return answer;
  }

  async #act(action: Action): Promise<void> {
    await this.#require({ ...action, nonce: freshSeed().slice(0, 16) });
  }

  /** Resolves to whether the seat is now ready, or was dealt in. */
  async #contribute(): Promise<boolean> {
    const keeper = this.#keeper;
    const recorder = keeper.forNextDeal(this.#copy.news, this.token);
    if (!recorder) return true;
    const { number, contribution, hash } = recorder.agreed;
    const answer = await this.#ask({ type: 'ready', number, contribution, hash }, (outcome) => {
      // The seat's other device was first, or the game began without this seat.
      if ((!outcome.ok || outcome.isForestalled) && keeper.recorder === recorder)
        keeper.recorder = undefined;
    });
    if (!answer.ok) this.#tell();
    return answer.ok;
  }

  /** Unless the table waits for people to be ready, to take a seat is to ask for the deal. */
  #contributeUnasked(): Promise<unknown> | undefined {
    const isWaiting = this.#copy.news.shown === null && this.table.settings.start === 'full';
    return isWaiting ? this.#contribute() : undefined;
  }

  #receive({ table, update, reactionLeft, chat, reply }: Message): void {
    if (update || reactionLeft !== undefined) this.#reactor.noteTimeLeft(reactionLeft ?? null);
    else if (!table && !chat) return;
    const [isFirst, copy] = [!this.snapshot, this.#copy];
    if (table || chat) copy.noteTable(table, chat);
    if (table) this.#keeper.noteNews(copy.news, isFirst);
    if (update) this.#keeper.noteUpdate(copy.noteUpdate(update), copy.news, reply?.id === HELLO_ID);
    this.#tell();
    if (isFirst) this.#arrival.resolve(this.#contributeUnasked());
  }

  #tell(): void {
    this.snapshot = this.#copy.snapshot(this.#reactor.deadline);
    this.#listeners.tell();
  }
}
