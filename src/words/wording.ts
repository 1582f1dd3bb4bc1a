// Texts before they are put into a language.
import type { CardLike } from '../cards/card.js';
import type { Place, Seat } from '../engine/types.js';

/**
 * A text for players: an English string, which is shown as it is, or a message in ICU MessageFormat with its params.
 *
 * @example
 * ```ts
 * import type { Wording } from 'cardtable';
 *
 * const pot: Wording = ['The pot has {n, plural, one {# chip} other {# chips}}.', { n: 12 }];
 * ```
 */
export type Wording = string | readonly [message: string, params: Readonly<Record<string, Param>>];

/** A value in a message. An object with a `place` is a zone, and one with a `text` is a phrase within a phrase. */
export type Param =
  | string
  | number
  | boolean
  | CardLike
  | readonly CardLike[]
  | { readonly card: string }
  | { readonly cards: readonly string[] }
  | { readonly place: Place }
  | { readonly seat: Seat }
  | { readonly text: string; readonly params?: Readonly<Record<string, Param>> };

/** A value in a message, as an event carries it. */
export type JsonParam =
  | string
  | number
  | boolean
  | { card: string }
  | { cards: string[] }
  | { place: Place }
  | { seat: Seat }
  | { text: string; params?: Record<string, JsonParam> };

/** A translation. Each English text is the key to a message in ICU MessageFormat, and English stands where there is none. */
export interface Language {
  /** Such as `'fr'` or `'sr-Latn'`. It decides plurals, numbers and lists. */
  readonly locale: string;
  /** The table's texts, and any that games share. */
  readonly texts?: Readonly<Record<string, string>>;
  /** Each game's own texts, by its id. They are looked up first. */
  readonly games?: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** The library's own messages may also hold lists, which are joined as the language joins them, and text that is final. */
export type Value =
  | Param
  | { readonly verbatim: string }
  | { readonly list: readonly Value[]; readonly joint?: 'and' | 'or' | 'comma' | 'space' }
  | { readonly text: string; readonly params?: Values };

export type Values = Readonly<Record<string, Value>>;

export type Message = string | readonly [message: string, values: Values];

/** A message as a value of another. */
export const nested = (message: Message): Value =>
  typeof message === 'string' ? { text: message } : { text: message[0], params: message[1] };

/** The message of an event, a refusal or a nested value. */
export const messageIn = ({ text, params }: { text: string; params?: Values }): Message =>
  params ? [text, params] : text;
