// Keeps a round of practice from going round in circles. A real game has its events for that.
import { unlessUnplayable } from '../../bots/guesses.js';
import type { Random, Seat } from '../../index.js';
import type { Move } from '../../kit/definition/move-spec.js';
import type { State } from '../../kit/state/state.js';
import { traitsOf } from '../features/traits.js';
import { mix } from '../net/keys.js';
import { Position } from './position.js';

/** Trying each move first costs, so a game that cannot be given up does it only once a round has had so many. */
export const MOVES_BEFORE_CIRCLES = 100;

/** A hash of the zones. The order of a hand is left out, as it is no progress. */
function hashOf({ zones, setting }: State): number {
  const traits = traitsOf(setting.pack);
  let hash = 0;
  for (const { info, items, isFaceUp } of zones) {
    let ofZone = 0;
    for (let index = 0; index < items.length; index++) {
      const card = traits.of(items[index] as (typeof items)[number]).key + Number(isFaceUp[index]);
      ofZone = info.seenBy === 'owner' ? (ofZone + card) | 0 : mix(ofZone, card);
    }
    hash = mix(hash, ofZone);
  }
  return hash;
}

const situationOf = ({ vars, turn, waiting, scores }: State): string =>
  JSON.stringify([vars, turn, waiting, scores]);

export class Circles {
  readonly #position: Position;
  readonly #trial: Position;
  readonly #seen = new Set<number>();

  constructor(position: Position) {
    this.#position = position;
    this.#trial = Position.empty(position.game, position.state.setting, true);
  }

  /** Whether the move leads to zones that it has been asked about before, or changes nothing. */
  repeats(seat: Seat, move: Move, random: Random): boolean {
    const { game, state } = this.#position;
    const now = hashOf(state);
    const after = game['~practice'].copy(state, this.#trial.state);
    this.#seen.add(now);
    // If the rules throw, they will again when the move is really made.
    const isPlayed = unlessUnplayable(() => (this.#trial.play(seat, move, random), true));
    if (!isPlayed || after.ending) return false;
    const hash = hashOf(after);
    return hash === now ? situationOf(after) === situationOf(state) : this.#seen.has(hash);
  }
}
