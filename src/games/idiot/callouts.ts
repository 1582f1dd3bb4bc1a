// What a table of Idiot calls out: whatever is easy to miss as the cards fly by.
import type { Snapshot, Words } from '../../index.js';
import { calloutsOf, type Call } from '../../look/callouts.js';
import type { Callout } from '../../look/types.js';
import type { IdiotJokersEvent, IdiotJokersTypes } from './joker-types.js';
import { areJokersAlone } from './words/cards.js';
import { TEXTS } from './words/texts.js';

type IdiotSnapshot = Snapshot<IdiotJokersTypes>;

function callFor(event: IdiotJokersEvent, { view }: IdiotSnapshot): Call | undefined {
  const texts = TEXTS.callout;
  switch (event.type) {
    case 'cards': {
      const { cause, from, to, cards } = event;
      if (cause === 'burn') return areJokersAlone(cards, view) ? undefined : [texts.burn];
      const takesPile = cause === 'pick-up' && from.zone === 'pile';
      return takesPile ? [[texts.pickUp, { n: cards.length }], to.seat] : undefined;
    }
    // A card that does not fit is followed by a pick-up, which is called out.
    case 'blind':
      return event.fits ? [texts.fits, event.seat] : undefined;
    case 'skip':
    case 'out':
      return [texts[event.type], event.seat];
    case 'reverse':
      return [texts.reverse];
    default:
      return undefined;
  }
}

export const callouts = (
  events: IdiotSnapshot['events'],
  snapshot: IdiotSnapshot,
  words: Words<IdiotJokersTypes>,
): Callout[] => calloutsOf(events, words, (event) => callFor(event, snapshot));
