// What the action log holds: the whole truth of each thing that happened.
import type { CardLike, Seat } from '../../index.js';
import type { JsonParam } from '../../words/wording.js';
import type { Move } from '../definition/move-spec.js';
import type { Vars } from '../definition/vars.js';
import type { ZoneInfo } from '../definition/zone-map.js';
import type { How } from '../types/table.js';
import type { CardSet } from './card-set.js';

/** Every card as it lay at one moment, by the zone's id. */
export type Contents = readonly {
  info: ZoneInfo;
  items: readonly CardLike[];
  isFaceUp: readonly boolean[];
}[];

export const contentsOf = ({ zones }: { zones: Contents }): Contents =>
  zones.map(({ info, items, isFaceUp }) => ({
    info,
    items: items.slice(),
    isFaceUp: isFaceUp.slice(),
  }));

/** Cards went from one zone to another. */
export interface Transfer {
  type: 'transfer';
  cause: string;
  from: ZoneInfo;
  to: ZoneInfo;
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
  /** Whether they went to the bottom. */
  isUnder: boolean;
}

/** A card that a move names. */
export interface ChosenCard {
  card: CardLike;
  /** Where the mover could see it. With twins there may be several, and the action shows which was meant. */
  sources: ZoneInfo[];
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

/** A wording as an event carries it. */
export interface JsonWording {
  text: string;
  params?: Record<string, JsonParam>;
}

export type Entry =
  | Transfer
  | Announcement
  | { type: 'sealed'; seat: Seat; move: Move }
  | { type: 'start'; round: number; contents: Contents; isNewDeal: boolean }
  | {
      type: 'round';
      round: number;
      scores: number[];
      totals: number[];
      contents: Contents;
      vars: Vars;
      out: readonly Seat[];
    }
  | { type: 'shuffle'; info: ZoneInfo; cards: CardLike[] }
  | { type: 'show'; info: ZoneInfo; cards: CardLike[]; indexes: number[]; seats: Seat[] | null }
  | { type: 'turn-up'; info: ZoneInfo; cards: CardLike[]; indexes: number[] }
  // `set` has the same cards, once a memory has needed them in that form.
  | { type: 'lacks' | 'holds'; info: ZoneInfo; cards: CardLike[]; set?: CardSet }
  // These are the same for every reader, so each is its own event.
  | ({ type: 'say'; seat?: Seat } & JsonWording)
  | ({ type: 'score'; seats: Seat[]; points: number } & Partial<JsonWording>)
  | { type: 'sit-out' | 'eliminate'; seat: Seat };
