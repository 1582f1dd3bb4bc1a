import { isPlainObject } from '../engine/json.js';
import type { Audit } from '../kit/play/audit.js';

/** What the games of {@link checkRules} reached. A 0 is something that they never did. */
export interface Coverage {
  /** How often each move was made, by its name or `type`. */
  moves: Record<string, number>;
  /** In a kit game, how often each rule refused a move, by its message. */
  rules: Record<string, number>;
}

/** What a kit game tells `checkRules` beyond its hooks. */
export const auditOf = (rules: object): Audit<unknown, unknown> | undefined =>
  (rules as { '~audit'?: Audit<unknown, unknown> })['~audit'];

function nameOf(move: unknown): string {
  const name = isPlainObject(move) ? move.type : move;
  return typeof name === 'string' ? name : 'move';
}

export class CoverageCounter {
  readonly #audit: ReturnType<typeof auditOf>;
  readonly #moves: Map<string, number>;
  readonly #rules: Map<string, number>;

  constructor(rules: object) {
    const zeroes = (names: string[] = []): Map<string, number> =>
      new Map(names.map((name) => [name, 0]));
    this.#audit = auditOf(rules);
    this.#moves = zeroes(this.#audit?.moveNames);
    this.#rules = zeroes(this.#audit?.ruleMessages);
  }

  get coverage(): Coverage {
    return { moves: Object.fromEntries(this.#moves), rules: Object.fromEntries(this.#rules) };
  }

  /** Counts a move that is about to be made, and what the rules kept the seat from making instead. */
  note(state: unknown, seat: number, listed: readonly unknown[], made: unknown): void {
    const add = (counts: Map<string, number>, name: string, amount: number): unknown =>
      counts.set(name, (counts.get(name) ?? 0) + amount);
    add(this.#moves, nameOf(made), 1);
    // A module that does not name its moves is known only by those that it lists.
    if (!this.#audit) for (const move of listed) add(this.#moves, nameOf(move), 0);
    for (const { message, text = message } of this.#audit?.refusalsByRules(state, seat) ?? [])
      add(this.#rules, text, 1);
  }
}
