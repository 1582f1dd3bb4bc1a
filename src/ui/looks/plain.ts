// The table of a rule module about which nothing is known: its view as text, and a button for each move.
import { HIDDEN, type CardsEvent, type GameTypes, type Rules, type Words } from '../../index.js';
import {
  capitalised,
  cardLabel,
  cardsLabel,
  count,
  inWords,
  who,
  whom,
} from '../../words/english.js';
import type { Look } from '../../look/types.js';
import { searchForHint } from '../../look/parts.js';

/** Any JSON as short text. */
function textOf(value: unknown): string {
  if (typeof value === 'string') return value === HIDDEN ? '▒' : cardLabel(value);
  if (typeof value !== 'object' || value === null) return String(value ?? '–');
  if (!Array.isArray(value)) {
    const fields = Object.entries(value);
    return fields
      .map(([key, field]) =>
        key === 'type' ? inWords(textOf(field)) : `${inWords(key)} ${textOf(field)}`,
      )
      .join(', ');
  }
  if (value.length > 0 && value.every((item) => item === HIDDEN))
    return count(value.length, 'hidden card');
  return (
    value.map(textOf).join(value.some((item) => typeof item === 'object') ? ' | ' : ' ') || '–'
  );
}

const plainWords = (id: string): Words => ({
  title: capitalised(inWords(id)),
  help: () => [],
  move: (move) => capitalised(textOf(move)),
  story: (events, audience) =>
    events.flatMap(({ index, moveIndex, ...event }) => {
      if (event.type !== 'cards') {
        const { seat, ...rest } = event as { seat?: number };
        return seat === undefined
          ? `${capitalised(textOf(rest))}.`
          : `${who(seat, audience)}: ${textOf(rest)}.`;
      }
      const { cause, from, to, cards } = event as CardsEvent;
      const [source, target] = [from, to].map(({ zone, seat }) =>
        seat === undefined ? `the ${inWords(zone)}` : whom(seat, audience),
      );
      return moveIndex === null
        ? []
        : `${capitalised(inWords(cause))}: ${cardsLabel(cards)} from ${source} to ${target}.`;
    }),
  score: String,
  phrases: {},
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
      facts: fields.map(([name, value]) => [capitalised(inWords(name)), textOf(value)]),
      buttons: legalMoves.map((play) => ({ label: words.move(play, scene), click: { play } })),
    };
  },
  hint: rules.sample && ((input, signal) => searchForHint(rules, input, signal)),
});
