// Small tools that the games and their players share.
import { Card, isCardCode, type Random } from 'cardtable';

/** A card that is only a number. */
export interface Numbered {
  code: string;
  number: number;
}

/** The move of the highest value; of equals, one at random. */
export function best<Move>(
  moves: readonly Move[],
  random: Random,
  valueOf: (move: Move) => number,
): Move {
  const values = moves.map(valueOf);
  const highest = Math.max(...values);
  return random.pick(moves.filter((_, index) => values[index] === highest));
}

/** The standard cards that a view names in a zone. */
export function cardsOf(codes: readonly string[] = []): Card[] {
  return codes.flatMap((code) => (isCardCode(code) ? [Card.of(code)] : []));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
