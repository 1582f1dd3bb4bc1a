import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Gin Rummy, for two: build your hand into melds, and knock with less deadwood than the other player. */
export const ginRummy = defineGame({
  ...rules.definition,
  title: 'Gin Rummy',
  quickMove,
  display,
});
