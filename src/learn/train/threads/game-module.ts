// A game is functions, which cannot be sent to a thread, so each thread imports it.
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SETTINGS, readFields, refuseAt, requireType } from '../../../engine/input/read.js';
import { messageOf, quote } from '../../../errors.js';
import { didYouMean } from '../../../spelling.js';

/** Where a worker thread can import a game from. */
export interface GameModule {
  /** A URL, a package, or a path from the working directory that starts with a dot. Node must be able to import it. */
  module: string | URL;
  /** The export. By default, the default one. */
  name?: string;
}

export interface Source {
  specifier: string;
  name: string;
}

export function readSource(given: GameModule): Source {
  const { module, name = 'default' } = readFields(given, SETTINGS, ['module', 'name']);
  const specifier = module instanceof URL ? module.href : (module as string);
  requireType('module', specifier, 'string');
  requireType('name', name, 'string');
  const isPath = specifier.startsWith('.') || isAbsolute(specifier);
  return { specifier: isPath ? pathToFileURL(specifier).href : specifier, name: name as string };
}

export async function importGame({ specifier, name }: Source): Promise<unknown> {
  let exports: Record<string, unknown>;
  try {
    exports = await import(/* @vite-ignore */ specifier);
  } catch (cause) {
    const problem = messageOf(cause).replace(/\.$/, '');
    refuseAt(SETTINGS, ['module'], `cannot be imported: ${problem}`, { cause });
  }
  if (exports[name] !== undefined) return exports[name];
  const hint = didYouMean(name, Object.keys(exports));
  refuseAt(SETTINGS, ['module'], `has no export ${quote(name)}${hint}`);
}
