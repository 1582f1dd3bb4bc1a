// A display with nothing left out. The look and the words know a game only by this.
import type { Reader, Seat } from '../../index.js';
import type { FullFace } from '../../look/faces.js';
import type { ZoneLayout } from '../../look/types.js';
import type { Message } from '../../words/wording.js';
import type { OptionWords } from '../../words/words.js';
import type { Move, MoveSpec } from '../definition/move-spec.js';
import type { Setting } from '../definition/setting.js';
import type { SeenBy, ZoneDeclarations } from '../types/declarations.js';
import type { AnyView, KitEvent } from '../types/json.js';
import type { ZonePlace } from '../types/table.js';

export type AnyEvent = KitEvent<ZoneDeclarations, string, Move>;
export type EventOfType<Type> = AnyEvent & { type: Type };

/** What is being shown, and to whom. */
export interface Moment {
  setting: Setting;
  view: AnyView;
  seat: Reader;
  events: readonly AnyEvent[];
  legalMoves: readonly Move[];
  /** Texts that a user has put in place of the name of a zone, a variable or a value. */
  renamed(name: string): string | undefined;
  /** Sentences can be guessed from names only in English. */
  isEnglish: boolean;
}

export interface WholeZone {
  /** In a sentence, as in "the stock". */
  name: string;
  seenBy: SeenBy;
  shape: ZoneLayout['shape'];
  /** Where the cards start, in a stack. A tap on it that does nothing gets an answer. */
  isStock: boolean;
  columns?: number;
  over?: string;
  label(at: Moment, place: ZonePlace): Message;
  badge(at: Moment, place: ZonePlace): Message | undefined;
  fan(at: Moment, place: ZonePlace): number | undefined;
  /** In card widths. */
  width(cards: readonly string[], fan?: number): number | undefined;
  /** The cards as they are drawn, in groups. */
  sort(at: Moment, cards: string[]): string[][];
  /** With `'as-sign'` it makes way for other zones, and its count is shown as a sign. */
  hidden(at: Moment, place: ZonePlace): boolean | 'empty' | 'as-sign';
}

export interface WholeMove extends Pick<MoveSpec, 'choices' | 'isLastResort'> {
  /** The move may lack its last choices. */
  label(at: Moment, move: Move): Message;
  /** Without one, the table asks for the next choice. */
  prompt(at: Moment, move: Move): Message | undefined;
  /** One value of a choice, by itself. */
  value(at: Moment, name: string, value: unknown): Message;
  /** What the mover is said to do. */
  told(at: Moment, event: EventOfType<'move'>, next: AnyEvent | undefined): Message | false;
  /** Whether that line stands for this event of the move too. */
  tellsOf(at: Moment, event: AnyEvent, before: readonly AnyEvent[]): boolean;
  /** A move has one of these: as the game states it, or else a guess, which gives way to any that is stated. */
  tap?(at: Moment): ZonePlace | undefined;
  guessedTap?(at: Moment): ZonePlace | undefined;
  drop(at: Moment, move: Move): ZonePlace | undefined;
  isAuto(at: Moment, move: Move): boolean;
}

export interface WholeDisplay {
  id: string;
  title: string;
  help(options: object): Message[];
  hasRounds: boolean;
  /** What the game calls this round, if it says. */
  round(at: Moment): Message | undefined;
  /** Has every shared zone that does not lie over another. */
  layout: (readonly string[])[];
  zones: ReadonlyMap<string, WholeZone>;
  moves: ReadonlyMap<string, WholeMove>;
  /** Undefined for a game that never has any, so that no room is kept for them. */
  signs(at: Moment): Message[] | undefined;
  notes(at: Moment, seat: Seat): Message[];
  dealer(at: Moment): Seat | undefined;
  suit(at: Moment): { name: Message; color?: string } | undefined;
  total(at: Moment, seat: Seat): number;
  /** Whether the plates have the totals. */
  showsTotals(at: Moment): boolean;
  headline(at: Moment, scores: number[]): Message | undefined;
  ending(at: Moment): Message | undefined;
  unit: string;
  /** Undefined for one of the usual cards. */
  card(setting: Setting, code: string): FullFace | undefined;
  options?: Record<string, OptionWords>;
  presets?: Record<string, string>;
  /** The texts that are known before any game is played. */
  texts(): string[];
  settingOf(view: AnyView): Setting;
}
