// All that a guest is ever told of a table is made here.
import { isPlainObject } from '../../../engine/json.js';
import type { Reader } from '../../../index.js';
import { isKitGame, withoutRoundState } from '../../deal/kit-fields.js';
import type { Message, RoomNews, TableNews, TableTerms, Update } from '../../protocol.js';
import { teamsOf, termsOf } from '../games/starts.js';
import type { Ledger } from '../log/ledger.js';
import type { Played } from '../log/played.js';
import type { Settings } from '../settings.js';
import type { Guest } from './guest.js';
import type { Match } from './match.js';
import type { Presence } from './people/presence.js';
import { sittersOf } from './people/sitters.js';

export interface TableState {
  ledger: Ledger;
  presence: Presence;
  match: Match | null;
  settings: Settings;
}

/** Whoever has moved on to the next game has left the last one behind. */
export function matchShownTo({ key }: Guest, { ledger, match }: TableState): Match | null {
  const person = ledger.seating.personOf(key);
  return person && ledger.movedOn.has(person) ? null : match;
}

/** Whose cards the guest may see. A person whose seat a bot has in this game only watches it. */
export function readerOf(
  guest: Guest,
  { ledger, presence }: TableState,
  match: Match | null,
): Reader {
  const person = presence.seatedAs(guest);
  const seat = ledger.seating.seatOf(person);
  return seat !== null && (!match || match.played.players[seat] === person) ? seat : null;
}

function seatsFor(
  guest: Guest,
  { ledger, presence }: TableState,
  shown: Played | null,
): TableNews['seats'] {
  return sittersOf(ledger, shown).map(({ name, bot, person }, seat) => ({
    name,
    // A page of 0.2.0 checks the deal by which seats it saw as bots'.
    bot: shown && guest.protocol < 2 ? !shown.deal.people[seat] : bot,
    connected: bot || presence.isPresent(person),
    away: guest.protocol > 1 && ledger.playing?.away.has(seat) ? true : undefined,
  }));
}

function roomFor(guest: Guest, { ledger, presence }: TableState, shown: Played | null): RoomNews {
  const { seating } = ledger;
  const person = seating.personOf(guest.key);
  return {
    opener: seating.opener?.hasLapsed ? null : seating.seatOf(seating.opener),
    watchers: presence.watchers,
    wins: seating.sitters.map((sitter) =>
      sitter && (sitter.isBot || !sitter.hasLapsed) ? sitter.wins : 0,
    ),
    removed: person?.wasRemoved ?? false,
    hasUsers: person ? person.user !== null : guest.user !== null,
    dealt: shown && {
      hash: shown.deal.hash,
      bots: shown.deal.people.flatMap((dealtTo, seat) => (dealtTo ? [] : seat)),
      names: seating.botNames.map((name, seat) => shown.players[seat]?.name ?? name),
    },
  };
}

/** Undefined if the guest has them already, and knows to keep them. */
function termsFor(guest: Guest, { ledger, settings }: TableState): TableTerms | undefined {
  const { start, opening } = ledger;
  const terms = { turnSeconds: opening.turnSeconds, ...termsOf(start) };
  if (guest.protocol < 2) return terms;
  if (guest.toldStart === start) return undefined;
  guest.toldStart = start;
  const kit = isKitGame(settings.games.get(start.game)?.rules ?? {});
  return { kit, settings: opening.settings, teams: teamsOf(start, settings), ...terms };
}

function newsFor(guest: Guest, state: TableState): Message['table'] {
  const { ledger, presence } = state;
  const { seating, next } = ledger;
  const shown = matchShownTo(guest, state)?.played ?? null;
  const person = presence.seatedAs(guest);
  const ready = seating.sitters.map((_, seat) => ledger.isReady(seating.personAt(seat)));
  return {
    room: guest.protocol > 1 ? roomFor(guest, state, shown) : undefined,
    seat: seating.seatOf(person),
    seats: seatsFor(guest, state, shown),
    mayStart: ledger.mayStart(person),
    shown: shown?.deal.number ?? null,
    next: ledger.playing ? null : { number: next.number, hash: next.hash, ready },
    ...termsFor(guest, state),
  };
}

/** The options are left out where the news has the same. */
function viewFor(
  reader: Reader,
  match: Match,
  { start }: Ledger,
): Pick<Update, 'view' | 'hasOptions'> {
  const view = match.viewOf(reader);
  const hasOptions =
    isPlainObject(view) && view.options === match.game.options && match.played.deal.start === start;
  return hasOptions ? { view: { ...view, options: undefined }, hasOptions } : { view };
}

function standInsSince({ standIns }: Played, moveCount: number): Update['standIns'] {
  const first = 1 + standIns.findLastIndex(({ moveIndex }) => moveIndex < moveCount);
  return first < standIns.length ? standIns.slice(first) : undefined;
}

/** Undefined if the guest has it already. */
function updateFor(guest: Guest, state: TableState): Update | undefined {
  const { ledger } = state;
  const match = matchShownTo(guest, state);
  const reader = readerOf(guest, state, match);
  const game = match?.game;
  const moveCount = game?.moveCount ?? 0;
  const told = guest.told?.match === match && guest.told.reader === reader ? guest.told : undefined;
  if (told?.moveCount === moveCount) return undefined;
  const firstEvent = told?.events ?? 0;
  const events = game?.events(reader, firstEvent) ?? [];
  const result = game?.result ?? null;
  guest.told = { match, reader, moveCount, events: firstEvent + events.length };
  return {
    // They come first, for `textOf`. A page of 0.2.0 hashes all that it is sent, and checks that against a replay on its own kit.
    events: match?.isKit && guest.protocol < 2 ? events.map(withoutRoundState) : events,
    firstEvent,
    seat: reader,
    legalMoves: game?.legalMoves(reader) ?? [],
    turn: game?.turn ?? null,
    result,
    moveCount,
    revision: ledger.revision,
    timeLeft: match?.timeLeftFor(reader) ?? null,
    standIns:
      match && guest.protocol > 1 ? standInsSince(match.played, told?.moveCount ?? 0) : undefined,
    proof: result && ledger.opening.proof ? match?.proof : undefined,
    ...(match ? viewFor(reader, match, ledger) : { view: null }),
  };
}

/** Undefined if the guest has it already, or is still to be told of the move that led to it. */
export function reactionLeftFor({ told, protocol }: Guest): Message['reactionLeft'] {
  if (protocol < 2 || !told?.match || told.moveCount !== told.match.game.moveCount)
    return undefined;
  const deadline = told.match.runner.reactions.deadlineOf(told.reader);
  if (deadline === told.reactionDeadline) return undefined;
  told.reactionDeadline = deadline;
  return deadline === undefined ? null : Math.max(0, deadline - Date.now());
}

/** Undefined if the guest has it already. */
function chatFor(guest: Guest, { ledger: { chat }, presence }: TableState): Message['chat'] {
  if (guest.protocol < 2 || chat.all.count === 0) return undefined;
  const lines = presence.seatedAs(guest) ? chat.forPlayers : chat.all;
  if (lines.count === 0 && !guest.toldChat) return undefined;
  const told = guest.toldChat?.lines === lines ? guest.toldChat : undefined;
  if (told?.count === lines.count) return undefined;
  guest.toldChat = { lines, count: lines.count };
  return { lines: lines.latest.slice(told ? told.count - lines.count : 0), isWhole: !told };
}

/** Brings a guest up to date. It throws if the rule module does. */
export const messageFor = (guest: Guest, state: TableState, hasNews: boolean): Message => ({
  update: updateFor(guest, state),
  table: hasNews ? newsFor(guest, state) : undefined,
  reactionLeft: reactionLeftFor(guest),
  chat: chatFor(guest, state),
});

const EVENTS_IN_PART = 200;
const BEFORE_EVENTS = '{"update":{"events":[';

/** A long game's events are megabytes of text, so they are written a part at a time. */
export function textOf(message: Message): string | Iterable<string> {
  const { update } = message;
  if (!update || update.events.length <= EVENTS_IN_PART) return JSON.stringify(message);
  const { events } = update;
  const rest = JSON.stringify({ ...message, update: { ...update, events: [] } }).slice(
    BEFORE_EVENTS.length,
  );
  return (function* parts() {
    for (let first = 0; first < events.length; first += EVENTS_IN_PART)
      yield (
        (first === 0 ? BEFORE_EVENTS : ',') +
        JSON.stringify(events.slice(first, first + EVENTS_IN_PART)).slice(1, -1)
      );
    yield rest;
  })();
}
