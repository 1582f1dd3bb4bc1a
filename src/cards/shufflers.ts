import { requireInteger } from '../errors.js';
import type { Random } from '../random/random.js';

/** Reorders `items` in place. */
export type Shuffler = <T>(items: T[], random: Random) => undefined;

/** Up to this many items, two steps of a shuffle fit well within the 16 bits of a small draw. */
const PAIRED = 128;

function swap<T>(items: T[], a: number, b: number): void {
  const item = items[a] as T;
  items[a] = items[b] as T;
  items[b] = item;
}

/**
 * The fair shuffle, and the default: every order is as likely as any other.
 *
 * @example
 * ```ts
 * import { createRandom, fisherYates } from 'cardtable';
 *
 * const seats = ['north', 'east', 'south', 'west'];
 * fisherYates(seats, createRandom('friday'));
 * ```
 */
export const fisherYates: Shuffler = (items, random) => {
  let size = items.length;
  for (; size > PAIRED; size--) swap(items, size - 1, random.int(size));
  // Random numbers are most of the cost, so one of them decides two steps.
  for (; size > 1; size -= 2) {
    const both = random.int(size * (size - 1));
    swap(items, size - 1, both % size);
    swap(items, size - 2, (both / size) | 0);
  }
};

/**
 * A shuffle that swaps the items at two random places, maybe the same one, `count` times.
 *
 * @throws A `CardGameError`: `invalid-options` unless it is given a whole number, 0 or more.
 *
 * @example
 * ```ts
 * import { Deck, createRandom, randomSwaps } from 'cardtable';
 *
 * Deck.standard().shuffle(createRandom('friday'), randomSwaps(1000));
 * ```
 */
export function randomSwaps(count: number): Shuffler {
  requireInteger('count', count, 0);
  return (items, random) => {
    if (items.length < 2) return;
    for (let i = 0; i < count; i++) swap(items, random.int(items.length), random.int(items.length));
  };
}

/**
 * A shuffle that riffles `times` times as a person does, by the Gilbert–Shannon–Reeds model.
 *
 * @throws A `CardGameError`: `invalid-options` unless it is given a whole number, 0 or more.
 *
 * @example
 * ```ts
 * import { Deck, createRandom, riffle } from 'cardtable';
 *
 * Deck.standard().shuffle(createRandom('friday'), riffle(7));
 * ```
 */
export function riffle(times: number): Shuffler {
  requireInteger('times', times, 0);
  return <T>(items: T[], random: Random) => {
    for (let i = 0; i < times; i++) {
      // A coin for each place gives the binomial cut, and makes every interleaving equally likely.
      const fromLower = items.map(() => random.int(2) === 0);
      const before = items.slice();
      let lower = 0;
      let upper = fromLower.filter(Boolean).length;
      fromLower.forEach((isLower, place) => {
        items[place] = before[isLower ? lower++ : upper++] as T;
      });
    }
  };
}
