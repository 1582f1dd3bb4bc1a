// The games and bots that the examples offer by name.
import { randomBot, type Bot, type GameTypes, type OptionsInput, type Rules } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { catalogue } from 'cardtable/games';
import { idiot, idiotBot, idiotWithJokers } from 'cardtable/idiot';
import { quickBot } from 'cardtable/kit';
import type { Model } from 'cardtable/learn';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { models } from 'cardtable/models';
import { cleaverLook, idiotLook, lookOf, mauMauLook, type Look } from 'cardtable/ui';
import { auction } from '../games/auction.js';
import { oneCardPoker } from '../games/one-card-poker.js';

/** A user's mistake, whose message is written for them. */
export class UsageError extends Error {}

/** A game with all that the examples need to play it. */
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

/**
 * What a server would change in the game's defaults. The examples put these beneath the user's own options, and do not
 * hold those to them: it is the user's own machine, and a stored link must give the game that it gave before.
 */
function limitsOf<T extends GameTypes>({ options }: Rules<T>): OptionsInput<T> {
  const defaults: Record<string, unknown> = { ...options?.defaults };
  const limited = Object.entries(options?.forStrangers?.(options.defaults) ?? {});
  return Object.fromEntries(
    limited.filter(([name, value]) => value !== defaults[name]),
  ) as OptionsInput<T>;
}

export const offerings: Offering[] = [
  offer(idiot, { look: idiotLook, bot: idiotBot }),
  offer(idiotWithJokers, {
    look: { ...idiotLook, words: { ...idiotLook.words, title: 'Idiot with jokers' } },
    bot: idiotBot,
  }),
  offer(cleaver, { look: cleaverLook, bot: cleaverBot }),
  offer(mauMau, { look: mauMauLook, bot: mauMauBot, limits: limitsOf(mauMau) }),
  offer(mauMauMatch, {
    look: { ...mauMauLook, words: { ...mauMauLook.words, title: 'Mau Mau match' } },
    bot: mauMauBot,
    limits: limitsOf(mauMauMatch),
  }),
  ...catalogue
    .filter((rules) => 'definition' in rules)
    .map((rules) => offer(rules, { model: models[rules.id] })),
  offer(auction),
  offer(oneCardPoker),
];

/** Two, or the nearest number that the game allows. */
export const usualPlayers = ({ rules: { players } }: Offering): number =>
  Math.max(players.min, Math.min(2, players.max));

export function findOffering(id: string): Offering {
  const offering = offerings.find(({ rules }) => rules.id === id);
  if (offering) return offering;
  const names = offerings.map(({ rules }) => rules.id).join(', ');
  throw new UsageError(`There is no game "${id.slice(0, 40)}". The games are: ${names}.`);
}
