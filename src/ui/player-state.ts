// What a player is doing at a table: the frame that they are shown, what they have picked, and what they were told.
import { createRandom, type Client, type Refusal, type Snapshot } from '../index.js';
import type { Click, Layout, Look } from '../look/types.js';
import { haveSameMoves, type Frame } from './playback/frames.js';
import { withLastLook } from './playback/stills.js';
import type { TableTexts } from './texts.js';

const LOG_LINES = 100;

export class PlayerState {
  frame: Frame;
  picked: readonly string[] = [];
  /** Why the last click led nowhere. */
  refusal: string | undefined;
  /** It stays until the player's moves change. */
  hint: { text: string; move?: unknown; stop(): void } | undefined;
  /** Oldest first. Each line has a number of its own. */
  log: { id: number; text: string }[] = [];

  readonly #client: Client;
  readonly #look: Look;
  readonly #words: TableTexts;
  readonly #redraw: () => void;
  #linesTold = 0;
  /** Snapshots before this revision have been answered, and take no second move. */
  #answeredUntil = 0;

  constructor(client: Client, look: Look, words: TableTexts, redraw: () => void) {
    this.frame = { snapshot: client.snapshot, transfers: [], lines: [] };
    this.#client = client;
    this.#look = look;
    this.#words = words;
    this.#redraw = redraw;
  }

  /** The snapshot that is shown, with no moves if it takes none now. */
  get snapshot(): Snapshot {
    const { snapshot, still } = this.frame;
    const takesMoves = !still && snapshot.revision >= this.#answeredUntil;
    return takesMoves ? snapshot : { ...snapshot, legalMoves: [] };
  }

  layOut(): Layout {
    const { still, roundEnd } = this.frame;
    if (still) return still;
    const layout = this.#look.draw({ ...this.snapshot, picked: this.picked }, this.#look.words);
    return roundEnd ? withLastLook(layout, roundEnd) : layout;
  }

  show(frame: Frame, isFresh: boolean): void {
    const isSameChoice =
      !isFresh && !frame.still && haveSameMoves(this.frame.snapshot, frame.snapshot);
    if (!isSameChoice) this.forgetChoice();
    if (frame.lines.length > 0) this.refusal = undefined;
    this.frame = frame;
    const lines = frame.lines.map((text) => ({ id: this.#linesTold++, text }));
    this.log = [...(isFresh ? [] : this.log), ...lines].slice(-LOG_LINES);
  }

  forgetChoice(): void {
    this.hint?.stop();
    this.picked = [];
    this.refusal = this.hint = undefined;
  }

  click(click: Click): void {
    const { result, legalMoves } = this.snapshot;
    if (result || this.frame.still) return;
    if (legalMoves.length > 0 && 'play' in click) return void this.#play(click.play);
    this.refusal = legalMoves.length > 0 ? click.say : this.#words.notYourTurn;
    if (legalMoves.length > 0) this.picked = click.pick ?? this.picked;
    this.#redraw();
  }

  async askForHint(): Promise<void> {
    const { snapshot } = this;
    const { seat, view, legalMoves, events, moveCount } = snapshot;
    if (seat === null || this.hint) return;
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    this.hint = { text: this.#words.seekingHint, stop };
    this.#redraw();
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
    this.#redraw();
  }

  async #play(move: unknown): Promise<void> {
    const answered = this.frame.snapshot;
    this.#answeredUntil = Infinity;
    let refusal: string | undefined;
    try {
      const verdict = await this.#client.play(move, answered.revision);
      if (!verdict.ok)
        refusal = verdict.code === 'stale' ? this.#words.tooLate : this.#explain(verdict, move);
    } catch (error) {
      // Its message may name hidden cards.
      console.error(error);
      refusal = this.#words.failed;
    }
    const { revision } = this.#client.snapshot;
    this.#answeredUntil = refusal ? 0 : revision;
    if (!refusal) this.forgetChoice();
    this.refusal = refusal;
    this.#redraw();
  }

  #explain(refusal: Refusal, move: unknown): string {
    if (refusal.code === 'not-your-turn') return this.#words.notYourTurn;
    return this.#look.words.refusal?.(refusal, move) ?? refusal.message;
  }
}
