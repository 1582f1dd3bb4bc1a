import type { BotInput, Card, Random, Seat } from '../../index.js';
import { suitIndex, type Board } from './board.js';
import { CELLS, CENTRE, type Cell, type Line } from './cells.js';
import { legalMoves, placement } from './moves.js';
import { isBarricading, playerAt, type State } from './state.js';
import type { CleaverMove, CleaverView } from './types.js';
import { sample } from './view.js';

/** The suits of each seat, as places in SUITS. */
const SUITS_OF = [
  [0, 3],
  [1, 2],
];

// What things are worth, in captured cards.
const OWN_CHANCE = 0.5;
const OTHER_CHANCE = 0.5;
const OPEN_TRIPLE = 0.2;

function cardsOn(board: Board, set: number): number {
  let count = 0;
  if (set !== 0) for (const cell of CENTRE) if (set & cell.bit) count += board.stackAt(cell).size;
  return count;
}

/** The most that one more card of a suit could capture, if the suit tops the cells in `set`. */
function bestChance(board: Board, set: number, blocked: number): number {
  if ((set & (set - 1)) === 0) return 0;
  let best = 0;
  for (const cell of CELLS) {
    if (blocked & cell.bit) continue;
    let captured = 0;
    for (const { others } of board.lines[cell.index] as Line[])
      if ((set & others) === others) captured |= others;
    if (captured) best = Math.max(best, cardsOn(board, captured) + Number(cell.isCentre));
  }
  return best;
}

/** What a placement captures now, what it builds, and what it leaves the other seat. */
function valueOf(board: Board, seat: Seat, card: Card, cell: Cell): number {
  const captured = board.capturedCells(card, cell);
  const stays = cell.isCentre && captured === 0;
  const occupied = board.suitSets.reduce((a, b) => a | b);
  const blocked = (board.closed | occupied | cell.bit) & ~captured;

  let value = captured ? cardsOn(board, captured) + Number(cell.isCentre) : 0;
  if (stays && board.stackAt(cell).size === 1) value -= OPEN_TRIPLE;
  board.suitSets.forEach((before, suit) => {
    const set =
      (before & ~captured & ~cell.bit) | (stays && suit === suitIndex(card) ? cell.bit : 0);
    value +=
      bestChance(board, set, blocked) *
      (SUITS_OF[seat]?.includes(suit) ? OWN_CHANCE : -OTHER_CHANCE);
  });
  return value;
}

export function quickMove(state: State, seat: Seat, random: Random): CleaverMove {
  if (isBarricading(state)) return random.pick(legalMoves(state, seat));
  const { board } = state;
  let best: CleaverMove[] = [];
  let bestValue = -Infinity;
  for (const card of playerAt(state, seat).hand.cards) {
    for (const cell of CELLS) {
      if (board.bar(card, cell)) continue;
      const value = valueOf(board, seat, card, cell);
      if (value > bestValue) [best, bestValue] = [[], value];
      if (value === bestValue) best.push(placement(card, cell));
    }
  }
  return random.pick(best);
}

/** Plays Cleaver under any options. It captures, builds lines, and spoils the other seat's. */
export function cleaverBot({
  seat,
  view,
  random,
}: BotInput<CleaverView, CleaverMove>): CleaverMove {
  return quickMove(sample(view), seat, random);
}
