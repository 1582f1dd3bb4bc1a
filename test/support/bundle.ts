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
  const stdin = {
    contents: `export { ${core} } from './dist/index.js'; ${fromGame}`,
    resolveDir: '.',
  };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const text = outputFiles[0]?.text ?? '';
  return { text, gzipped: gzipSync(text, { level: 9 }).length };
}
