import { copyVars } from '../definition/vars.js';
import type { LiveZone } from '../state/live-zone.js';
import { emptyState } from '../state/rules-table.js';
import type { State } from '../state/state.js';

/** Makes `copy`, a state of the same setting, stand as `state` does between two moves. Like a sample, it has no log. */
export function copyState(state: State, copy: State = emptyState(state.setting)): State {
  state.zones.forEach(({ items, isFaceUp }, id) => {
    const zone = copy.zones[id] as LiveZone;
    zone.items = items.slice();
    zone.isFaceUp = isFaceUp.slice();
  });
  copy.vars = copyVars(state.vars);
  copy.scores = state.scores?.slice() ?? null;
  copy.ending = state.ending && { ...state.ending };
  copy.unsealing = [];
  // These are replaced whole when they change, so the two can share them.
  copy.turn = state.turn;
  copy.waiting = state.waiting;
  copy.sealed = state.sealed;
  copy.round = state.round;
  copy.totals = state.totals;
  copy.active = state.active;
  copy.out = state.out;
  copy.eliminated = state.eliminated;
  copy.sampledFrom = state.sampledFrom;
  return copy;
}
