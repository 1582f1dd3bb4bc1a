// Finds the game that an address means: a stored one, or a new deal.
import { printable } from '../../errors.js';
import { isCardGameError, loadGame, type LiveGame } from '../../index.js';
import { freshSeed } from '../../random/seed.js';
import type { App } from '../context.js';
import { levelOf } from '../games/bots.js';
import { deal, inPlayersWords } from '../games/deal.js';
import { readLink, toQuery, type Link } from '../games/link.js';
import type { OfferedGame } from '../games/offered-game.js';
import { storedGame, storedGames, type StoredGame } from '../storage/stored-games.js';

export interface OpenedGame {
  /** What it is stored under, once the player has moved. */
  id: string;
  link: Link;
  game: LiveGame;
  stored: StoredGame | undefined;
}

export const newGameId = (): string => freshSeed().slice(0, 16);

export const hasPlayed = (game: LiveGame): boolean => game.moves.some(({ seat }) => seat === 0);

/** A link may have anything in it, and at any length. */
export const quoted = (text: string): string => printable(text, 40);

/** A link that names no bots means the same deal with any. */
function latestOf(link: Link, namesBots: boolean): StoredGame | undefined {
  const query = toQuery(link);
  const comparable = (text: string): string => (namesBots ? text : text.replace(/&bot=[^&]*/, ''));
  return storedGames().find((stored) => comparable(stored.query) === comparable(query));
}

function load({ rules }: OfferedGame, { save }: StoredGame): LiveGame | undefined {
  try {
    return loadGame(rules, save);
  } catch (error) {
    if (!isCardGameError(error)) throw error;
    return undefined;
  }
}

/** The game, or why the link cannot be dealt. */
function dealLink(app: App, link: Link, params: URLSearchParams): LiveGame | string {
  const { preset, players, game: offered } = link;
  const words = app.wordsOf(offered);
  const { min, max } = offered.rules.players;
  if (preset !== '' && !Object.hasOwn(offered.rules.options?.presets ?? {}, preset))
    return app.say('noSuchPreset', { game: words.title, name: quoted(preset) });
  if (!(Number.isInteger(players) && players >= min && players <= max)) {
    const name = quoted(params.get('players') ?? '');
    const text = min === max ? 'wrongFixedPlayers' : 'wrongPlayers';
    return app.say(text, { game: words.title, min, max, name });
  }
  const game = deal(link, link.seed);
  return typeof game === 'string' ? inPlayersWords(game, words, app.say) : game;
}

/** Gives the game, if there is one, and what to tell the player. With an `id`, no other stored game is meant. */
export function openLink(
  app: App,
  offered: OfferedGame,
  query: string,
  id: string | undefined,
): [opened: OpenedGame | undefined, notices: string[]] {
  const params = new URLSearchParams(query);
  const [link, unknown] = readLink(query, offered);
  const notices = unknown
    .slice(0, 3)
    .map((name) => app.say('noSuchSetting', { name: quoted(name) }));
  if (!levelOf(link.bot, offered)) {
    notices.push(app.say('noSuchBot', { name: quoted(link.bot) }));
    link.bot = 'normal';
  }

  const stored = id === undefined ? latestOf(link, params.has('bot')) : storedGame(id);
  const resumed = stored && load(offered, stored);
  if (stored && resumed) {
    if (hasPlayed(resumed)) notices.push(app.say(resumed.result ? 'finishedEarlier' : 'resumed'));
    const [itsLink] = readLink(stored.query, offered);
    return [{ id: stored.id, link: itsLink, game: resumed, stored }, notices];
  }

  const game = dealLink(app, link, params);
  if (typeof game === 'string') return [undefined, [game]];
  // The new game gets an id of its own, so that the one which does not load is not written over.
  if (stored) notices.push(app.say('damaged'));
  return [{ id: (stored ? undefined : id) ?? newGameId(), link, game, stored: undefined }, notices];
}
