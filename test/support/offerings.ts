// Every game, with the parts that a test needs to play it.
import { randomBot, type Bot, type GameTypes, type OptionsInput, type Rules } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { catalogue } from 'cardtable/games';
import { idiot, idiotBot, idiotWithJokers } from 'cardtable/idiot';
import { quickBot } from 'cardtable/kit';
import type { Model } from 'cardtable/learn';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { models } from 'cardtable/models';
import { cleaverLook, idiotLook, lookOf, mauMauLook, type Look } from 'cardtable/ui';
import { limitsOf, nearestPlayers } from '../../src/engine/setting-up/usual.js';
import { auction } from '../../examples/games/auction.js';
import { oneCardPoker } from '../../examples/games/one-card-poker.js';

export interface Offering<T extends GameTypes = GameTypes> {
  rules: Rules<T>;
  look: Look<T>;
  /** The game's own bot, if it has one. */
  bot?: Bot<T['view'], T['move']>;
  /** Its own bot, or else its quick move. */
  quickBot: Bot<T['view'], T['move']>;
  model?: () => Promise<Model>;
  /** Options that make sure that a game ends, whatever house rules are chosen. */
  limits?: OptionsInput<T>;
}

/** Checks that the parts belong to one game, then forgets which, so that one loop plays them all. */
export function offer<T extends GameTypes>(
  rules: Rules<T>,
  parts: NoInfer<Partial<Offering<T>>> = {},
): Offering {
  const quick = parts.bot ?? (rules.sample ? quickBot(rules) : randomBot);
  return { rules, look: lookOf(rules), quickBot: quick, ...parts } as unknown as Offering;
}

export const offerings: Offering[] = [
  offer(idiot, { look: idiotLook, bot: idiotBot }),
  offer(idiotWithJokers, {
    look: { ...idiotLook, words: { ...idiotLook.words, title: 'Idiot with jokers' } },
    bot: idiotBot,
  }),
  offer(cleaver, { look: cleaverLook, bot: cleaverBot }),
  offer(mauMau, { look: mauMauLook, bot: mauMauBot, limits: limitsOf(mauMau as never) }),
  offer(mauMauMatch, {
    look: { ...mauMauLook, words: { ...mauMauLook.words, title: 'Mau Mau match' } },
    bot: mauMauBot,
    limits: limitsOf(mauMauMatch as never),
  }),
  ...catalogue
    .filter((rules) => 'definition' in rules)
    .map((rules) => offer(rules, { model: models[rules.id] })),
  offer(auction),
  offer(oneCardPoker),
];

export const usualPlayers = ({ rules }: Offering): number => nearestPlayers(rules);

export function findOffering(id: string): Offering {
  const offering = offerings.find(({ rules }) => rules.id === id);
  if (offering) return offering;
  const names = offerings.map(({ rules }) => rules.id).join(', ');
  throw new Error(`There is no game "${id.slice(0, 40)}". The games are: ${names}.`);
}
