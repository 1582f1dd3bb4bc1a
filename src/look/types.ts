// A look says what lies where, and what a click on it means. It has no DOM in it: the table does the drawing.
import type {
  BotInput,
  CardLike,
  EventOf,
  GameTypes,
  Place,
  Rules,
  Seat,
  Snapshot,
  Wording,
  Words,
} from '../index.js';

/** What a click does. With no field, it does nothing. */
export interface Click<Move = unknown> {
  /** Tries this move. If the rules refuse it, the table says why. */
  play?: Move;
  /** Replaces the scene's `picked`. */
  pick?: readonly string[];
  /** Tells the player why it leads nowhere. */
  say?: string;
  /** Whether it leads to a legal move. The table lights it up, and the Tab key stops at it. */
  offered?: boolean;
  /**
   * What is picked while this card is dragged, if that is not `pick`. A drop is then a click on the zone or seat that the
   * card lands on. Where none leads to a move, a drop anywhere in the middle is this click.
   */
  drag?: readonly string[];
  /** In a game for one, the move that a double tap on this card makes. */
  best?(): Move | undefined;
}

/** What the face of a card of a game's own shows. */
export interface CardFace {
  /** The card as it is spoken, and as the log names it. */
  name: Wording;
  /** A short text for the corner, which shows when the card is covered. */
  corner: string;
  /** The text in the middle. By default, that of the corner. */
  centre?: string;
  /** Any CSS colour. */
  color?: string;
  /** The URL of a picture for the middle. */
  image?: string;
}

/** A card on the table. */
export interface CardLayout<Move = unknown> {
  /** Its code, or `'??'` for a back. */
  code: string;
  /** What a click on it does. */
  click?: Click<Move>;
  /** Whether it is picked. */
  selected?: boolean;
  /** In a `trick`, the seat that it lies in front of. */
  by?: Seat;
  /** It is the first of a group, such as a meld, and lies apart from the card before it. */
  startsGroup?: boolean;
  /** It lies face down, and is shown because the reader has seen it go there. The table marks it so. */
  remembered?: boolean;
}

/** Cards that lie together. */
export interface ZoneLayout<Move = unknown> {
  /** The place as the game's events name it, so that cards fly to it and from it. */
  place: Place;
  /** Its name. */
  label: string;
  /** How its cards lie. A `cell` is a square of a board. */
  shape: 'hand' | 'stack' | 'row' | 'column' | 'trick' | 'cell';
  /** From the bottom, or from the left. */
  cards: CardLayout<Move>[];
  /** How many cards wide it is. A wider `stack` shows more of its top cards. */
  width?: number;
  /** A `row` has room for this many cards, and fills from the left. */
  places?: number;
  /** It lies on top of the zone before it. */
  overlays?: boolean;
  /** How many empty places lie before it in its row. */
  gaps?: number;
  /** Among a seat's zones, it begins a new row. */
  startsRow?: boolean;
  /** It is left out while it is empty. */
  optional?: boolean;
  /** What a click on it does. */
  click?: Click<Move>;
  /** Whether it is picked. */
  selected?: boolean;
  /** A very short text on it. */
  badge?: string;
  /** What a screen reader adds to its name. */
  description?: string;
  /** A `faint` zone is of less use than the others, and a `closed` one of none. */
  tone?: 'faint' | 'closed';
  /** The places that are marked while the pointer or the focus is on it. */
  affects?: Place[];
}

/** What is in front of one seat. */
export interface SeatLayout<Move = unknown> {
  /** Its cards. */
  zones: ZoneLayout<Move>[];
  /** Short facts beside its name. */
  notes?: string[];
  /** Whether the game waits for it. */
  mustMove?: boolean;
  /** Whether it has no more part in the game. */
  out?: boolean;
  /** Whether it has no more part in this round. */
  sitsOut?: boolean;
  /** Whether it has the dealer's button. */
  dealer?: boolean;
  /** Its team, counted from 0. Partners share a colour, and a column of the score sheet. */
  team?: number;
  /** What a click on it does. */
  click?: Click<Move>;
  /** Whether it is picked. */
  selected?: boolean;
}

/** A whole number that the player is setting: `min`, each `step` from there, or `max`. */
export interface AmountLayout<Move = unknown> {
  /** What it is for. */
  label: string;
  /** The least. */
  min: number;
  /** The most. */
  max: number;
  /** How far apart the numbers are. */
  step: number;
  /** Where it stands. The layout's `primary` button confirms it. */
  value: number;
  /** The click that sets it to another number. */
  clickFor(value: number): Click<Move>;
}

/** All that a table shows of one moment. */
export interface Layout<Move = unknown> {
  /** One for each seat. */
  seats: SeatLayout<Move>[];
  /** The zones in the middle, in rows. */
  middle: ZoneLayout<Move>[][];
  /** Short facts about the game, such as the trump suit. */
  signs?: string[];
  /** The suit that counts now, such as trumps. `color` is any CSS colour. */
  suit?: { name: string; color?: string };
  /** Names and values to list in the middle, for a game that has no zones there. */
  facts?: [name: string, value: string][];
  /** What the player should do, if they have moves. */
  prompt?: string;
  /** Choices that are not a card, a zone or a seat. One that is `aside`, such as giving up, lies apart from the others. */
  buttons?: { label: string; click: Click<Move>; primary?: boolean; aside?: boolean }[];
  /** A number to set, with a slider and a field. */
  amount?: AmountLayout<Move>;
  /** A move that the table makes for the player. */
  auto?: Move;
  /** Once the game is over: a sentence that says why it ended. */
  ending?: string;
}

/** What a look draws. */
export interface Scene<T extends GameTypes = GameTypes> extends Snapshot<T> {
  /** What the player has picked on the way to a move, in the look's own terms. It is emptied when their moves change. */
  readonly picked: readonly string[];
}

/** How a round came out. The table shows it until the player goes on. */
export interface RoundEnd {
  /** By seat; null for one that did not play. */
  scores: readonly (number | null)[];
  /** By seat, with this round. */
  totals?: readonly number[];
  /** Who won the round. */
  winners?: readonly Seat[];
  /** By seat: how its score came about. */
  details?: readonly string[];
  /** The same line by line, in place of `details`. Each of a line's seats scored its points. */
  lines?: readonly { seats: readonly Seat[]; why: string; points: number }[];
  /** Zones whose cards are shown for a last look. */
  zones?: readonly { place: Place; cards: readonly string[] }[];
  /** The view as the round's last move left it. If another round has been dealt since, the table draws this behind the scores. */
  view?: unknown;
  /** The first line of the sheet, in place of who won. */
  headline?: string;
}

/** Something that is called out on the table, for long enough to read. */
export interface Callout {
  /** What it says. */
  text: string;
  /** Whose bubble it is. With no seat it is a banner. */
  seat?: Seat;
  /** The codes of the cards to light meanwhile. Callouts that have this list, even empty, are shown one at a time. */
  cards?: readonly string[];
}

/**
 * How one game looks on a table.
 *
 * @typeParam Phrase - The names of the `phrases` that it needs in its words.
 */
export interface Look<T extends GameTypes = GameTypes, Phrase extends string = string> {
  /** Its wording. Spread the look with others for another language. */
  readonly words: Words<T, Phrase>;
  /** The rule modules that it is for. Online, the table checks the deal with the one that was played. */
  readonly games?: readonly Rules<T>[];
  /** Lays a scene out. It should take its texts from the `words` that it is given. */
  draw(scene: Scene<T>, words: Words<T, Phrase>): Layout<T['move']>;
  /** For an event that ends a round, how that came out. `before` is the snapshot from before the move, if the table has it. */
  roundEnd?(
    event: EventOf<T>,
    snapshot: Snapshot<T>,
    words: Words<T, Phrase>,
    before?: Snapshot<T>,
  ): RoundEnd | undefined;
  /** What is called out for the events of one move, such as "Last card!". */
  callouts?(
    events: Snapshot<T>['events'],
    snapshot: Snapshot<T>,
    words: Words<T, Phrase>,
  ): readonly Callout[];
  /** The card that a code stands for, in a game with cards of its own. */
  card?(code: string, view: T['view']): CardLike | undefined;
  /** What a card's face shows. Without one, it is the usual face, or is made from the card's fields. */
  face?(code: string, view: T['view']): CardFace | undefined;
  /** Suggests a move. Without it the table offers no hint. */
  hint?(
    input: BotInput<T['view'], T['move']>,
    signal: AbortSignal,
  ): T['move'] | PromiseLike<T['move']>;
}
