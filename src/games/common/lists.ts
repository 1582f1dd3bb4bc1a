export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

/** The item that is worth most, and of equals the first; undefined if there is none. */
export function maxBy<Item>(
  items: Iterable<Item>,
  worthOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let most = -Infinity;
  for (const item of items) {
    const worth = worthOf(item);
    if (best === undefined || worth > most) [best, most] = [item, worth];
  }
  return best;
}

/** The item that is worth least, and of equals the first; undefined if there is none. */
export const minBy = <Item>(
  items: Iterable<Item>,
  worthOf: (item: Item) => number,
): Item | undefined => maxBy(items, (item) => -worthOf(item));
