// The games that a server hosts.
import { RunningGame } from '../../engine/running-game.js';
import { readStart } from '../../engine/start.js';
import { readGameList } from '../../game-list.js';
import {
  asyncSearchBot,
  randomBot,
  type Bot,
  type GameTypes,
  type Rules,
  type SavedGame,
} from '../../index.js';
import { resolveForStranger } from './strangers.js';

export interface HostedGame {
  rules: Rules<GameTypes>;
  bot: Bot<unknown, unknown>;
}

/** A save with no seed and no moves. */
export type Start = Omit<SavedGame, 'seed' | 'moves'>;

/** Each search holds the thread for some milliseconds at a time, so beyond this many, bots barely search. */
const MOST_SEARCHES = 2;

let searches = 0;

function usualBot(rules: Rules<GameTypes>): Bot<unknown, unknown> {
  if (!rules.sample) return randomBot;
  const thorough = asyncSearchBot(rules, { iterations: 300, milliseconds: 100 });
  const hasty = asyncSearchBot(rules, { iterations: 1 });
  async function shared(search: (bot: typeof thorough) => unknown): Promise<unknown> {
    try {
      return await search(++searches > MOST_SEARCHES ? hasty : thorough);
    } finally {
      searches--;
    }
  }
  const bot: Bot<unknown, unknown> = (input, signal) => shared((own) => own(input, signal));
  bot.outOfTurn = (input, signal) => shared((own) => own.outOfTurn?.(input, signal));
  bot.readsEvents = thorough.readsEvents;
  return bot;
}

export const readGames = (given: readonly unknown[]): Map<string, HostedGame> =>
  new Map(
    readGameList(given).map(({ rules, bot }) => [rules.id, { rules, bot: bot ?? usualBot(rules) }]),
  );

/** The start of each game at a table with these settings. */
export function startOf(
  rules: Rules<GameTypes>,
  players: number | undefined,
  given: Record<string, unknown>,
): Start {
  const checked = readStart(rules, { players }, rules.version ?? 1, (optionRules, seats) =>
    resolveForStranger(optionRules, seats, given),
  );
  // A trial deal refuses a table that could never begin.
  const { seed, moves, ...start } = new RunningGame(checked).save();
  return start;
}
