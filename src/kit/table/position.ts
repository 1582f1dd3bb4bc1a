import { assertPosition, positionCards, type CardLike, type Seat } from '../../index.js';
import { describe, isBelow, isRecord } from '../mistakes.js';
import type { Move } from '../moves/builder.js';
import { decodeMove } from '../moves/choices.js';
import { whyNoMove } from '../moves/list.js';
import { faultInShape } from '../moves/schema.js';
import type { KitPosition } from '../shapes.js';
import { listByZone, spotAt, type Nested, type Spot } from './layout.js';
import type { LiveZone } from './live-zone.js';
import { outcomeOf, seatWithNoMove } from './rounds.js';
import type { State } from './state.js';
import { copyVars } from './vars.js';

const FIELDS = [
  'zones',
  'vars',
  'turn',
  'waiting',
  'round',
  'totals',
  'faceUp',
  'sealed',
  'winners',
];

/** The fields that a view and a position have in common, but for the zones. */
export function situationOf({ vars, turn, waiting, round, totals, ending }: State): object {
  return { vars, turn: ending ? null : turn, waiting, round, totals };
}

export function toPosition(state: State): KitPosition {
  const { zones, sealed, setting } = state;
  const outcome = outcomeOf(state);
  const position = {
    zones: listByZone(setting.layout, ({ id }) => zones[id]?.items.map((card) => card.code)),
    ...situationOf(state),
    faceUp: zones.flatMap(({ place, isFaceUp }) =>
      isFaceUp.flatMap((isUp, index) => (isUp ? [{ ...place, index }] : [])),
    ),
    ...(sealed.length > 0 && { sealed: sealed.map(({ seat, move }) => ({ seat, move })) }),
    ...(outcome && { winners: outcome.winners }),
  };
  // A copy, so that whoever calls this hook on a sample gets a position that later moves leave alone.
  return copyVars(position) as unknown as KitPosition;
}

/** Fills an empty state from a position, or throws `invalid-position`. A field that is null counts as absent. */
export function readPosition(state: State, position: unknown): void {
  assertPosition(isRecord(position) && isRecord(position.zones), 'zones', 'must be an object');
  requireKnownKeys(position, FIELDS, '');
  const { players } = state.setting;
  readZones(state, position.zones);
  readFaceUp(state, position.faceUp ?? []);
  readVars(state, position.vars ?? {});

  const [turn, round, totals] = [
    position.turn ?? 0,
    position.round ?? 0,
    position.totals ?? state.totals,
  ];
  assertPosition(isBelow(turn, players), 'turn', `must be a seat below ${players}`);
  assertPosition(isBelow(round, Number.MAX_SAFE_INTEGER), 'round', 'must be a whole number');
  assertPosition(
    Array.isArray(totals) && totals.length === players && totals.every(Number.isFinite),
    'totals',
    `must be ${players} numbers`,
  );
  Object.assign(state, {
    turn,
    round,
    totals,
    waiting: readSeats(position.waiting ?? [], 'waiting', players),
  });
  readSealed(state, position.sealed ?? []);

  const winners = position.winners ?? undefined;
  if (position.turn === null || winners !== undefined) {
    assertPosition(
      typeof position.turn !== 'number',
      'winners',
      'must be left out unless turn is null',
    );
    assertPosition(state.waiting.length === 0, 'waiting', 'must be empty, as the game is over');
    state.ending = {
      scores: totals,
      winners: winners === undefined ? undefined : readSeats(winners, 'winners', players),
    };
    return;
  }
  const stuck = seatWithNoMove(state);
  if (stuck === undefined) return;
  assertPosition(
    false,
    state.waiting.length > 0 ? 'waiting' : 'turn',
    `has seat ${stuck}, which has no move (${whyNoMove(state, stuck)})`,
  );
}

function requireKnownKeys(
  fields: Record<string, unknown>,
  known: readonly string[],
  path: string,
): void {
  const stranger = Object.keys(fields).find((key) => !known.includes(key) && fields[key] !== null);
  assertPosition(
    stranger === undefined,
    `${path}${describe(stranger).slice(1, -1)}`,
    'is not a known key',
  );
}

function readZones(
  { setting: { layout, pack }, zones }: State,
  given: Record<string, unknown>,
): void {
  requireKnownKeys(
    given,
    layout.byZone.map(([name]) => name),
    'zones.',
  );
  const take = positionCards(pack.cards);
  const leftOut = [...pack.cards];

  function read(spots: Nested<Spot>, lists: unknown, path: string): void {
    if (lists === undefined || lists === null) return;
    assertPosition(Array.isArray(lists), path, 'must be a list');
    if (Array.isArray(spots)) {
      assertPosition(lists.length === spots.length, path, `must have ${spots.length} lists`);
      spots.forEach((inner, index) => read(inner, lists[index], `${path}[${index}]`));
      return;
    }
    assertPosition(
      lists.every((code) => typeof code === 'string'),
      path,
      'must have only card codes',
    );
    const cards: CardLike[] = take(path, lists);
    zones[spots.id]?.lay(cards);
    for (const card of cards) leftOut.splice(leftOut.indexOf(card), 1);
  }

  for (const [name, spots] of layout.byZone)
    read(spots, Object.hasOwn(given, name) ? given[name] : null, `zones.${name}`);
  zones.at(-1)?.lay(leftOut);
}

function readFaceUp({ setting, zones }: State, places: unknown): void {
  assertPosition(Array.isArray(places), 'faceUp', 'must be a list');
  places.forEach((place: unknown, number) => {
    const path = `faceUp[${number}]`;
    assertPosition(
      isRecord(place) && typeof place.zone === 'string',
      path,
      'must be a place with an index',
    );
    requireKnownKeys(place, ['zone', 'seat', 'slot', 'index'], `${path}.`);
    const [seat, slot] = [place.seat, place.slot].map((part) =>
      isBelow(part ?? 0, Infinity) ? ((part ?? undefined) as number) : -1,
    );
    const spot = spotAt(setting.layout, { zone: place.zone, seat, slot });
    assertPosition(spot, path, 'is not a zone of this game');
    const zone = zones[spot.id] as LiveZone;
    assertPosition(
      isBelow(place.index, zone.size),
      `${path}.index`,
      `must be the place of a card in ${spot.label}`,
    );
    zone.isFaceUp[place.index] = spot.seenBy !== 'all';
  });
}

function readVars(state: State, given: unknown): void {
  const first = copyVars(state.setting.definition.vars ?? {});
  assertPosition(isRecord(given), 'vars', 'must be an object');
  requireKnownKeys(given, Object.keys(first), 'vars.');
  state.vars = {
    ...first,
    ...Object.fromEntries(Object.entries(given).filter(([name]) => Object.hasOwn(first, name))),
  };
}

function readSeats(seats: unknown, path: string, players: number): Seat[] {
  const isSound =
    Array.isArray(seats) &&
    seats.every((seat) => isBelow(seat, players)) &&
    new Set(seats).size === seats.length;
  assertPosition(isSound, path, `must list seats below ${players}, each once`);
  return seats as Seat[];
}

function readSealed(state: State, records: unknown): void {
  const { moves, players } = state.setting;
  assertPosition(
    Array.isArray(records) && records.every(isRecord),
    'sealed',
    'must be a list of { seat, move }',
  );
  const seats = readSeats(
    records.map(({ seat }) => seat),
    'sealed',
    players,
  );
  assertPosition(
    seats.length === 0 || state.waiting.length > 0,
    'sealed',
    'must be empty unless a seat is waited for',
  );
  state.sealed = records.map(({ move: given }, number) => {
    const [seat, move, path] = [seats[number] as Seat, given as Move, `sealed[${number}]`];
    assertPosition(!state.waiting.includes(seat), `${path}.seat`, 'is still waited for');
    const isSealedMove =
      !faultInShape(moves, move) && moves.get(move.type)?.isSealed && decodeMove(state, move);
    assertPosition(isSealedMove, `${path}.move`, 'must be a sealed move of this game');
    return { seat, move };
  });
  state.sealed.sort((a, b) => a.seat - b.seat);
}
