// The JSON that a kit game gives out. These shapes are permanent.
import type { CardCode, CardsEvent, Reader, Seat, ShownCard } from '../../index.js';
import type { JsonParam } from '../../words/wording.js';
import type { ZoneDeclarations } from './declarations.js';
import type { ZonePlace } from './table.js';

/** How a zone of each kind is listed. */
interface Listing<Code> {
  shared: Code[];
  perSeat: Code[][];
  several: Code[][];
  severalPerSeat: Code[][][];
}

/** Each zone's cards from bottom to top, by seat and then by slot where it has those. */
export type ZoneLists<Zones extends ZoneDeclarations, Code> = {
  [Name in keyof Zones]: Listing<Code>[Zones[Name]['kind']];
};

/** A move as a reader is told of it: `'??'` may stand for any of its cards. */
export type ShownMove<Move, Code extends string> = {
  [Key in keyof Move]: Key extends 'type'
    ? Move[Key]
    : Move[Key] extends readonly string[]
      ? ShownCard<Code>[]
      : Code extends Move[Key]
        ? Move[Key] | '??'
        : Move[Key];
};

/** What a view and a position have in common. */
export interface Situation<Zones extends ZoneDeclarations, Vars, Code> {
  /** The cards in each zone. */
  zones: ZoneLists<Zones, Code>;
  /** The game's variables. */
  vars: Vars;
  /** The table's `turn`, which does not count while seats are waited for. Null once the game is over. */
  turn: Seat | null;
  /** The seats that have yet to move in a wait. */
  waiting: Seat[];
  /** The number of this round, from 0. */
  round: number;
  /** Each seat's score from the rounds that are over. */
  totals: number[];
  /** Each seat's score in this round so far. Absent while all are 0. */
  scores?: number[];
  /** The seats that went out in this round, in that order. Absent while there are none. */
  out?: Seat[];
  /** The seats that are out of the game, with a list for each round in which some went. Absent while there are none. */
  eliminated?: Seat[][];
}

/** All that a reader may know of a kit game. `zones` is what eyes see now, with `'??'` for the rest. */
export interface KitView<
  Zones extends ZoneDeclarations = ZoneDeclarations,
  Vars = object,
  Options = object,
  Code extends string = CardCode,
  Move = unknown,
> extends Situation<Zones, Vars, ShownCard<Code>> {
  /** Whose view it is; null for a spectator's. */
  seat: Reader;
  /** The game's options. */
  options: Options;
  /** The version of the rules, if the game came from a save of an earlier one. */
  rulesVersion?: number;
  /** The sealed moves of this wait, if there are any. Another seat's move is null. */
  sealed?: { seat: Seat; move: Move | null }[];
  /** What the reader remembers of hidden cards, for `sample`. Its form may change in any release. */
  memory: string;
}

/** A view as the kit's own code sees it, with none of a particular game's types. */
export type AnyView = KitView<ZoneDeclarations, object, object, string>;

/** The whole truth of a kit game. To start from one, all but `zones` may be left out. */
export interface KitPosition<
  Zones extends ZoneDeclarations = ZoneDeclarations,
  Vars = object,
  Code extends string = CardCode,
  Move = unknown,
> extends Situation<Zones, Vars, Code> {
  /** The cards that lie face up in zones that not everyone sees. `index` counts from the bottom. */
  faceUp: (ZonePlace<keyof Zones & string> & { index: number })[];
  /** The sealed moves of this wait, if there are any. */
  sealed?: { seat: Seat; move: Move }[];
  /** In the shape of `eliminated`: each seat's total before the round in which it went, where its rank depends on that. */
  eliminatedWith?: number[][];
  /** Who won, once the game is over. */
  winners?: Seat[];
}

/** A position as users may write it. A zone that is left out is empty. */
export type KitPositionInput<
  Zones extends ZoneDeclarations,
  Vars,
  Code extends string,
  Move,
> = Partial<Omit<KitPosition<Zones, Vars, Code, Move>, 'zones' | 'vars'>> & {
  zones: Partial<ZoneLists<Zones, Code>>;
  vars?: Partial<Vars>;
  /** Deals the round, with these cards on top of the first zone, the first to be drawn first. `zones` must be `{}`. */
  stacked?: readonly Code[];
};

/** What happens in a kit game. */
export type KitEvent<
  Zones extends ZoneDeclarations = ZoneDeclarations,
  Code extends string = CardCode,
  Move extends { type: string } = { type: string },
  HasSealed extends boolean = boolean,
> =
  /** A round begins, with the cards as they lie before `setup`; or the game begins from a position. */
  | { type: 'start'; round: number; zones: ZoneLists<Zones, ShownCard<Code>> }
  /** A seat moved, or its sealed move is announced. */
  | { type: 'move'; seat: Seat; move: ShownMove<Move, Code>; sealed?: undefined }
  /** A seat made a sealed move, which only it is told. */
  | (HasSealed extends true ? { type: 'move'; seat: Seat; move: Move | null; sealed: true } : never)
  /** Cards moved. */
  | (CardsEvent<Move['type'] | 'deal', ZonePlace<keyof Zones & string>, Code> & {
      /** They stay face up. */
      faceUp?: true;
      /** Where each lay as it was taken, if some cards of `from` were face up. */
      indexes?: number[];
      /** It is one half of a swap, so `cards` replace all that `to` had. */
      swap?: true;
      /** They went to the bottom of `to`, with the first lowest. */
      under?: true;
    })
  /** A zone was shuffled, and now looks like `cards`. */
  | { type: 'shuffle'; place: ZonePlace<keyof Zones & string>; cards: ShownCard<Code>[] }
  /** These seats had a look at some cards; or everyone, if `seats` is null. */
  | {
      type: 'show';
      place: ZonePlace<keyof Zones & string>;
      cards: ShownCard<Code>[];
      seats: Seat[] | null;
      indexes?: number[];
    }
  /** Cards were turned face up. */
  | { type: 'turn-up'; place: ZonePlace<keyof Zones & string>; cards: Code[]; indexes?: number[] }
  /** Play has shown that a zone lacks some cards, or holds one of some. */
  | { type: 'lacks' | 'holds'; place: ZonePlace<keyof Zones & string> }
  /** A line for the log. With `params`, `text` is a message. */
  | { type: 'say'; text: string; params?: Record<string, JsonParam>; seat?: Seat }
  /** Each of these seats scored. `text` says why. */
  | {
      type: 'score';
      seats: Seat[];
      points: number;
      text?: string;
      params?: Record<string, JsonParam>;
    }
  /** A seat went out of the round, or of the game. */
  | { type: 'sit-out' | 'eliminate'; seat: Seat }
  /** A round ended. `zones`, `vars` and `out` are as its last action left them. */
  | {
      type: 'round';
      round: number;
      scores: number[];
      totals: number[];
      zones: ZoneLists<Zones, ShownCard<Code>>;
      /** A server of release 0.2.0 does not send it. */
      vars?: Record<string, unknown>;
      /** A server of release 0.2.0 does not send it. */
      out?: Seat[];
    };
