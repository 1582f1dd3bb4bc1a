// Earlier releases, taken from the git history.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

const COMMITS = { '0.1.0': '0d8728f', '0.2.0': '1e1c007' };

type Version = keyof typeof COMMITS;

/** A shallow clone has none. */
export const hasRelease = (version: Version): boolean =>
  spawnSync('git', ['cat-file', '-e', COMMITS[version]]).status === 0;

/** A folder for the caller to remove. It is inside the repository, so that its files find `node_modules`. */
export function scratchFolder(name: string): string {
  mkdirSync('.scratch', { recursive: true });
  return mkdtempSync(resolve(`.scratch/${name}-`));
}

export function unpackRelease(version: Version, paths: string[], folder: string): void {
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', COMMITS[version], ...paths], { maxBuffer: 1e8 });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
}

/** Unpacks a release's examples, with a `tsconfig.json` in which 'cardtable' is today's build: the package itself. */
export function unpackExamples(version: Version, folder: string): void {
  unpackRelease(version, ['examples'], folder);
  const config = {
    extends: resolve('tsconfig.json'),
    compilerOptions: { paths: {}, jsxImportSource: 'react' },
    include: ['examples'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
}

/**
 * Imports all that these modules export, bundled so that 'cardtable' is the release's own source. A relative path is
 * one of the release, such as './examples/games/golf.js'.
 */
export async function importRelease(
  version: Version,
  modules: string[],
  folder: string,
): Promise<Record<string, unknown>> {
  unpackRelease(version, ['src', 'examples', 'tsconfig.json'], folder);
  const outfile = join(folder, 'release.js');
  const { metafile } = buildSync({
    stdin: {
      contents: modules.map((path) => `export * from ${JSON.stringify(path)};`).join('\n'),
      resolveDir: folder,
    },
    tsconfig: join(folder, 'tsconfig.json'),
    outfile,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    packages: 'external',
    metafile: true,
  });
  // A test that compared today's code with itself could not fail.
  const outside = Object.values(metafile.outputs).flatMap(({ imports }) => imports);
  const paths = [...Object.keys(metafile.inputs), ...outside.map(({ path }) => path)];
  const todays = paths.find((path) => /^(src\/|dist\/|cardtable)/.test(path));
  if (todays) throw new Error(`The bundle of ${version} uses today's ${todays}.`);
  return import(pathToFileURL(outfile).href);
}
