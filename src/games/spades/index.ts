import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Spades, for two pairs: bid your tricks, and take that many with spades as trumps. */
export const spades = defineGame({
  ...rules.definition,
  title: 'Spades',
  quickMove,
  display,
});
