// How a round or the game came out.
import type { Seat, Snapshot } from '../../index.js';
import { listed } from '../../words/english.js';
import type { RoundEnd } from '../../look/types.js';
import { fill, type AllTableWords } from '../words.js';
import { classes, part, type Part } from './patch.js';
import { withCards } from './text.js';

export const nameOf = (seat: Seat, snapshot: Snapshot, words: AllTableWords): string =>
  seat === snapshot.seat ? words.you : (snapshot.seats[seat]?.name ?? '');

/** The reader comes first, so that "You" begins the sentence. */
export const namesOf = (seats: readonly Seat[], snapshot: Snapshot, words: AllTableWords): string =>
  listed(
    [...seats]
      .sort((a, b) => Number(b === snapshot.seat) - Number(a === snapshot.seat))
      .map((seat) => nameOf(seat, snapshot, words)),
    words.and,
  );

export function verdictOf(
  snapshot: Snapshot,
  round: RoundEnd | undefined,
  words: AllTableWords,
): string {
  const winners = snapshot.result?.winners ?? round?.winners ?? [];
  const names = namesOf(winners, snapshot, words);
  if (!snapshot.result)
    return winners.length > 0 ? fill(words.roundWon, { names }) : words.roundOver;
  if (winners.length === 0) return words.gameOver;
  return fill(winners.length > 1 ? words.gameShared : words.gameWon, { names });
}

export function drawScoreSheet(
  snapshot: Snapshot,
  round: RoundEnd | undefined,
  words: AllTableWords,
  scoreInWords: (score: number) => string,
): Part {
  const { result } = snapshot;
  const totals = result?.scores ?? round?.totals;
  const winners = result?.winners ?? round?.winners ?? [];
  // A game of one round has nothing to add up.
  const hasRounds = round?.totals?.some((total, seat) => !result || total !== round.scores[seat]);
  const seats = result?.ranking.flat() ?? [...snapshot.seats.keys()];

  const rows = seats.map((seat) =>
    part(
      'tr',
      { class: classes({ winner: winners.includes(seat) }) },
      part('th', { scope: 'row', dir: 'auto' }, nameOf(seat, snapshot, words)),
      part('td', { class: 'detail' }, ...withCards(round?.details?.[seat] ?? '', words)),
      hasRounds && part('td', {}, String(round?.scores[seat] ?? '–')),
      part('td', {}, scoreInWords(totals?.[seat] ?? round?.scores[seat] ?? 0)),
    ),
  );
  const headings = [
    part('th', { scope: 'col', colspan: 2 }, words.player),
    hasRounds && part('th', { scope: 'col' }, words.round),
    part('th', { scope: 'col' }, words.total),
  ];
  return part(
    'div',
    { key: 'sheet', class: 'sheet', tabindex: 0, role: 'group', 'aria-label': words.total },
    part('table', {}, part('thead', {}, part('tr', {}, ...headings)), part('tbody', {}, ...rows)),
  );
}
