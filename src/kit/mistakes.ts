// Errors for the author of a game, as opposed to refusals for its players.
import { CardGameError } from '../index.js';
import { didYouMean } from '../spelling.js';

/** What an author did wrong. {@link blame} adds the game and the move. */
export class Mistake extends Error {}

export function mistake(problem: string): never {
  throw new Mistake(problem);
}

/** The error for whatever was thrown in one part of a game, such as `'move "play"'`. */
export function blame(gameId: string, part: string, thrown: unknown): CardGameError {
  const problem = thrown instanceof Mistake ? `${thrown.message}.` : `it threw ${String(thrown)}`;
  return new CardGameError('invalid-rules', `${gameId}, ${part}: ${problem}`, undefined, {
    cause: thrown,
  });
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value, in a few words for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string')
    return `"${value.slice(0, 40).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '�')}"`;
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null)
    return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

/** The entries of something that must be a list. */
export function listOf(value: unknown, what: string): unknown[] {
  if (Array.isArray(value)) return value;
  if (isRecord(value) && Symbol.iterator in value) return [...(value as Iterable<unknown>)];
  mistake(`${what} must be a list, not ${describe(value)}`);
}

/** Whether the value is a whole number from 0 up to, but not including, `end`. */
export const isBelow = (value: unknown, end: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < end;

export function requireSeat(seat: unknown, players: number): number {
  if (!isBelow(seat, players))
    mistake(`there is no seat ${describe(seat)}, as the seats are 0 to ${players - 1}`);
  // Adding 0 turns −0 into 0, as JSON would.
  return seat + 0;
}

export function withoutRepeats<Item>(items: readonly Item[]): Item[] {
  // For short lists, searching is faster than a Set.
  if (items.length > 30) return [...new Set(items)];
  const distinct: Item[] = [];
  for (const item of items) if (!distinct.includes(item)) distinct.push(item);
  return distinct;
}

/** The seats of a list, each once. */
export const requireSeats = (seats: unknown, players: number, what: string): number[] =>
  withoutRepeats(listOf(seats, what).map((seat) => requireSeat(seat, players)));

/** Refuses a name that is not known, and offers the nearest that is. `problem` follows the name. */
export function requireKnown(
  name: unknown,
  known: readonly string[],
  field: string,
  problem: string,
): void {
  if (!known.includes(name as string))
    mistake(`${field} has ${describe(name)}, which is ${problem}${didYouMean(name, known)}`);
}
