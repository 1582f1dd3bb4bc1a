// What people may do to the seats and to their readiness. Each function gives the entry that does it, or nothing if it is
// so already, or throws the refusal.
import { requireInteger } from '../../../../errors.js';
import { CardGameError, type Seat } from '../../../../index.js';
import { freshSeed } from '../../../../random/seed.js';
import { notAllowed } from '../../../refusals.js';
import { type Limits } from '../../limits.js';
import type { Entry } from '../../log/entries.js';
import type { Ledger } from '../../log/ledger.js';
import type { Played } from '../../log/played.js';
import { sitting, requireChangeLeft } from './arrivals.js';
import type { Guest } from '../guest.js';
import type { Presence } from './presence.js';

/** A guest who asks for something, and the table at which they do. */
export interface Asking {
  guest: Guest;
  ledger: Ledger;
  presence: Presence;
  limits: Limits;
}

/** Whoever could move known contributions to other seats could choose among seeds. So any change starts them afresh. */
export const clearingReadiness = (entry: Entry, { opening, playing }: Ledger): Entry =>
  opening.settings.start === 'ready' && !playing ? { ...entry, secret: freshSeed() } : entry;

export function seatOf({ guest, ledger, presence }: Asking): Seat {
  const seat = ledger.seating.seatOf(presence.seatedAs(guest));
  if (seat === null) throw notAllowed('A spectator has no seat.');
  return seat;
}

function requireOpener({ guest, ledger, presence }: Asking): void {
  const person = presence.seatedAs(guest);
  if (!person || person !== ledger.seating.opener) throw notAllowed('Only the opener may do that.');
}

export function requireReadyTable({ opening }: Ledger): void {
  if (opening.settings.start !== 'ready')
    throw notAllowed("Between games, that needs a table that was opened with start: 'ready'.");
}

function change(entry: Entry, { ledger, limits }: Asking): Entry {
  requireChangeLeft(ledger, limits);
  return clearingReadiness(entry, ledger);
}

export function sit(asking: Asking, key: string, seat: Seat): Entry | undefined {
  const { guest, ledger, limits } = asking;
  const { seating, playing } = ledger;
  requireInteger('seat', seat, 0, ledger.start.players - 1);
  const own = seating.seatOf(seating.personOf(key));
  const entry = (): Entry => sitting(guest, key, seat, ledger, limits);
  if (own === seat) {
    // No limit may keep a person from their own cards.
    const isBotsNow = playing && (playing.away.has(seat) || !playing.players[seat]);
    return isBotsNow ? entry() : undefined;
  }
  if (playing) requireTakeOver(ledger, playing, own, seat);
  else requireReadyTable(ledger);
  if (seating.personAt(seat)?.hasLapsed === false)
    throw new CardGameError('table-full', 'That seat is taken.');
  return change(entry(), asking);
}

function requireTakeOver(
  { opening, seating }: Ledger,
  playing: Played,
  own: Seat | null,
  seat: Seat,
): void {
  if (!opening.settings.takeOver)
    throw notAllowed('At this table, nobody may sit down during a game.');
  if (own !== null) throw notAllowed('You cannot change seats during a game.');
  if (seating.personAt(seat))
    throw notAllowed("That seat is a person's, even while they are away.");
  if (playing.takenOver.has(seat))
    throw notAllowed('That seat has been taken over once in this game.');
}

export function stand(asking: Asking): Entry {
  const { ledger } = asking;
  const seat = seatOf(asking);
  if (!ledger.playing) requireReadyTable(ledger);
  // Anybody may leave. Each has sat down before, and that is limited.
  return clearingReadiness({ type: 'vacate', seat, to: 'free' }, ledger);
}

export function setSeat(asking: Asking, seat: Seat, to: 'free' | 'bot'): Entry | undefined {
  const { guest, ledger, presence } = asking;
  requireOpener(asking);
  requireInteger('seat', seat, 0, ledger.start.players - 1);
  const [sitter, person] = [ledger.seating.sitters[seat], ledger.seating.personAt(seat)];
  if (!ledger.playing) requireReadyTable(ledger);
  else if (
    !person ||
    !(presence.isAway(person) || (ledger.playing.away.has(seat) && !presence.isPresent(person)))
  )
    throw notAllowed('During a game, only a person who is away can be removed.');
  if (to === 'free' ? !sitter : sitter?.isBot) return undefined;
  const isOther = person !== null && person !== presence.seatedAs(guest);
  return change({ type: 'vacate', seat, to, ...(isOther && { removed: true }) }, asking);
}

export function requireMayChangeGame(asking: Asking): void {
  const { ledger, limits } = asking;
  requireOpener(asking);
  if (ledger.playing) throw notAllowed('The game can be changed only when this one is over.');
  requireReadyTable(ledger);
  requireChangeLeft(ledger, limits);
}

export function unready(asking: Asking): Entry | undefined {
  const { ledger, limits } = asking;
  const seat = seatOf(asking);
  requireReadyTable(ledger);
  if (ledger.playing) throw notAllowed('The cards are dealt already.');
  if (!ledger.isReady(ledger.seating.personAt(seat))) return undefined;
  requireChangeLeft(ledger, limits);
  // While others are ready, their contributions must stand, and so must the secret.
  return { type: 'unready', seat, secret: ledger.next.ready.size === 1 ? freshSeed() : undefined };
}
