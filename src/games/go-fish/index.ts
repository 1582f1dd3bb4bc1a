import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Go Fish, for two to six: ask the others for cards, and collect the most books. */
export const goFish = defineGame({
  ...rules.definition,
  title: 'Go Fish',
  quickMove,
  display,
});
