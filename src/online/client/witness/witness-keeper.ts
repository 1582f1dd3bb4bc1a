// Decides when a client begins a witness, and when it puts one away.
import { holderOf, type Witness } from '../../deal/evidence.js';
import type { TableNews, Update } from '../../protocol.js';
import { Recorder } from './recorder.js';

export class WitnessKeeper {
  recorder: Recorder | undefined;
  readonly #tableId: string;

  constructor(tableId: string, witness: Witness | undefined) {
    this.#tableId = tableId;
    this.recorder = witness && new Recorder(witness);
  }

  /** The recorder for the next deal, with a new contribution unless it has one. Undefined if another device has contributed. */
  forNextDeal(news: TableNews, token: string | null): Recorder | undefined {
    const { next, seat } = news;
    if (!next || seat === null) return undefined;
    if (this.recorder?.number === next.number) return this.recorder;
    if (next.ready[seat]) return undefined;
    return (this.recorder = Recorder.begin(news, next, {
      seat,
      holder: holderOf(this.#tableId, token),
    }));
  }

  noteNews(news: TableNews, isFirst: boolean): void {
    const { recorder } = this;
    if (recorder && (isBehind(recorder, news, isFirst) || isVoid(recorder, news)))
      this.recorder = undefined;
  }

  noteUpdate(update: Update, news: TableNews, isCatchingUp: boolean): void {
    if (news.shown === null || news.shown < (this.recorder?.number ?? 0)) return;
    if (update.seat === null) this.recorder = undefined;
    else this.recorder?.noteShown(update, news, isCatchingUp);
  }
}

/** One that still waits for its deal is kept whatever the server says, or a server could escape a contribution that it did not like. */
const isBehind = (recorder: Recorder, { shown, next }: TableNews, isFirst: boolean): boolean =>
  recorder.number < (shown ?? next?.number ?? 0) && (isFirst || recorder.hasSeenCards);

/**
 * Whether its contribution is in no deal, since the seats or the game changed first. A server gains nothing by saying so:
 * the player must then say again that they are ready, or is told that the deal is not checked.
 */
function isVoid(recorder: Recorder, { room, next, shown, seat, settings }: TableNews): boolean {
  if (!room) return false;
  const { hash, seat: own } = recorder.agreed;
  const isDealt = shown === recorder.number;
  if (isDealt && room.dealt?.bots.includes(own)) return true;
  if (recorder.hasSeenCards) return false;
  const hashNow = isDealt ? room.dealt?.hash : next?.hash;
  return seat !== own || (settings?.start === 'ready' && hashNow !== hash);
}
