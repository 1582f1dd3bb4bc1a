import type { Random } from '../../index.js';

/** Each way to take `count` of the items, in order. Twins must lie side by side, and are not told apart. */
export function* combinations<Item>(items: readonly Item[], count: number): Generator<Item[]> {
  // This backtracks in a loop, since a generator that calls itself passes each result up through every level.
  const taken: number[] = [];
  let next = 0;
  for (;;) {
    if (taken.length === count) {
      yield taken.map((index) => items[index] as Item);
    } else if (items.length - next >= count - taken.length) {
      taken.push(next++);
      continue;
    }
    const dropped = taken.pop();
    if (dropped === undefined) return;
    next = dropped + 1;
    while (items[next] === items[dropped]) next++;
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
