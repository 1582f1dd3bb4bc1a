// Makes one module of an author's file and all that it imports, but for the library.
import { createHash } from 'node:crypto';
import { dirname, isAbsolute, resolve } from 'node:path';
import type * as Vite from 'vite';
import { didYouMean } from '../../spelling.js';
import { GameFault, type Fault } from '../faults.js';
import { readText } from '../files.js';
import { quoted } from '../output.js';
import { PACKAGE_ROOT, isEntry, ownManifest } from '../packages.js';
import { withLoopsGuarded } from './loop-guard.js';
import { linesIn, placeAt, placeOfWord, rememberBundle } from './places.js';
import { build, importVite, knownUrlOf, ownLibrary } from './vite.js';

export interface GameBundle {
  /** Stacks call it so. */
  name: string;
  code: string;
  /** The author's files in it. */
  files: string[];
}

interface BundleSettings {
  guardsLoops: boolean;
  /** Where the bundle finds an entry point of the library. With undefined, that is bundled too. */
  urlOf?(specifier: string): string | undefined;
  /** Hears of each of the author's files, even if the bundle then fails. */
  onFile?(file: string): void;
}

const isOwnScript = (id: string): boolean =>
  isAbsolute(id) &&
  /\.[cm]?[jt]sx?$/.test(id) &&
  !/[\\/]node_modules[\\/]/.test(id) &&
  !resolve(id).startsWith(resolve(PACKAGE_ROOT, 'dist'));

function whyUnresolved(id: string): string {
  if (id.startsWith('.') || isAbsolute(id)) return `There is no file ${quoted(id)}.`;
  if (!isEntry(id)) return `No package that is installed has ${quoted(id)}.`;
  const entries = Object.keys(ownManifest().exports).map((path) => path.replace('.', 'cardtable'));
  return `There is no entry point ${quoted(id)}${didYouMean(id, entries)}.`;
}

/** Reads the author's scripts as an editor may have saved them, and gives each to `change`. */
export const ownScripts = (change = (_: string, code: string): string => code): Vite.Plugin => ({
  name: 'cardtable:scripts',
  enforce: 'pre',
  // Vite would give no line for an import that leads nowhere, or the line as it is once the types are gone.
  async resolveId(id, importer, options) {
    if (!importer || !isOwnScript(importer)) return null;
    const found = isEntry(id) ? null : await this.resolve(id, importer, options);
    const line = linesIn(importer).findIndex((text) => text.split(/['"]/).includes(id)) + 1;
    if (found || line === 0) return found;
    throw new GameFault({ message: whyUnresolved(id), place: placeAt(importer, line) });
  },
  load: (id) => (isOwnScript(id) ? change(id, readText(id)) : null),
});

export async function bundleGame(
  file: string,
  { guardsLoops, urlOf = knownUrlOf, onFile }: BundleSettings,
): Promise<GameBundle> {
  const vite = await importVite('A game in a file');
  const files: string[] = [];
  const library: Vite.Plugin = {
    name: 'cardtable:external',
    enforce: 'pre',
    resolveId(id) {
      const url = urlOf(id);
      return url ? { id: url, external: 'absolute' } : null;
    },
  };
  const scripts = ownScripts((id, code) => {
    files.push(resolve(id));
    onFile?.(id);
    return guardsLoops ? withLoopsGuarded(vite, id, code) : code;
  });
  const [chunk] = await build(vite, {
    root: dirname(file),
    plugins: [library, ownLibrary, scripts],
    ssr: { noExternal: true },
    build: {
      ssr: file,
      sourcemap: 'hidden',
      minify: false,
      assetsInlineLimit: Infinity,
      rolldownOptions: {
        output: {
          format: 'es',
          codeSplitting: false,
          sourcemapPathTransform: (path, map) => resolve(dirname(map), path),
        },
      },
    },
  });
  const name = `game-${createHash('sha256')
    .update(chunk.code)
    .update(chunk.map?.mappings ?? '')
    .digest('hex')
    .slice(0, 16)}.js`;
  rememberBundle(name, JSON.parse(JSON.stringify(chunk.map)) as object, files);
  return { name, files, code: `${chunk.code}\n//# sourceURL=${name}\n` };
}

/** Any thread can import this, and there is no file to clear away. */
export const urlOfBundle = ({ code }: GameBundle): string =>
  `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;

/** A name that the library does not export is found only as the bundle is linked, and that error has no line. */
export async function faultOfImport(name: string, fault: Fault): Promise<Fault> {
  const [, entry, word] =
    /([\w-]+)\.js' (?:does not|doesn't) provide an export named:? '([\w$]+)'/.exec(fault.message) ??
    [];
  const specifier = entry === 'index' ? 'cardtable' : `cardtable/${entry}`;
  const url = word && knownUrlOf(specifier);
  if (!url) return fault;
  const hint = didYouMean(word, Object.keys((await import(url)) as object));
  return {
    message: `${specifier} has no export "${word}"${hint}.`,
    place: placeOfWord(name, word),
  };
}
