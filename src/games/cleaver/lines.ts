import { CELLS, CENTRE, WHOLE_CENTRE, type Cell, type CleaverLine } from './cells.js';

/** A line as seen from one of its cells. */
export interface Line {
  cells: CleaverLine;
  /** The set of its other two cells. */
  others: number;
}

export interface Lines {
  /** By cell: the lines that a card placed there could complete. */
  through: readonly (readonly Line[])[];
  /** By the set of centre cells that a suit tops: the set of cells where it would complete one. */
  finishers: readonly number[];
}

const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export const isFilledBy = ({ others }: Line, set: number): boolean => (set & others) === others;

/** A locked card counts for nothing, so a line has one border cell at most, and at an end. */
function everyLine(shortDiagonals: boolean): Cell[][] {
  return CENTRE.flatMap((middle) =>
    STEPS.flatMap(([columns, rows]) => {
      const cells = [-1, 0, 1].map((k) => CELLS[middle.index + k * (5 * columns + rows)] as Cell);
      const borderCells = cells.filter((cell) => !cell.isCentre).length;
      const isShortDiagonal = columns * rows !== 0 && !cells.some((cell) => cell.name === 'c3');
      return borderCells > 1 || (isShortDiagonal && !shortDiagonals) ? [] : [cells];
    }),
  );
}

function makeLines(shortDiagonals: boolean): Lines {
  const lines = everyLine(shortDiagonals);
  const setOf = (cells: readonly Cell[]): number => cells.reduce((set, { bit }) => set | bit, 0);
  const through = CELLS.map((cell) =>
    lines
      .filter(
        (line) => line.includes(cell) && line.every((other) => other === cell || other.isCentre),
      )
      .map((line) => ({
        cells: Object.freeze(line.map(({ name }) => name)) as CleaverLine,
        others: setOf(line) ^ cell.bit,
      })),
  );
  const finishers = Array.from({ length: WHOLE_CENTRE + 1 }, (_, set) =>
    setOf(CELLS.filter((cell) => through[cell.index]?.some((line) => isFilledBy(line, set)))),
  );
  return { through, finishers };
}

const made: Lines[] = [];

export const linesFor = (shortDiagonals: boolean): Lines =>
  (made[Number(shortDiagonals)] ??= makeLines(shortDiagonals));
