// A game's settings live in the page's address, so the address is also the link to share.
import { createGame, isCardGameError, type LiveGame } from 'cardtable';
import {
  UsageError,
  findBot,
  findOffering,
  presetsOf,
  readValue,
  usualPlayers,
  type Offering,
} from '../common/catalogue.js';

export interface Link {
  offering: Offering;
  /** Empty for a game's default rules. */
  preset: string;
  players: number;
  bot: string;
  seed: string;
  /** House rules, on top of the preset. */
  options: Record<string, unknown>;
}

/** Short enough to share. That makes it guessable, which is no harm against bots. */
export const newSeed = (): string => crypto.getRandomValues(new Uint32Array(1)).join();

const isKitGame = ({ rules }: Offering): boolean => 'definition' in rules;

/** Gives the link, and the names in it that mean nothing to this game. */
export function readLink(query: string): [link: Link, unknown: string[]] {
  const { game = 'idiot', ...given } = Object.fromEntries(new URLSearchParams(query));
  const offering = findOffering(game);
  const { rules, look } = offering;
  const presets = presetsOf(offering);
  const {
    // The first preset of each built-in game is its default rules.
    preset = isKitGame(offering) ? '' : (presets[0] ?? ''),
    players = String(usualPlayers(offering)),
    bot = isKitGame(offering) ? 'strong' : 'quick',
    seed = newSeed(),
    ...rest
  } = given;

  findBot(offering, bot);
  if (preset !== '' && !presets.includes(preset))
    throw new UsageError(`${look.words.title} has no rules called "${preset.slice(0, 40)}".`);
  const { min, max } = rules.players;
  if (!(Number.isInteger(Number(players)) && Number(players) >= min && Number(players) <= max))
    throw new UsageError(
      `${look.words.title} is for ${min === max ? min : `${min} to ${max}`}, not for "${players.slice(0, 40)}".`,
    );

  const isOption = (name: string): boolean => Object.hasOwn(rules.options?.defaults ?? {}, name);
  const options = Object.entries(rest).flatMap(([name, text]) =>
    isOption(name) ? [[name, readValue(text)]] : [],
  );
  const link = {
    offering,
    preset,
    players: Number(players),
    bot,
    seed,
    options: Object.fromEntries(options),
  };
  return [link, Object.keys(rest).filter((name) => !isOption(name))];
}

export const writeValue = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

/** Games are stored under this text, so its form must not change. */
export function toQuery({ offering, preset, players, bot, seed, options }: Link): string {
  const query = new URLSearchParams({
    game: offering.rules.id,
    preset,
    players: String(players),
    bot,
    seed,
  });
  if (preset === '') query.delete('preset');
  for (const name of Object.keys(options).sort()) query.set(name, writeValue(options[name]));
  return `?${query}`;
}

export function optionsOfLink({ offering: { rules, limits }, preset, options }: Link): object {
  const shown = 'showHands' in (rules.options?.defaults ?? {}) && { showHands: true };
  return { ...limits, ...shown, preset: preset || undefined, ...options };
}

export function deal(link: Link): LiveGame {
  const {
    offering: { rules, look },
    players,
    seed,
  } = link;
  try {
    return createGame(rules, { players, seed, options: optionsOfLink(link) as never });
  } catch (error) {
    if (!isCardGameError(error)) throw error;
    const named = (_: string, name: string): string =>
      `"${look.words.options?.[name]?.meaning ?? name}"`;
    throw new UsageError(
      `These house rules do not work: ${error.message.replace(/options\.(\w+)/g, named)}`,
    );
  }
}
