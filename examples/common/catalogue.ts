// The games and bots that the examples offer by name.
import {
  randomBot,
  searchBot,
  type Bot,
  type EventOf,
  type GameTypes,
  type OptionsInput,
  type Rules,
} from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { idiot, idiotBot } from 'cardtable/idiot';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { cleaverWords } from './cleaver-words.js';
import { idiotWords } from './idiot-words.js';
import { mauMauWords } from './mau-mau-words.js';
import type { Words } from './words.js';

/** A mistake by the user, to be shown as one line. */
export class UsageError extends Error {}

export interface Offering<T extends GameTypes = GameTypes> {
  title: string;
  rules: Rules<T>;
  quickBot: Bot<T['view'], T['move']>;
  words: Words<T['view'], T['move'], EventOf<T>>;
  /** Options that make sure that a game ends, whatever house rules are chosen. */
  limits?: OptionsInput<T>;
}

// Checks that the parts belong to one game, then forgets which, so that one loop plays them all.
const offer = <T extends GameTypes>(offering: Offering<T>): Offering =>
  offering as unknown as Offering;

export const offerings: Offering[] = [
  offer({ title: 'Idiot', rules: idiot, quickBot: idiotBot, words: idiotWords }),
  offer({ title: 'Cleaver', rules: cleaver, quickBot: cleaverBot, words: cleaverWords }),
  offer({
    title: 'Mau Mau',
    rules: mauMau,
    quickBot: mauMauBot,
    words: mauMauWords,
    limits: { stalemateAfter: 5000 },
  }),
  offer({
    title: 'Mau Mau match',
    rules: mauMauMatch,
    quickBot: mauMauBot,
    words: mauMauWords,
    limits: { stalemateAfter: 5000, maxRounds: 1000 },
  }),
];

export const presetsOf = ({ rules }: Offering): string[] =>
  Object.keys(rules.options?.presets ?? {});

export function findOffering(id: string): Offering {
  const offering = offerings.find(({ rules }) => rules.id === id);
  if (offering) return offering;
  const names = offerings.map(({ rules }) => rules.id).join(', ');
  throw new UsageError(`There is no game "${id.slice(0, 40)}". The games are: ${names}.`);
}

export const BOT_NAMES = ['random', 'quick', 'strong'];

export function findBot({ rules, quickBot }: Offering, name: string): Bot<unknown, unknown> {
  if (name === 'random') return randomBot;
  if (name === 'quick') return quickBot;
  if (name === 'strong') return searchBot(rules);
  throw new UsageError(
    `There is no bot "${name.slice(0, 40)}". The bots are: ${BOT_NAMES.join(', ')}.`,
  );
}

/**
 * Which game a save's text names, even if it was encoded twice. It is not parsed here: `loadGame` does
 * that within its limits, and explains a damaged one.
 */
export const gameOfSave = (text: string): string | undefined =>
  /"game\\?"\s*:\s*\\?"([^"\\]*)/.exec(text)?.[1];
