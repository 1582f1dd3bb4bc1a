import type { BotInput, Card, Random, Seat } from '../../../index.js';
import {
  EMPTY,
  difference,
  firstOf,
  has,
  hasSeveral,
  intersection,
  isSubset,
  overlaps,
  union,
  withoutFirst,
} from '../../common/bit-set.js';
import { suitIndex, type Board } from '../play/board.js';
import { CENTRE, CENTRE_FIRST, WHOLE_CENTRE, type Cell, type CellSet } from '../play/cells.js';
import { legalMoves, placement } from '../play/moves.js';
import { isBarricading, playerAt, type State } from '../play/state.js';
import type { CleaverMove, CleaverView } from '../types.js';
import { sample } from '../play/view.js';

/** What things are worth, in captured cards. */
const WORTH = {
  /** The middle cell and the centre's corners lie on the most lines. */
  strongCell: 0.5,
  /** Locking a border cell closes it to both seats. */
  lock: -0.5,
  coveringTheirs: 1.4,
  /** The two cards that could then make the triple are both the other seat's. */
  coveringOwn: -1.6,
  /** For a lone card: each free cell that would make it a pair with room to finish. */
  opening: 0.33,
  loneCard: -0.8,
  /** For a pair that one more card would make a line, and extra if it can in the centre or twice. */
  pair: { once: -0.1, inCentre: 0.7, twice: 0.3 },
  theirCard: -1.5,
  theirPair: { once: -2, inCentre: -0.8, twice: -1 },
  /** A full centre is likely to block the other seat, and so end the game. It suits the leader. */
  fullCentre: 2,
};

/** By a suit's place in SUITS: that of the other suit of its colour. */
const SAME_COLOUR = [3, 2, 1, 0];

function cardsOn(board: Board, cells: CellSet): number {
  let count = 0;
  for (const cell of CENTRE) if (has(cells, cell)) count += board.stackAt(cell).size;
  return count;
}

/** What it is worth that a suit tops just this one cell, for the seat that owns it. */
function loneCardValue(board: Board, topped: CellSet, free: CellSet): number {
  let value = WORTH.loneCard;
  for (let rest = intersection(free, WHOLE_CENTRE); rest !== EMPTY; rest = withoutFirst(rest)) {
    const pair = union(topped, firstOf(rest));
    if (overlaps(board.finishersOf(pair), free)) value += WORTH.opening;
  }
  return value;
}

/** What it is worth that a suit tops these cells. */
function suitValue(board: Board, topped: CellSet, free: CellSet, isOwn: boolean): number {
  if (!hasSeveral(topped)) return isOwn ? loneCardValue(board, topped, free) : WORTH.theirCard;
  const finishers = intersection(board.finishersOf(topped), free);
  if (finishers === EMPTY) return isOwn ? WORTH.loneCard : WORTH.theirCard;
  const { once, inCentre, twice } = isOwn ? WORTH.pair : WORTH.theirPair;
  return (
    once + (overlaps(finishers, WHOLE_CENTRE) ? inCentre : 0) + (hasSeveral(finishers) ? twice : 0)
  );
}

/** What a placement captures now, what it builds, and what it leaves the other seat. */
function valueOf(board: Board, card: Card, cell: Cell, freeBefore: CellSet, lead: number): number {
  const captured = board.capturedCells(card, cell);
  const free = union(difference(freeBefore, cell.alone), captured);
  let value = 0;
  if (captured !== EMPTY) {
    value += cardsOn(board, captured) + (cell.isCentre ? 1 : WORTH.lock);
  } else {
    const covered = board.stackAt(cell).topCard();
    if (covered) value += covered.color === card.color ? WORTH.coveringOwn : WORTH.coveringTheirs;
    const isMiddleOrCorner = cell.index % 2 === 0;
    if (isMiddleOrCorner) value += WORTH.strongCell;
    if (!overlaps(free, WHOLE_CENTRE)) value += WORTH.fullCentre * Math.sign(lead);
  }

  const ownSuit = suitIndex(card);
  for (let suit = 0; suit < SAME_COLOUR.length; suit++) {
    const before = board.cellsBySuit[suit] as CellSet;
    const isPlacedHere = suit === ownSuit && cell.isCentre;
    if (before === EMPTY && !isPlacedHere) continue;
    const placed = isPlacedHere ? union(before, cell.alone) : difference(before, cell.alone);
    const topped = difference(placed, captured);
    if (topped !== EMPTY)
      value += suitValue(board, topped, free, suit === ownSuit || suit === SAME_COLOUR[ownSuit]);
  }
  return value;
}

export function quickMove(state: State, seat: Seat, random: Random): CleaverMove {
  if (isBarricading(state)) return random.pick(legalMoves(state, seat));
  const { board } = state;
  const { hand, captured } = playerAt(state, seat);
  const lead = captured.size - playerAt(state, 1 - seat).captured.size;
  const { free } = board;
  let best: CleaverMove | undefined;
  let bestValue = -Infinity;
  let equals = 0;
  for (const card of hand.cards) {
    // The border takes only a card that completes a line.
    const finishers = intersection(board.finishersOf(board.cellsOfSuit(card)), free);
    for (const cell of isSubset(finishers, WHOLE_CENTRE) ? CENTRE : CENTRE_FIRST) {
      const mayGoThere = cell.isCentre
        ? has(free, cell) || !board.whyNotOn(card, cell)
        : has(finishers, cell);
      if (!mayGoThere) continue;
      const value = valueOf(board, card, cell, free, lead);
      if (value < bestValue) continue;
      equals = value > bestValue ? 1 : equals + 1;
      bestValue = value;
      // Each of several equally good moves gets the same chance.
      if (equals === 1 || random.int(equals) === 0) best = placement(card, cell);
    }
  }
  return best as CleaverMove;
}

/**
 * Plays Cleaver under any options. It captures, builds lines, and spoils the other seat's.
 *
 * @example
 * ```ts
 * import { createGame, playGame } from 'cardtable';
 * import { cleaver, cleaverBot } from 'cardtable/cleaver';
 *
 * const game = createGame(cleaver);
 * await playGame(game, [cleaverBot, cleaverBot]);
 * game.turn; // => null
 * ```
 */
export function cleaverBot({
  seat,
  view,
  random,
}: BotInput<CleaverView, CleaverMove>): CleaverMove {
  return quickMove(sample(view), seat, random);
}
