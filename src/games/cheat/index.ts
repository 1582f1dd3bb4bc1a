import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Cheat, for three to six: be rid of your cards, by the truth or by lies that nobody challenges. */
export const cheat = defineGame({
  ...rules.definition,
  title: 'Cheat',
  quickMove,
  display,
});
