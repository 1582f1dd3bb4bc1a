// Deals rounds and scores them.
import { fisherYates, type CardLike, type Random, type Seat } from '../../index.js';
import { checkVars, copyVars } from '../definition/vars.js';
import { Mistake, blame, mistake } from '../mistakes.js';
import { hasMove, whyNoMove } from '../moves/list.js';
import { contentsOf } from '../secrets/entries.js';
import { countWhoIsIn } from '../state/seats.js';
import { varsToRead, type State } from '../state/state.js';
import type { AnyDefinition } from '../types/definition.js';
import { isDownToOneSide } from './outcome.js';

/** So many rounds in a row that end in their own deal mean that the game would never stop dealing. */
const MAX_ROUNDS_WITHOUT_A_MOVE = 1000;

/** Runs `setup` or a move's action, during which the table may be changed. */
export function act(state: State, cause: string, part: string, action: () => unknown): void {
  state.cause = cause;
  try {
    const returned = action();
    if (returned instanceof Promise) {
      returned.catch(() => {});
      mistake('it must not be async, as a game is replayed at once');
    }
    if (state.log) checkVars(state.vars, state.setting.definition.vars ?? {});
  } catch (error) {
    throw blame(state.setting.definition.id, part, error);
  } finally {
    state.cause = state.frozenVars = null;
  }
}

export function noteStart(state: State, isNewDeal: boolean): void {
  state.log?.add({ type: 'start', round: state.round, contents: contentsOf(state), isNewDeal });
}

/** Deals the game's first round. `stacked` go on top of the shuffled cards, so that the first is drawn first. */
export function dealFirstRound(state: State, stacked: readonly CardLike[] = []): void {
  dealRound(state, {}, stacked);
  carryOn(state, 'setup');
}

export function dealRound(
  state: State,
  keep: NonNullable<AnyDefinition['keep']>,
  stacked: readonly CardLike[] = [],
): void {
  const { definition, pack } = state.setting;
  const kept = (keep.vars ?? []).map((name) => [name, state.vars[name]]);
  state.vars = { ...copyVars(definition.vars ?? {}), ...Object.fromEntries(kept) };
  state.out = [];
  countWhoIsIn(state);
  state.turn = state.active[0] as Seat;
  state.waiting = [];
  state.ending = null;

  if (!keep.cards) {
    const cards = [...pack.cards];
    fisherYates(cards, state.random as Random);
    for (const card of stacked) cards.splice(cards.indexOf(card), 1);
    cards.push(...[...stacked].reverse());
    state.zones.forEach((zone, index) => zone.lay(index === 0 ? cards : []));
  }
  noteStart(state, !keep.cards);
  act(state, 'deal', 'setup', () => definition.setup(state.table));
}

/** After an action: scores a round that has ended, deals the next, and makes sure that play can go on. */
export function carryOn(state: State, lastPart: string): void {
  const { id, keep = {} } = state.setting.definition;
  let part = lastPart;
  for (let dealt = 0; state.ending; dealt++) {
    scoreRound(state);
    if (isDownToOneSide(state) || !playsOn(state)) return;
    // A sample ends with its round, so that search looks no further.
    if (!state.log) return void (state.ending.isUnfinished = true);
    if (dealt === MAX_ROUNDS_WITHOUT_A_MOVE) {
      throw blame(
        id,
        'setup',
        new Mistake(`it ended ${dealt} rounds in a row, and playOn asks for more`),
      );
    }
    state.round++;
    dealRound(state, keep);
    part = 'setup';
  }
  // Search lists the moves next anyway, so a sample is spared this.
  const stuck = state.log ? seatWithNoMove(state) : undefined;
  if (stuck !== undefined) {
    throw blame(
      id,
      part,
      new Mistake(`seat ${stuck} is to move next, but has no move (${whyNoMove(state, stuck)})`),
    );
  }
}

export function seatWithNoMove(state: State): Seat | undefined {
  const { waiting, turn } = state;
  if (waiting.length > 0) return waiting.find((seat) => !hasMove(state, seat));
  return hasMove(state, turn) ? undefined : turn;
}

function scoreRound(state: State): void {
  const scores = state.scores ?? state.totals.map(() => 0);
  const totals = state.totals.map((total, seat) => total + (scores[seat] as number));
  state.totals = totals;
  state.scores = null;
  state.waiting = [];
  state.sealed = [];
  state.unsealing = [];
  state.log?.add({
    type: 'round',
    round: state.round,
    scores,
    totals,
    contents: contentsOf(state),
    vars: copyVars(state.vars),
    out: state.out,
  });
}

function playsOn(state: State): boolean {
  const { setting, totals, round } = state;
  const vars = varsToRead(state);
  const { definition, options, players, rulesVersion } = setting;
  try {
    return Boolean(
      definition.playOn?.({
        totals: [...totals],
        rounds: round + 1,
        vars,
        options,
        players,
        rulesVersion,
      }),
    );
  } catch (error) {
    throw blame(definition.id, 'playOn', error);
  }
}
