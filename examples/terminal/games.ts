import type { Bot, EventOf, GameTypes, Rules } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { idiot, idiotBot } from 'cardtable/idiot';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { cleaverWords } from '../words/cleaver.js';
import type { Words } from '../words/common.js';
import { idiotWords } from '../words/idiot.js';
import { mauMauWords } from '../words/mau-mau.js';
import { cleaverTable } from './tables/cleaver.js';
import { idiotTable } from './tables/idiot.js';
import { mauMauMatchTable, mauMauTable } from './tables/mau-mau.js';

/** All that the terminal needs to know of a game. */
export interface Offering<T extends GameTypes = GameTypes> {
  rules: Rules<T>;
  bot: Bot<T['view'], T['move']>;
  words: Words<T['view'], T['move'], EventOf<T>>;
  table: (view: T['view']) => string[];
}

// Checks that the parts belong to one game, then forgets which, so that one loop plays them all.
const offer = <T extends GameTypes>(offering: Offering<T>): Offering =>
  offering as unknown as Offering;

export const offerings: Offering[] = [
  offer({ rules: idiot, bot: idiotBot, words: idiotWords, table: idiotTable }),
  offer({ rules: cleaver, bot: cleaverBot, words: cleaverWords, table: cleaverTable }),
  offer({ rules: mauMau, bot: mauMauBot, words: mauMauWords, table: mauMauTable }),
  offer({ rules: mauMauMatch, bot: mauMauBot, words: mauMauWords, table: mauMauMatchTable }),
];
