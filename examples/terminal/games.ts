import type { Bot, GameTypes, Rules } from 'cardtable';
import { idiot, idiotBot } from 'cardtable/idiot';
import type { Words } from '../words/common.js';
import { idiotWords } from '../words/idiot.js';
import { idiotTable } from './tables/idiot.js';

/** All that the terminal needs to know of a game. */
export interface Offering<T extends GameTypes = GameTypes> {
  rules: Rules<T>;
  bot: Bot<T['view'], T['move']>;
  words: Words<T>;
  table: (view: T['view']) => string[];
}

// Checks that the parts belong to one game, then forgets which, so that one loop plays them all.
const offer = <T extends GameTypes>(offering: Offering<T>): Offering =>
  offering as unknown as Offering;

export const offerings: Offering[] = [
  offer({ rules: idiot, bot: idiotBot, words: idiotWords, table: idiotTable }),
];
