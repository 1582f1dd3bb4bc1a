import { setOf, singletonAt, type BitSet, type Member } from '../../common/bit-set.js';

/** A cell of the 5 × 5 board: a column from `a` to `e`, and a row from 1 to 5. */
export type CleaverCell = `${'a' | 'b' | 'c' | 'd' | 'e'}${1 | 2 | 3 | 4 | 5}`;

/** Three adjacent cells in a row, a column or a diagonal. */
export type CleaverLine = readonly [CleaverCell, CleaverCell, CleaverCell];

/** The board as it is drawn: row 5 first, and each row from column `a` to `e`. */
export const cleaverGrid: readonly (readonly CleaverCell[])[] = Object.freeze(
  [5, 4, 3, 2, 1].map((row) =>
    Object.freeze([...'abcde'].map((column) => `${column}${row}` as CleaverCell)),
  ),
);

/** Whether a cell is one of the nine from `b2` to `d4`. The other sixteen are the border. */
export function isCentreCell(cell: CleaverCell): boolean {
  return /^[b-d][2-4]$/.test(cell);
}

/** A cell as the rules use it. */
export interface Cell extends Member<Cell> {
  name: CleaverCell;
  index: number;
  isCentre: boolean;
}

export type CellSet = BitSet<Cell>;

const NAMES = cleaverGrid.flat().sort();

// The centre comes first, so that a set of centre cells is a small number that can index a table.
const SET_ORDER = [...NAMES.filter(isCentreCell), ...NAMES.filter((name) => !isCentreCell(name))];

export const CELLS: readonly Cell[] = NAMES.map((name, index) => ({
  name,
  index,
  alone: singletonAt(SET_ORDER.indexOf(name)),
  isCentre: isCentreCell(name),
}));

export const CENTRE = CELLS.filter((cell) => cell.isCentre);
export const BORDER = CELLS.filter((cell) => !cell.isCentre);

export const WHOLE_CENTRE = setOf(CENTRE);
export const WHOLE_BOARD = setOf(CELLS);

/** There is nearly always room in the centre, so a search in this order ends soonest. */
export const CENTRE_FIRST = [...CENTRE, ...BORDER];

const CELL_BY_NAME = new Map<unknown, Cell>(CELLS.map((cell) => [cell.name, cell]));

export const isCell = (value: unknown): value is CleaverCell => CELL_BY_NAME.has(value);
export const cellNamed = (name: CleaverCell): Cell => CELL_BY_NAME.get(name) as Cell;
