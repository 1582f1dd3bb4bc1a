import { Card, Pile } from '../../index.js';
import { CELLS, CENTRE, cellNamed, type Cell, type CleaverCell } from './cells.js';
import { isFilledBy, linesFor, type Line, type Lines } from './lines.js';
import type { CleaverPosition } from './types.js';

export type CellBar = 'other-rank' | 'locked' | 'barricaded' | 'no-line';

/** A pack runs by rank and then by suit, so this is the suit's place in SUITS. */
export const suitIndex = (card: Card): number => card.index % 4;

/** The 25 cells, what lies on them, and what a card placed on one would do. */
export class Board {
  readonly lines: Lines;
  /** By cell. On the border, a stack is the one card that locked the cell. */
  readonly #stacks = CELLS.map(() => new Pile());
  /** For each suit, the set of centre cells that have it on top. */
  readonly suitSets = [0, 0, 0, 0];
  /** The set of border cells that are locked or barricaded. */
  closed = 0;
  readonly barricades: CleaverCell[] = [];

  constructor(
    shortDiagonals: boolean,
    { board = {}, locked = {}, barricades = [] }: Partial<CleaverPosition<unknown>> = {},
  ) {
    this.lines = linesFor(shortDiagonals);
    for (const [name, codes] of [...Object.entries(board), ...Object.entries(locked)]) {
      for (const code of typeof codes === 'string' ? [codes] : codes)
        this.put(Card.of(code), cellNamed(name as CleaverCell));
    }
    for (const name of barricades) this.barricade(cellNamed(name));
  }

  stackAt(cell: Cell): Pile {
    return this.#stacks[cell.index] as Pile;
  }

  /** Why a border cell is closed, if it is. */
  closure(cell: Cell): 'locked' | 'barricaded' | null {
    if ((this.closed & cell.bit) === 0) return null;
    return this.stackAt(cell).size > 0 ? 'locked' : 'barricaded';
  }

  /** Why the card may not go on the cell, if it may not. */
  bar(card: Card, cell: Cell): CellBar | null {
    if (!cell.isCentre)
      return this.closure(cell) ?? (this.#completesLine(card, cell) ? null : 'no-line');
    const top = this.stackAt(cell).topCard();
    return !top || top.rank === card.rank ? null : 'other-rank';
  }

  completedLines(card: Card, cell: Cell): Line[] {
    const set = this.#setOf(card);
    return (this.lines.through[cell.index] as Line[]).filter((line) => isFilledBy(line, set));
  }

  makesTriple(cell: Cell): boolean {
    return this.stackAt(cell).size === 2;
  }

  /** The set of centre cells whose stacks a card placed on the cell would capture. */
  capturedCells(card: Card, cell: Cell): number {
    if (!this.#completesLine(card, cell)) return this.makesTriple(cell) ? cell.bit : 0;
    return this.completedLines(card, cell).reduce(
      (set, { others }) => set | others,
      cell.isCentre ? cell.bit : 0,
    );
  }

  put(card: Card, cell: Cell): void {
    this.stackAt(cell).addCard(card);
    if (cell.isCentre) this.#showOnTop(cell, suitIndex(card));
    else this.closed |= cell.bit;
  }

  take(cell: Cell): Card[] {
    this.#showOnTop(cell, null);
    return this.stackAt(cell).removeAll();
  }

  barricade(cell: Cell): void {
    this.closed |= cell.bit;
    this.barricades.push(cell.name);
  }

  #setOf(card: Card): number {
    return this.suitSets[suitIndex(card)] as number;
  }

  #completesLine(card: Card, cell: Cell): boolean {
    return ((this.lines.finishers[this.#setOf(card)] as number) & cell.bit) !== 0;
  }

  #showOnTop({ bit }: Cell, shown: number | null): void {
    const sets = this.suitSets;
    for (let suit = 0; suit < sets.length; suit++) {
      sets[suit] = ((sets[suit] as number) & ~bit) | (suit === shown ? bit : 0);
    }
  }
}

export const centreCellsIn = (set: number): Cell[] => CENTRE.filter((cell) => set & cell.bit);
