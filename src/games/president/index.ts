import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** President, for three to seven: top the last play, and be the first to run out of cards. */
export const president = defineGame({
  ...rules.definition,
  title: 'President',
  quickMove,
  display,
});
