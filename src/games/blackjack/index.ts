import { defineGame } from '../../kit/index.js';
import { display } from './display.js';
import { quickMove } from './quick-move.js';
import { rules } from './rules.js';

/** Blackjack, for one to five against the dealer: get nearer to 21, and do not go over. */
export const blackjack = defineGame({
  ...rules.definition,
  title: 'Blackjack',
  quickMove,
  display,
});
