import type { StandInMove } from '../../host/client.js';
import type { Snapshot } from '../../index.js';
import type { Look } from '../../look/types.js';
import type { TableTexts } from '../texts.js';
import { nameOf } from '../view/names.js';

function reasonOf({ seat, cause }: StandInMove, snapshot: Snapshot, words: TableTexts): string {
  if (seat === snapshot.seat)
    return cause === 'clock' ? words.yourTimeRanOut : words.botMovedForYou;
  return words.fill(cause === 'clock' ? words.timeRanOut : words.botMoved, {
    name: nameOf(seat, snapshot, words),
  });
}

/** The same look, but before a move that a bot made for a person, its story says so. */
export function tellingOfStandIns(look: Look, words: TableTexts): Look {
  const story: Look['words']['story'] = (events, audience) => {
    // The table's audience is always a whole snapshot.
    const snapshot = audience as Snapshot;
    const [first, last] = [events[0]?.moveIndex ?? 0, events.at(-1)?.moveIndex ?? -1];
    const lines: string[] = [];
    let told = 0;
    for (const standIn of snapshot.standIns ?? []) {
      const { moveIndex } = standIn;
      const start =
        moveIndex < first || moveIndex > last
          ? -1
          : events.findIndex((event) => event.moveIndex === moveIndex);
      // A move that ends a round is told in two parts.
      if (start < 0 || snapshot.events[(events[start]?.index ?? 0) - 1]?.moveIndex === moveIndex)
        continue;
      const why = reasonOf(standIn, snapshot, words);
      lines.push(...look.words.story(events.slice(told, start), snapshot), why);
      told = start;
    }
    return [...lines, ...look.words.story(events.slice(told), snapshot)];
  };
  return { ...look, words: { ...look.words, story } };
}
