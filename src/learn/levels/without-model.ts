import type { Level } from '../../bots/level.js';
import { BY_THE_CLOCK, type Pacing } from '../../bots/search/pacing.js';
import { pacedSearchBot, type AsyncSearchSettings } from '../../bots/search/search-bot.js';
import type { GameEntry } from '../../game-list.js';
import { randomBot, type Bot } from '../../index.js';
import { quickBot } from '../../kit/quick-bot.js';

/** How much the levels that search may think, and how they share the thread. */
export interface Thinking {
  normal: AsyncSearchSettings;
  strong: AsyncSearchSettings;
  pacing: Pacing;
}

/** Each search ends within the pause that a bot makes anyway at a table, or soon after. */
export const AT_A_TABLE: Thinking = {
  normal: { iterations: 100, milliseconds: 200 },
  strong: { iterations: 3000, milliseconds: 700 },
  pacing: BY_THE_CLOCK,
};

/** The levels of a game that has no model. It needs none of the learner, so the app has it from the start. */
export function botWithoutModel(
  { rules, bot }: GameEntry,
  level: Level,
  thinking = AT_A_TABLE,
): Bot<unknown, unknown> {
  if (!rules.sample) return level === 'easy' ? randomBot : (bot ?? randomBot);
  if (level === 'easy') return quickBot(rules);
  if (level === 'normal' && bot) return bot;
  return pacedSearchBot(rules, thinking[level], thinking.pacing);
}
