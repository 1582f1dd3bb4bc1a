// All that a guest is ever told of a table is made here.
import { isPlainObject } from '../../../engine/input/read.js';
import { usualName } from '../../../words/seat-names.js';
import type { CardGameError, Seat } from '../../../index.js';
import { hashOf } from '../../deal/evidence.js';
import { withoutRoundState } from '../../deal/kit-fields.js';
import type { Message, TableNews, Update } from '../../protocol.js';
import type { Ledger } from './ledger.js';
import type { Match } from './match.js';

/** One connection to a table. */
export interface Guest {
  seat: Seat | null;
  /** The version of the protocol that its client speaks. */
  protocol: number;
  /** How far it has been told of which game. */
  told?: { match: Match | null; moveCount: number; events: number; reactionDeadline?: number };
  send(text: string): void;
  close(reason: CardGameError): void;
}

export interface TableState {
  ledger: Ledger;
  match: Match | null;
  guests: ReadonlySet<Guest>;
  isPlaying: boolean;
  isKit: boolean;
}

/** Whoever is ready for the next game has left the last one behind. */
const matchShownTo = ({ seat }: Guest, { ledger, match }: TableState): Match | null =>
  seat !== null && ledger.next.contributions[seat] ? null : match;

function newsFor(guest: Guest, state: TableState): TableNews {
  const { ledger, guests, isPlaying } = state;
  const { opening, people, next } = ledger;
  const { game, rulesVersion, players, options } = opening.start;
  const shown = matchShownTo(guest, state);
  const seats = [...Array(players).keys()];
  const sitterOf = (seat: Seat): TableNews['seats'][number] => {
    const isBot = shown ? !shown.isPerson(seat) : seat >= people.length + ledger.freeSeats;
    if (isBot) return { name: usualName(seat), bot: true, connected: true };
    return {
      name: people[seat]?.name ?? '',
      bot: false,
      connected: [...guests].some((other) => other.seat === seat),
    };
  };
  const ready = seats.map((seat) => Boolean(next.contributions[seat]));
  return {
    game,
    rulesVersion,
    players,
    options,
    kit: guest.protocol > 1 ? state.isKit : undefined,
    turnSeconds: opening.turnSeconds,
    seat: guest.seat,
    seats: seats.map(sitterOf),
    mayStart: ledger.mayStart(guest.seat),
    shown: shown?.deal.number ?? null,
    next: isPlaying ? null : { number: next.number, hash: hashOf(next.secret), ready },
  };
}

function withoutOptions(view: unknown, options: unknown): Pick<Update, 'view' | 'hasOptions'> {
  if (!isPlainObject(view) || view.options !== options) return { view };
  return { view: { ...view, options: undefined }, hasOptions: true };
}

/** Undefined if the guest has it already. */
function updateFor(guest: Guest, state: TableState): Update | undefined {
  const { revision, opening } = state.ledger;
  const match = matchShownTo(guest, state);
  const moveCount = match?.game.moveCount ?? 0;
  const told = guest.told?.match === match ? guest.told : undefined;
  if (told?.moveCount === moveCount) return undefined;
  const firstEvent = told?.events ?? 0;
  const seat = match ? match.readerAt(guest.seat) : guest.seat;
  const game = match?.game;
  const events = game?.events(seat, firstEvent) ?? [];
  const result = game?.result ?? null;
  guest.told = { match, moveCount, events: firstEvent + events.length };
  return {
    seat,
    ...(game ? withoutOptions(game.view(seat), game.options) : { view: null }),
    legalMoves: game?.legalMoves(seat) ?? [],
    firstEvent,
    // A page of 0.2.0 hashes all that it is sent, and checks that against a replay on its own kit.
    events: state.isKit && guest.protocol < 2 ? events.map(withoutRoundState) : events,
    turn: game?.turn ?? null,
    result,
    moveCount,
    revision,
    timeLeft: match?.timeLeftFor(seat) ?? null,
    proof: result && opening.proof ? match?.proof : undefined,
  };
}

/** Undefined if the guest has it already, or is still to be told of the move that led to it. */
export function reactionLeftFor({ told, seat, protocol }: Guest): Message['reactionLeft'] {
  if (protocol < 2 || !told?.match || told.moveCount !== told.match.game.moveCount)
    return undefined;
  const deadline = told.match.reactionDeadlineFor(seat);
  if (deadline === told.reactionDeadline) return undefined;
  told.reactionDeadline = deadline;
  return deadline === undefined ? null : Math.max(0, deadline - Date.now());
}

/** Brings a guest up to date. It throws if the rule module does. */
export const messageFor = (guest: Guest, state: TableState, hasNews: boolean): Message => ({
  table: hasNews ? newsFor(guest, state) : undefined,
  update: updateFor(guest, state),
  reactionLeft: reactionLeftFor(guest),
});
