// Turns what the user has named, or package.json has, into games.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import * as cleaver from '../../games/cleaver/index.js';
import * as idiot from '../../games/idiot/index.js';
import * as games from '../../games/index.js';
import * as mauMau from '../../games/mau-mau/index.js';
import { didYouMean } from '../../spelling.js';
import { bundleGame, faultOfImport, urlOfBundle } from '../bundling/bundle-game.js';
import { GameFault, faultOf } from '../faults.js';
import { readJsonFile, shown } from '../files.js';
import type { Flags } from '../flags.js';
import { UsageError, quoted, warn } from '../output.js';
import { PACKAGE_ROOT } from '../packages.js';
import { rulesIn } from './exports.js';
import { foundGame, type FoundGame } from './found-game.js';

const ENTRY_POINTS = {
  'cardtable/idiot': idiot,
  'cardtable/cleaver': cleaver,
  'cardtable/mau-mau': mauMau,
  'cardtable/games': games,
};

/** In the order of the catalogue. */
export const OURS = Object.entries(ENTRY_POINTS)
  .flatMap(([specifier, module]) =>
    rulesIn(module).map(([name, rules]) => ({ specifier, name, rules })),
  )
  .sort((a, b) => games.catalogue.indexOf(a.rules) - games.catalogue.indexOf(b.rules));

export const isOurs = (id: string | undefined): boolean =>
  OURS.some(({ rules }) => rules.id === id);

const looksLikeFile = (name: string): boolean => /[\\/]|\.[cm]?[jt]sx?$/.test(name);

const scriptsIn = (folder: string): string[] =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder).filter((name) => /\.[cm]?[jt]sx?$/.test(name))
    : [];

/** The file that a name stands for; undefined if it is the id of one of ours. */
export function fileOf(name: string): string | undefined {
  if (isOurs(name)) return undefined;
  if (looksLikeFile(name)) {
    if (existsSync(name) && statSync(name).isFile()) return realpathSync(name);
    throw new UsageError(
      `There is no file ${quoted(shown(name))}${didYouMean(basename(name), scriptsIn(dirname(name)))}.`,
    );
  }
  const example = join(PACKAGE_ROOT, 'examples/games', `${name}.ts`);
  if (existsSync(example)) return example;
  const ids = OURS.map(({ rules }) => rules.id);
  throw new UsageError(
    `There is no game ${quoted(name)}${didYouMean(name, [...ids, ...scriptsIn('.')])}. Name a file, or one of ours: ${ids.join(', ')}.`,
  );
}

/** The games of the nearest package.json. Its paths start at its own folder. */
function namesInProject(folder = resolve('.')): string[] {
  const file = join(folder, 'package.json');
  if (!existsSync(file)) return dirname(folder) === folder ? [] : namesInProject(dirname(folder));
  const names = [(readJsonFile(file) as { cardtable?: unknown } | null)?.cardtable ?? []].flat();
  if (!names.every((name) => typeof name === 'string'))
    throw new UsageError(
      `"cardtable" in ${shown(file)} must be a game, such as "shed.ts", or a list of them.`,
    );
  return names.map((name) => (looksLikeFile(name) ? resolve(folder, name) : name));
}

/** What is to be loaded, and the id of the one game that is wanted of it. */
export function namesOf(flags: Flags): { names: string[]; id?: string } {
  const [{ positionals }, game] = [flags, flags.text('game')];
  const names = positionals.length > 0 ? positionals : namesInProject();
  if (game === undefined) return { names };
  // A script may name a game, and its user another.
  const picksOne =
    names.some(looksLikeFile) && !looksLikeFile(game) && (positionals.length > 0 || !isOurs(game));
  return picksOne ? { names, id: game } : { names: [game] };
}

async function importFile(file: string, guardsLoops: boolean): Promise<FoundGame[]> {
  const bundled = await bundleGame(file, { guardsLoops });
  const bundle = urlOfBundle(bundled);
  // The author's frames may lie beneath many of ours.
  Error.stackTraceLimit = 50;
  const module = (await import(bundle).catch(async (error) =>
    Promise.reject(new GameFault(await faultOfImport(bundled.name, faultOf(error)))),
  )) as object;
  const found = rulesIn(module);
  if (found.length === 0)
    throw new UsageError(
      `${quoted(shown(file))} exports no game. Export what defineGame or defineRules gives.`,
    );
  return Promise.all(
    found.map(([name, rules]) =>
      foundGame(rules, { specifier: file, name, bundle, folder: dirname(file) }),
    ),
  );
}

export const loadOurs = (id?: string): Promise<FoundGame[]> =>
  Promise.all(
    OURS.flatMap(({ rules, ...origin }) =>
      (id ?? rules.id) === rules.id ? foundGame(rules, { ...origin, folder: resolve('.') }) : [],
    ),
  );

export const noGameIsNamed = (): UsageError =>
  new UsageError(
    'Name a game: a file such as shed.ts, or one of ours such as hearts. Or give it in package.json, as "cardtable": "shed.ts".',
  );

/** With `orAll`, no name stands for all of ours. */
export async function findGames(
  flags: Flags,
  { orAll = false, guardsLoops = true } = {},
): Promise<[FoundGame, ...FoundGame[]]> {
  const { names, id } = namesOf(flags);
  if (names.length === 0 && !orAll) throw noGameIsNamed();
  const found = names.length === 0 ? await loadOurs() : [];
  for (const name of names) {
    const file = fileOf(name);
    found.push(...(await (file ? importFile(file, guardsLoops) : loadOurs(name))));
  }
  const ids = found.map(({ rules }) => rules.id);
  const twin = ids.find((each, index) => ids.indexOf(each) < index);
  if (twin !== undefined) throw new UsageError(`Two of the games have the id ${quoted(twin)}.`);
  const [first, ...rest] = found.filter(({ rules }) => (id ?? rules.id) === rules.id);
  if (!first)
    throw new UsageError(
      `There is no game ${quoted(id ?? '')} there${didYouMean(id, ids)}. It has: ${ids.join(', ')}.`,
    );
  return [first, ...rest];
}

/** For a command that takes one. */
export async function findGame(flags: Flags): Promise<FoundGame> {
  const [first, ...others] = await findGames(flags);
  if (others.length > 0)
    warn(
      `This is ${first.rules.id}. For another, add: --game ${others.map(({ rules }) => rules.id).join(' | ')}`,
    );
  return first;
}
