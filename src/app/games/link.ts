// A game's settings live in the page's address, so the address is also the link to share.
import { readValue, writeValue } from '../../engine/setting-up/option-text.js';
import { nearestPlayers } from '../../engine/setting-up/usual.js';
import type { OfferedGame } from './offered-game.js';

/** How a game is played, whatever the cards. */
export interface Setup {
  game: OfferedGame;
  /** Empty for a game's default rules. */
  preset: string;
  players: number;
  /** A level, or the name of a bot in an older link. */
  bot: string;
  /** House rules, on top of the preset. */
  options: Readonly<Record<string, unknown>>;
}

export interface Link extends Setup {
  seed: string;
}

const OWN_PARAMS = ['game', 'preset', 'players', 'bot', 'seed', 'table'];

/** Other sites add these to a link that is shared there. */
const TRACKING = /^utm_|clid$/;

const paramOf = (option: string): string =>
  OWN_PARAMS.includes(option) ? `options.${option}` : option;

/** Short enough to share. That makes it guessable, which is no harm against bots. */
export const newSeed = (): string => crypto.getRandomValues(new Uint32Array(1)).join();

/** Gives the link, which `deal` may yet refuse, and the names in it that mean nothing to this game. */
export function readLink(query: string, game: OfferedGame): [link: Link, unknown: string[]] {
  const params = Object.fromEntries(new URLSearchParams(query));
  const names = Object.keys(game.rules.options?.defaults ?? {});
  const options = names
    .filter((name) => Object.hasOwn(params, paramOf(name)))
    .map((name) => [name, readValue(params[paramOf(name)] as string)]);
  const link = {
    game,
    preset: params.preset ?? game.usualPreset,
    players: Number(params.players ?? nearestPlayers(game.rules)),
    bot: params.bot ?? 'normal',
    seed: params.seed ?? newSeed(),
    options: Object.fromEntries(options),
  };
  const known = [...OWN_PARAMS, ...names.map(paramOf)];
  return [
    link,
    Object.keys(params).filter((name) => !known.includes(name) && !TRACKING.test(name)),
  ];
}

/** Games are stored with this text, so its form must not change. */
export function toQuery({
  game,
  preset,
  players,
  bot,
  seed,
  options,
}: Setup & Partial<Link>): string {
  const query = new URLSearchParams({ game: game.rules.id, preset, players: String(players), bot });
  if (preset === '') query.delete('preset');
  if (seed !== undefined) query.set('seed', seed);
  for (const name of Object.keys(options).sort())
    query.set(paramOf(name), writeValue(options[name]));
  return `?${query}`;
}

export const gameIdOf = (query: string): string | null => new URLSearchParams(query).get('game');
