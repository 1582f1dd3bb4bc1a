// Makes the moves that a look says need no player.
import { createRandom, type Snapshot } from '../../index.js';

/** In milliseconds. Among people, an answer that came at once would tell them that there was no choice. */
const PERSONS_TIME = { least: 900, most: 3200 };

export class AutoMover {
  readonly #pace: () => number;
  readonly #play: (move: unknown) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #last: Pick<Snapshot, 'revision' | 'moveCount'> | undefined;
  /** The snapshot that is left to the player: one that an undo led to, or that has had its move. */
  #skipped: number | undefined;

  constructor(pace: () => number, play: (move: unknown) => void) {
    this.#pace = pace;
    this.#play = play;
  }

  /** Call it after each redraw, with the move that is due, if any. */
  follow({ revision, moveCount, legalMoves, seats, seat }: Snapshot, move: unknown): void {
    const last = this.#last ?? { revision, moveCount };
    this.#last = { revision, moveCount };
    const amongPeople = seats.some(({ bot }, other) => !bot && other !== seat);
    // Only an undo raises the revision without adding a move. Making the move again would defeat it.
    if (revision - last.revision > moveCount - last.moveCount) this.#skipped = revision;

    const isDue = move !== undefined && legalMoves.length > 0 && revision !== this.#skipped;
    if (!isDue || revision !== last.revision) this.stop();
    if (!isDue || this.#timer !== undefined) return;
    // A patience may have forty such moves in a row, and nobody else's to tell them from.
    const share = seats.length === 1 ? 0.25 : 1;
    const { least, most } = PERSONS_TIME;
    this.#timer = setTimeout(
      () => {
        [this.#timer, this.#skipped] = [undefined, revision];
        this.#play(move);
      },
      amongPeople ? least + createRandom().int(most - least) : this.#pace() * share,
    );
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
