/**
 * Bots that play a kit game by a model that `trainBot` has learnt. Start at {@link learnedBot}.
 *
 * @module cardtable/learn
 */
export type { Level } from '../bots/level.js';
export { learnedBot, type LearnedBotSettings } from './learned-bot.js';
export { botFor } from './levels/bot-for.js';
export type { Model } from './model.js';
