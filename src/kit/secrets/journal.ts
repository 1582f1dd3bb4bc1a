// How the kit keeps secrets:
//
// 1. Each action writes the whole truth of what it did in the journal.
// 2. `sightings.ts` cuts an entry down to what one reader saw. No other code decides that.
// 3. A reader's events and its memory are both made from its sightings alone.
//
// So two games that differ only in what a reader did not see give it the same events and the same memory.
import type { CardLike, Reader, Seat } from '../../index.js';
import type { Move } from '../moves/builder.js';
import type { Spot } from '../table/layout.js';
import type { State } from '../table/state.js';
import type { How } from '../table/types.js';
import type { CardSet } from './card-set.js';
import type { Memory } from './memory.js';

/** Every card as it lay at one moment, by the spot's id. */
export type Photo = readonly {
  spot: Spot;
  items: readonly CardLike[];
  isFaceUp: readonly boolean[];
}[];

export const photograph = ({ zones }: State): Photo =>
  zones.map(({ spot, items, isFaceUp }) => ({
    spot,
    items: items.slice(),
    isFaceUp: isFaceUp.slice(),
  }));

/** Cards went from one zone to another. */
export interface Transfer {
  type: 'transfer';
  cause: string;
  from: Spot;
  to: Spot;
  /** Everyone can follow cards from the top, or a whole zone. Which cards were chosen, they may not see. */
  taken: 'top' | 'all' | 'chosen';
  cards: CardLike[];
  wereFaceUp: boolean[];
  /** Where each card was seen to lie at the moment that it was taken. */
  indexes: number[];
  hadFaceUpCards: boolean;
  how: How | undefined;
  /** Which half of a swap this is. */
  swap: 'first' | 'second' | undefined;
}

/** A card that a move names. */
export interface ChosenCard {
  card: CardLike;
  /** Where the mover could see it. With twins there may be several, and the action shows which was meant. */
  sources: Spot[];
  /** Whether everyone saw it, if the action leaves it alone. */
  isPublic: boolean;
}

/** A seat moved. */
export interface Announcement {
  type: 'move';
  seat: Seat;
  move: Move;
  /** The cards that the move names, for each of its choices that has any. */
  chosen: { name: string; cards: ChosenCard[] }[];
  /** What its action did, which decides who has seen those cards. */
  effects: Entry[];
}

export type Entry =
  | Transfer
  | Announcement
  | { type: 'sealed'; seat: Seat; move: Move }
  | { type: 'start'; round: number; photo: Photo; isNewDeal: boolean }
  | { type: 'round'; round: number; scores: number[]; totals: number[]; photo: Photo }
  | { type: 'shuffle'; spot: Spot; cards: CardLike[] }
  | { type: 'show'; spot: Spot; cards: CardLike[]; indexes: number[]; seats: Seat[] | null }
  | { type: 'turn-up'; spot: Spot; cards: CardLike[]; indexes: number[] }
  // `set` has the same cards, once a memory has needed them in that form.
  | { type: 'lacks' | 'holds'; spot: Spot; cards: CardLike[]; set?: CardSet }
  | { type: 'say'; text: string; seat: Seat | undefined };

/** A reader's memory is worked out only when its view is asked for, so a game that nobody views pays nothing for it. */
export class Journal {
  /** Every entry since the cards were last gathered. */
  entries: Entry[] = [];
  /** The entries of the latest move, or of the set-up. */
  recent: Entry[] = [];
  /** What `hiddenCards` gave for each reader since the last entry. `checkRules` asks many times. */
  hidden: Map<Reader, CardLike[]> | null = null;
  /** Each reader's memory, and how many of the entries it has learnt from. */
  readonly memories = new Map<Reader, { memory: Memory; learnt: number }>();

  add(entry: Entry): void {
    if (entry.type === 'start' && entry.isNewDeal) {
      this.entries = [];
      this.memories.clear();
    }
    this.entries.push(entry);
    this.recent.push(entry);
    this.hidden = null;
  }
}
