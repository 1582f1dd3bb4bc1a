// What each game at a table starts from.
import { teamsAt } from '../../../bots/teams.js';
import { SETTINGS, refuseAt } from '../../../engine/input/read.js';
import { RunningGame } from '../../../engine/running-game.js';
import { nearestPlayers } from '../../../engine/setting-up/usual.js';
import { readStart } from '../../../engine/start.js';
import { quote } from '../../../errors.js';
import {
  isCardGameError,
  loadGame,
  type Game,
  type GameTypes,
  type Rules,
  type Seat,
} from '../../../index.js';
import type { Terms } from '../../deal/evidence.js';
import type { Start } from '../log/entries.js';
import { rulesFailed } from '../problems.js';
import type { Settings } from '../settings.js';
import { resolveForStranger } from './strangers.js';

export interface WantedGame {
  game: string;
  players?: number;
  options?: object;
}

/** A trial deal refuses a table that could never begin. */
function startOfTrial(trial: Game): Start {
  const { seed, moves, ...start } = trial.save();
  return start;
}

/** With no `players`, it takes the number nearest to `usualPlayers` that the game allows. Throws the refusal, if there is one. */
export function startOf(
  { game, players, options }: WantedGame,
  { games, onError }: Settings,
  usualPlayers?: number,
): Start {
  const rules = games.get(game)?.rules;
  if (!rules)
    refuseAt(
      SETTINGS,
      ['game'],
      `cannot be ${quote(game)}: this server has ${[...games.keys()].join(', ')}`,
    );
  players ??= usualPlayers && nearestPlayers(rules, usualPlayers);
  try {
    const checked = readStart(rules, { players }, rules.version ?? 1, (optionRules, seats) =>
      resolveForStranger(optionRules, seats, { ...options }),
    );
    return startOfTrial(new RunningGame(checked));
  } catch (error) {
    if (isCardGameError(error) && error.code === 'invalid-options') throw error;
    onError(error);
    throw rulesFailed();
  }
}

/** The same start under the latest version of its rules. Throws if those refuse its options. */
export const withLatestRules = (start: Start, rules: Rules<GameTypes>): Start =>
  startOfTrial(loadGame(rules, { ...start, rulesVersion: rules.version ?? 1, seed: 0, moves: [] }));

export const termsOf = ({ game, rulesVersion, players, options }: Start): Terms => ({
  game,
  rulesVersion,
  players,
  options,
});

export function teamsOf({ game, players, options }: Start, { games }: Settings): Seat[][] | null {
  return teamsAt(games.get(game)?.rules ?? {}, players, options) ?? null;
}
