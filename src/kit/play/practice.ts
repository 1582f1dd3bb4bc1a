// What a learner needs of a kit game, beside its rule module. It plays on states like samples, which have no log and
// stop at the end of each round.
import type { Random, Seat } from '../../index.js';
import type { Move } from '../definition/move-spec.js';
import { settingOfView, type Conditions, type settingsOf } from '../definition/setting.js';
import { someMoves } from '../moves/list.js';
import { emptyState } from '../state/rules-table.js';
import type { State } from '../state/state.js';
import type { KitView } from '../types/json.js';
import { copyState } from './copy.js';
import { carryOn, dealFirstRound, dealRound } from './rounds.js';
import { recall, type RecalledZone } from './sample.js';

export interface Practice {
  /** A state with no cards in it yet. */
  emptyState(conditions: Conditions): State;
  /** Deals the first round, or the one after the round that has ended. It uses `random` just as a real game does. */
  deal(state: State, random: Random): void;
  copy(state: State, into?: State): State;
  someMoves(state: State, seat: Seat, enough: number, random: Random): Move[];
  recall(view: KitView): RecalledZone[];
}

export function practiceOf(settingFor: ReturnType<typeof settingsOf>): Practice {
  return {
    emptyState: (conditions) => emptyState(settingFor(conditions)),
    deal,
    copy: copyState,
    someMoves,
    recall: (view) => recall(settingOfView(settingFor, view), view),
  };
}

function deal(state: State, random: Random): void {
  state.random = random;
  if (state.ending) {
    state.round++;
    dealRound(state, state.setting.definition.keep ?? {});
    carryOn(state, 'setup');
  } else {
    dealFirstRound(state);
  }
  state.random = null;
}
