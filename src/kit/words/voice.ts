// Joins a display to a language and a reader.
import type { Audience, Place, Seat, Words } from '../../index.js';
import { phrasebookOf } from '../../words/make-words.js';
import { cardOf, inWords, labelOfCard } from '../../words/names.js';
import type { Listener, Phrasebook } from '../../words/phrasebook.js';
import { nested, type Message } from '../../words/wording.js';
import type { Move } from '../definition/move-spec.js';
import { numbered } from '../display/guesses/guess-zones.js';
import type { AnyEvent, Moment, WholeDisplay, WholeMove } from '../display/types.js';
import type { AnyView } from '../types/json.js';
import { PHRASES, PLACES } from './texts.js';

export interface AnyTypes {
  state: unknown;
  move: Move;
  view: AnyView;
  event: AnyEvent;
}

/** A snapshot has all of these, and a bare {@link Audience} the first three. */
export type Hearer = Audience<AnyTypes> & Partial<Pick<Moment, 'events' | 'legalMoves'>>;

export class Voice {
  readonly display: WholeDisplay;
  readonly book: Phrasebook;
  readonly at: Moment;
  readonly #seats: Listener['seats'];

  constructor(
    display: WholeDisplay,
    book: Phrasebook,
    hearer: Hearer,
    phrases: Readonly<Record<string, string>> = {},
  ) {
    const { seat, view, legalMoves = [] } = hearer;
    this.display = display;
    this.book = book;
    this.#seats = hearer.seats;
    this.at = {
      setting: display.settingOf(view),
      view,
      seat,
      legalMoves,
      // A snapshot copies its events when they are first read.
      get events() {
        return hearer.events ?? [];
      },
      renamed: (name) =>
        Object.hasOwn(phrases, name) && !Object.hasOwn(PHRASES, name) ? phrases[name] : undefined,
      isEnglish: book.isEnglish,
    };
  }

  /** In the language of these words, with the names that their `phrases` replace. */
  static of(display: WholeDisplay, words: Words<AnyTypes, string>, hearer: Hearer): Voice {
    return new Voice(display, phrasebookOf(words), hearer, words.phrases);
  }

  moveOf(type: string): WholeMove | undefined {
    return this.display.moves.get(type);
  }

  say(message: Message): string {
    return this.book.say(message, this.listener());
  }

  /** For a text that need not begin with a capital. */
  name(message: Message): string {
    return this.book.name(message, this.listener());
  }

  /** The zones of `speaker` are "their" own. */
  listener(speaker?: Seat): Listener {
    const { setting, seat } = this.at;
    return {
      seat,
      seats: this.#seats,
      nameOfCard: (code) => this.display.card(setting, code)?.name ?? labelOfCard(cardOf(code)),
      nameOfPlace: (place) => this.#nameOfPlace(place, speaker),
    };
  }

  /** "the stock", "column 3", "your hand" or "Owl's meld 2". */
  #nameOfPlace(place: Place, speaker: Seat | undefined): Message {
    const { seat, slot } = place;
    const name = numbered(this.display.zones.get(place.zone)?.name ?? inWords(place.zone), place);
    const zone = nested(name);
    if (seat === undefined) return slot === undefined ? [PLACES.shared, { zone }] : name;
    if (seat === this.at.seat) return [PLACES.yours, { zone }];
    return seat === speaker ? [PLACES.theirs, { zone }] : [PLACES.owned, { owner: { seat }, zone }];
  }
}
