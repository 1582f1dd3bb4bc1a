import type * as Courts from './pictures/courts.js';

let courts: typeof Courts | undefined;
let loading: Promise<boolean> | undefined;

/** The module of the pictures, once it has come. */
export const loadedCourts = (): typeof Courts | undefined => courts;

/**
 * Fetches the pictures of the courts, the jokers and the ace of spades, and gives whether `faceOf` now draws them. It
 * never rejects. After a failure the plain faces stay, and the next call tries again.
 */
export const loadCourts = (): Promise<boolean> =>
  (loading ??= import('./pictures/courts.js').then(
    (loaded) => {
      courts = loaded;
      return true;
    },
    () => {
      loading = undefined;
      return false;
    },
  ));
