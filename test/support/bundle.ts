import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync, type BuildOptions } from 'esbuild';

export const GAME_BUNDLES = {
  idiot: 'idiot, idiotBot',
  cleaver: 'cleaver, cleaverBot',
  'mau-mau': 'mauMau, mauMauBot',
};

/** What a browser app gets for these imports of the built package, dependencies included. */
export function bundle(
  core: string,
  game?: keyof typeof GAME_BUNDLES,
): { text: string; gzipped: number } {
  const fromGame = game ? `export { ${GAME_BUNDLES[game]} } from './dist/${game}.js';` : '';
  return bundleOf(`export { ${core} } from './dist/index.js'; ${fromGame}`);
}

/** The engine, `playGame`, the kit and Hearts. */
export const kitBundle = (): { text: string; gzipped: number } =>
  bundleOf(
    "export { createGame, playGame } from 'cardtable'; export * from './examples/games/hearts.ts';",
  );

/** The same with a host, search and the table. */
export const tableBundle = (): { text: string; gzipped: number } =>
  bundleOf(`export { asyncSearchBot, createGame, createHost } from 'cardtable';
    export { mountTable } from 'cardtable/ui'; export * from './examples/games/hearts.ts';`);

/** What a page with the app and Hearts loads before the first deal: its script, and each chunk that that imports at once. */
export function appBundle(): { text: string; gzipped: number } {
  const contents = `import { mountApp } from 'cardtable/app'; import { hearts } from 'cardtable/games';
    mountApp(document.body, { games: [hearts] });`;
  const { outputFiles, metafile } = buildSync({
    ...optionsFor(contents),
    splitting: true,
    outdir: 'out',
    metafile: true,
  });
  const loaded = new Set(['out/stdin.js']);
  for (const name of loaded)
    for (const { path, kind } of metafile.outputs[name]?.imports ?? [])
      if (kind === 'import-statement') loaded.add(path);
  const texts = outputFiles
    .filter(({ path }) => loaded.has(`out/${basename(path)}`))
    .map(({ text }) => text);
  const sizes = texts.map((text) => gzipSync(text, { level: 9 }).length);
  return { text: texts.join(''), gzipped: sizes.reduce((sum, size) => sum + size) };
}

/** One export of `cardtable/games`. */
export const catalogueBundle = (name: string): { text: string; gzipped: number } =>
  bundleOf(`export { ${name} } from 'cardtable/games';`);

const optionsFor = (contents: string): BuildOptions & { write: false } => ({
  stdin: { contents, resolveDir: '.' },
  // Without the project's paths, 'cardtable' is the built package.
  tsconfigRaw: {},
  bundle: true,
  // The courts load on demand.
  external: ['./courts-*'],
  minify: true,
  logLevel: 'error',
  format: 'esm',
  write: false,
});

function bundleOf(contents: string): { text: string; gzipped: number } {
  const { outputFiles } = buildSync(optionsFor(contents));
  const text = outputFiles[0]?.text ?? '';
  return { text, gzipped: gzipSync(text, { level: 9 }).length };
}
