import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('src', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^cardtable$/, replacement: `${source}/index.ts` },
      { find: /^cardtable\/testing$/, replacement: `${source}/testing/index.ts` },
      { find: /^cardtable\/(.+)$/, replacement: `${source}/games/$1/index.ts` },
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{test,examples}/**/*.test.ts'],
          exclude: ['test/{browser,package}/**'],
        },
      },
      // These two need more than a clone: Chromium, and the package registry.
      { extends: true, test: { name: 'browser', include: ['test/browser/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'package', include: ['test/package/*.test.ts'], fileParallelism: false },
      },
    ],
  },
});
