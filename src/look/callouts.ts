import type { Seat } from '../index.js';
import { phrasebookOf } from '../words/make-words.js';
import { tellEach } from '../words/story.js';
import type { Message } from '../words/wording.js';
import type { Callout } from './types.js';

/** A callout's message, or its finished text, and its seat. With no seat it is a banner. */
export type Call = readonly [message: Message | { verbatim: string }, seat?: Seat];

/** Words the calls of some events. `callFor` also gets the events of the same move that come before and after. */
export function calloutsOf<Event extends { moveIndex: number | null }>(
  events: readonly Event[],
  words: object,
  callFor: (event: Event, before: readonly Event[], after: readonly Event[]) => Call | undefined,
): Callout[] {
  return tellEach(events, (event, before, after): Callout | undefined => {
    const [message, seat] = callFor(event, before, after) ?? [];
    if (message === undefined) return undefined;
    const isWorded = typeof message === 'object' && 'verbatim' in message;
    const text = isWorded ? message.verbatim : phrasebookOf(words).say(message);
    return { text, ...(seat !== undefined && { seat }) };
  });
}
