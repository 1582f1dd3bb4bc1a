import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Scopa, for two to four: capture cards from the table by their values, and sweep it clean. */
export const scopa = defineGame({
  ...rules.definition,
  title: 'Scopa',
  quickMove,
  display,
});
