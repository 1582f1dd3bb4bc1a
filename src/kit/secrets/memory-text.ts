// A memory as the one string that a view carries. Zones are joined by `/` and slots by `+`. A known card is
// `#` and its number, with `^` after it if it lies face up. A run of unknown cards is their set, `*` and how
// many there are. It names no card by its code, so nothing in it can be taken for a leak.
import { fromText, toText, type CardSet } from './card-set.js';
import type { Slot } from './memory.js';

/** A known card, or a run of unknown cards that could each be any of one set. */
export type Run = { known: number; isFaceUp: boolean } | { couldBe: CardSet; length: number };

export function writeMemory(zones: readonly (readonly Slot[])[]): string {
  return zones.map(writeZone).join('/');
}

function writeZone(slots: readonly Slot[]): string {
  const runs: string[] = [];
  for (let start = 0, end = 1; start < slots.length; start = end++) {
    const { known, couldBe, isFaceUp } = slots[start] as Slot;
    if (known !== null) {
      runs.push(`#${known}${isFaceUp ? '^' : ''}`);
      continue;
    }
    while (slots[end]?.known === null && slots[end]?.couldBe === couldBe) end++;
    runs.push(`${toText(couldBe)}*${end - start}`);
  }
  return runs.join('+');
}

export function readMemory(text: string): Run[][] {
  return text.split('/').map((zone) => (zone === '' ? [] : zone.split('+').map(readRun)));
}

function readRun(text: string): Run {
  if (text.startsWith('#')) return { known: parseInt(text.slice(1)), isFaceUp: text.endsWith('^') };
  const star = text.indexOf('*');
  return { couldBe: fromText(text.slice(0, star)), length: Number(text.slice(star + 1)) };
}
