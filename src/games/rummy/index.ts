import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Rummy, for two to six: meld and lay off your cards, and be the first to have none. */
export const rummy = defineGame({
  ...rules.definition,
  title: 'Rummy',
  quickMove,
  display,
});
