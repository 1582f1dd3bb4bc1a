// Fills an empty state from a position, or throws `invalid-position`. A field that is null counts as absent.
import { assertPosition, positionCards, type CardLike, type Seat } from '../../../index.js';
import { didYouMean } from '../../../spelling.js';
import type { Move } from '../../definition/move-spec.js';
import { copyVars } from '../../definition/vars.js';
import { zoneInfoAt, type Nested, type ZoneInfo } from '../../definition/zone-map.js';
import { describe, isBelow, isRecord } from '../../mistakes.js';
import { decodeMove } from '../../moves/choices.js';
import { whyNoMove } from '../../moves/list.js';
import { faultInShape } from '../../moves/schema.js';
import type { LiveZone } from '../../state/live-zone.js';
import { countWhoIsIn } from '../../state/seats.js';
import type { State } from '../../state/state.js';
import { seatWithNoMove } from '../rounds.js';

type Position = Record<string, unknown> & { zones: Record<string, unknown> };

const FIELDS_OF_A_DEAL = ['zones', 'stacked', 'round', 'totals'];
const FIELDS = [
  ...FIELDS_OF_A_DEAL,
  'vars',
  'turn',
  'waiting',
  'scores',
  'out',
  'eliminated',
  'eliminatedWith',
  'faceUp',
  'sealed',
  'winners',
];

/** For a stacked deal it gives the cards that go on top, and the round has yet to be dealt. */
export function readPosition(state: State, given: unknown): CardLike[] | undefined {
  assertPosition(isRecord(given) && isRecord(given.zones), 'zones', 'must be an object');
  const position = given as Position;
  requireKnownKeys(position, FIELDS, '');
  const round = position.round ?? 0;
  assertPosition(isBelow(round, Number.MAX_SAFE_INTEGER), 'round', 'must be a whole number');
  state.round = round;
  state.totals = readNumbers(position.totals ?? state.totals, 'totals', state.setting.players);
  if ((position.stacked ?? null) !== null) return readStacked(state, position);

  readZones(state, position.zones);
  readFaceUp(state, position.faceUp ?? []);
  readVars(state, position.vars ?? {});
  readWhoIsOut(state, position);
  readTurn(state, position);
  return undefined;
}

function readStacked(state: State, position: Position): CardLike[] {
  const { stacked, zones } = position;
  const other = Object.keys(position).find(
    (key) => !FIELDS_OF_A_DEAL.includes(key) && position[key] !== null,
  );
  assertPosition(other === undefined, `${other}`, 'cannot go with stacked, as setup decides it');
  assertPosition(Object.keys(zones).length === 0, 'zones', 'must be {} to go with stacked');
  return positionCards(state.setting.pack.cards)('stacked', readCodes(stacked, 'stacked'));
}

function readWhoIsOut(state: State, position: Position): void {
  const { players } = state.setting;
  const out = readSeats(position.out ?? [], 'out', players);
  const rounds = position.eliminated ?? [];
  assertPosition(
    Array.isArray(rounds) && rounds.every((seats) => Array.isArray(seats) && seats.length > 0),
    'eliminated',
    'must have a list of seats for each round in which some went',
  );
  const eliminated = rounds as Seat[][];
  const wentNow = readSeats(eliminated.flat(), 'eliminated', players).filter((seat) =>
    out.includes(seat),
  );
  assertPosition(
    wentNow.length === 0 || `${wentNow}` === `${eliminated.at(-1)}`,
    'out',
    'must have all the seats that were eliminated in this round, and no others that are',
  );

  const before =
    position.eliminatedWith ?? eliminated.map((seats) => seats.map((seat) => state.totals[seat]));
  assertPosition(
    Array.isArray(before) && before.length === eliminated.length,
    'eliminatedWith',
    'must have as many lists as eliminated',
  );
  state.out = out;
  state.eliminated = eliminated.map((seats, round) => {
    const totals = readNumbers(before[round], `eliminatedWith[${round}]`, seats.length);
    return seats.map((seat, index) => ({ seat, totalBefore: totals[index] as number }));
  });
  countWhoIsIn(state);
}

function readTurn(state: State, position: Position): void {
  const { players } = state.setting;
  const turn = position.turn ?? state.active[0] ?? 0;
  assertPosition(isBelow(turn, players), 'turn', `must be a seat below ${players}`);
  state.turn = turn;
  state.waiting = readSeats(position.waiting ?? [], 'waiting', players);
  state.scores = readNumbers(position.scores ?? Array(players).fill(0), 'scores', players);
  readSealed(state, position.sealed ?? []);

  const winners = position.winners ?? undefined;
  if (position.turn === null || winners !== undefined) {
    assertPosition(
      typeof position.turn !== 'number',
      'winners',
      'must be left out unless turn is null',
    );
    assertPosition(state.waiting.length === 0, 'waiting', 'must be empty, as the game is over');
    assertPosition(
      !state.scores.some(Boolean),
      'scores',
      'must be in the totals, as the game is over',
    );
    state.ending = {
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

function readNumbers(numbers: unknown, path: string, length: number): number[] {
  assertPosition(
    Array.isArray(numbers) && numbers.length === length && numbers.every(Number.isFinite),
    path,
    `must be ${length} numbers`,
  );
  return numbers as number[];
}

function readCodes(codes: unknown, path: string): string[] {
  assertPosition(Array.isArray(codes), path, 'must be a list');
  assertPosition(
    codes.every((code) => typeof code === 'string'),
    path,
    'must have only card codes',
  );
  return codes;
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
    `is not a known key${didYouMean(stranger, known)}`,
  );
}

function readZones(
  { setting: { zoneMap, pack }, zones }: State,
  given: Record<string, unknown>,
): void {
  requireKnownKeys(
    given,
    zoneMap.byZone.map(([name]) => name),
    'zones.',
  );
  const take = positionCards(pack.cards);
  const leftOut = [...pack.cards];

  function read(infos: Nested<ZoneInfo>, lists: unknown, path: string): void {
    if (lists === undefined || lists === null) return;
    assertPosition(Array.isArray(lists), path, 'must be a list');
    if (Array.isArray(infos)) {
      assertPosition(lists.length === infos.length, path, `must have ${infos.length} lists`);
      infos.forEach((inner, index) => read(inner, lists[index], `${path}[${index}]`));
      return;
    }
    const cards: CardLike[] = take(path, readCodes(lists, path));
    zones[infos.id]?.lay(cards);
    for (const card of cards) leftOut.splice(leftOut.indexOf(card), 1);
  }

  for (const [name, infos] of zoneMap.byZone)
    read(infos, Object.hasOwn(given, name) ? given[name] : null, `zones.${name}`);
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
    const info = zoneInfoAt(setting.zoneMap, { zone: place.zone, seat, slot });
    assertPosition(info, path, 'is not a zone of this game');
    const zone = zones[info.id] as LiveZone;
    assertPosition(
      isBelow(place.index, zone.size),
      `${path}.index`,
      `must be the place of a card in ${info.label}`,
    );
    zone.isFaceUp[place.index] = info.seenBy !== 'all';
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
