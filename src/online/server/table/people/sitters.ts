import type { Ledger } from '../../log/ledger.js';
import type { Played } from '../../log/played.js';
import type { Person } from '../../log/seating.js';

/** A seat as it is shown. A free one has an empty name. */
export interface ShownSitter {
  name: string;
  bot: boolean;
  person: Person | null;
}

/** Who has each seat. For a reader who still looks at a finished game, a person who sat it out stays behind its bot. */
export function sittersOf({ seating, playing }: Ledger, shown: Played | null): ShownSitter[] {
  return seating.botNames.map((botName, seat) => {
    const person = playing ? (playing.players[seat] ?? null) : seating.personAt(seat);
    const satOut = person !== null && shown?.deal.holders[seat] === person && !shown.players[seat];
    const bot = playing
      ? !person
      : seating.sitters[seat]?.isBot === true || (satOut && !person.hasLapsed);
    if (bot) return { name: botName, bot, person: null };
    return !person || person.hasLapsed
      ? { name: '', bot, person: null }
      : { name: person.name, bot, person };
  });
}
