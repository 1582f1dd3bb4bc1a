import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Euchre, for two pairs: make trumps, and take three tricks of the five. */
export const euchre = defineGame({
  ...rules.definition,
  title: 'Euchre',
  quickMove,
  display,
});
