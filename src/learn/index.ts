/**
 * Bots that play a kit game by a model that `trainBot` has learnt. Start at {@link learnedBot}.
 *
 * @module cardtable/learn
 */
export { learnedBot, type LearnedBotSettings, type Level } from './learned-bot.js';
export { botFor } from './levels/bot-for.js';
export type { Model } from './model.js';
