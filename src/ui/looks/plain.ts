// The table of a rule module about which nothing is known: its view as text, and a button for each move.
import {
  HIDDEN,
  type CardsEvent,
  type GameTypes,
  type Place,
  type Rules,
  type Words,
} from '../../index.js';
import { searchForHint } from '../../look/parts.js';
import type { Look } from '../../look/types.js';
import { fewCards } from '../../words/texts/common-texts.js';
import { makeWords, phrasebookOf } from '../../words/make-words.js';
import { capitalised, cardOf, inWords, labelOfCard } from '../../words/names.js';
import type { Phrasebook } from '../../words/phrasebook.js';
import { PLAIN_TEXTS } from '../../words/texts/table-texts.js';
import type { Message, Value } from '../../words/wording.js';

/** Any JSON as short text. It is data and no sentence, so its keys and words stay as they are. */
function textOf(value: unknown, book: Phrasebook): string {
  if (typeof value === 'string') return value === HIDDEN ? '▒' : labelOfCard(cardOf(value));
  if (typeof value !== 'object' || value === null) return String(value ?? '–');
  if (!Array.isArray(value)) {
    return Object.entries(value)
      .map(([key, field]) =>
        key === 'type' ? inWords(textOf(field, book)) : `${inWords(key)} ${textOf(field, book)}`,
      )
      .join(', ');
  }
  if (value.length > 0 && value.every((item) => item === HIDDEN))
    return book.say([PLAIN_TEXTS.hidden, { n: value.length }]);
  const joint = value.some((item) => typeof item === 'object') ? ' | ' : ' ';
  return value.map((item) => textOf(item, book)).join(joint) || '–';
}

const whereOf = ({ zone, seat }: Place): Value =>
  seat === undefined
    ? { text: PLAIN_TEXTS.zone, params: { zone: { text: inWords(zone) } } }
    : { seat };

function messageOf(event: { type: string; seat?: number }, book: Phrasebook): Message {
  if (event.type === 'cards') {
    const { cause, from, to, cards } = event as CardsEvent;
    return [
      PLAIN_TEXTS.cards,
      {
        cause: { text: inWords(cause) },
        cards: fewCards(cards),
        from: whereOf(from),
        to: whereOf(to),
      },
    ];
  }
  const { seat, ...rest } = event;
  if (seat === undefined)
    return [PLAIN_TEXTS.event, { event: { verbatim: capitalised(textOf(rest, book)) } }];
  return [PLAIN_TEXTS.eventOfSeat, { who: { seat }, event: { verbatim: textOf(rest, book) } }];
}

const plainWords = (id: string): Words =>
  makeWords({
    id,
    title: capitalised(inWords(id)),
    phrases: {},
    texts: () => [],
    speak: (book) => ({
      help: () => [],
      move: (move) => capitalised(textOf(move, book)),
      story: (events, audience) =>
        events.flatMap(({ index, moveIndex, ...event }) =>
          event.type === 'cards' && moveIndex === null
            ? []
            : book.say(messageOf(event, book), audience),
        ),
      score: String,
    }),
  });

export const plainLook = (rules: Rules<GameTypes>): Look => ({
  words: plainWords(rules.id),
  draw(scene, words) {
    const { view, seats, turn, legalMoves } = scene;
    const hasFields = typeof view === 'object' && view !== null && !Array.isArray(view);
    const fields = hasFields ? Object.entries(view) : [[words.title, view] as const];
    return {
      seats: seats.map((_, seat) => ({ zones: [], mustMove: seat === turn })),
      middle: [],
      facts: fields.map(([name, value]) => [
        capitalised(inWords(name)),
        textOf(value, phrasebookOf(words)),
      ]),
      buttons: legalMoves.map((play) => ({ label: words.move(play, scene), click: { play } })),
    };
  },
  hint: rules.sample && ((input, signal) => searchForHint(rules, input, signal)),
});
