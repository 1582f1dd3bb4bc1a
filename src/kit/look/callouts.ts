// What a kit game calls out on the table: each `say`, and each `score`.
import type { GameEvent } from '../../index.js';
import type { Callout } from '../../look/types.js';
import type { JsonParam } from '../../words/wording.js';
import type { AnyEvent } from '../display/types.js';
import { tell, whyOf } from '../words/story.js';
import { ON_THE_TABLE } from '../words/texts.js';
import type { Voice } from '../words/voice.js';

function cardsIn(params: Record<string, JsonParam> = {}): string[] {
  return Object.values(params).flatMap((param) => {
    if (typeof param !== 'object') return [];
    if ('text' in param) return cardsIn(param.params);
    return 'card' in param ? param.card : 'cards' in param ? param.cards : [];
  });
}

export const calloutsOf = (voice: Voice, events: readonly GameEvent<AnyEvent>[]): Callout[] =>
  events.flatMap((event) => {
    if (event.type === 'say') {
      const text = tell(voice, event, [], undefined);
      return text ? { text, seat: event.seat } : [];
    }
    if (event.type !== 'score') return [];
    const { points, seats, params } = event;
    const why = whyOf(event) ?? { verbatim: '' };
    const text = voice.say([points > 0 ? ON_THE_TABLE.gain : ON_THE_TABLE.item, { why, points }]);
    // What several seats score is shown once: at the reader's seat, if that is one of them.
    const seat = seats.find((scorer) => scorer === voice.at.seat) ?? seats[0];
    return { text: text.trim(), seat, cards: cardsIn(params) };
  });
