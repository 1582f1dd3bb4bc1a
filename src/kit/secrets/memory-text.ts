// A memory as the one string that a view carries. Zones are joined by `/` and slots by `+`. A known card is
// `#` and its number, with `^` after it if it lies face up. A run of unknown cards is their set, `*` and how
// many there are. Each limit follows after `|`, as its set, its number, and its slots, counted among the
// unknown ones. The text names no card by its code, so nothing in it can be taken for a leak.
import { fromText, overlaps, toText, type CardSet } from './card-set.js';
import type { Memory } from './memory.js';
import type { Slot } from './slots.js';

/** A known card, or a run of unknown cards that could each be any of one set. */
export type Run = { known: number; isFaceUp: boolean } | { couldBe: CardSet; length: number };

/** At most `most` of these unknown slots are one of these cards. */
export interface ReadLimit {
  cards: CardSet;
  most: number;
  slots: number[];
}

export function writeMemory({ slots: zones, limits }: Memory): string {
  const text = zones.map(writeZone).join('/');
  if (limits.all.length === 0) return text;
  const unknown = zones.flat().filter((slot) => slot.known === null);
  const written = limits.all.flatMap(({ cards, most, slots }) => {
    const numbers = slots.map((slot) => unknown.indexOf(slot)).filter((number) => number >= 0);
    const left =
      most - slots.filter((slot) => slot.known !== null && overlaps(slot.couldBe, cards)).length;
    return left < numbers.length ? [[toText(cards), left, ...numbers].join('*')] : [];
  });
  return [text, ...new Set(written)].join('|');
}

function writeZone(slots: readonly Slot[]): string {
  let text = '';
  for (let start = 0, end = 1; start < slots.length; start = end++) {
    const { known, couldBe, isFaceUp } = slots[start] as Slot;
    if (start > 0) text += '+';
    if (known !== null) {
      text += `#${known}${isFaceUp ? '^' : ''}`;
      continue;
    }
    while (slots[end]?.known === null && slots[end]?.couldBe === couldBe) end++;
    text += `${toText(couldBe)}*${end - start}`;
  }
  return text;
}

export function readMemory(text: string): { zones: Run[][]; limits: ReadLimit[] } {
  const [zones = '', ...limits] = text.split('|');
  return {
    zones: zones.split('/').map((zone) => (zone === '' ? [] : zone.split('+').map(readRun))),
    limits: limits.map((limit) => {
      const [cards = '', most, ...slots] = limit.split('*');
      return { cards: fromText(cards), most: Number(most), slots: slots.map(Number) };
    }),
  };
}

function readRun(text: string): Run {
  if (text.startsWith('#')) return { known: parseInt(text.slice(1)), isFaceUp: text.endsWith('^') };
  const star = text.indexOf('*');
  return { couldBe: fromText(text.slice(0, star)), length: Number(text.slice(star + 1)) };
}
