// Wording that the terminal and the browser share.
import { Card, HIDDEN, type GameResult, type Reader, type Seat, type ShownCard } from 'cardtable';

/** Puts one game's moves and events into words. */
export interface Words<View, Move, Event> {
  move: (move: Move, view: View) => string;
  /** Null for an event that is not worth a line. */
  event: (event: Event, reader: Reader) => string | null;
  /** What `scores` counts. */
  unit: string;
}

export const cardLabel = (code: ShownCard): string => (code === HIDDEN ? '▒▒' : `${Card.of(code)}`);

export const cardLabels = (codes: readonly ShownCard[]): string => codes.map(cardLabel).join(' ');

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** The cards by name if the reader sees them, and otherwise how many. */
export const cardsOrCount = (codes: readonly ShownCard[]): string =>
  codes.includes(HIDDEN) ? count(codes.length, 'card') : cardLabels(codes);

export const effectsLabel = (effects: object): string =>
  Object.entries(effects)
    .map(([card, effect]) => `${card} ${effect}`)
    .join(', ') || 'none';

export const nameOf = (seat: Seat | undefined, reader: Reader): string =>
  seat === reader ? 'You' : `Seat ${seat}`;

/** One line for each place in the ranking. */
export function standings({ ranking, scores }: GameResult, unit: string, reader: Reader): string[] {
  return ranking.map((seats, place) => {
    const entries = seats.map((seat) => `${nameOf(seat, reader)} (${unit}: ${scores[seat]})`);
    return `${place + 1}. ${entries.join(', ')}`;
  });
}

export function verdict({ reason, winners }: GameResult, reader: Reader): string {
  const names = winners.map((seat) => nameOf(seat, reader)).join(' and ');
  const ending = reason === 'finished' ? 'Game over' : `Game over (${reason})`;
  return `${ending}. ${names} ${winners.length > 1 ? 'shared the win' : 'won'}.`;
}

export const finale = (result: GameResult, unit: string, reader: Reader): string[] => [
  verdict(result, reader),
  ...standings(result, unit, reader),
];

/** Events in sentences. */
export const story = <Event>(
  words: Words<never, never, Event>,
  events: Event[],
  reader: Reader,
): string[] => events.flatMap((event) => words.event(event, reader) ?? []);
