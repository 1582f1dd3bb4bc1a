import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { defineConfig } from 'tsup';
import { writeTemplates } from './write-templates.js';

/** The oldest that the library runs on. The build lowers newer syntax, and fails on what it cannot lower. */
const TARGETS = ['node20', 'chrome111', 'firefox115', 'safari16'];

/** The formatter has no CommonJS build, so it is bundled. So are Preact, the maker of QR codes and the terminal's menus. */
const FORMATTER = 'intl-messageformat';

const read = (path: string): string => readFileSync(path, 'utf8').trim();
const licenceOf = (name: string, file: string): string =>
  `${name}\n\n${read(`node_modules/${name}/${file}`)}`;

const COURTS_CREDIT =
  'The court cards are by Adrian Kennard (https://www.me.uk/cards/), under CC0 1.0, from @letele/playing-cards.';

/** The courts are a file of their own, which a page can do without. */
const courtsBeside: Plugin = {
  name: 'courts-beside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/pictures\/courts\.js$/ }, () => ({
      path: './standalone-courts.js',
      external: true,
    })),
};

/** One ES module with the dependencies in it, for a page with no bundler. Their licences ask to go along. */
async function buildStandalone(): Promise<void> {
  const seedrandom = /\/\*(.*?)\*\//s
    .exec(read('node_modules/seedrandom/seedrandom.js'))?.[1]
    ?.trim();
  const notices = [
    `cardtable\n\n${read('LICENSE')}`,
    licenceOf('@noble/hashes', 'LICENSE'),
    licenceOf('valibot', 'LICENSE.md'),
    `seedrandom\n\n${seedrandom}`,
    licenceOf(FORMATTER, 'LICENSE.md'),
    licenceOf('preact', 'LICENSE'),
  ];
  const options: BuildOptions = { bundle: true, minify: true, format: 'esm', target: TARGETS };
  await build({
    ...options,
    entryPoints: ['src/ui/faces/pictures/courts.ts'],
    outfile: 'dist/standalone-courts.js',
    footer: { js: `/*! ${COURTS_CREDIT} */` },
  });
  await build({
    ...options,
    entryPoints: ['src/standalone.ts'],
    outfile: 'dist/standalone.js',
    plugins: [courtsBeside],
    // A pattern that a target lacks would be left to throw as the page loads. All of them have had the properties that
    // we use for years, though esbuild cannot tell those from the newest.
    supported: { 'regexp-unicode-property-escapes': true },
    logOverride: { 'unsupported-regexp': 'error' },
    footer: { js: `/*!\n${notices.join('\n\n\n')}\n*/` },
  });
}

/** Both builds of `cardtable/models` load the files that `writeModels` makes. */
const modelsBeside: Plugin = {
  name: 'models-beside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/\.\.\/models\/[^/]+\.json$/ }, ({ path }) => ({
      path: `./models/${basename(path, '.json')}.cjs`,
      external: true,
    })),
};

const MODEL_TYPES = `import type { Model } from '../learn.cjs';

declare const model: Model;
export = model;
`;

/** A model is large, so it ships once, as CommonJS: `import`, `require` and bundlers all read that with no flag. */
function writeModels(): void {
  mkdirSync('dist/models', { recursive: true });
  const ids = readdirSync('models').flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
  for (const id of ids)
    writeFileSync(`dist/models/${id}.cjs`, `module.exports = ${read(`models/${id}.json`)};\n`);
  // tsup builds the types meanwhile, and begins that by deleting every declaration file.
  process.once('exit', () => {
    for (const id of ids) writeFileSync(`dist/models/${id}.d.cts`, MODEL_TYPES);
  });
}

async function finish(): Promise<void> {
  const parts = [
    FORMATTER,
    '@formatjs/icu-messageformat-parser',
    '@formatjs/icu-skeleton-parser',
    '@formatjs/fast-memoize',
  ];
  const licences = [
    ...parts.map((name) => licenceOf(name, 'LICENSE.md')),
    licenceOf('preact', 'LICENSE'),
    ...['uqr', '@clack/prompts', '@clack/core', 'fast-wrap-ansi'].map((name) =>
      licenceOf(name, 'LICENSE'),
    ),
    ...['sisteransi', 'fast-string-width', 'fast-string-truncated-width'].map((name) =>
      licenceOf(name, 'license'),
    ),
    COURTS_CREDIT,
  ];
  writeFileSync('dist/BUNDLED-LICENSES.txt', `${licences.join('\n\n\n')}\n`);
  writeModels();
  writeTemplates();
  await buildStandalone();
}

export const ENTRY_POINTS = {
  index: 'src/index.ts',
  kit: 'src/kit/index.ts',
  games: 'src/games/index.ts',
  ui: 'src/ui/index.ts',
  app: 'src/app/index.ts',
  languages: 'src/words/languages/index.ts',
  learn: 'src/learn/index.ts',
  train: 'src/learn/train/index.ts',
  models: 'src/models/index.ts',
  client: 'src/online/client/index.ts',
  server: 'src/online/server/index.ts',
  idiot: 'src/games/idiot/index.ts',
  testing: 'src/testing/index.ts',
  cleaver: 'src/games/cleaver/index.ts',
  'mau-mau': 'src/games/mau-mau/index.ts',
};

/** The command is a program, which needs no CommonJS. */
const COMMAND = {
  cli: 'src/cli/main.ts',
  'simulate-worker': 'src/cli/simulate-worker.ts',
  workbench: 'src/cli/workbench/page/index.tsx',
};

const GAMES = readdirSync('src/games')
  .map((name) => [`games/${name}`, `src/games/${name}/index.ts`] as const)
  .filter(([, file]) => existsSync(file) && !Object.values(ENTRY_POINTS).includes(file));

export default defineConfig({
  // As entries, each game and the formatter get a chunk of their own, which a bundler can leave out whole.
  entry: {
    ...ENTRY_POINTS,
    ...Object.fromEntries(GAMES),
    'games/catalogue': 'src/games/catalogue.ts',
    'train-worker': 'src/learn/train/threads/train-worker.ts',
    formatter: `node_modules/${FORMATTER}/index.js`,
  },
  target: TARGETS,
  format: ['esm', 'cjs'],
  dts: { entry: ENTRY_POINTS, compilerOptions: { ignoreDeprecations: '6.0' } },
  // Shared chunks give every entry point the same Card class.
  splitting: true,
  // An entry would otherwise import every chunk that it can reach, and a bundler that splits code would load them all.
  treeshake: { moduleSideEffects: false },
  esbuildOptions(options, { format }) {
    if (format === 'esm') options.entryPoints = { ...options.entryPoints, ...COMMAND };
  },
  esbuildPlugins: [modelsBeside],
  clean: true,
  onSuccess: finish,
});
