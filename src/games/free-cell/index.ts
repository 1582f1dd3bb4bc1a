import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** FreeCell, for one: a patience with every card in sight, and Microsoft's numbered deals. */
export const freeCell = defineGame({
  ...rules.definition,
  title: 'FreeCell',
  quickMove,
  display,
});
