import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('src', import.meta.url));
const models = fileURLToPath(new URL('models', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^cardtable$/, replacement: `${source}/index.ts` },
      {
        find: /^cardtable\/(app|games|kit|learn|models|testing|ui)$/,
        replacement: `${source}/$1/index.ts`,
      },
      { find: /^cardtable\/languages$/, replacement: `${source}/words/languages/index.ts` },
      { find: /^cardtable\/models\/(.+)$/, replacement: `${models}/$1.json` },
      { find: /^cardtable\/train$/, replacement: `${source}/learn/train/index.ts` },
      { find: /^cardtable\/(client|server)$/, replacement: `${source}/online/$1/index.ts` },
      { find: /^cardtable\/(.+)$/, replacement: `${source}/games/$1/index.ts` },
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    maxWorkers: '100%',
    restoreMocks: true,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{test,examples}/**/*.test.ts'],
          exclude: ['test/{browser,package,online,cluster}/**', '**/*.{long,command}.test.ts'],
          // The library keeps no state that one test could leave for another, so it is loaded once.
          isolate: false,
        },
      },
      // Thousands of games, the compiler, and an example as processes.
      {
        extends: true,
        test: { name: 'long', include: ['{test,examples}/**/*.long.test.ts'], isolate: false },
      },
      // The built command, as processes.
      { extends: true, test: { name: 'command', include: ['test/cli/*.command.test.ts'] } },
      // A process can run one server at a time, so each file has its own.
      { extends: true, test: { name: 'online', include: ['test/online/*.test.ts'] } },
      // These need more than a clone: Redis and PostgreSQL, browsers, and the package registry.
      { extends: true, test: { name: 'cluster', include: ['test/cluster/*.test.ts'] } },
      // These act with a person's delays, which a machine that stalls can stretch.
      {
        extends: true,
        test: { name: 'browser', include: ['test/browser/**/*.test.ts'], retry: 2 },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['test/package/*.test.ts'],
          globalSetup: 'test/package/pack.ts',
          fileParallelism: false,
          // An install from git fetches every tool and builds, which on a busy machine takes many minutes.
          hookTimeout: 1_200_000,
          testTimeout: 300_000,
        },
      },
    ],
  },
});
