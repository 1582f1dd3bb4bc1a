// How much room texts take, worked out before they are drawn. Lengths are in ems.
import { most } from './box.js';

/** The height of a line. The styles have the same. */
export const LINE = 1.2;

/** The width of a text on one line. */
export type Measure = (text: string, isBold?: boolean) => number;

/** Texts that have been wrapped. */
export interface Wrapped {
  width: number;
  lines: number;
}

/** Measures a little generously. Where there is no canvas, it goes by a wide font. */
export function measureIn(family: string): Measure {
  const pen = globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext('2d');
  const known = [new Map<string, number>(), new Map<string, number>()] as const;
  return (text, isBold) => {
    const widths = known[isBold ? 1 : 0];
    if (!widths.has(text)) {
      if (pen) pen.font = `${isBold ? 600 : 400} 16px ${family}`;
      widths.set(text, pen ? pen.measureText(text).width / 15.5 + 0.05 : 0.7 * text.length);
    }
    return widths.get(text) as number;
  };
}

/** Texts side by side, `gap` apart, as a flex box wraps them. One that is too long gets lines of its own, word by word. */
export function wrap(
  texts: readonly string[],
  room: number,
  widthOf: (text: string) => number,
  gap: number,
): Wrapped {
  const wrapped = { width: 0, lines: 0 };
  let used = Infinity;
  for (const text of texts) {
    const width = widthOf(text);
    used += gap + width;
    if (used > room) {
      if (width <= room) wrapped.lines++;
      else if (text.includes(' '))
        wrapped.lines += wrap(text.split(' '), room, widthOf, 0.35).lines;
      else wrapped.lines += Math.ceil(width / Math.max(0.5, room - 0.8));
      used = width;
    }
    wrapped.width = Math.max(wrapped.width, Math.min(used, room));
  }
  return wrapped;
}

/** The width of the longest word of a text, in bold. */
export const longestWord = (text: string, measure: Measure): number =>
  most(text.split(' '), (word) => measure(word, true));
