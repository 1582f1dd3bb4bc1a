import { asyncSearchBot, randomBot } from '../../index.js';
import { quickBot } from '../../kit/quick-bot.js';
import type { AnyBot, OfferedGame } from './offered-game.js';

export const LEVELS = ['easy', 'normal', 'strong'] as const;

export type Level = (typeof LEVELS)[number];

/** Each search ends within the pause that a bot makes anyway, or soon after. */
const SHORT_SEARCH = { iterations: 100, milliseconds: 200 };
const LONG_SEARCH = { iterations: 3000, milliseconds: 700 };

export function botFor({ rules, bot }: OfferedGame, level: Level): AnyBot {
  if (!rules.sample) return level === 'easy' ? randomBot : (bot ?? randomBot);
  if (level === 'easy') return quickBot(rules);
  if (level === 'normal') return bot ?? asyncSearchBot(rules, SHORT_SEARCH);
  return asyncSearchBot(rules, LONG_SEARCH);
}

/** The level that a link's `bot` stands for. Older links say `random` or `quick`. */
export function levelOf(name: string, { bot }: OfferedGame): Level | undefined {
  if (name === 'random') return 'easy';
  if (name === 'quick') return bot ? 'normal' : 'easy';
  return LEVELS.find((level) => level === name);
}
