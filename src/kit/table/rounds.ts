// Deals rounds, scores them, and says how the game came out.
import { fisherYates, rankSeats, type Outcome, type Random, type Seat } from '../../index.js';
import { Mistake, blame, mistake } from '../mistakes.js';
import { hasMove, whyNoMove } from '../moves/list.js';
import { photograph } from '../secrets/journal.js';
import { varsToRead, type State } from './state.js';
import { checkVars, copyVars } from './vars.js';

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
    if (state.journal) checkVars(state.vars, state.setting.definition.vars ?? {});
  } catch (error) {
    throw blame(state.setting.definition.id, part, error);
  } finally {
    state.cause = state.frozenVars = null;
  }
}

export function dealRound(state: State): void {
  const { definition, pack } = state.setting;
  const { vars = {}, keep = {} } = definition;
  const isFirst = state.round === 0;
  const kept = isFirst ? [] : (keep.vars ?? []).map((name) => [name, state.vars[name]]);
  Object.assign(state, { turn: 0, waiting: [], ending: null });
  state.vars = { ...copyVars(vars), ...Object.fromEntries(kept) };

  const gathers = isFirst || !keep.cards;
  if (gathers) {
    const cards = [...pack.cards];
    fisherYates(cards, state.random as Random);
    state.zones.forEach((zone, index) => zone.lay(index === 0 ? cards : []));
  }
  state.journal?.add({
    type: 'start',
    round: state.round,
    photo: photograph(state),
    isNewDeal: gathers,
  });
  act(state, 'deal', 'setup', () => definition.setup(state.table));
}

/** After an action: scores a round that has ended, deals the next, and makes sure that play can go on. */
export function carryOn(state: State, lastPart: string): void {
  const { id } = state.setting.definition;
  let part = lastPart;
  for (let dealt = 0; state.ending; dealt++) {
    scoreRound(state, state.ending.scores);
    if (!playsOn(state)) return;
    // A sample ends with its round, so that search looks no further.
    if (!state.journal) return void (state.ending.isUnfinished = true);
    if (dealt === MAX_ROUNDS_WITHOUT_A_MOVE) {
      throw blame(
        id,
        'setup',
        new Mistake(`it ended ${dealt} rounds in a row, and playOn asks for more`),
      );
    }
    state.round++;
    dealRound(state);
    part = 'setup';
  }
  // Search lists the moves next anyway, so a sample is spared this.
  const stuck = state.journal ? seatWithNoMove(state) : undefined;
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

function scoreRound(state: State, scores: number[]): void {
  const totals = state.totals.map((total, seat) => total + (scores[seat] as number));
  Object.assign(state, { totals, waiting: [], sealed: [], unsealing: [] });
  state.journal?.add({
    type: 'round',
    round: state.round,
    scores,
    totals,
    photo: photograph(state),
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

export function outcomeOf({ setting, ending, totals }: State): Outcome<'finished'> | null {
  if (!ending) return null;
  const { teams, best } = setting.definition;
  const teamTotal = (seat: Seat): number =>
    (teams?.find((team) => team.includes(seat)) ?? [seat]).reduce(
      (sum, partner) => sum + (totals[partner] ?? 0),
      0,
    );
  const ranking = rankSeats(teams ? totals.map((_, seat) => teamTotal(seat)) : totals, best);
  return {
    reason: 'finished',
    ranking,
    scores: totals,
    winners: ending.winners ?? ranking[0] ?? [],
    ...(ending.isUnfinished && { unfinished: true }),
  };
}
