import { allSetsOf, isSubset, setOf } from '../../common/bit-set.js';
import { CELLS, CENTRE, type Cell, type CellSet, type CleaverLine } from './cells.js';

/** A line as seen from one of its cells. */
export interface Line {
  cells: CleaverLine;
  /** The set of its other two cells. */
  others: CellSet;
}

export interface Lines {
  /** By cell: the lines that a card placed there could complete. */
  through: readonly (readonly Line[])[];
  /** By the set of centre cells that a suit tops: the set of cells where it would complete one. */
  finishers: readonly CellSet[];
}

const STEPS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export const isFilledBy = ({ others }: Line, cells: CellSet): boolean => isSubset(others, cells);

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
  const through = CELLS.map((cell) =>
    lines
      .filter(
        (line) => line.includes(cell) && line.every((other) => other === cell || other.isCentre),
      )
      .map((line) => ({
        cells: Object.freeze(line.map(({ name }) => name)) as CleaverLine,
        others: setOf(line.filter((other) => other !== cell)),
      })),
  );
  const finishers = allSetsOf<Cell>(CENTRE.length).map((set) =>
    setOf(CELLS.filter((cell) => through[cell.index]?.some((line) => isFilledBy(line, set)))),
  );
  return { through, finishers };
}

const made: Lines[] = [];

export const linesFor = (shortDiagonals: boolean): Lines =>
  (made[Number(shortDiagonals)] ??= makeLines(shortDiagonals));
