/** In pixels, as all lengths are unless they say otherwise. */
export interface Size {
  width: number;
  height: number;
}

/** A rectangle, by its top left corner. */
export interface Box extends Size {
  x: number;
  y: number;
}

/** The sum of what `of` gives for each item. */
export const sum = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

/** The most that `of` gives for an item; 0 if there is none. */
export const most = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((largest, item) => Math.max(largest, of(item)), 0);

/** Where the bounds cross, `low` wins. */
export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(value, high));

/** The area that two boxes share. */
export const overlapOf = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** Gives the largest value that it has been given under a key. Room that is reserved by it stays, so nothing jumps back. */
export type Hold = (key: string, value: number) => number;

/** A `Hold` that remembers nothing yet. */
export function highWaterMarks(): Hold {
  const marks = new Map<string, number>();
  return (key, value) => {
    const mark = Math.max(value, marks.get(key) ?? value);
    marks.set(key, mark);
    return mark;
  };
}
