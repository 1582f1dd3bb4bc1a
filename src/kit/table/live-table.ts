import type { Random, Seat } from '../../index.js';
import { describe, isRecord, listOf, mistake, requireSeat, requireSeats } from '../mistakes.js';
import type { Nested, Spot } from './layout.js';
import { LiveZone } from './live-zone.js';
import type { Setting } from './setting.js';
import { endWait, requireAction, varsToRead, type State } from './state.js';
import type { TableMembers } from './types.js';
import { checkVars, copyVars } from './vars.js';

/** A state with empty zones, at the start of its first round. */
export function emptyState(setting: Setting): State {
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
    ending: null,
    cause: null,
    random: null,
    listed: null,
    journal: null,
    sampledFrom: null,
  };
  state.zones = setting.layout.spots.map((spot) => new LiveZone(state, spot));
  const table = new LiveTable(state) as unknown as Record<string, unknown>;
  for (const [name, spots] of setting.layout.byZone) table[name] = accessTo(state, name, spots);
  state.table = table as never;
  return state;
}

/** A zone, or the function that gives one. The function needs no `this`, so that it can go to `map` or `deal`. */
function accessTo({ zones }: State, name: string, spots: Nested<Spot>): unknown {
  if (!Array.isArray(spots)) return zones[spots.id];
  const zonesAt = (row: Nested<Spot>): LiveZone[] =>
    (row as Spot[]).map(({ id }) => zones[id] as LiveZone);
  if (Array.isArray(spots[0])) {
    const bySeat = spots.map(zonesAt);
    return (seat: number, slot: number) =>
      entry(entry(bySeat, seat, name, 'seat'), slot, name, 'slot');
  }
  const row = zonesAt(spots);
  const kind = spots[0]?.place.slot === undefined ? 'seat' : 'slot';
  return (index: number) => entry(row, index, name, kind);
}

function entry<Item>(list: Item[], index: number, name: string, kind: string): Item {
  return (typeof index === 'number' && list[index]) || noSuchEntry(list, index, name, kind);
}

function noSuchEntry({ length }: unknown[], index: unknown, name: string, kind: string): never {
  mistake(`${name} has no ${kind} ${describe(index)}, as the ${kind}s are 0 to ${length - 1}`);
}

/** The members of `t` beside its zones. Each list is a copy, so that sorting one cannot harm the game. */
class LiveTable implements TableMembers<object, object> {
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
    return this.#state.totals.map((_, seat) => seat);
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
    return unsealing.length > 0 ? unsealing.map(({ seat }) => seat) : waiting.slice();
  }

  next = (seat: Seat = this.turn, steps = 1): Seat => {
    const { players } = this;
    if (!Number.isInteger(steps))
      mistake(`next takes a whole number of steps, not ${describe(steps)}`);
    return (requireSeat(seat, players) + (steps % players) + players) % players;
  };

  others = (seat: Seat): Seat[] => {
    const { players } = this;
    requireSeat(seat, players);
    const others = [];
    for (let steps = 1; steps < players; steps++) others.push((seat + steps) % players);
    return others;
  };

  waitFor = (seats: Iterable<Seat>): void => {
    requireAction(this.#state, 'waitFor');
    const waiting = requireSeats(seats, this.players, 'the seats to wait for');
    endWait(this.#state);
    this.#state.waiting = waiting;
  };

  say = (text: string, seat?: Seat): void => {
    requireAction(this.#state, 'say');
    if (typeof text !== 'string') mistake(`say takes text, not ${describe(text)}`);
    const speaker = seat === undefined ? undefined : requireSeat(seat, this.players);
    this.#state.journal?.add({ type: 'say', text, seat: speaker });
  };

  end = (scores: readonly number[], winners?: readonly Seat[]): void => {
    const { players } = this;
    requireAction(this.#state, 'end');
    if (this.#state.ending) mistake('end was called twice in one round');
    const list = [...listOf(scores, 'the scores')];
    if (list.length !== players)
      mistake(`end needs ${players} scores, one for each seat, but got ${list.length}`);
    this.#state.ending = {
      scores: list.map((score) =>
        Number.isFinite(score)
          ? (score as number) + 0
          : mistake(`scores must be numbers, not ${describe(score)}`),
      ),
      winners: winners === undefined ? undefined : requireSeats(winners, players, 'the winners'),
    };
  };
}
