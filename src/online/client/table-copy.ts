// What a client knows of its table, put together from what the server has sent.
import { freezeDeep } from '../../engine/json.js';
import type { StandInMove } from '../../host/client.js';
import { snapshotWith } from '../../host/snapshots.js';
import type { Snapshot } from '../../index.js';
import type { Proof } from '../deal/evidence.js';
import type { Hello, Message, TableNews, Update } from '../protocol.js';
import { LINES_SHOWN, USUAL_SETTINGS, type ChatLine } from '../table-settings.js';
import type { RoomTable } from './room-client.js';

export class TableCopy {
  news!: TableNews;
  table!: RoomTable;
  proof: Proof | null = null;

  #update:
    (Omit<Update, 'events' | 'firstEvent' | 'timeLeft'> & { deadline: number | null }) | undefined;
  /** Snapshots share this list, so it only ever grows. */
  #events: Snapshot['events'][number][] = [];
  #standIns: readonly StandInMove[] = [];
  #chat: readonly ChatLine[] = [];

  /** What the server need not send again. */
  get known(): Hello['known'] {
    const number = this.news?.shown ?? null;
    return number === null || !this.#update
      ? undefined
      : { number, seat: this.#update.seat, events: this.#events.length };
  }

  noteTable(news: Message['table'], chat: Message['chat']): void {
    if (chat)
      this.#chat = freezeDeep(
        [...(chat.isWhole ? [] : this.#chat), ...chat.lines].slice(-LINES_SHOWN),
      );
    this.news = { ...this.news, ...freezeDeep(news) };
    const { seats, shown, next, kit, room, ...terms } = this.news;
    // A server of 0.2.0 tells nothing of the room.
    this.table = freezeDeep({
      ...terms,
      ready: next?.ready ?? null,
      settings: terms.settings ?? USUAL_SETTINGS,
      opener: room?.opener ?? null,
      teams: terms.teams ?? null,
      watchers: room?.watchers ?? 0,
      wins: room?.wins ?? seats.map(() => 0),
      chat: this.#chat,
      removed: room?.removed ?? false,
      lineUp: shown === null ? null : (room?.dealt?.names ?? seats.map(({ name }) => name)),
    });
  }

  /** Gives the update whole, as the reader was shown it. */
  noteUpdate(sent: Update): Update {
    const { hasOptions, proof, standIns = [], ...bare } = freezeDeep(sent);
    const { options } = this.news;
    const update = hasOptions
      ? { ...bare, view: Object.freeze({ ...(bare.view as object), options }) }
      : bare;
    const { events, firstEvent, timeLeft, ...rest } = update;
    if (firstEvent === 0) this.#events = [];
    for (const event of events) this.#events.push(event);
    this.#noteStandIns(standIns, update);
    this.#update = { ...rest, deadline: timeLeft === null ? null : Date.now() + timeLeft };
    this.proof = proof ?? null;
    return update;
  }

  snapshot(reactionDeadline: number | undefined): Snapshot {
    return snapshotWith(this.#events, {
      ...(this.#update as Snapshot),
      seats: this.news.seats,
      ...(reactionDeadline !== undefined && { reactionDeadline }),
      ...(this.#standIns.length > 0 && { standIns: this.#standIns }),
    });
  }

  /** After a reconnection, those that are known come again. */
  #noteStandIns(sent: readonly StandInMove[], { revision, moveCount, view }: Update): void {
    const before = this.#update;
    const isSameGame =
      view !== null && before && before.revision - before.moveCount === revision - moveCount;
    if (!isSameGame) this.#standIns = [];
    const last = this.#standIns.at(-1)?.moveIndex ?? -1;
    if (sent.length > 0)
      this.#standIns = Object.freeze([
        ...this.#standIns,
        ...sent.filter(({ moveIndex }) => moveIndex > last),
      ]);
  }
}
