import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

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

/** One export of `cardtable/games`. */
export const catalogueBundle = (name: string): { text: string; gzipped: number } =>
  bundleOf(`export { ${name} } from 'cardtable/games';`);

/** One export of `cardtable/languages`. */
export const languageBundle = (name: string): { text: string; gzipped: number } =>
  bundleOf(`export { ${name} } from 'cardtable/languages';`);

export function bundleOf(contents: string): { text: string; gzipped: number } {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    // Without the project's paths, 'cardtable' is the built package.
    tsconfigRaw: {},
    bundle: true,
    // The courts and the looks of our three games load on demand.
    external: ['./courts-*', './look-*'],
    minify: true,
    logLevel: 'error',
    format: 'esm',
    write: false,
  });
  const text = outputFiles[0]?.text ?? '';
  return { text, gzipped: gzipSync(text, { level: 9 }).length };
}
