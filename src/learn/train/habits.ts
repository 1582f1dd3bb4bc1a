// In pure self-play every seat has the same style, and the bot never meets the positions that bolder or more timid
// players bring about. So in some rounds one seat plays as usual, and the others lean to some types of move.
import type { Random, Seat } from '../../index.js';
import type { Option } from '../features/move-features.js';

const SHARE_OF_ROUNDS = 2 / 3;

/** The most that a habit adds to a logit or takes from it. A trained policy is so sure that less changes little. */
const STRONGEST = 8;

/** The leanings of the other seats for one round. */
export class Habits {
  readonly #random: Random;
  /** The seat that has none; undefined in a round where no seat has any. */
  readonly #usualSeat: Seat | undefined;
  /** Letting a chance pass has no type. */
  readonly #byType = new Map<string | undefined, number>();

  constructor(players: number, random: Random) {
    this.#random = random;
    this.#usualSeat = random.next() < SHARE_OF_ROUNDS ? random.int(players) : undefined;
  }

  /** Adds the seat's habits to the logits, and says whether they bear on this decision. */
  sway(seat: Seat, options: readonly Option[], logits: Float64Array): boolean {
    if (this.#usualSeat === undefined || seat === this.#usualSeat) return false;
    if (options.every((option) => option?.type === options[0]?.type)) return false;
    options.forEach((option, index) => ((logits[index] as number) += this.#leaning(option?.type)));
    return true;
  }

  #leaning(type: string | undefined): number {
    const leaning = this.#byType.get(type) ?? STRONGEST * (2 * this.#random.next() - 1);
    this.#byType.set(type, leaning);
    return leaning;
  }
}
