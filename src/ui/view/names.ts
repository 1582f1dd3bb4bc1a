// Seats, as the reader hears of them.
import type { Seat, Snapshot } from '../../index.js';
import type { TableTexts } from '../texts.js';

export const nameOf = (seat: Seat, snapshot: Snapshot, words: TableTexts): string =>
  seat === snapshot.seat ? words.you : words.seatName(seat, snapshot.seats[seat]?.name ?? '');

/** The reader comes first, so that "You" begins the sentence. */
export const namesOf = (seats: readonly Seat[], snapshot: Snapshot, words: TableTexts): string =>
  words.list(
    [...seats]
      .sort((a, b) => Number(b === snapshot.seat) - Number(a === snapshot.seat))
      .map((seat) => nameOf(seat, snapshot, words)),
  );

/** What a sentence about some seats may go by: their `names`, their `count`, and whether `you` are among them. */
export const aboutSeats = (
  seats: readonly Seat[],
  snapshot: Snapshot,
  words: TableTexts,
): Parameters<TableTexts['fill']>[1] => ({
  names: namesOf(seats, snapshot, words),
  count: seats.length,
  you: seats.includes(snapshot.seat ?? -1),
});
