import { Card, CardGameError, type CardCode } from '../../../index.js';
import { Board, centreCellsIn } from './board.js';
import { cellNamed, isCell, type CleaverCell, type CleaverLine } from './cells.js';
import type { CleaverView } from '../types.js';

/** What a placement would capture. All three lists are empty if it captures nothing. */
export interface CleaverCapture {
  /** The lines that it completes. */
  lines: CleaverLine[];
  /** The centre cells that it empties. */
  cells: CleaverCell[];
  /** The cards that it captures, with the placed card unless that goes on the border. */
  cards: CardCode[];
}

/**
 * What placing a card would capture, or null if the cell would not take it. It looks only at the
 * board, so it also answers for a card that the reader does not hold.
 *
 * @throws A `CardGameError`: `invalid-card`, or `malformed-move` for a wrong cell.
 *
 * @example
 * ```ts
 * import { createGame } from 'cardtable';
 * import { cleaver, previewPlacement } from 'cardtable/cleaver';
 *
 * const position = { board: { b3: ['2S' as const], c3: ['9S' as const] } };
 * const view = createGame(cleaver, { position }).view(0);
 * previewPlacement(view, { card: 'KS', cell: 'a3' })?.cards; // => ['2S', '9S']
 * previewPlacement(view, { card: 'KH', cell: 'a3' }); // => null
 * ```
 */
export function previewPlacement(
  view: CleaverView,
  placement: { card: CardCode; cell: CleaverCell },
): CleaverCapture | null {
  const card = Card.of(placement?.card);
  if (!isCell(placement.cell))
    throw new CardGameError('malformed-move', 'The cell must be from "a1" to "e5".');
  const cell = cellNamed(placement.cell);
  const board = new Board(view.options.shortDiagonals, view);
  if (board.whyNotOn(card, cell)) return null;

  const lines = board.completedLines(card, cell).map((line) => line.cells);
  const emptied = centreCellsIn(board.capturedCells(card, cell));
  board.put(card, cell);
  return {
    lines,
    cells: emptied.map(({ name }) => name),
    cards: emptied.flatMap((from) => board.stackAt(from).codes),
  };
}
