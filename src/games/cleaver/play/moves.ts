import * as v from 'valibot';
import { Card, type Objection, type Seat } from '../../../index.js';
import { refusalText } from '../../../words/placeholders.js';
import { cardCode } from '../../common/schemas.js';
import { BORDER, CELLS, cellNamed, isCell, type Cell, type CleaverCell } from './cells.js';
import { isBarricading, playerAt, type State } from './state.js';
import type { CleaverMove, CleaverReason } from '../types.js';

export const cellName = v.custom<CleaverCell>(isCell, 'expected a cell from "a1" to "e5"');

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('place'), card: cardCode, cell: cellName }),
  v.object({ type: v.literal('barricade'), cell: cellName }),
]);

// Every game shares one frozen copy of each placement.
const sharedPlacements: (CleaverMove | undefined)[] = Array(52 * CELLS.length).fill(undefined);

export function placement(card: Card, cell: Cell): CleaverMove {
  const slot = card.index * CELLS.length + cell.index;
  return (sharedPlacements[slot] ??= Object.freeze({
    type: 'place',
    card: card.code,
    cell: cell.name,
  }));
}

export function legalMoves(state: State, seat: Seat): CleaverMove[] {
  if (seat !== state.turn) return [];
  const { board } = state;
  if (isBarricading(state)) {
    return BORDER.filter((cell) => !board.whyClosed(cell)).map(({ name }) => ({
      type: 'barricade',
      cell: name,
    }));
  }
  const moves: CleaverMove[] = [];
  for (const card of playerAt(state, seat).hand.cards) {
    for (const cell of CELLS) if (!board.whyNotOn(card, cell)) moves.push(placement(card, cell));
  }
  return moves;
}

export const REFUSALS: Record<CleaverReason, string> = {
  'must-barricade': 'First place your barricades.',
  'no-barricade-left': 'You have no barricade to place.',
  'not-border': 'A barricade goes on a border cell.',
  'not-held': 'You do not have {card}.',
  'other-rank': '{card} can only cover a card of its own rank.',
  locked: '{cell} is locked.',
  barricaded: '{cell} is barricaded.',
  'no-line': 'A border cell takes only a card that completes a line, and {card} does not.',
};

function fault(state: State, seat: Seat, move: CleaverMove): CleaverReason | null {
  const cell = cellNamed(move.cell);
  if (move.type === 'barricade') {
    if (!isBarricading(state)) return 'no-barricade-left';
    return cell.isCentre ? 'not-border' : state.board.whyClosed(cell);
  }
  if (isBarricading(state)) return 'must-barricade';
  if (!playerAt(state, seat).hand.has(move.card)) return 'not-held';
  return state.board.whyNotOn(Card.of(move.card), cell);
}

export function check(
  state: State,
  seat: Seat,
  move: CleaverMove,
): Objection<CleaverReason> | null {
  const reason = fault(state, seat, move);
  if (!reason) return null;
  const { cell } = move;
  const card = move.type === 'place' && { card: `${Card.of(move.card)}` };
  return { reason, ...refusalText(REFUSALS[reason], { ...card, cell }) };
}
