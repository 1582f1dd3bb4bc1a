// What every use of Vite shares. It reads no configuration of the user's, writes nothing and logs nothing.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type * as Vite from 'vite';
import { GameFault } from '../faults.js';
import { VITE, isEntry, requirePackages, urlOfEntry } from '../packages.js';
import { placeAt } from './places.js';

export type Output = Vite.Rolldown.RolldownOutput['output'];

export async function importVite(purpose: string): Promise<typeof Vite> {
  requirePackages(purpose, [VITE]);
  return import('vite');
}

/** Modules that are only text, by their ids. */
export const virtualModules = (codeById: Record<string, string>): Vite.Plugin => ({
  name: 'cardtable:virtual',
  enforce: 'pre',
  resolveId: (id) => (Object.hasOwn(codeById, id) ? `\0${id}` : null),
  load: (id) => (id.startsWith('\0') ? (codeById[id.slice(1)] ?? null) : null),
});

/** Undefined if the library has no such entry point. */
export function knownUrlOf(specifier: string): string | undefined {
  try {
    return isEntry(specifier) ? urlOfEntry(specifier) : undefined;
  } catch {
    return undefined;
  }
}

/** Bundles this copy of the library, whichever the game's folder has. */
export const ownLibrary: Vite.Plugin = {
  name: 'cardtable:library',
  enforce: 'pre',
  resolveId(id) {
    const url = knownUrlOf(id);
    return url ? this.resolve(fileURLToPath(url)) : null;
  },
};

interface BuildError {
  message: string;
  id?: string;
  loc?: { file?: string; line: number };
}

/** Vite's own message has a drawing of the line, in colour, and a stack. */
function asFault(error: unknown): GameFault {
  const [first = error as BuildError] = (error as { errors?: BuildError[] }).errors ?? [];
  if (first instanceof GameFault) return first;
  const [line = ''] = stripVTControlCharacters(first.message).split('\n');
  const message = line.replace(/^\[[\w:-]+\] (Error: )?/, '');
  const file = first.loc?.file ?? first.id;
  const place = file && first.loc && existsSync(file) ? placeAt(file, first.loc.line) : undefined;
  return new GameFault({ message, place });
}

export async function build(vite: typeof Vite, config: Vite.InlineConfig): Promise<Output> {
  const quiet = {
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'silent',
    css: { postcss: {} },
  } as const;
  try {
    const built = await vite.build({
      ...quiet,
      ...config,
      build: { write: false, reportCompressedSize: false, ...config.build },
    });
    return (built as Vite.Rolldown.RolldownOutput).output;
  } catch (error) {
    throw asFault(error);
  }
}
