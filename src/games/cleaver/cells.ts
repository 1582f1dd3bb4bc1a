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

/** A cell as the rules use it. A set of cells is a number, with one bit for each. */
export interface Cell {
  name: CleaverCell;
  index: number;
  bit: number;
  isCentre: boolean;
}

export const CELLS: readonly Cell[] = cleaverGrid
  .flat()
  .sort()
  .map((name, index) => ({ name, index, bit: 1 << index, isCentre: isCentreCell(name) }));

export const CENTRE = CELLS.filter((cell) => cell.isCentre);
export const BORDER = CELLS.filter((cell) => !cell.isCentre);

const CELL_BY_NAME = new Map<unknown, Cell>(CELLS.map((cell) => [cell.name, cell]));

export const isCell = (value: unknown): value is CleaverCell => CELL_BY_NAME.has(value);
export const cellNamed = (name: CleaverCell): Cell => CELL_BY_NAME.get(name) as Cell;

/** A line as seen from one of its cells. */
export interface Line {
  cells: CleaverLine;
  /** The set of its other two cells. */
  others: number;
}

/** For each cell, by index, the lines that a card placed there could complete. */
export type LineTable = readonly (readonly Line[])[];

const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

function lineTable(shortDiagonals: boolean): LineTable {
  // A locked card counts for nothing, so a line has one border cell at most, and at an end.
  const lines = CENTRE.flatMap((middle) =>
    STEPS.flatMap(([columns, rows]) => {
      const cells = [-1, 0, 1].map((k) => CELLS[middle.index + k * (5 * columns + rows)] as Cell);
      const borderCells = cells.filter((cell) => !cell.isCentre).length;
      const isShortDiagonal = columns * rows !== 0 && !cells.some((cell) => cell.name === 'c3');
      return borderCells > 1 || (isShortDiagonal && !shortDiagonals) ? [] : [cells];
    }),
  );
  return CELLS.map((cell) =>
    lines
      .filter(
        (line) => line.includes(cell) && line.every((other) => other === cell || other.isCentre),
      )
      .map((line) => ({
        cells: Object.freeze(line.map(({ name }) => name)) as CleaverLine,
        others: line.reduce((set, { bit }) => set | bit, 0) ^ cell.bit,
      })),
  );
}

const ALL_LINES = lineTable(true);
const WITHOUT_SHORT_DIAGONALS = lineTable(false);

export const linesFor = (shortDiagonals: boolean): LineTable =>
  shortDiagonals ? ALL_LINES : WITHOUT_SHORT_DIAGONALS;
