import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** No-limit Texas Hold'em, for two to nine: bet on two cards of your own and five shared, until one has all the chips. */
export const holdem = defineGame({
  ...rules.definition,
  title: 'Texas Hold’em',
  quickMove,
  display,
});
