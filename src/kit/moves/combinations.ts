import type { Random } from '../../index.js';

/** Each way to take `count` of the items, in order. Twins must lie side by side, and are not told apart. */
export function* combinations<Item>(
  items: readonly Item[],
  count: number,
  start = 0,
  taken: Item[] = [],
): Generator<Item[]> {
  if (taken.length === count) {
    yield taken.slice();
    return;
  }
  for (let index = start; index <= items.length - (count - taken.length); index++) {
    if (index > start && items[index] === items[index - 1]) continue;
    taken.push(items[index] as Item);
    yield* combinations(items, count, index + 1, taken);
    taken.pop();
  }
}

/**
 * The same, but neighbours come first. Where only some combinations are listed, those then use every
 * card, and in a sorted hand they include each set of one rank. Some may come twice.
 */
export function* neighboursFirst<Item>(items: readonly Item[], count: number): Generator<Item[]> {
  for (let start = 0; count > 0 && start + count <= items.length; start++)
    yield items.slice(start, start + count);
  yield* combinations(items, count);
}

/** The same, but a random one comes first. */
export function* randomFirst<Item>(
  items: readonly Item[],
  count: number,
  random: Random,
): Generator<Item[]> {
  let wanted = count;
  yield items.filter((_, index) => random.int(items.length - index) < wanted && wanted--);
  yield* combinations(items, count);
}

/** The items, starting with `count` of them that are evenly spaced from the first to the last. */
export function evenlySpacedFirst<Item>(items: readonly Item[], count: number): Item[] {
  if (count >= items.length) return [...items];
  const step = (items.length - 1) / Math.max(1, count - 1);
  const spaced = Array.from(
    { length: count },
    (_, index) => items[Math.round(index * step)] as Item,
  );
  return [...new Set([...spaced, ...items])];
}
