import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Six-card Cribbage, for two: peg fifteens, pairs and runs, in the play and in the show. */
export const cribbage = defineGame({
  ...rules.definition,
  title: 'Cribbage',
  quickMove,
  display,
});
