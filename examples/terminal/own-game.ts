import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { GameTypes, Rules } from 'cardtable';
import { UsageError, offer, type Offering } from '../common/catalogue.js';
import { locate } from './save-file.js';

export const isFileName = (name: string): boolean => /[\\/]|\.[cm]?[jt]s$/.test(name);

const isRules = (value: unknown): value is Rules<GameTypes> =>
  typeof (value as Rules<GameTypes> | null)?.legalMoves === 'function';

/** The first rule module that a file exports. */
export async function importGame(file: string): Promise<Offering> {
  if (!existsSync(locate(file))) throw new UsageError(`There is no file "${file}".`);
  const module = (await import(pathToFileURL(locate(file)).href).catch((error: Error) => {
    throw new UsageError(`Cannot load "${file}": ${String(error?.message).replace(/\s+/g, ' ')}`);
  })) as { default?: object };
  // A file in a CommonJS project has its exports under `default`.
  const rules = [...Object.values(module), ...Object.values(module.default ?? {})].find(isRules);
  if (!rules)
    throw new UsageError(`"${file}" exports no game. Export what defineGame or defineRules gives.`);
  return offer(rules);
}
