import { LEVELS, type Level } from '../../bots/level.js';
import type * as Learner from '../../learn/index.js';
import { lazyBot } from '../../learn/levels/lazy-bot.js';
import { botWithoutModel } from '../../learn/levels/without-model.js';
import type { AnyBot, OfferedGame } from './offered-game.js';

/** A slow network must not hold up the game, so after this long the bots play without their model until it comes. */
const PATIENCE_MS = 3000;

/** Loads the learner's code and a game's model, side by side. */
export const loadLearning = async (
  model: OfferedGame['model'],
): Promise<[typeof Learner, unknown]> =>
  Promise.all([import('../../learn/index.js'), typeof model === 'function' ? model() : model]);

/** What `botFor` gives, but the learner is loaded only when a bot with a model has to move. */
export function opponentFor(game: OfferedGame, level: Level): AnyBot {
  const { rules, bot, model } = game;
  const withoutModel = botWithoutModel(game, level);
  if (!model) return withoutModel;
  async function load(): Promise<AnyBot> {
    const [{ botFor }, loaded] = await loadLearning(model);
    return botFor({ rules, bot, model: async () => loaded }, level);
  }
  return lazyBot(load, withoutModel, PATIENCE_MS);
}

/** The level that a link's `bot` stands for. Older links say `random` or `quick`. */
export function levelOf(name: string, { bot }: OfferedGame): Level | undefined {
  if (name === 'random') return 'easy';
  if (name === 'quick') return bot ? 'normal' : 'easy';
  return LEVELS.find((level) => level === name);
}
