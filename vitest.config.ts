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
  test: { include: ['{test,examples}/**/*.test.ts'], testTimeout: 120_000 },
});
