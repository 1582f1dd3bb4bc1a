import type { GameEntry } from '../../game-list.js';
import { asyncSearchBot, randomBot, type Bot } from '../../index.js';
import { quickBot } from '../../kit/quick-bot.js';
import type { Level } from '../learned-bot.js';

/** Each search ends within the pause that a bot makes anyway at a table, or soon after. */
const SHORT_SEARCH = { iterations: 100, milliseconds: 200 };
export const LONG_SEARCH = { iterations: 3000, milliseconds: 700 };

/** The levels of a game that has no model. It needs none of the learner, so the app has it from the start. */
export function botWithoutModel({ rules, bot }: GameEntry, level: Level): Bot<unknown, unknown> {
  if (!rules.sample) return level === 'easy' ? randomBot : (bot ?? randomBot);
  if (level === 'easy') return quickBot(rules);
  if (level === 'normal') return bot ?? asyncSearchBot(rules, SHORT_SEARCH);
  return asyncSearchBot(rules, LONG_SEARCH);
}
