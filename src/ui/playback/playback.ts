// Shows a client's snapshots one at a time, slowly enough to follow, however fast they come.
import type { Snapshot } from '../../index.js';
import type { Look } from '../../look/types.js';
import { firstFrames, framesBetween, openingFrame, type Frame } from './frames.js';

/**
 * Draws a frame, and gives how long its cards fly and its scores are called out. A frame that `isFresh` does not follow
 * from the one before.
 */
export type Show = (frame: Frame, isFresh: boolean) => { flying: number; calling: number };

/** In milliseconds, between two pictures of a game that is being skipped. */
const SKIP_STEP = 150;

export class Playback {
  readonly #look: Look;
  readonly #pace: () => number;
  readonly #show: Show;
  /** The last that was turned into frames. */
  #reached: Snapshot;
  #frames: Frame[] = [];
  #coming: Snapshot[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isAtRoundEnd = false;
  #isSkipping = false;

  constructor(first: Snapshot, look: Look, pace: () => number, show: Show) {
    this.#reached = first;
    this.#look = look;
    this.#pace = pace;
    this.#show = show;
  }

  get isSkipping(): boolean {
    return this.#isSkipping;
  }

  /** The snapshot that the frames on screen lead to. */
  get reached(): Snapshot {
    return this.#reached;
  }

  get #latest(): Snapshot {
    return this.#coming.at(-1) ?? this.#reached;
  }

  start(): void {
    this.#startWith(firstFrames(this.#reached, this.#look));
  }

  /** Drops all that has yet to be shown, and shows this. */
  #jumpTo(snapshot = this.#latest): void {
    this.stop();
    this.#reached = snapshot;
    this.#startWith([openingFrame(snapshot, this.#look)]);
  }

  #startWith([first, ...rest]: Frame[]): void {
    this.#frames = rest;
    this.#isAtRoundEnd = rest.length > 0;
    this.#hold(this.#show(first as Frame, true).flying);
  }

  add(snapshot: Snapshot): void {
    const latest = this.#latest;
    if (snapshot === latest) return;
    const wasUndone = snapshot.revision - latest.revision !== snapshot.moveCount - latest.moveCount;
    if (wasUndone) this.#isSkipping = false;
    // On a server, a person may take a seat or leave one, and has then been told other events.
    if (wasUndone || snapshot.seat !== latest.seat) return this.#jumpTo(snapshot);
    this.#coming.push(snapshot);
    if (this.#isSkipping) return this.#skipAhead();
    this.#advance();
  }

  /** From now on, shows only the latest snapshot. */
  skip(): void {
    this.#isSkipping = true;
    this.#jumpTo();
  }

  /** Drawing every move would hold the bots up, and nobody could follow it. */
  #skipAhead(): void {
    if (this.#latest.result) this.#jumpTo();
    else this.#timer ??= setTimeout(() => this.#jumpTo(), SKIP_STEP);
  }

  /** Ends the pause on a picture that the player has seen enough of. A round's sheet stays. */
  hurry(): void {
    if (!this.#isAtRoundEnd) this.goOn();
  }

  /** Lets the player's own move be shown as soon as it comes. */
  cutPause(): void {
    if (this.#frames.length + this.#coming.length > 0) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Ends a wait: the pause after a move, or the one at the end of a round. */
  goOn(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isAtRoundEnd = false;
    this.#advance();
  }

  stop(): void {
    this.#frames = [];
    this.#coming = [];
    this.goOn();
  }

  #advance(): void {
    while (this.#timer === undefined && !this.#isAtRoundEnd) {
      const next = this.#frames.length === 0 ? this.#coming.shift() : undefined;
      if (next)
        [this.#frames, this.#reached] = [framesBetween(this.#reached, next, this.#look), next];
      const frame = this.#frames.shift();
      if (!frame) return;
      this.#isAtRoundEnd = Boolean(frame.still && frame.roundEnd);
      const { flying, calling } = this.#show(frame, false);
      if (frame.still) this.#hold(Math.max(calling, flying + this.#pace()));
      else if (frame.lines.length > 0 || flying > 0)
        this.#hold(Math.max(calling, flying, this.#pace()));
    }
  }

  #hold(milliseconds: number): void {
    const { deadline, reactionDeadline } = this.#latest;
    // Scores wait for the player, unless a clock is running in the next round.
    if (this.#isAtRoundEnd && deadline !== null)
      this.#timer = setTimeout(() => this.goOn(), Math.min(10_000, (deadline - Date.now()) / 3));
    if (milliseconds === 0 || this.#pace() === 0 || this.#isAtRoundEnd) return;
    // The player's clock must not run out on moves that they have yet to be shown.
    const isOnClock = (reactionDeadline ?? deadline) !== null && this.#latest.legalMoves.length > 0;
    this.#timer = setTimeout(() => this.goOn(), isOnClock ? milliseconds / 3 : milliseconds);
  }
}
