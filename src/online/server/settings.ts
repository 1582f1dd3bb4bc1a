import { isAbsolute, relative, resolve } from 'node:path';
import { statSync } from 'node:fs';
import * as v from 'valibot';
import { SETTINGS, readFields, readSettings, refuseAt } from '../../engine/input/read.js';
import { validate } from '../../engine/input/schema.js';
import type { GameList } from '../../game-list.js';
import { neverThrowing } from '../../host/settings.js';
import type { GameTypes } from '../../index.js';
import { isPostgres } from '../stores/database.js';
import { readGames, type HostedGame } from './games/hosted-games.js';
import { DEFAULT_LIMITS, FIXED_LIMITS, type Limits, type ServerLimits } from './limits.js';
import type { SiteHooks } from './site/types.js';

/** Settings for {@link serveTables}. */
export interface ServerSettings<
  Games extends readonly GameTypes[] = GameTypes[],
> extends SiteHooks {
  /** The games that a table may be opened for, in a list such as `mountApp` takes. Its bots play by a game's `model`, or else by its `bot`, by search or by chance. */
  games: GameList<Games>;
  /** The path of a libsql file, which is made if it is missing; a `postgres://` URL; or `':memory:'`, which keeps nothing. */
  store: string;
  /** By default, 2567. With 0, a free one is taken. */
  port?: number;
  /** The address to listen on. By default `127.0.0.1`, which only this machine can reach. */
  host?: string;
  /** A folder of static files to serve. */
  files?: string;
  /** The origins of the pages that may connect. By default, any on loopback if the server is, and otherwise its own. */
  origins?: readonly string[];
  /** How many proxies stand in front and add to `X-Forwarded-For`. By default 0, and that header is not believed. */
  proxies?: number;
  /** A `redis://` URL, for several processes. They then need a store in PostgreSQL and a `publicAddress` each. */
  redis?: string;
  /** Where clients reach this very process, with no scheme: `'cards.example.com/1'`. */
  publicAddress?: string;
  /** The least time before each move of a bot, in milliseconds. By default, 700. */
  pace?: number;
  /** How long bots wait for a person who has just got the chance to move out of turn, up to 60. By default, 0. */
  reactionSeconds?: number;
  /** Replaces some of the limits. */
  limits?: ServerLimits;
  /** Hears of faults in a store, a rule module or a bot. By default, `console.error`. It may be told of hidden cards. */
  onError?: (error: unknown) => void;
}

export interface Settings extends Omit<ServerSettings, 'games'> {
  games: Map<string, HostedGame>;
  port: number;
  host: string;
  proxies: number;
  pace: number;
  reactionSeconds: number;
  limits: Limits;
  onError: (error: unknown) => void;
}

const CALLBACKS = ['onError', 'authenticate', 'mayOpen', 'mayJoin', 'onResult', 'routes'];

const isOrigin = (text: string): boolean => URL.canParse(text) && new URL(text).origin === text;

function schemaOfSettings(): v.ObjectSchema<v.ObjectEntries, undefined> {
  const text = v.pipe(v.string(), v.nonEmpty('must not be empty'));
  const upTo = (max: number): v.GenericSchema => v.pipe(v.number(), v.minValue(0), v.maxValue(max));
  const limits = Object.keys(DEFAULT_LIMITS).map((name) => [name, v.optional(upTo(1e9))]);
  return v.object({
    games: v.array(v.unknown()),
    store: text,
    port: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(65535))),
    host: v.optional(text),
    files: v.optional(text),
    origins: v.optional(
      v.array(v.pipe(v.string(), v.check(isOrigin, 'must be like https://example.com'))),
    ),
    proxies: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
    redis: v.optional(text),
    publicAddress: v.optional(
      v.pipe(v.string(), v.regex(/^(?!\w+:\/\/)\S*[^\s/]$/, 'must be like example.com/1')),
    ),
    pace: v.optional(upTo(60_000)),
    reactionSeconds: v.optional(upTo(60)),
    limits: v.optional(v.object(Object.fromEntries(limits))),
    ...Object.fromEntries(CALLBACKS.map((name) => [name, v.optional(v.function())])),
  });
}

function checkPlaces({ store, files, redis, publicAddress }: ServerSettings): void {
  if (/^\w\w+:/.test(store) && !isPostgres(store))
    refuseAt(SETTINGS, ['store'], 'must be the path of a file, or a postgres:// URL');
  // A URL may have a password, so no message quotes it.
  if (redis && !(/^rediss?:\/\//.test(redis) && URL.canParse(redis)))
    refuseAt(
      SETTINGS,
      ['redis'],
      'must be a redis:// URL, with any odd character of its password escaped',
    );
  if (redis && !isPostgres(store))
    refuseAt(SETTINGS, ['store'], 'must be PostgreSQL, to go with redis');
  if (redis && !publicAddress) refuseAt(SETTINGS, ['publicAddress'], 'is needed with redis');
  if (!files) return;
  if (!statSync(files, { throwIfNoEntry: false })?.isDirectory())
    refuseAt(SETTINGS, ['files'], 'must be a folder');
  const way = relative(resolve(files), resolve(store));
  if (!isPostgres(store) && store !== ':memory:' && !/^\.\.[\\/]/.test(way) && !isAbsolute(way))
    refuseAt(SETTINGS, ['store'], 'must not lie among the files, where anybody could download it');
}

export function readServerSettings(given: ServerSettings): Settings {
  const schema = schemaOfSettings();
  const settings = readSettings(given, Object.keys(schema.entries) as (keyof ServerSettings)[]);
  if (typeof settings.limits === 'object')
    settings.limits = readFields(settings.limits, { ...SETTINGS, name: 'limits' });
  validate(schema, settings, SETTINGS);
  checkPlaces(settings);
  const {
    port = 2567,
    host = '127.0.0.1',
    proxies = 0,
    pace = 700,
    reactionSeconds = 0,
    onError = console.error,
  } = settings;
  return {
    ...settings,
    port,
    host,
    proxies,
    pace,
    reactionSeconds,
    games: readGames(settings.games, neverThrowing(onError)),
    limits: { ...DEFAULT_LIMITS, ...settings.limits, ...FIXED_LIMITS },
    onError: neverThrowing(onError),
  };
}
