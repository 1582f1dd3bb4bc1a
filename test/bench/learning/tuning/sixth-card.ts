// Sixth Card, for four, after 6 nimmt! The cards are numbered 1 to 104, and each carries from one to
// seven penalty points. Each player gets ten, and four more begin four rows. All choose a card in
// secret. From the lowest up, each goes on the row that ends closest below it. Whoever adds a sixth
// card takes the five before it. A card below every row takes the row with the fewest points, and
// begins it anew. After ten cards, the fewest penalty points wins.
import { defineGame, perSeat, several, shared, type Table } from 'cardtable/kit';
import { best, range, sum } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

interface Numbered {
  code: string;
  number: number;
  penalty: number;
}
type Row = readonly Numbered[];

const ROWS = range(0, 3);
const FULL_ROW = 5;

function penaltyOf(number: number): number {
  if (number % 11 === 0) return number === 55 ? 7 : 5;
  return number % 10 === 0 ? 3 : number % 5 === 0 ? 2 : 1;
}

const numbered = (number: number): Numbered => ({
  code: String(number),
  number,
  penalty: penaltyOf(number),
});
const penaltyIn = (row: Row): number => sum(row.map(({ penalty }) => penalty));

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  chosen: perSeat('all'),
  row: several(ROWS.length, 'all', 'row'),
  taken: perSeat('all', 'stack'),
};
type SixthCard = Table<typeof zones, object, object, Numbered>;

/** The row that a number goes to, and whether its player takes that row. */
function landing(rows: readonly Row[], number: number): { slot: number; takes: boolean } {
  const ends = rows.map((row) => row.at(-1)!.number);
  const slot = ends.indexOf(Math.max(...ends.filter((end) => end < number)));
  if (slot >= 0) return { slot, takes: rows[slot]!.length === FULL_ROW };
  const penalties = rows.map(penaltyIn);
  return { slot: penalties.indexOf(Math.min(...penalties)), takes: true };
}

function placeChosen(t: SixthCard): void {
  const numberAt = (seat: number): number => t.chosen(seat).top!.number;
  for (const seat of t.seats.toSorted((a, b) => numberAt(a) - numberAt(b))) {
    const rows = ROWS.map((slot) => t.row(slot).cards);
    const { slot, takes } = landing(rows, numberAt(seat));
    if (takes) {
      t.score(seat, penaltyIn(rows[slot]!), 'a row');
      t.row(slot).moveAll(t.taken(seat));
    }
    t.chosen(seat).moveAll(t.row(slot));
  }
  if (t.hand(0).size === 0) t.end();
  else t.waitFor(t.seats);
}

export const sixthCard = defineGame({
  id: 'sixth-card',
  players: 4,
  best: 'lowest',
  deck: () => range(1, 104).map(numbered),
  zones,
  setup(t) {
    t.stock.deal(10, t.hand);
    for (const slot of ROWS) t.stock.draw(1, t.row(slot));
    t.waitFor(t.seats);
  },
  moves: (move) => ({
    play: move
      .sealed()
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.chosen(me));
        if (t.waiting.length === 0) placeChosen(t);
      }),
  }),
});

/** Plays close above the end of a short row, and gets rid of a low card when a row is cheap to take. */
export const sixthCardPlayer: PlayerOf<typeof sixthCard> = ({ view, legalMoves, random }) => {
  const rows = view.zones.row.map((codes) => codes.map((code) => numbered(Number(code))));
  const rivals = view.totals.length - 1;
  return best(legalMoves, random, ({ card }) => {
    const number = Number(card);
    const { slot, takes } = landing(rows, number);
    const row = rows[slot]!;
    const gap = number - row.at(-1)!.number - 1;
    if (gap < 0) return -penaltyIn(row);
    const chanceOfRivalInGap = Math.min(0.7, gap / 70);
    // Someone else may take a full row first.
    if (takes) return -penaltyIn(row) * (1 - chanceOfRivalInGap);
    const room = FULL_ROW - row.length;
    const risk = room > rivals ? 0 : Math.min(1, rivals * chanceOfRivalInGap) ** room / room;
    return -risk * (penaltyIn(row) + room) - gap / 100;
  });
};
