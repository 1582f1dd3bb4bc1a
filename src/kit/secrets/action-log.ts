// How the kit keeps secrets:
//
// 1. Each action writes the whole truth of what it did in the action log.
// 2. `sightings.ts` cuts an entry down to what one reader saw. No other code decides that.
// 3. A reader's events and its memory are both made from its sightings alone.
//
// So two games that differ only in what a reader did not see give it the same events and the same memory.
import type { CardLike, Reader } from '../../index.js';
import type { Entry } from './entries.js';
import type { Memory } from './memory.js';

/** A reader's memory is worked out only when its view is asked for, so a game that nobody views pays nothing for it. */
export class ActionLog {
  /** Every entry since the cards were last gathered. */
  entries: Entry[] = [];
  /** The entries of the latest move, or of the set-up. */
  recent: Entry[] = [];
  /** What `hiddenCards` gave for each reader since the last entry. `checkRules` asks many times. */
  hidden: Map<Reader, CardLike[]> | null = null;
  /** Each reader's memory, and how many of the entries it has learnt from. */
  readonly memories = new Map<Reader, { memory: Memory; learnt: number }>();

  add(entry: Entry): void {
    if (entry.type === 'start' && entry.isNewDeal) {
      this.entries = [];
      this.memories.clear();
    }
    this.entries.push(entry);
    this.recent.push(entry);
    this.hidden = null;
  }
}
