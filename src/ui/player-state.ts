// What a player is doing at a table: the frame that they are shown, what they have picked, and what they were told.
import { HIDDEN, createRandom, type Client, type Refusal, type Snapshot } from '../index.js';
import type { Click, Layout, Look } from '../look/types.js';
import { HandOrder } from './input/hand-order.js';
import { haveSameMoves, type Frame } from './playback/frames.js';
import { firstMoverSince } from './playback/history.js';
import { withLastLook } from './playback/stills.js';
import type { TableTexts } from './texts.js';
import { nameOf } from './view/names.js';

const LOG_LINES = 100;
/** In milliseconds. A move that is answered sooner is never drawn as pending. */
const AT_ONCE = 10;

export interface PlayerListener {
  redraw(): void;
  /** A move is being sent. */
  sending(): void;
  /** It has been taken or refused. */
  answered(isTaken: boolean): void;
  /** The player has been told why a click leads nowhere. */
  refused(): void;
}

export class PlayerState {
  frame: Frame;
  picked: readonly string[] = [];
  /** Why the last click led nowhere. */
  refusal: string | undefined;
  /** It stays until the player's moves change. */
  hint: { text: string; move?: unknown; stop(): void } | undefined;
  /** Oldest first. Each line has a number of its own. */
  log: { id: number; text: string }[] = [];
  /** The codes that have come into the hand since the player's last move. */
  fresh = new Set<string>();
  /** A move that has been sent, and not yet answered. */
  pending: { move: unknown } | undefined;
  readonly handOrder = new HandOrder();

  readonly #client: Client;
  readonly #look: Look;
  readonly #words: TableTexts;
  readonly #listener: PlayerListener;
  #linesTold = 0;
  /** The number of the first line since the player's last move. */
  #firstNews = 0;
  /** Snapshots before this revision have been answered, and take no second move. */
  #answeredUntil = 0;

  constructor(client: Client, look: Look, words: TableTexts, listener: PlayerListener) {
    this.frame = { snapshot: client.snapshot, transfers: [], lines: [] };
    this.#client = client;
    this.#look = look;
    this.#words = words;
    this.#listener = listener;
  }

  /** The snapshot that is shown, with no moves if it takes none now. */
  get snapshot(): Snapshot {
    const { snapshot, still } = this.frame;
    const takesMoves = !still && !this.pending && snapshot.revision >= this.#answeredUntil;
    return takesMoves ? snapshot : { ...snapshot, legalMoves: [] };
  }

  /** The lines since the player's last move, or else the last that there is. */
  get news(): string[] {
    const since = this.log.filter(({ id }) => id >= this.#firstNews);
    return (since.length > 0 ? since : this.log.slice(-1)).map(({ text }) => text);
  }

  layOut(picked = this.picked): Layout {
    const { still, roundEnd } = this.frame;
    const { snapshot } = this;
    const drawn =
      still ??
      this.#look.draw({ ...snapshot, picked: this.pending ? [] : picked }, this.#look.words);
    const layout = roundEnd && !still ? withLastLook(drawn, roundEnd) : drawn;
    return this.handOrder.apply(layout, snapshot.seat);
  }

  show(frame: Frame, isFresh: boolean): void {
    const isSameChoice =
      !isFresh && !frame.still && haveSameMoves(this.frame.snapshot, frame.snapshot);
    if (!isSameChoice) this.forgetChoice();
    if (frame.lines.length > 0) this.refusal = undefined;
    this.frame = frame;
    if (isFresh || (frame.snapshot.seat === null && frame.lines.length > 0))
      this.#firstNews = this.#linesTold + (frame.oldLines ?? 0);
    const lines = frame.lines.map((text) => ({ id: this.#linesTold++, text }));
    this.log = [...(isFresh ? [] : this.log), ...lines].slice(-LOG_LINES);
    this.#noteNewCards(frame, isFresh);
  }

  #noteNewCards({ transfers, snapshot, roundEnd }: Frame, isFresh: boolean): void {
    if (isFresh || roundEnd) this.fresh.clear();
    const isDeal = transfers.some(({ cause }) => cause === 'deal');
    for (const { to, cards } of isDeal ? [] : transfers)
      if (to.seat === snapshot.seat) for (const code of cards) this.fresh.add(code);
    this.fresh.delete(HIDDEN);
  }

  forgetChoice(): void {
    this.hint?.stop();
    this.picked = [];
    this.refusal = this.hint = undefined;
  }

  click(click: Click): void {
    const { result, legalMoves } = this.snapshot;
    if (result || this.frame.still || this.pending) return;
    if (legalMoves.length === 0) return this.refuse(this.#words.notYourTurn);
    if ('play' in click) return void this.#play(click.play);
    this.picked = click.pick ?? this.picked;
    if (click.say !== undefined) return this.refuse(click.say);
    this.refusal = undefined;
    this.#listener.redraw();
  }

  refuse(why: string): void {
    this.refusal = why;
    this.#listener.refused();
    this.#listener.redraw();
  }

  async askForHint(): Promise<void> {
    const { snapshot } = this;
    const { seat, view, legalMoves, events, moveCount } = snapshot;
    if (seat === null || this.hint) return;
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    this.hint = { text: this.#words.seekingHint, stop };
    this.#listener.redraw();
    let found: { text: string; move?: unknown };
    try {
      const input = { seat, view, legalMoves, events, random: createRandom(moveCount) };
      const move = await this.#look.hint?.(input, controller.signal);
      found = {
        move,
        text: this.#words.fill(this.#words.hintIs, { move: this.#look.words.move(move, snapshot) }),
      };
    } catch (error) {
      if (!controller.signal.aborted) console.error(error);
      found = { text: this.#words.noHint };
    }
    if (controller.signal.aborted) return;
    this.hint = { ...found, stop };
    this.#listener.redraw();
  }

  async #play(move: unknown): Promise<void> {
    const answered = this.frame.snapshot;
    this.pending = { move };
    this.#listener.sending();
    const timer = setTimeout(() => this.#listener.redraw(), AT_ONCE);
    let refusal: string | undefined;
    try {
      const verdict = await this.#client.play(move, answered.revision);
      if (!verdict.ok)
        refusal = verdict.code === 'stale' ? this.#tooLate(answered) : this.#explain(verdict, move);
    } catch (error) {
      // Its message may name hidden cards.
      console.error(error);
      refusal = this.#words.failed;
    }
    clearTimeout(timer);
    this.pending = undefined;
    if (refusal === undefined) {
      this.#answeredUntil = this.#client.snapshot.revision;
      this.#firstNews = this.#linesTold;
      this.fresh.clear();
      this.forgetChoice();
    }
    this.#listener.answered(refusal === undefined);
    if (refusal !== undefined) this.refuse(refusal);
  }

  #tooLate(answered: Snapshot): string {
    const [words, { snapshot }] = [this.#words, this.#client];
    const first = firstMoverSince(answered, snapshot);
    if (first === undefined || first === snapshot.seat || !snapshot.seats[first])
      return words.tooLate;
    return words.fill(words.wasFirst, { name: nameOf(first, snapshot, words) });
  }

  #explain(refusal: Refusal, move: unknown): string {
    if (refusal.code === 'not-your-turn') return this.#words.notYourTurn;
    return this.#look.words.refusal?.(refusal, move) ?? refusal.message;
  }
}
