// What a table does by itself about people who have gone.
import type { Seat } from '../../../../index.js';
import type { Entry } from '../../log/entries.js';
import type { Ledger } from '../../log/ledger.js';
import type { Person } from '../../log/seating.js';
import type { Presence } from './presence.js';
import { clearingReadiness } from './seat-actions.js';

const TIMEOUTS_TO_BE_AWAY = 2;

/** The longest-seated person who is present. */
const heirAt = ({ seating }: Ledger, presence: Presence): Person | undefined =>
  seating.people
    .filter((person) => presence.isPresent(person))
    .sort((a, b) => a.seatedAt - b.seatedAt)[0];

/** During a game, a bot plays for a person who is away. */
function standIn({ opening, playing }: Ledger, presence: Presence): Entry | undefined {
  if (!playing || opening.settings.awaySeconds === null) return undefined;
  const isAway = (person: Person | null, seat: Seat): boolean =>
    person !== null &&
    !playing.away.has(seat) &&
    (presence.isAway(person) || (playing.timeouts[seat] ?? 0) >= TIMEOUTS_TO_BE_AWAY);
  const seat = playing.players.findIndex(isAway);
  return seat < 0 ? undefined : { type: 'away', seat };
}

/** Between games, their seat is offered to others. A table with none of these settings does so only as it replaces its opener. */
function lapse(ledger: Ledger, presence: Presence): Entry | undefined {
  const { opening, seating, playing } = ledger;
  if (playing) return undefined;
  const { start, awaySeconds } = opening.settings;
  const mayLapse = (person: Person): boolean =>
    start === 'ready' ||
    awaySeconds !== null ||
    (person === seating.opener && heirAt(ledger, presence) !== undefined);
  const seat = seating.seatOf(
    seating.people.find(
      (person) =>
        presence.isAway(person) && !person.hasLapsed && !person.isReserved && mayLapse(person),
    ) ?? null,
  );
  return seat === null ? undefined : clearingReadiness({ type: 'lapse', seat }, ledger);
}

function newOpener(ledger: Ledger, presence: Presence): Entry | undefined {
  const { seating } = ledger;
  const isNeeded =
    presence.isAway(seating.opener) ||
    seating.opener?.hasLapsed ||
    (!seating.opener && !seating.expectedOpener);
  const seat = isNeeded ? seating.seatOf(heirAt(ledger, presence) ?? null) : null;
  return seat === null ? undefined : { type: 'opener', seat };
}

/** The next entry that is due, if one is. */
export const upkeepOf = (ledger: Ledger, presence: Presence): Entry | undefined =>
  standIn(ledger, presence) ?? lapse(ledger, presence) ?? newOpener(ledger, presence);
