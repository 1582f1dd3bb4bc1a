// Puts messages into one language, for one reader.
import { Card, RANKS, SUITS, isCardCode, type CardLike, type Suit } from '../cards/card.js';
import { HIDDEN } from '../cards/hidden.js';
import type { Place, Reader, Seat } from '../engine/types.js';
import { didYouMean } from '../spelling.js';
import { COMMON, countOfCards, labelOfRank } from './texts/common-texts.js';
import { Dictionary, ENGLISH, type Pattern } from './dictionary.js';
import { capitalised, cardOf, inWords, labelOfCard } from './names.js';
import { fillIn } from './placeholders.js';
import { ANIMALS, NUMBERED_SEAT, usualName } from './seat-names.js';
import { secondPerson } from './verbs.js';
import { messageIn, type Message, type Value, type Values } from './wording.js';

/** Whom a message is for, and what the game calls its own cards and its places. A snapshot is one. */
export interface Listener {
  readonly seat: Reader;
  readonly seats: readonly { readonly name: string }[];
  nameOfCard?(code: string): Message;
  nameOfPlace?(place: Place): Message;
}

const NOBODY: Listener = { seat: null, seats: [] };

/** A stretch of a sentence. Only a value that we worded gets a capital where a sentence starts, and never somebody's name. */
interface Piece {
  text: string;
  isFrom: 'message' | 'value' | 'verbatim';
}

const SUIT_SYMBOLS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
const LIST_STYLES = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  comma: { type: 'unit', style: 'short' },
} as const;

const verbatim = (text: string): Piece[] => [{ text, isFrom: 'verbatim' }];
const joined = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join('');

/** A stop after a figure is no end, since many languages write "3rd" as "3.". */
const endsSentence = (text: string): boolean => /(\D\.|[!?])\s+$/.test(text);

const asSentence = (pieces: readonly Piece[]): string =>
  pieces.reduce((before, { text, isFrom }) => {
    const isFirst = isFrom === 'value' && (before === '' || endsSentence(before));
    return before + (isFirst ? capitalised(text) : text);
  }, '');

const isBareFrame = (message: string): boolean => !/\p{L}/u.test(message.replace(/\{\w+\}/g, ''));

const isCardList = (value: Value): value is readonly CardLike[] => Array.isArray(value);

/** What `select` and `plural` see of a value. */
function rawOf(value: Value, { seat }: Listener): unknown {
  if (typeof value !== 'object') return value;
  if (isCardList(value)) return value.length;
  if ('code' in value) return value.code;
  if ('place' in value) return value.place.zone;
  if ('verbatim' in value) return value.verbatim;
  if ('card' in value) return value.card;
  if ('cards' in value) return value.cards.length;
  if ('list' in value) return value.list.length;
  if ('seat' in value) return value.seat === seat ? 'you' : 'other';
  return value.text;
}

export class Phrasebook {
  readonly isEnglish: boolean;
  readonly #dictionary: Dictionary;
  /** The translations that `phrase` gave out with places still to fill, each with its English. */
  readonly #translatedPhrases = new Map<string, string>();

  constructor(language = ENGLISH, gameId = '') {
    this.#dictionary = new Dictionary(language, gameId);
    this.isEnglish = new Intl.Locale(language.locale).language === 'en';
  }

  /** A text that stands by itself. With a param `who`, the message also has `you`. */
  say(message: Message, listener = NOBODY): string {
    return asSentence(this.#render(message, listener));
  }

  /** The same for a text that need not begin with a capital, such as a card's name. */
  name(message: Message, listener = NOBODY): string {
    return joined(this.#render(message, listener));
  }

  /** Like `say`, but undefined where English would stand. */
  translate(text: string, values: Values = {}, listener = NOBODY): string | undefined {
    const pieces = this.#translated(text, values, listener);
    return pieces && asSentence(pieces);
  }

  /** The name that a seat has by default is translated, and any other stays as it is. */
  seatName(seat: Seat, name: string): string {
    if (name !== usualName(seat)) return name;
    return this.translate(ANIMALS[seat] ?? NUMBERED_SEAT, { n: seat + 1 }) ?? name;
  }

  /** "Fox, Owl and Hare". */
  list(texts: readonly string[]): string {
    return joined(this.#list({ list: texts.map((text) => ({ verbatim: text })) }, NOBODY));
  }

  /** The sentences that apply, as one paragraph. */
  paragraph(...sentences: (Message | false | null | undefined)[]): string {
    return sentences.flatMap((sentence) => (sentence ? this.say(sentence) : [])).join(' ');
  }

  /** What a seat does. A message that uses `{who}` is a whole sentence, and any other follows the name. */
  about(seat: Seat, message: Message, listener: Listener): string {
    const [text, params] = typeof message === 'string' ? [message] : message;
    const values = { ...params, who: { seat } };
    const translated = this.#translated(text, values, listener);
    // English stands as a whole sentence. A message with no words of its own, such as "{who}: {label}.", is not English.
    const isEnglishLeft = !translated && !this.isEnglish && !(params && isBareFrame(text));
    if (isEnglishLeft) return english().about(seat, message, listener);

    const source = translated ? this.#dictionary.translationOf(text) : params && text;
    const uses = source === undefined ? [] : (this.#dictionary.parse(source)?.uses ?? []);
    const action = translated ?? this.#renderText(text, values, params !== undefined, listener);
    if (uses.includes('who')) return asSentence(action);

    const name = asSentence(this.#show({ seat }, listener));
    const stop = /[.!?]$/.test(joined(action)) ? '' : '.';
    const [first, ...rest] = action;
    const needsNoVerbForm =
      seat !== listener.seat ||
      !this.isEnglish ||
      uses.includes('you') ||
      first?.isFrom !== 'message';
    if (needsNoVerbForm) return `${name} ${joined(action)}${stop}`;
    const verb = secondPerson(first.text);
    return `${name}${verb === undefined ? `: ${first.text}` : ` ${verb}`}${joined(rest)}${stop}`;
  }

  /** One of a game's `phrases` or of the table's texts in this language. If it has places, `fill` completes it. */
  phrase(text: string): string {
    const translation = this.#dictionary.translationOf(text);
    if (translation === undefined) return text;
    // Nobody fills a phrase whose English has no places, so a translation that has some is at fault.
    if (!text.includes('{') || this.#dictionary.parse(translation)?.uses.length === 0)
      return this.name(text);
    this.#translatedPhrases.set(translation, text);
    return translation;
  }

  /** Completes a phrase. One that a user put in our phrase's place is no ICU message: only its `{name}`s are filled. */
  fill(phrase: string, values: Values, listener = NOBODY): string {
    const text = this.#translatedPhrases.get(phrase);
    return text === undefined
      ? this.#fillIn(phrase, values, listener)
      : this.name([text, values], listener);
  }

  #fillIn(text: string, values: Values, listener: Listener): string {
    const shown = Object.entries(values).map(([name, value]) => [
      name,
      joined(this.#show(value, listener)),
    ]);
    return fillIn(text, Object.fromEntries(shown));
  }

  #render(message: Message, listener: Listener): Piece[] {
    return typeof message === 'string'
      ? this.#renderText(message, {}, false, listener)
      : this.#renderText(message[0], message[1], true, listener);
  }

  #translated(text: string, values: Values, listener: Listener): Piece[] | undefined {
    const translation = this.#dictionary.translationOf(text);
    return translation === undefined ? undefined : this.#format(translation, values, listener);
  }

  /** The translation; or else the English, which is parsed only if it is a message; or else what can be made of that. */
  #renderText(text: string, values: Values, isMessage: boolean, listener: Listener): Piece[] {
    const translated = this.#translated(text, values, listener);
    if (translated) return translated;
    if (!isMessage) return [{ text, isFrom: 'message' }];
    // English plurals go by the rules of English.
    const grammar = this.isEnglish ? this.#dictionary : english().#dictionary;
    return (
      this.#format(text, values, listener, grammar.parse(text)) ??
      verbatim(this.#fillIn(text, values, listener))
    );
  }

  #format(
    message: string,
    given: Values,
    listener: Listener,
    pattern: Pattern | null = this.#dictionary.parse(message),
  ): Piece[] | undefined {
    if (!pattern) return undefined;
    const values: Values = given.who
      ? { you: rawOf(given.who, listener) === 'you', ...given }
      : given;
    const missing = pattern.uses.find((name) => !Object.hasOwn(values, name));
    if (missing !== undefined) {
      const hint = didYouMean(missing, Object.keys(values));
      return void this.#dictionary.report(message, `it has no param "${missing}"${hint}`);
    }
    const args = pattern.uses.map((name) => {
      const value = values[name] as Value;
      return [name, { value, toString: () => String(rawOf(value, listener)) }] as const;
    });
    try {
      return pattern
        .format(Object.fromEntries(args))
        .flatMap((part) =>
          typeof part === 'string'
            ? { text: part, isFrom: 'message' }
            : this.#show(part.value, listener),
        );
    } catch (error) {
      return void this.#dictionary.report(message, String(error));
    }
  }

  #show(value: Value, listener: Listener): Piece[] {
    const worded = (message: Message): Piece[] =>
      this.#render(message, listener).map(({ text, isFrom }) => ({
        text,
        isFrom: isFrom === 'message' ? 'value' : isFrom,
      }));

    if (typeof value === 'number') return verbatim(this.#dictionary.number(value));
    if (typeof value === 'boolean') return verbatim(String(value));
    if (typeof value === 'string') {
      if (SUITS.includes(value as Suit))
        return [...verbatim(`${SUIT_SYMBOLS[value as Suit]} `), ...worded(value)];
      const shown = RANKS.includes(value as Card['rank']) ? labelOfRank(value) : value;
      return shown === value ? verbatim(value) : this.#show(shown, listener);
    }
    if (isCardList(value)) return this.#show({ cards: value.map(({ code }) => code) }, listener);
    if ('code' in value) return this.#show({ card: value.code }, listener);
    if ('place' in value)
      return worded(listener.nameOfPlace?.(value.place) ?? inWords(value.place.zone));
    if ('card' in value) {
      const { card: code } = value;
      if (code === HIDDEN) return worded(COMMON.aCard);
      const name = listener.nameOfCard?.(code) ?? labelOfCard(cardOf(code));
      return isCardCode(code) && name === `${Card.of(code)}` ? verbatim(name) : worded(name);
    }
    if ('cards' in value) {
      const { cards } = value;
      if (cards.length === 0 || cards.includes(HIDDEN))
        return this.#show(countOfCards(cards.length), listener);
      return this.#show({ list: cards.map((card) => ({ card })), joint: 'space' }, listener);
    }
    if ('verbatim' in value) return verbatim(value.verbatim);
    if ('list' in value) return this.#list(value, listener);
    if ('seat' in value) {
      if (value.seat === listener.seat) return worded(COMMON.you);
      const name = listener.seats[value.seat]?.name;
      return name === undefined ? worded(COMMON.nobody) : verbatim(this.seatName(value.seat, name));
    }
    return worded(messageIn(value));
  }

  #list({ list, joint = 'and' }: Extract<Value, { list: unknown }>, listener: Listener): Piece[] {
    const items = list.map((item) => this.#show(item, listener));
    const texts = items.map(joined);
    const text =
      joint === 'space'
        ? texts.join(' ')
        : new Intl.ListFormat(this.#dictionary.locale, LIST_STYLES[joint]).format(texts);
    return [{ text, isFrom: items[0]?.[0]?.isFrom ?? 'verbatim' }];
  }
}

let inEnglish: Phrasebook | undefined;
export const english = (): Phrasebook => (inEnglish ??= new Phrasebook());
