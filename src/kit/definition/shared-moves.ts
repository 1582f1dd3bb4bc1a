/** A move as JSON. */
export type Move = { type: string } & Record<string, unknown>;

/** A `choose` may offer any number of values over time. Beyond so many, moves are made afresh. */
const MAX_BRANCHES = 10_000;

/**
 * A tree with a branch for each choice, and a frozen move at each leaf. Every game shares those moves.
 * The engine knows a frozen, listed move by its identity, so it neither copies nor checks it again.
 */
export class SharedMoves {
  move: Move | null = null;
  readonly #branches = new Map<unknown, SharedMoves>();
  readonly #tree: { branches: number };

  constructor(tree = { branches: 0 }) {
    this.#tree = tree;
  }

  /** The branch for a choice's value; null if the tree is full. */
  branch(key: unknown): SharedMoves | null {
    const known = this.#branches.get(key);
    if (known || this.#tree.branches >= MAX_BRANCHES) return known ?? null;
    const branch = new SharedMoves(this.#tree);
    this.#branches.set(key, branch);
    this.#tree.branches++;
    return branch;
  }
}
