import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { defineConfig } from 'tsup';

/** One ES module with the dependencies in it, for a page with no bundler. Their licences ask to go along. */
async function buildStandalone(): Promise<void> {
  const read = (path: string): string => readFileSync(path, 'utf8').trim();
  const licences = {
    cardtable: read('LICENSE'),
    '@noble/hashes': read('node_modules/@noble/hashes/LICENSE'),
    valibot: read('node_modules/valibot/LICENSE.md'),
    seedrandom: /\/\*(.*?)\*\//s.exec(read('node_modules/seedrandom/seedrandom.js'))?.[1]?.trim(),
  };
  const notices = Object.entries(licences).map(([name, text]) => `${name}\n\n${text}`);
  await build({
    entryPoints: ['src/standalone.ts'],
    outfile: 'dist/standalone.js',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    footer: { js: `/*!\n${notices.join('\n\n\n')}\n*/` },
  });
}

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    kit: 'src/kit/index.ts',
    ui: 'src/ui/index.ts',
    client: 'src/online/client/index.ts',
    server: 'src/online/server/index.ts',
    idiot: 'src/games/idiot/index.ts',
    testing: 'src/testing/index.ts',
    cleaver: 'src/games/cleaver/index.ts',
    'mau-mau': 'src/games/mau-mau/index.ts',
  },
  format: ['esm', 'cjs'],
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  // Shared chunks give every entry point the same Card class.
  splitting: true,
  treeshake: true,
  clean: true,
  onSuccess: buildStandalone,
});
