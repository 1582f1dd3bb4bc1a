// The project's own ESLint rules, on code that breaks them. `npm run lint` shows that the source keeps them.
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint({
  ruleFilter: ({ ruleId }) => ruleId.startsWith('layout/'),
  overrideConfig: { ...tseslint.configs.disableTypeChecked, files: ['**/*.ts'] },
});

async function complaints(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message);
}

it.each([
  ['src/cards/new.ts', "import '../engine/json.js';", /^cards may not import engine\/json/],
  ['src/cards/new.ts', "import type { Seat } from '../engine/types.js';", /^cards may not/],
  ['src/engine/new.ts', "await import('node:fs');", /^engine may not import node:fs/],
  ['src/kit/state/new.ts', "export * from '../play/apply.js';", /^kit\/state may not/],
  ['src/games/idiot/new.ts', "import '../cleaver/index.js';", /^games\/idiot may not/],
  ['src/elsewhere/new.ts', "import '../errors.js';", /has no place in the layout/],
])('refuses %s with %s', async (file, code, complaint) => {
  expect(await complaints(file, code)).toEqual([expect.stringMatching(complaint)]);
});

it('names the files of a circle, even one of types alone', async () => {
  expect(await complaints('src/cards/card.ts', "import type { Deck } from './deck.js';")).toEqual([
    'These import each other in a circle: cards/card → cards/deck → cards/card.',
  ]);
});

it('lets a folder import what lies below it', async () => {
  expect(await complaints('src/kit/play/new.ts', "import '../state/state.js';")).toEqual([]);
});
