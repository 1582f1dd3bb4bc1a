import type { Seat } from '../engine/types.js';

/** The mean score of a side, less that of the other seats; with no others, that score. */
export function leadOfSide(scores: readonly number[], side: readonly Seat[]): number {
  let lead = 0;
  for (let seat = 0; seat < scores.length; seat++) {
    const score = scores[seat] as number;
    lead += side.includes(seat) ? score / side.length : -score / (scores.length - side.length);
  }
  return lead;
}
