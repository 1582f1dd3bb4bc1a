import type { AnyBot } from '../../app/games/offered-game.js';
import { LEVELS, type Level } from '../../bots/level.js';
import { randomBot, searchBot } from '../../index.js';
import { botFor, learnedBot } from '../../learn/index.js';
import { didYouMean } from '../../spelling.js';
import { UsageError, quoted } from '../output.js';
import type { FoundGame } from './found-game.js';

const NAMES = [...LEVELS, 'random', 'quick'];

/** The playouts of the normal level, where the clock must not count. */
const SHORT_SEARCH = { iterations: 100 };

/** A level that searches does so against the clock. In a game that must replay, it counts its playouts instead. */
export async function botOf(
  { rules, bot, model }: Pick<FoundGame, 'rules' | 'bot' | 'model'>,
  name: string,
  mustReplay: boolean,
): Promise<AnyBot> {
  if (!NAMES.includes(name))
    throw new UsageError(
      `There is no bot ${quoted(name)}${didYouMean(name, NAMES)}. The bots are: ${NAMES.join(', ')}.`,
    );
  if (name === 'random') return randomBot;
  if (name === 'quick') return bot ?? botFor(rules, 'easy');
  const level = name as Level;
  const learnt = await model?.();
  if (!mustReplay || !rules.sample || level === 'easy')
    return botFor({ rules, bot, model: learnt }, level);
  if (learnt) return learnedBot(rules, learnt, { level });
  return level === 'strong' ? searchBot(rules) : (bot ?? searchBot(rules, SHORT_SEARCH));
}
