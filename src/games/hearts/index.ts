import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Hearts, for four: avoid the hearts and the Q♠, or take them all. */
export const hearts = defineGame({
  ...rules.definition,
  title: 'Hearts',
  quickMove,
  display,
});
