// The `t` that a game's functions get.
import type { Random, Seat, Wording } from '../../index.js';
import { SEAT_PARAMS } from '../definition/check-message.js';
import type { Setting } from '../definition/setting.js';
import { checkVars, copyVars } from '../definition/vars.js';
import type { Nested, ZoneInfo } from '../definition/zone-map.js';
import { describe, isRecord, listOf, mistake, requireSeat, requireSeats } from '../mistakes.js';
import type { TableMembers } from '../types/table.js';
import { LiveZone, requireAction } from './live-zone.js';
import { readWording } from './read-wording.js';
import { eliminate, eliminatedSeats, isIn, othersOf, seatAfter, sitOut } from './seats.js';
import { addScore, endWait, varsToRead, type State } from './state.js';

const NONE: readonly never[] = [];

/** A state with empty zones, at the start of its first round. */
export function emptyState(setting: Setting, ZoneClass = LiveZone): State {
  const state: State = {
    setting,
    table: undefined as never,
    zones: [],
    vars: {},
    frozenVars: null,
    turn: 0,
    waiting: [],
    sealed: [],
    unsealing: [],
    round: 0,
    totals: Array<number>(setting.players).fill(0),
    scores: null,
    active: setting.seats,
    out: NONE,
    eliminated: NONE,
    ending: null,
    cause: null,
    random: null,
    listed: null,
    log: null,
    watcher: null,
    sampledFrom: null,
  };
  state.zones = setting.zoneMap.infos.map((info) => new ZoneClass(state, info));
  const table = new RulesTable(state) as unknown as Record<string, unknown>;
  for (const [name, infos] of setting.zoneMap.byZone) {
    const value = accessTo(state, name, infos);
    // A zone shadows a member of its name, which may be a getter that cannot be assigned to.
    if (name in table) Object.defineProperty(table, name, { value, enumerable: true });
    else table[name] = value;
  }
  state.table = table as never;
  return state;
}

/** A zone, or the function that gives one. The function needs no `this`, so that it can go to `map` or `deal`. */
function accessTo({ zones }: State, name: string, infos: Nested<ZoneInfo>): unknown {
  if (!Array.isArray(infos)) return zones[infos.id];
  const zonesAt = (row: Nested<ZoneInfo>): LiveZone[] =>
    (row as ZoneInfo[]).map(({ id }) => zones[id] as LiveZone);
  if (Array.isArray(infos[0])) {
    const bySeat = infos.map(zonesAt);
    return (seat: number, slot: number) =>
      entry(entry(bySeat, seat, name, 'seat'), slot, name, 'slot');
  }
  const row = zonesAt(infos);
  const kind = infos[0]?.place.slot === undefined ? 'seat' : 'slot';
  return (index: number) => entry(row, index, name, kind);
}

function entry<Item>(list: Item[], index: number, name: string, kind: string): Item {
  return (typeof index === 'number' && list[index]) || noSuchEntry(list, index, name, kind);
}

function noSuchEntry({ length }: unknown[], index: unknown, name: string, kind: string): never {
  mistake(`${name} has no ${kind} ${describe(index)}, as the ${kind}s are 0 to ${length - 1}`);
}

/** The members of `t` beside its zones. Each list is a copy, so that sorting one cannot harm the game. */
class RulesTable implements TableMembers<object, object> {
  readonly #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  get vars(): object {
    return varsToRead(this.#state);
  }

  set vars(vars: object) {
    requireAction(this.#state, 'assigning vars');
    if (!isRecord(vars)) mistake(`vars must be an object, not ${describe(vars)}`);
    checkVars(vars, this.#state.setting.definition.vars ?? {});
    // A copy, since the object may be the definition's own first values.
    this.#state.vars = copyVars(vars);
  }

  get turn(): Seat {
    return this.#state.turn;
  }

  set turn(seat: Seat) {
    requireAction(this.#state, 'assigning turn');
    this.#state.turn = requireSeat(seat, this.players);
  }

  get options(): object {
    return this.#state.setting.options;
  }

  get rulesVersion(): number {
    return this.#state.setting.rulesVersion;
  }

  get players(): number {
    return this.#state.setting.players;
  }

  get seats(): Seat[] {
    return this.#state.setting.seats.slice();
  }

  get round(): number {
    return this.#state.round;
  }

  get totals(): number[] {
    return this.#state.totals.slice();
  }

  get random(): Random {
    return this.#state.random ?? mistake('only setup, do and quickMove may use t.random');
  }

  get waiting(): Seat[] {
    // Sealed moves are crossed off again as their actions run, so the last action finds nobody waiting.
    const { unsealing, waiting } = this.#state;
    if (unsealing.length === 0) return waiting.slice();
    return unsealing.map(({ seat }) => seat).filter((seat) => isIn(this.#state, seat));
  }

  get scores(): number[] {
    const { scores, totals } = this.#state;
    return scores?.slice() ?? totals.map(() => 0);
  }

  get active(): Seat[] {
    return this.#state.active.slice();
  }

  get out(): Seat[] {
    return this.#state.out.slice();
  }

  get eliminated(): Seat[][] {
    return eliminatedSeats(this.#state);
  }

  next = (seat: Seat = this.turn, steps = 1): Seat => {
    if (!Number.isInteger(steps))
      mistake(`next takes a whole number of steps, not ${describe(steps)}`);
    return seatAfter(this.#state, requireSeat(seat, this.players), steps);
  };

  others = (seat: Seat): Seat[] => othersOf(this.#state, requireSeat(seat, this.players));

  // Search makes a table for every guess, so the actions below are made only for a rule that asks for them. Like those
  // above, they work unbound.

  get waitFor(): (seats: Iterable<Seat>) => void {
    return (seats) => {
      const state = this.#inAction('waitFor');
      const waiting = requireSeats(seats, this.players, 'the seats to wait for');
      endWait(state);
      state.waiting = waiting.filter((seat) => isIn(state, seat));
    };
  }

  get say(): (text: Wording, seat?: Seat) => void {
    return (text, seat) => {
      const state = this.#inAction('say');
      const speaker = seat === undefined ? undefined : { seat: requireSeat(seat, this.players) };
      state.log?.add({
        type: 'say',
        ...readWording(state, text, 'say', speaker && SEAT_PARAMS),
        ...speaker,
      });
    };
  }

  get score(): (seats: Seat | readonly Seat[], points: number, why?: Wording) => void {
    return (given, points, why) => {
      const state = this.#inAction('score');
      const seats = requireSeats(
        typeof given === 'object' ? given : [given],
        this.players,
        'the seats that score',
      );
      const amount = requirePoints(points);
      if (seats.length === 0) return;
      for (const seat of seats) addScore(state, seat, amount);
      state.log?.add({
        type: 'score',
        seats,
        points: amount,
        ...(why !== undefined && readWording(state, why, 'score', SEAT_PARAMS)),
      });
    };
  }

  get sitOut(): (seat: Seat) => void {
    return (seat) => sitOut(this.#inAction('sitOut'), requireSeat(seat, this.players));
  }

  get eliminate(): (seat: Seat) => void {
    return (seat) => eliminate(this.#inAction('eliminate'), requireSeat(seat, this.players));
  }

  get end(): (scores?: readonly number[], winners?: readonly Seat[]) => void {
    return (scores, winners) => {
      const [state, { players }] = [this.#inAction('end'), this];
      if (state.ending) mistake('end was called twice in one round');
      if (scores !== undefined) {
        const list = listOf(scores, 'the scores');
        if (list.length !== players)
          mistake(`end needs ${players} scores, one for each seat, but got ${list.length}`);
        for (let seat = 0; seat < players; seat++) addScore(state, seat, requirePoints(list[seat]));
      }
      state.ending = {
        winners: winners === undefined ? undefined : requireSeats(winners, players, 'the winners'),
      };
    };
  }

  #inAction(action: string): State {
    requireAction(this.#state, action);
    return this.#state;
  }
}

const requirePoints = (points: unknown): number =>
  Number.isFinite(points)
    ? (points as number) + 0
    : mistake(`scores must be numbers, not ${describe(points)}`);
