// What a save may hold. `save()` and `loadGame` apply the same limits, so every save that is
// written can be loaded.
import { MAX_DEPTH, refuseAt, type Subject } from '../input/read.js';

export const SAVE: Subject = { code: 'invalid-save', name: 'save' };
export const SAVE_FORMAT = 1;
export const MAX_TEXT_LENGTH = 32_000_000;
export const MAX_MOVES = 500_000;

/** A move lies three levels down: in its record, in `moves`, in the save. */
const MAX_TEXT_DEPTH = MAX_DEPTH + 3;
const MAX_LISTS_AND_OBJECTS = 2_000_000;

export function refuseLength(): never {
  refuseAt(SAVE, [], `may have ${MAX_TEXT_LENGTH} characters at most`);
}

/**
 * Refuses text that no save could be. `JSON.parse` takes up to fifty bytes of memory for each
 * character of text such as `[{},{},…`, so this counts brackets and commas before anything is parsed.
 */
export function requireTextWithinLimits(text: string): void {
  if (text.length > MAX_TEXT_LENGTH) refuseLength();
  // One count for each list or object that is open at this point of the text.
  const commaCounts: number[] = [];
  let opened = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === '[' || character === '{') {
      if (commaCounts.push(0) > MAX_TEXT_DEPTH) refuseAt(SAVE, [], 'is nested too deeply');
      if (++opened > MAX_LISTS_AND_OBJECTS) {
        refuseAt(SAVE, [], `may have ${MAX_LISTS_AND_OBJECTS} lists and objects at most`);
      }
    } else if (character === ']' || character === '}') {
      commaCounts.pop();
    } else if (character === ',') {
      const commas = (commaCounts.pop() ?? 0) + 1;
      if (commas >= MAX_MOVES) {
        refuseAt(SAVE, [], `may have ${MAX_MOVES} moves, or entries in any one list, at most`);
      }
      commaCounts.push(commas);
    }
  }
}
