import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Klondike, for one: uncover seven columns, and build the four suits up from the ace. */
export const klondike = defineGame({
  ...rules.definition,
  title: 'Klondike',
  quickMove,
  display,
});
