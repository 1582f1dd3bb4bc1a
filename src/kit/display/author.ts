// Calls the functions of a game's own `display`. One that throws costs its one text, and is reported once.
import type { Seat } from '../../index.js';
import { messageIn, type Message } from '../../words/wording.js';
import type { Move, MoveSpec, Picked } from '../definition/move-spec.js';
import { zoneInfoAt } from '../definition/zone-map.js';
import { blame } from '../mistakes.js';
import { decodeValue } from '../moves/choices.js';
import { stateInView } from '../play/in-sight.js';
import type { LiveZone } from '../state/live-zone.js';
import { readWording } from '../state/read-wording.js';
import type { State } from '../state/state.js';
import type { ZonePlace } from '../types/table.js';
import type { Moment } from './types.js';

const statesByView = /* @__PURE__ */ new WeakMap<object, State>();
const statesByMoment = /* @__PURE__ */ new WeakMap<object, State>();

/** A view that is not frozen may change before it is shown again, so its state is kept only for the moment. */
function stateOf(at: Moment): State {
  const [states, key] = Object.isFrozen(at.view) ? [statesByView, at.view] : [statesByMoment, at];
  const known = states.get(key);
  const state = known?.setting === at.setting ? known : stateInView(at.setting, at.view);
  states.set(key, state);
  return state;
}

export const zoneAt = ({ setting, zones }: State, place: ZonePlace): LiveZone =>
  zones[zoneInfoAt(setting.zoneMap, place)?.id as number] as LiveZone;

/** The seat whose moves are shown. A spectator is shown those of the seat to move. */
export const moverOf = ({ seat, view }: Moment): Seat => seat ?? view.waiting[0] ?? view.turn ?? 0;

/** The choices that a move has so far, as the game's functions get them. */
export const pickedIn = (state: State, { choices }: MoveSpec, move: Move): Picked =>
  Object.fromEntries(
    choices
      .filter(({ name }) => move[name] !== undefined)
      .map((choice) => [choice.name, decodeValue(state, choice, move[choice.name])]),
  );

/** What a function gave as a text; undefined if it gave none. */
export const asMessage = (state: State, wording: unknown): Message | undefined =>
  wording ? messageIn(readWording(state, wording, 'its text')) : undefined;

export class Author {
  readonly #id: string;
  readonly #reported = new Set<string>();

  constructor(id: string) {
    this.#id = id;
  }

  /** What `call` gives; undefined if it throws. `field` is such as `'zones.stock.label'`. */
  attempt<Value>(field: string, call: () => Value): Value | undefined {
    try {
      return call();
    } catch (error) {
      if (!this.#reported.has(field)) console.error(blame(this.#id, `display.${field}`, error));
      this.#reported.add(field);
      return undefined;
    }
  }

  /** The same for a function of the table. */
  ask<Value>(at: Moment, field: string, call: (state: State) => Value): Value | undefined {
    return this.attempt(field, () => call(stateOf(at)));
  }

  /** A field that is a text, or a function that gives one. */
  text(
    at: Moment,
    field: string,
    stated: unknown,
    argumentsIn: (state: State) => unknown[],
  ): Message | undefined {
    if (stated === undefined) return undefined;
    return this.ask(at, field, (state) =>
      asMessage(
        state,
        typeof stated === 'function' ? stated(state.table, ...argumentsIn(state)) : stated,
      ),
    );
  }
}
