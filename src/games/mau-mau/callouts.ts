// What a table of Mau Mau calls out: the calls themselves, and what a card has done.
import type { Seat, Snapshot } from '../../index.js';
import { calloutsOf, type Call } from '../../look/callouts.js';
import type { Callout } from '../../look/types.js';
import { phrasebookOf } from '../../words/make-words.js';
import type { MauMauMatchEvent } from './match-types.js';
import { TEXTS } from './words/texts.js';
import type { MauMauWords, Types } from './words/words.js';

type Events = readonly MauMauMatchEvent[];

/** Who played in this move. What the opening card or a lay-down does is nobody's choice, and so is a banner. */
const playerIn = (events: Events): Seat | undefined =>
  events.filter((event) => event.type === 'cards').find(({ cause }) => cause === 'play')?.from.seat;

/** The wish, as the table's `phrases` have it. */
function wishCall(
  { suit }: MauMauMatchEvent & { type: 'wish' },
  before: Events,
  words: MauMauWords,
): Call {
  const { phrases } = words;
  const text = phrasebookOf(words).fill(phrases.wish, { suit: { verbatim: phrases[suit] } });
  return [{ verbatim: text }, playerIn(before)];
}

export function callouts(
  events: Snapshot<Types>['events'],
  { view }: Snapshot<Types>,
  words: MauMauWords,
): Callout[] {
  const texts = TEXTS.callout;
  return calloutsOf(events, words, (event, before, after): Call | undefined => {
    // What the last card of a round does no longer matters, and the sheet comes next.
    if (after.some(({ type }) => type === 'end' || type === 'round-end')) return undefined;
    switch (event.type) {
      case 'call':
        return [texts[event.call], event.seat];
      case 'wish':
        return wishCall(event, before, words);
      case 'skip':
      case 'pass':
        return [texts[event.type], event.seat];
      case 'penalty':
        return [[texts.penalty, { n: event.count }], playerIn(before)];
      case 'reverse':
        return view.hands.length > 2 ? [texts.reverse] : undefined;
      case 'cards':
        return event.out && [texts.out, event.from.seat];
      default:
        return undefined;
    }
  });
}
