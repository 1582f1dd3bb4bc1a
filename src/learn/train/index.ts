/**
 * Teaches a bot any kit game, in Node. Start at {@link trainBot}.
 *
 * @module cardtable/train
 */
export type { GameModule } from './threads/game-module.js';
export type { TrainingError } from './match.js';
export type { Estimate, TrainingProgress, TrainingReport, TrialResult } from './trials/report.js';
export type { TrainingSettings } from './settings.js';
export { trainBot } from './train-bot.js';
