import { Card, Pile } from '../../../index.js';
import { EMPTY, difference, has, union } from '../../common/bit-set.js';
import {
  CELLS,
  CENTRE,
  WHOLE_BOARD,
  cellNamed,
  type Cell,
  type CellSet,
  type CleaverCell,
} from './cells.js';
import { isFilledBy, linesFor, type Line, type Lines } from './lines.js';
import type { CleaverPosition } from '../types.js';

export type CellRefusal = 'other-rank' | 'locked' | 'barricaded' | 'no-line';

/** A pack runs by rank and then by suit, so this is the suit's place in SUITS. */
export const suitIndex = (card: Card): number => card.index % 4;

/** The 25 cells, what lies on them, and what a card placed on one would do. */
export class Board {
  readonly lines: Lines;
  readonly #shortDiagonals: boolean;
  /** By cell. On the border, a stack is the one card that locked the cell. */
  readonly #stacks = CELLS.map(() => new Pile());
  /** For each suit, the set of centre cells that have it on top. */
  readonly cellsBySuit: CellSet[] = [EMPTY, EMPTY, EMPTY, EMPTY];
  /** The set of border cells that are locked or barricaded. */
  closed: CellSet = EMPTY;
  readonly barricades: CleaverCell[] = [];

  constructor(
    shortDiagonals: boolean,
    { board = {}, locked = {}, barricades = [] }: Partial<CleaverPosition<unknown>> = {},
  ) {
    this.#shortDiagonals = shortDiagonals;
    this.lines = linesFor(shortDiagonals);
    for (const [name, codes] of [...Object.entries(board), ...Object.entries(locked)]) {
      for (const code of typeof codes === 'string' ? [codes] : codes)
        this.put(Card.of(code), cellNamed(name as CleaverCell));
    }
    for (const name of barricades) this.barricade(cellNamed(name));
  }

  clone(): Board {
    const copy = new Board(this.#shortDiagonals);
    this.#stacks.forEach((stack, index) => {
      if (stack.size > 0) copy.#stacks[index] = stack.clone();
    });
    this.cellsBySuit.forEach((cells, suit) => (copy.cellsBySuit[suit] = cells));
    copy.closed = this.closed;
    copy.barricades.push(...this.barricades);
    return copy;
  }

  /** The cells that have no card and no barricade. */
  get free(): CellSet {
    return difference(WHOLE_BOARD, this.cellsBySuit.reduce(union, this.closed));
  }

  stackAt(cell: Cell): Pile {
    return this.#stacks[cell.index] as Pile;
  }

  /** Why a border cell is closed, if it is. */
  whyClosed(cell: Cell): 'locked' | 'barricaded' | null {
    if (!has(this.closed, cell)) return null;
    return this.stackAt(cell).size > 0 ? 'locked' : 'barricaded';
  }

  /** Why the card may not go on the cell, if it may not. */
  whyNotOn(card: Card, cell: Cell): CellRefusal | null {
    if (!cell.isCentre)
      return this.whyClosed(cell) ?? (this.#completesLine(card, cell) ? null : 'no-line');
    const top = this.stackAt(cell).topCard();
    return !top || top.rank === card.rank ? null : 'other-rank';
  }

  completedLines(card: Card, cell: Cell): Line[] {
    const set = this.cellsOfSuit(card);
    return (this.lines.through[cell.index] as Line[]).filter((line) => isFilledBy(line, set));
  }

  makesTriple(cell: Cell): boolean {
    return this.stackAt(cell).size === 2;
  }

  /** The set of centre cells whose stacks a card placed on the cell would capture. */
  capturedCells(card: Card, cell: Cell): CellSet {
    if (!this.#completesLine(card, cell)) return this.makesTriple(cell) ? cell.alone : EMPTY;
    return this.completedLines(card, cell).reduce<CellSet>(
      (set, { others }) => union(set, others),
      cell.isCentre ? cell.alone : EMPTY,
    );
  }

  put(card: Card, cell: Cell): void {
    this.stackAt(cell).addCard(card);
    if (cell.isCentre) this.#showOnTop(cell, suitIndex(card));
    else this.closed = union(this.closed, cell.alone);
  }

  take(cell: Cell): Card[] {
    this.#showOnTop(cell, null);
    return this.stackAt(cell).removeAll();
  }

  barricade(cell: Cell): void {
    this.closed = union(this.closed, cell.alone);
    this.barricades.push(cell.name);
  }

  /** The centre cells that have this card's suit on top. */
  cellsOfSuit(card: Card): CellSet {
    return this.cellsBySuit[suitIndex(card)] as CellSet;
  }

  /** The cells where one more card would complete a line, for a suit that tops these centre cells. */
  finishersOf(cells: CellSet): CellSet {
    return this.lines.finishers[cells] as CellSet;
  }

  #completesLine(card: Card, cell: Cell): boolean {
    return has(this.finishersOf(this.cellsOfSuit(card)), cell);
  }

  #showOnTop({ alone }: Cell, shownSuit: number | null): void {
    const sets = this.cellsBySuit;
    for (let suit = 0; suit < sets.length; suit++) {
      const cells = sets[suit] as CellSet;
      sets[suit] = suit === shownSuit ? union(cells, alone) : difference(cells, alone);
    }
  }
}

export const centreCellsIn = (set: CellSet): Cell[] => CENTRE.filter((cell) => has(set, cell));
