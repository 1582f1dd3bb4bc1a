import type { BotInput, Card, Random, Seat } from '../../index.js';
import { suitIndex, type Board } from './board.js';
import { CENTRE, CENTRE_FIRST, WHOLE_CENTRE, type Cell } from './cells.js';
import { legalMoves, placement } from './moves.js';
import { isBarricading, playerAt, type State } from './state.js';
import type { CleaverMove, CleaverView } from './types.js';
import { sample } from './view.js';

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

const hasSeveral = (set: number): boolean => (set & (set - 1)) !== 0;

function cardsOn(board: Board, set: number): number {
  let count = 0;
  for (const cell of CENTRE) if (set & cell.bit) count += board.stackAt(cell).size;
  return count;
}

/** What it is worth that a suit tops the cells in `set`. */
function suitValue({ lines }: Board, set: number, free: number, isOwn: boolean): number {
  const finishers = (lines.finishers[set] as number) & free;
  if (finishers !== 0) {
    const { once, inCentre, twice } = isOwn ? WORTH.pair : WORTH.theirPair;
    return once + (finishers & WHOLE_CENTRE ? inCentre : 0) + (hasSeveral(finishers) ? twice : 0);
  }
  if (!isOwn) return WORTH.theirCard;
  let value = WORTH.loneCard;
  if (hasSeveral(set)) return value;
  for (let rest = free & WHOLE_CENTRE; rest !== 0; rest &= rest - 1) {
    if ((lines.finishers[set | (rest & -rest)] as number) & free) value += WORTH.opening;
  }
  return value;
}

/** What a placement captures now, what it builds, and what it leaves the other seat. */
function valueOf(board: Board, card: Card, cell: Cell, taken: number, lead: number): number {
  const captured = board.capturedCells(card, cell);
  const free = ~(taken | cell.bit) | captured;
  let value = 0;
  if (captured !== 0) {
    value += cardsOn(board, captured) + (cell.isCentre ? 1 : WORTH.lock);
  } else {
    const covered = board.stackAt(cell).topCard();
    if (covered) value += covered.color === card.color ? WORTH.coveringOwn : WORTH.coveringTheirs;
    if (cell.index % 2 === 0) value += WORTH.strongCell;
    if ((free & WHOLE_CENTRE) === 0) value += WORTH.fullCentre * Math.sign(lead);
  }

  const suit = suitIndex(card);
  for (let other = 0; other < 4; other++) {
    const kept = (board.suitSets[other] as number) & ~cell.bit;
    const set = (other === suit && cell.isCentre ? kept | cell.bit : kept) & ~captured;
    // Clubs and spades are 0 and 3, and diamonds and hearts 1 and 2.
    if (set !== 0) value += suitValue(board, set, free, other === suit || other === 3 - suit);
  }
  return value;
}

export function quickMove(state: State, seat: Seat, random: Random): CleaverMove {
  if (isBarricading(state)) return random.pick(legalMoves(state, seat));
  const { board } = state;
  const { hand, captured } = playerAt(state, seat);
  const lead = captured.size - playerAt(state, 1 - seat).captured.size;
  const taken = board.suitSets.reduce((a, b) => a | b, board.closed);
  let best: CleaverMove | undefined;
  let bestValue = -Infinity;
  let equals = 0;
  for (const card of hand.cards) {
    for (const cell of hasSeveral(board.suitSets[suitIndex(card)] as number)
      ? CENTRE_FIRST
      : CENTRE) {
      if (board.bar(card, cell)) continue;
      const value = valueOf(board, card, cell, taken, lead);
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
