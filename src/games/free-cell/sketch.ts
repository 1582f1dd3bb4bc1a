// A light copy of the table, on which the quick move tries moves and takes them back.
import { SUITS, type Card } from '../../index.js';
import { heightOf } from '../common/ace-low.js';
import type { FreeCellOptions } from './options.js';
import { cellsOf, columnsOf, goesOn, roomWith, type FreeCell } from './rules.js';

/** A copy of a zone. */
export interface Pile {
  zone: 'home' | 'cell' | 'column';
  slot: number;
  cards: Card[];
}

/** A `build`: the card, and the `count` of cards that move, with it among them. */
export interface Step {
  card: Card;
  count: number;
  from: Pile;
  to: Pile;
}

const isEmpty = ({ cards }: Pile): boolean => cards.length === 0;

/** Moves the top cards of a pile, in their order. */
export function shift(count: number, from: Pile, to: Pile): void {
  to.cards.push(...from.cards.splice(-count));
}

/** The piles of a table, and the builds among them. */
export class Sketch {
  readonly options: FreeCellOptions;
  /** The cells and the columns. */
  readonly piles: Pile[];
  readonly #homes: Pile[];
  readonly #cells: Pile[];
  readonly #columns: Pile[];

  constructor(t: FreeCell) {
    this.options = t.options;
    this.#homes = SUITS.map((suit, slot) => ({ zone: 'home', slot, cards: t.home(slot).cards }));
    this.#cells = cellsOf(t).map(({ cards }, slot) => ({ zone: 'cell', slot, cards }));
    this.#columns = columnsOf(t).map(({ cards }, slot) => ({ zone: 'column', slot, cards }));
    this.piles = [...this.#cells, ...this.#columns];
  }

  /** The builds from these piles, but for a whole column into an empty one, which gets nowhere. */
  stepsFrom(piles: Pile[]): Step[] {
    const emptyCells = this.#cells.filter(isEmpty);
    const emptyColumns = this.#columns.filter(isEmpty);
    const room = roomWith(emptyCells.length, emptyColumns.length);
    // Empty cells are all alike, and so are empty columns.
    const [cell, space] = [emptyCells[0], emptyColumns[0]];

    const steps: Step[] = [];
    for (const from of piles) {
      let card = from.cards.at(-1);
      if (!card) continue;
      const home = this.#homeFor(card);
      if (home) steps.push({ card, count: 1, from, to: home });
      for (let count = 1; card && count <= room; count++) {
        const under: Card | undefined = from.cards.at(-count - 1);
        for (const to of this.#columns) {
          const top = to.cards.at(-1);
          if (top && goesOn(this.options, card, top)) steps.push({ card, count, from, to });
        }
        if (space && count <= room / 2 && (under || from.zone === 'cell'))
          steps.push({ card, count, from, to: space });
        if (cell && count === 1 && from.zone === 'column')
          steps.push({ card, count, from, to: cell });
        card = under && goesOn(this.options, card, under) ? under : undefined;
      }
    }
    return steps;
  }

  /** The card's home, if that takes it next. */
  #homeFor(card: Card): Pile | undefined {
    const home = this.#homes[SUITS.indexOf(card.suit)];
    const top = home?.cards.at(-1);
    return heightOf(card) === (top ? heightOf(top) : 0) + 1 ? home : undefined;
  }
}
