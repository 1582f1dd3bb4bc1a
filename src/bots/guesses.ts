// A guess at the hidden cards fits all that a seat knows, and may still be a deal that the rules were not written for,
// such as one where a seat holds the card that must lead and has passed up the lead. Bots drop such a guess.
import { isCardGameError } from '../errors.js';

/** What `play` gives; undefined if the rules throw. A real mistake in them shows when the real game comes to it. */
export function unlessUnplayable<Value>(play: () => Value): Value | undefined {
  try {
    return play();
  } catch (error) {
    // This one is about what the bot was given, such as a view that is not whole.
    if (isCardGameError(error) && error.code === 'invalid-options') throw error;
    return undefined;
  }
}
