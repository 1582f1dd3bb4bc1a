// FreeCell, for one. All 52 cards lie face up in eight columns, which are built down in alternating colours. Each free
// cell holds one card meanwhile. The game is won when all are on the four homes, which go up by suit from the ace.
import { SUITS, type Card, type Suit } from '../../index.js';
import { defineGame, several, shared, type Table, type Zone } from '../../kit/index.js';
import { heightOf } from '../common/ace-low.js';
import {
  alternatesDown,
  isColumn,
  isHome,
  isOneBelow,
  isWon,
  lose,
  runFrom,
  slotsOf,
  win,
} from '../common/patience.js';
import { numberedDeal } from './numbered-deal.js';
import { options, type FreeCellOptions } from './options.js';

const zones = {
  stock: shared('nobody'),
  cell: several(4, 'all'),
  home: several(4, 'all'),
  column: several(8, 'all', 'column'),
};
const vars = { builds: 0 };
export type FreeCell = Table<typeof zones, typeof vars, FreeCellOptions>;

/** The game is lost after so many, so that it cannot go on for ever. */
export const MOST_BUILDS = 1000;
const OTHER_COLOUR = { red: ['clubs', 'spades'], black: ['diamonds', 'hearts'] } as const;

/** The cells in use. */
export const cellsOf = (t: FreeCell): Zone[] => slotsOf(t.cell, t.options.cells);
export const columnsOf = (t: FreeCell): Zone[] => slotsOf(t.column, 8);
const pilesOf = (t: FreeCell): Zone[] => [...cellsOf(t), ...columnsOf(t)];
const homeOf = (t: FreeCell, suit: Suit): Zone => t.home(SUITS.indexOf(suit));
const isCell = (zone: Zone): boolean => zone.place.zone === 'cell';
const isEmpty = (zone: Zone): boolean => zone.size === 0;

/** Whether `card` may lie on `under` in a column. */
export const goesOn = ({ bySuit }: FreeCellOptions, card: Card, under: Card): boolean =>
  bySuit ? card.suit === under.suit && isOneBelow(card, under) : alternatesDown(card, under);

/** The top cards of a pile that can move as one: each goes on the one beneath. */
function sequenceOf(t: FreeCell, { cards }: Zone): Card[] {
  const start = cards.findLastIndex((card, index) => {
    const under = cards[index - 1];
    return !under || !goesOn(t.options, card, under);
  });
  return cards.slice(start);
}

/** Where a card lies that is not home. */
const sourceOf = (t: FreeCell, card: Card): Zone =>
  pilesOf(t).find((pile) => pile.has(card)) ?? t.stock;

/** How many cards can move as one, which is as many as could get there one at a time. */
export const roomWith = (emptyCells: number, emptyColumns: number): number =>
  (emptyCells + 1) * 2 ** emptyColumns;

const roomFor = (t: FreeCell, to: Zone): number =>
  roomWith(
    cellsOf(t).filter(isEmpty).length,
    columnsOf(t).filter((column) => column !== to && isEmpty(column)).length,
  );

/** The height that a suit's home has reached. */
function reached(t: FreeCell, suit: Suit): number {
  const { top } = homeOf(t, suit);
  return top ? heightOf(top) : 0;
}

const fitsHome = (t: FreeCell, card: Card): boolean => heightOf(card) === reached(t, card.suit) + 1;

const fitsColumn = (t: FreeCell, card: Card, { top }: Zone): boolean =>
  !top || goesOn(t.options, card, top);

/** Whether the columns can spare the card, since those that could go on it are home, or are aces. */
export const isSafe = (t: FreeCell, card: Card): boolean =>
  heightOf(card) <= 2 ||
  OTHER_COLOUR[card.color].every((suit) => reached(t, suit) >= heightOf(card) - 1);

function sendSafeCardsHome(t: FreeCell): void {
  const nextSafe = (): Card | undefined =>
    pilesOf(t).find(({ top }) => top && fitsHome(t, top) && isSafe(t, top))?.top;
  const cards: Card[] = [];
  for (let card = nextSafe(); card; card = nextSafe()) {
    sourceOf(t, card).move(card, homeOf(t, card.suit));
    cards.push(card);
  }
  if (cards.length > 0) t.say(['{cards} {cards, plural, one {goes} other {go}} home.', { cards }]);
}

export const rules = defineGame({
  id: 'free-cell',
  players: 1,
  options,
  zones,
  vars,
  setup(t) {
    const { deal } = t.options;
    if (deal === 0) for (let k = 0; k < 52; k++) t.stock.draw(1, t.column(k % 8));
    else numberedDeal(deal).forEach((card, k) => t.stock.move(card, t.column(k % 8)));
  },
  moves: (move) => ({
    build: move
      .card('card', (t) => pilesOf(t).flatMap((pile) => sequenceOf(t, pile)))
      .zone('to', (t) => [...slotsOf(t.home, 4), ...pilesOf(t)])
      .rule(
        'Each home takes its own suit, in order from the ace.',
        (t, me, { card, to }) => !isHome(to) || (to === homeOf(t, card.suit) && fitsHome(t, card)),
      )
      .rule('A cell holds only one card.', (t, me, { to }) => !isCell(to) || isEmpty(to))
      .rule(
        'A card goes on one that is one rank higher, and of the other colour.',
        (t, me, { card, to }) => t.options.bySuit || !isColumn(to) || fitsColumn(t, card, to),
      )
      .rule(
        'A card goes on one that is one rank higher, and of the same suit.',
        (t, me, { card, to }) => !t.options.bySuit || !isColumn(to) || fitsColumn(t, card, to),
      )
      .rule(
        'Only a single card can go there.',
        (t, me, { card, to }) => isColumn(to) || sourceOf(t, card).top === card,
      )
      .rule(
        'A card cannot go from one cell to another.',
        (t, me, { card, to }) => !isCell(to) || !isCell(sourceOf(t, card)),
      )
      .rule(
        [
          'Too many cards: only {room} can move there at present.',
          (t, me, { to }) => ({ room: roomFor(t, to) }),
        ],
        (t, me, { card, to }) =>
          !isColumn(to) || runFrom(card, sourceOf(t, card)).length <= roomFor(t, to),
      )
      .do((t, me, { card, to }) => {
        const from = sourceOf(t, card);
        from.move(runFrom(card, from), to);
        if (t.options.autoHome) sendSafeCardsHome(t);
        t.vars.builds++;
        if (isWon(t)) win(t);
        else if (t.vars.builds >= MOST_BUILDS) {
          t.say(['That was the last of {most, number} moves.', { most: MOST_BUILDS }]);
          lose(t);
        }
      }),
    giveUp: move.lastResort().do(lose),
  }),
});
