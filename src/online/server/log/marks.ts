// The words by which the store finds a table without reading its log. Each row has those that hold after it.
import type { Ledger } from './ledger.js';
import { keyOfUser } from './seating.js';

/** Neither this word nor the `u` is hex, so no mark is found inside another, or in the hash of row 0. */
export const HAS_ROOM = 'room';

export const markOfUser = (id: string): string => `u${keyOfUser(id).slice(0, 10)}`;

export function marksOf({ opening, freeSeats, seating }: Ledger): string | undefined {
  const marks = seating.people.flatMap(({ user }) => (user === null ? [] : markOfUser(user)));
  if (opening.settings.listed && freeSeats.length > 0) marks.push(HAS_ROOM);
  return marks.join(' ') || undefined;
}
