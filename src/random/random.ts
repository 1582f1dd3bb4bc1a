import seedrandom from 'seedrandom/seedrandom.js';
import { CardGameError, requireInteger } from '../errors.js';
import { deriveKey, freshSeed, requireSeed, type Seed } from './seed.js';

/** A stream of random numbers that its seed replays. */
export interface Random {
  /** A number in [0, 1). */
  next(): number;
  /** A whole number in [0, `n`), without bias. `n` is from 1 to 2³². */
  int(n: number): number;
  /** One of `items`, each as likely as the others. */
  pick<T>(items: readonly T[]): T;
  /** An independent stream that depends only on this stream's seed and on `label`. */
  fork(label: Seed): Random;
}

const UINT16 = 0x1_0000;
const UINT32 = 0x1_0000_0000;

/**
 * Makes a random stream. The same seed gives the same stream on every platform and in every
 * release. With no seed, an unguessable one is made.
 *
 * @throws A `CardGameError`: `invalid-options` for a seed that is neither a string nor a finite number.
 *
 * @example
 * ```ts
 * import { createRandom } from 'cardtable';
 *
 * const die = createRandom('friday').int(6) + 1;
 * createRandom('friday').int(6) + 1 === die; // => true
 * ```
 */
export function createRandom(seed: Seed = freshSeed()): Random {
  requireSeed('seed', seed);
  return streamOf(() => deriveKey(seed));
}

// Seeding costs as much as a thousand draws, so it waits for the first one.
function streamOf(makeKey: () => Uint8Array): Random {
  let key: Uint8Array | undefined;
  let generator: seedrandom.PRNG | undefined;
  let spareHalf = -1;

  const ownKey = (): Uint8Array => (key ??= makeKey());
  const source = (): seedrandom.PRNG =>
    (generator ??= seedrandom(String.fromCharCode.apply(null, ownKey() as never)));

  // Card games ask for small numbers, so each 32 bits of the generator serve two of them.
  function uint16(): number {
    const spare = spareHalf;
    spareHalf = -1;
    if (spare >= 0) return spare;
    const bits = source().int32();
    spareHalf = bits & 0xffff;
    return bits >>> 16;
  }

  function int(n: number): number {
    if (!(Number.isInteger(n) && n >= 1 && n <= UINT16)) return largeInt(n);
    // Lemire's method: scale 16 bits up to n, and draw again on the few that would bias the result.
    for (;;) {
      const scaled = Math.imul(uint16(), n);
      const fraction = scaled & 0xffff;
      if (fraction >= n || fraction >= UINT16 % n) return scaled >>> 16;
    }
  }

  function largeInt(n: number): number {
    requireInteger('n', n, 1, UINT32);
    for (;;) {
      const value = source().int32() >>> 0;
      if (value < UINT32 - (UINT32 % n)) return value % n;
    }
  }

  return {
    next: () => source()(),
    int,
    pick<T>(items: readonly T[]): T {
      if (!items?.length) throw new CardGameError('invalid-options', 'There is nothing to pick.');
      return items[int(items.length)] as T;
    },
    fork(label: Seed): Random {
      requireSeed('label', label);
      return streamOf(() => deriveKey(label, ownKey()));
    },
  };
}
