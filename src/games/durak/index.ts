import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Durak, for two to six: attack and defend, and do not be the last to hold cards. */
export const durak = defineGame({
  ...rules.definition,
  title: 'Durak',
  quickMove,
  display,
});
