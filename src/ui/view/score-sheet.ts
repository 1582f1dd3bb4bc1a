// How a round or the game came out.
import type { Seat, Snapshot } from '../../index.js';
import type { RoundEnd } from '../../look/types.js';
import type { TableTexts } from '../texts.js';
import { classes, part, type Part } from './patch.js';
import { withCards } from './text.js';

export const nameOf = (seat: Seat, snapshot: Snapshot, words: TableTexts): string =>
  seat === snapshot.seat ? words.you : (snapshot.seats[seat]?.name ?? '');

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

/** A game of one round has nothing to add up. */
const hasRounds = ({ result }: Snapshot, round: RoundEnd | undefined): boolean =>
  round?.totals?.some((total, seat) => !result || total !== round.scores[seat]) === true;

export function verdictOf(
  snapshot: Snapshot,
  round: RoundEnd | undefined,
  words: TableTexts,
): string {
  const winners = snapshot.result?.winners ?? round?.winners ?? [];
  const naming = (text: string): string => words.fill(text, aboutSeats(winners, snapshot, words));
  const headline = round?.headline;
  if (!snapshot.result)
    return headline ?? (winners.length > 0 ? naming(words.roundWon) : words.roundOver);
  // A headline says how its round came out, which in a game of one round is all that there is to say.
  const namesWinners = winners.length > 0 && (headline === undefined || hasRounds(snapshot, round));
  const verdict = namesWinners
    ? naming(winners.length > 1 ? words.gameShared : words.gameWon)
    : words.gameOver;
  return headline === undefined ? verdict : `${headline} ${verdict}`;
}

export function drawScoreSheet(
  snapshot: Snapshot,
  round: RoundEnd | undefined,
  words: TableTexts,
  scoreInWords: (score: number) => string,
): Part {
  const { result } = snapshot;
  const totals = round?.totals ?? result?.scores;
  const winners = result?.winners ?? round?.winners ?? [];
  const addsUp = hasRounds(snapshot, round);
  const seats = result?.ranking.flat() ?? [...snapshot.seats.keys()];

  const inFigures = (n?: number | null): string =>
    typeof n === 'number' ? words.fill('{n}', { n }) : '–';

  const rows = seats.map((seat) =>
    part(
      'tr',
      { class: classes({ winner: winners.includes(seat) }) },
      part('th', { scope: 'row', dir: 'auto' }, nameOf(seat, snapshot, words)),
      part('td', { class: 'detail' }, ...withCards(round?.details?.[seat] ?? '', words)),
      addsUp && part('td', {}, inFigures(round?.scores[seat])),
      part('td', {}, scoreInWords(totals?.[seat] ?? round?.scores[seat] ?? 0)),
    ),
  );
  const headings = [
    part('th', { scope: 'col', colspan: 2 }, words.player),
    addsUp && part('th', { scope: 'col' }, words.round),
    part('th', { scope: 'col' }, words.total),
  ];
  return part(
    'div',
    { key: 'sheet', class: 'sheet', tabindex: 0, role: 'group', 'aria-label': words.total },
    part('table', {}, part('thead', {}, part('tr', {}, ...headings)), part('tbody', {}, ...rows)),
  );
}
