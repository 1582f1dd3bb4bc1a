// The first release, built from git history, to measure the present code beside it.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as core from 'cardtable';
import type * as cleaver from 'cardtable/cleaver';
import type * as idiot from 'cardtable/idiot';
import type * as mauMau from 'cardtable/mau-mau';
import { buildSync } from 'esbuild';
import { unpackRelease } from '../../support/releases.js';

const FOLDER = resolve('.scratch/release');
const ENTRY_POINTS = ['index', 'games/idiot/index', 'games/mau-mau/index', 'games/cleaver/index'];

export type Library = typeof core & typeof idiot & typeof mauMau & typeof cleaver;

export async function firstRelease(): Promise<Library> {
  if (!existsSync(`${FOLDER}/dist`)) {
    unpackRelease('0.1.0', ['src'], FOLDER);
    // Split into chunks, as the package is.
    buildSync({
      entryPoints: ENTRY_POINTS.map((path) => `${FOLDER}/src/${path}.ts`),
      outdir: `${FOLDER}/dist`,
      bundle: true,
      splitting: true,
      format: 'esm',
      target: 'es2022',
      packages: 'external',
    });
  }
  const urls = ENTRY_POINTS.map((path) => pathToFileURL(`${FOLDER}/dist/${path}.js`).href);
  return Object.assign({}, ...(await Promise.all(urls.map((url) => import(url)))));
}
