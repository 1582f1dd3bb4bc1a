import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Four-card Golf, for two to six: swap your face-down cards for lower ones, over nine holes. */
export const golf = defineGame({
  ...rules.definition,
  title: 'Golf',
  quickMove,
  display,
});
