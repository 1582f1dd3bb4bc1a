// This copy of the library, and the optional packages beside it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Failure } from './output.js';

export const PACKAGE_ROOT = dirname(
  createRequire(import.meta.url).resolve('cardtable/package.json'),
);

export interface Manifest extends Record<string, unknown> {
  version: string;
  files: string[];
  exports: Record<string, unknown>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

export const ownManifest = (): Manifest =>
  JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as Manifest;

/** The URL of one of the library's entry points. A game gets this copy, whichever its own folder has. */
export const urlOfEntry = (specifier: string): string => import.meta.resolve(specifier);

export const isEntry = (specifier: string): boolean => /^cardtable($|\/)/.test(specifier);

export const VITE = 'vite@8';

/** "vite@8" as its name and its version. */
export const partsOf = (wanted: string): [name: string, version: string] =>
  wanted.split(/(?!^)@/) as [string, string];

function isInstalled(wanted: string): boolean {
  try {
    return Boolean(import.meta.resolve(partsOf(wanted)[0]));
  } catch {
    return false;
  }
}

/** Names all that are missing in one line. */
export function requirePackages(purpose: string, wanted: readonly string[]): void {
  const missing = wanted.filter((each) => !isInstalled(each));
  if (missing.length > 0)
    throw new Failure(`${purpose} needs more packages. Run: npm install ${missing.join(' ')}`);
}
