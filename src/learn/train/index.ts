/**
 * Teaches a bot any kit game, in Node. Start at {@link trainBot}.
 *
 * @module cardtable/train
 */
export type { TrainingError } from './training-error.js';
export type { TrainingProgress, TrainingReport } from './trials/report.js';
export type { TrainingSettings } from './settings.js';
export { trainBot } from './train-bot.js';
