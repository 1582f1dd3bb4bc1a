import { SETTINGS, readFields, readSettings, refuseAt, requireType } from '../engine/input/read.js';
import { readGameList, type GameEntry, type GameList } from '../game-list.js';
import type { GameTypes, Language } from '../index.js';
import { requireLanguage } from '../words/dictionary.js';

/** Settings for {@link mountApp}. */
export interface AppSettings<Games extends readonly GameTypes[] = GameTypes[]> {
  /** The games, in the picker's order: rule modules, or each a {@link GameEntry}. `serveTables` takes the same list. */
  games: GameList<Games>;
  /** The URL of a `serveTables` server, which adds play with friends. */
  server?: string;
  /** The picker's heading, and the installed app's name. By default, the page's title. */
  title?: string;
  /** Languages beside English. The browser's own is chosen if it is there, and the player may choose another. */
  languages?: readonly Language[];
  /**
   * The URL of a copy of the package's `static/service-worker.js`, which must lie in the page's folder or above it.
   * With it the app can be installed, and plays offline.
   */
  serviceWorker?: string;
}

export interface Settings extends Omit<AppSettings, 'games'> {
  games: GameEntry[];
  languages: readonly Language[];
}

export function readAppSettings(given: AppSettings): Settings {
  const settings = readSettings(given, ['games', 'server', 'title', 'languages', 'serviceWorker']);
  const { server, languages = [] } = settings;
  const games = readGameList(settings.games);
  settings.games.forEach((item, index) => {
    const subject = { ...SETTINGS, name: `games[${index}]` };
    if ('rules' in item) readFields({ ...item }, subject, ['rules', 'look', 'bot', 'model']);
  });
  for (const name of ['server', 'title', 'serviceWorker'] as const)
    if (name in settings) requireType(name, settings[name], 'string');
  if (server !== undefined && !/^(http|ws)s?:\/\/\S+$/.test(server))
    refuseAt(SETTINGS, ['server'], 'must be a URL such as https://cards.example.com');
  if (!Array.isArray(languages)) refuseAt(SETTINGS, ['languages'], 'must be a list');
  for (const language of languages) requireLanguage(language);
  return { ...settings, games, languages: [...languages] };
}
