import type { Refusal } from '../engine/game.js';
import type { EventOf, GameEvent, GameTypes, OptionsOf, Reader } from '../engine/types.js';
import type { Language } from './wording.js';

/** Whom a sentence is for. A {@link Snapshot} is one. */
export interface Audience<T extends GameTypes = GameTypes> {
  /** The reader, who is spoken to as "you"; null for a spectator. */
  readonly seat: Reader;
  /** Each seat's name. */
  readonly seats: readonly { readonly name: string }[];
  /** The reader's view. */
  readonly view: T['view'];
}

/**
 * One game in one language, as plain text. Spread it into a new object to change some of it.
 *
 * @typeParam Phrase - The names of the short texts that the game's look needs.
 */
export interface Words<T extends GameTypes = GameTypes, Phrase extends string = never> {
  /** The game's name. */
  readonly title: string;
  /** How to play under these options, in paragraphs. */
  help(options: OptionsOf<T>): string[];
  /** A move, as a button or a menu names it. */
  move(move: T['move'], audience: Audience<T>): string;
  /** What happened, in sentences. Give it all the events of a move together, since one may explain another. */
  story(events: readonly GameEvent<EventOf<T>>[], audience: Audience<T>): string[];
  /** A score with its unit. */
  score(score: number): string;
  /** Why a move was refused. Without it, the rule module's own message is shown. */
  refusal?(refusal: Refusal, move: T['move']): string;
  /** What each option means, for a form. */
  readonly options?: Readonly<Record<string, OptionWords>>;
  /** The name of each preset, for a form. */
  readonly presets?: Readonly<Record<string, string>>;
  /** Labels and prompts. A word in braces stands for a value. */
  readonly phrases: Readonly<Record<Phrase, string>>;
  /** The same in another language. Parts that a spread has replaced stay as they are. */
  in?(language: Language): Words<T, Phrase>;
}

/** {@link Words} that are sure to have `in`, as all of ours do. */
export interface TranslatableWords<T extends GameTypes, Phrase extends string> extends Words<
  T,
  Phrase
> {
  /**
   * The same in another language. Parts that a spread has replaced stay as they are.
   *
   * @throws A `CardGameError`, `invalid-options`, if it is not given a {@link Language}.
   */
  in(language: Language): TranslatableWords<T, Phrase>;
}

/** One option, as a form shows it. */
export interface OptionWords {
  /** What it decides. */
  meaning: string;
  /** The names of its values, or of the values in it, if they are few. */
  choices?: Readonly<Record<string, string>>;
  /** A short name. */
  label?: string;
  /** The least that a number may be. */
  min?: number;
  /** The most that a number may be. */
  max?: number;
  /** Whether few players change it, so that a form may put it last. */
  rare?: boolean;
}
