// The games that a server hosts, and the options that a stranger may open them with.
import { OPTIONS, optionRulesOf, type AnyOptionRules } from '../../engine/input/options.js';
import { SETTINGS, refuseAt } from '../../engine/input/read.js';
import { requireRules } from '../../engine/start.js';
import {
  asyncSearchBot,
  createGame,
  randomBot,
  type Bot,
  type GameTypes,
  type Rules,
  type SavedGame,
} from '../../index.js';

export interface HostedGame {
  rules: Rules<GameTypes>;
  bot: Bot<unknown, unknown>;
}

/** A save with no seed and no moves. */
export type Start = Omit<SavedGame, 'seed' | 'moves'>;

/** Without these, house rules could make a game of Mau Mau that never ends. */
const MAU_MAU_LIMITS = { stalemateAfter: 5000, maxRounds: 1000 };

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

export function readGames(given: readonly unknown[]): Map<string, HostedGame> {
  const games = new Map<string, HostedGame>();
  given.forEach((entry, index) => {
    const { rules = entry as Rules<GameTypes>, bot } = Object(entry) as Partial<HostedGame>;
    requireRules(rules);
    if (games.has(rules.id)) refuseAt(SETTINGS, ['games', index], `is a second "${rules.id}"`);
    if (bot && typeof bot !== 'function')
      refuseAt(SETTINGS, ['games', index, 'bot'], 'must be a function');
    games.set(rules.id, { rules, bot: bot ?? usualBot(rules) });
  });
  if (games.size === 0) refuseAt(SETTINGS, ['games'], 'must have a game');
  return games;
}

const largestIn = (value: unknown): number =>
  typeof value === 'object'
    ? Math.max(0, ...Object.values(value ?? {}).map(largestIn))
    : Math.abs(Number(value)) || 0;

/** A game that checks no option could be asked for a million packs. */
function requireModest(
  { schema, fit, defaults }: AnyOptionRules,
  options: Record<string, unknown>,
): void {
  if (schema || fit) return;
  for (const [name, value] of Object.entries(options)) {
    const most = 10 * Math.max(1, largestIn(defaults[name]));
    if (Object.hasOwn(defaults, name) && largestIn(value) > most)
      refuseAt(OPTIONS, [name], `may be ${most} at most on this server`);
  }
}

/** The start of each game at a table with these settings. */
export function startOf(
  rules: Rules<GameTypes>,
  players: number | undefined,
  given: Record<string, unknown>,
): Start {
  const optionRules = optionRulesOf(rules);
  const options = { ...given };
  requireModest(optionRules, options);
  for (const [name, most] of Object.entries(rules.id.startsWith('mau-mau') ? MAU_MAU_LIMITS : {})) {
    if (Object.hasOwn(optionRules.defaults, name)) options[name] ??= most;
    if (Number(options[name]) > most)
      refuseAt(OPTIONS, [name], `may be ${most} at most on this server`);
  }
  const { seed, moves, ...start } = createGame(rules, {
    players,
    options: options as never,
  }).save();
  return start;
}
