import { Card, Pile } from '../../index.js';
import {
  CELLS,
  CENTRE,
  cellNamed,
  linesFor,
  type Cell,
  type CleaverCell,
  type Line,
  type LineTable,
} from './cells.js';
import type { CleaverPosition } from './types.js';

export type CellBar = 'other-rank' | 'locked' | 'barricaded' | 'no-line';

/** A pack runs by rank and then by suit, so this is the suit's place in SUITS. */
export const suitIndex = (card: Card): number => card.index % 4;

/** The 25 cells, what lies on them, and what a card placed on one would do. */
export class Board {
  readonly lines: LineTable;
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
      for (const code of [codes].flat()) this.put(Card.of(code), cellNamed(name as CleaverCell));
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
      return this.closure(cell) ?? (this.capturedCells(card, cell) ? null : 'no-line');
    const top = this.stackAt(cell).topCard();
    return !top || top.rank === card.rank ? null : 'other-rank';
  }

  completedLines(card: Card, cell: Cell): Line[] {
    return (this.lines[cell.index] ?? []).filter((line) => this.#completes(card, line));
  }

  makesTriple(cell: Cell): boolean {
    return this.stackAt(cell).size === 2;
  }

  /** The set of centre cells whose stacks a card placed on the cell would capture. */
  capturedCells(card: Card, cell: Cell): number {
    let set = 0;
    for (const line of this.lines[cell.index] as Line[]) {
      if (this.#completes(card, line)) set |= line.others;
    }
    return cell.isCentre && (set !== 0 || this.makesTriple(cell)) ? set | cell.bit : set;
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

  #completes(card: Card, { others }: Line): boolean {
    return ((this.suitSets[suitIndex(card)] as number) & others) === others;
  }

  #showOnTop({ bit }: Cell, shown: number | null): void {
    const sets = this.suitSets;
    for (let suit = 0; suit < sets.length; suit++) {
      sets[suit] = ((sets[suit] as number) & ~bit) | (suit === shown ? bit : 0);
    }
  }
}

export const centreCellsIn = (set: number): Cell[] => CENTRE.filter((cell) => set & cell.bit);
