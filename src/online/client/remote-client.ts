// Makes snapshots of what the server sends.
import { MALFORMED, refusalOf } from '../../engine/input/judge.js';
import { readJson } from '../../engine/input/read.js';
import { copyJson, freezeDeep } from '../../engine/json.js';
import { Listeners } from '../../host/listeners.js';
import { stale, type Ruling as RulingOf } from '../../host/referee.js';
import { snapshotWith } from '../../host/snapshots.js';
import { CardGameError, type GameTypes, type Snapshot } from '../../index.js';
import type { Proof, Witness } from '../deal/evidence.js';
import type { Answer, Message, Request, TableNews, Update } from '../protocol.js';
import type { Link, LinkEvents } from './link.js';
import type { OnlineClient, OnlineTable } from './online-client.js';
import { errorOf } from './post.js';
import { Reactor } from './reactor.js';
import { Recorder } from './recorder.js';
import { Session } from './session.js';

type Ruling = RulingOf<GameTypes>;

const VERDICT_CODES = ['stale', 'game-over', 'not-your-turn', 'malformed-move', 'illegal-move'];

export class RemoteClient implements OnlineClient {
  readonly token: string | null;
  snapshot!: Snapshot;
  table!: OnlineTable;
  /** Resolves once there is a snapshot, and any contribution to the first deal is in. */
  readonly arrived: Promise<void>;

  readonly #holder: string;
  readonly #session: Session;
  readonly #reactor = new Reactor((type, revision) =>
    this.#session.ask({ type, revision }, () => {}),
  );
  readonly #listeners = new Listeners((error) => console.error(error));
  #arrival!: { resolve(done?: Promise<void>): void; reject(error: unknown): void };
  #news!: TableNews;
  #update!: Omit<Update, 'events' | 'firstEvent' | 'timeLeft'> & { deadline: number | null };
  /** Snapshots share this list, so it only ever grows. */
  #events: Snapshot['events'][number][] = [];
  #proof: Proof | null = null;
  #recorder: Recorder | undefined;

  constructor(
    open: (events: LinkEvents) => Link,
    hello: Request & { type: 'hello' },
    holder: string,
    witness?: Witness,
  ) {
    this.token = hello.token ?? null;
    this.#holder = holder;
    this.#recorder = witness && new Recorder(witness);
    this.arrived = new Promise((resolve, reject) => (this.#arrival = { resolve, reject }));
    this.#session = new Session(open, hello, {
      onMessage: (message) => this.#receive(message),
      onStatus: () => {
        // Bots do not wait for a person who is cut off.
        this.#reactor.noteTimeLeft(null);
        if (this.snapshot) this.#tell();
        else if (this.status === 'closed') this.#arrival.reject(this.error);
      },
    });
  }

  get options(): OnlineClient['options'] {
    return this.table.options;
  }

  get status(): OnlineClient['status'] {
    return this.#session.status;
  }

  get error(): CardGameError | null {
    return this.#session.error;
  }

  get witness(): Witness | null {
    return this.#recorder?.witness ?? null;
  }

  get proof(): Proof | null {
    // Once another game has been asked for, the witness is that game's.
    return (this.#recorder?.number ?? 0) > (this.#news.shown ?? 0) ? null : this.#proof;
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
    const answer = await this.#ask({ type: 'move', move, revision }, ({ moveIndex = 0 }) =>
      this.#recorder?.noteMove(moveIndex, move),
    );
    if (answer.ok) return { ok: true };
    const { ok, code, reason, message, text, params } = answer;
    if (!VERDICT_CODES.includes(code)) throw errorOf(answer);
    // The copy has none of the fields that the refusal lacks.
    return copyJson({ ok, code, reason, message, text, params }) as Ruling;
  };

  readonly hold = (): void => this.#reactor.hold(this.snapshot.revision);

  readonly decline = (): void => this.#reactor.decline(this.snapshot.revision);

  readonly start = async (): Promise<void> => {
    const { next } = this.#news;
    if (!next) throw new CardGameError('not-allowed', 'The game has started already.');
    const answer = await this.#ask({ type: 'start', number: next.number });
    if (!answer.ok && answer.code !== 'stale') throw errorOf(answer);
  };

  readonly playAgain = async (): Promise<void> => {
    const { next, seat } = this.#news;
    if (!next || seat === null)
      throw new CardGameError(
        'not-allowed',
        'Only a player may ask for another game, when this one is over.',
      );
    await this.#contribute();
  };

  readonly close = (): void => {
    if (this.status === 'closed') return;
    this.#session.close();
    this.#reactor.noteTimeLeft(null);
    this.#tell();
    this.#listeners.clear();
  };

  /** `onAccepted` runs before listeners hear of the change. */
  #ask(request: Request, onAccepted?: (answer: Answer & { ok: true }) => void): Promise<Answer> {
    return new Promise((resolve, reject) =>
      this.#session.ask(request, (outcome) => {
        if (outcome instanceof Error) return reject(outcome);
        if (outcome.ok) onAccepted?.(outcome);
        resolve(outcome);
      }),
    );
  }

  async #contribute(): Promise<void> {
    const { next, seat } = this.#news;
    if (!next || seat === null) return;
    const earlier = this.#recorder?.number === next.number ? this.#recorder : undefined;
    if (next.ready[seat] && !earlier) return;
    const recorder = earlier ?? Recorder.begin(this.#news, next, { seat, holder: this.#holder });
    this.#recorder = recorder;
    const answer = await this.#ask({
      type: 'ready',
      number: next.number,
      contribution: recorder.contribution,
    });
    if (answer.ok || this.#recorder !== recorder) return;
    // The seat's other device was first, or the game began without this seat.
    this.#recorder = undefined;
    this.#tell();
  }

  #receive({ table, update, reactionLeft }: Message): void {
    if (update || reactionLeft !== undefined) this.#reactor.noteTimeLeft(reactionLeft ?? null);
    else if (!table) return;
    const isFirst = !this.snapshot;
    if (table) this.#noteNews(freezeDeep(table), isFirst);
    if (update) this.#noteUpdate(freezeDeep(update));
    this.#tell();
    if (isFirst)
      this.#arrival.resolve(this.#news.next?.number === 0 ? this.#contribute() : undefined);
  }

  #noteNews(news: TableNews, isFirst: boolean): void {
    const { seats, shown, next, kit, ...table } = news;
    this.#news = news;
    this.table = Object.freeze({ ...table, ready: next?.ready ?? null });
    // A witness is put away when its game is behind us. One that still waits for its deal is kept whatever the server
    // says, or a server could escape a contribution that it did not like.
    const recorder = this.#recorder;
    const isBehind = recorder && recorder.number < (shown ?? next?.number ?? 0);
    if (isBehind && (isFirst || recorder.hasSeenCards)) this.#recorder = undefined;
  }

  #noteUpdate({ hasOptions, proof, ...sent }: Update): void {
    const { shown, options } = this.#news;
    const update = hasOptions
      ? { ...sent, view: Object.freeze({ ...(sent.view as object), options }) }
      : sent;
    const { events, firstEvent, timeLeft, ...rest } = update;
    if (firstEvent === 0) this.#events = [];
    for (const event of events) this.#events.push(event);
    this.#update = { ...rest, deadline: timeLeft === null ? null : Date.now() + timeLeft };
    this.#proof = proof ?? null;

    if (shown === null || shown < (this.#recorder?.number ?? 0)) return;
    if (update.seat === null) this.#recorder = undefined;
    else this.#recorder?.noteShown(update, this.#news);
  }

  #tell(): void {
    const { deadline: reactionDeadline } = this.#reactor;
    this.snapshot = snapshotWith(this.#events, {
      ...this.#update,
      seats: this.#news.seats,
      ...(reactionDeadline !== undefined && { reactionDeadline }),
    });
    this.#listeners.tell();
  }
}
