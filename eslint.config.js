import { readdirSync } from 'node:fs';
import { URL } from 'node:url';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import layout from './eslint-layout.js';

const BASE = ['errors', 'spelling'];
const CARDS = [...BASE, 'random', 'cards'];
const ENGINE = [...CARDS, 'engine'];
/** A game, ours or the kit's, uses nothing of the engine that a user's game cannot. */
const AUTHOR = ['index', 'spelling', 'words', 'look'];
const ONLINE = [
  ...BASE,
  'index',
  'random',
  'engine',
  'host',
  'bots/level',
  'online/protocol',
  'online/refusals',
  'online/table-settings',
  'online/peers',
  'online/deal',
];

const APP = [...ENGINE, ...AUTHOR, 'bots/ask', 'bots/level', 'game-list', 'ui', 'preact'];
/** The app loads the learner's entry point on demand, and has these two from the start. */
const LEVELS = ['learn/index', 'learn/levels/lazy-bot', 'learn/levels/without-model'];

/** The kit's folders are layers: each may import those before it. */
const KIT = [
  'mistakes',
  'types',
  'definition',
  'secrets',
  'state',
  'moves',
  'play',
  'display',
  'words',
  'look',
].map((layer) => `kit/${layer}`);
const GAMES = ['idiot', 'mau-mau', 'cleaver'].map((game) => `games/${game}`);
const KIT_GAMES = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `games/${name}`)
  .filter((game) => ![...GAMES, 'games/common'].includes(game));
/** Authors copy the kit games, so those use only what a user can import, and no other game. */
const PUBLIC = ['index', 'kit/index', 'valibot'];

/** What each place in src may import, beside itself. */
const LAYOUT = {
  errors: [],
  spelling: [],
  random: [...BASE, '@noble/hashes', 'seedrandom'],
  cards: CARDS,
  engine: CARDS,
  bots: ENGINE,
  host: [...ENGINE, 'bots', 'words/seat-names'],
  words: [...ENGINE, 'intl-messageformat'],
  'words/languages': ['words/wording'],
  index: [...ENGINE, 'bots', 'host', 'words/words', 'words/wording'],
  look: ['index', 'words'],
  kit: AUTHOR,
  ...Object.fromEntries(KIT.map((layer, index) => [layer, [...AUTHOR, ...KIT.slice(0, index)]])),
  'kit/quick-bot': ['index', 'bots/guesses', 'bots/last-resort'],
  games: ['index'],
  'games/common': PUBLIC,
  ...Object.fromEntries(KIT_GAMES.map((game) => [game, [...PUBLIC, 'games/common']])),
  'games/holdem': [...PUBLIC, 'games/common', 'games/poker-hand/index'],
  ...Object.fromEntries(GAMES.map((game) => [game, [...AUTHOR, 'games/common', 'valibot']])),
  learn: [...ENGINE, 'index', 'bots', 'kit'],
  'learn/levels': [...ENGINE, 'index', 'bots', 'kit', 'learn', 'game-list'],
  'learn/train': [...ENGINE, 'index', 'bots', 'kit', 'learn', 'node:'],
  models: ['learn/model', '../models'],
  'game-list': ['index', 'engine', 'look'],
  testing: [
    ...ENGINE,
    'app/texts',
    'kit',
    'words',
    'look',
    ...GAMES.map((game) => `${game}/index`),
  ],
  ui: [
    ...AUTHOR,
    'engine/input/read',
    'engine/json',
    'host/client',
    'kit/look/kit-look',
    'preact',
    ...GAMES.map((game) => `${game}/look`),
    'online/deal',
    'online/table-settings',
    'online/client/online-client',
    'online/client/room-client',
  ],
  app: [...APP, ...LEVELS, ...GAMES.map((game) => `${game}/index`)],
  // Only this part has the online client, so that a page with no server never loads it.
  'app/online': [
    ...APP,
    'app',
    'online/client/index',
    'online/deal',
    'online/table-settings',
    'uqr',
  ],
  'online/protocol': ONLINE,
  'online/peers': ONLINE,
  'online/refusals': ONLINE,
  'online/table-settings': ONLINE,
  'online/deal': [...ONLINE, 'valibot', '@noble/hashes'],
  'online/client': [...ONLINE, 'valibot', '@colyseus/sdk'],
  'online/stores': [...ONLINE, 'node:', 'libsql', 'pg'],
  'online/server': [
    ...ONLINE,
    'game-list',
    'bots/search/pacing',
    'bots/teams',
    'learn/levels',
    'words/seat-names',
    'online/stores',
    'online/client/open-table',
    'valibot',
    'node:',
    '@colyseus',
    'express',
    'ioredis',
    'prom-client',
    'ws',
  ],
  // The workbench looks into the kit and the bots, and the commands share a few helpers with the app.
  cli: [
    ...ENGINE,
    'index',
    'app/games',
    'bots/level',
    'games',
    'learn',
    'look',
    'models',
    'online',
    'testing',
    'words',
    'node:',
    '@clack/prompts',
    'uqr',
    'vite',
  ],
  'cli/workbench/page': [
    ...ENGINE,
    'index',
    'app/games',
    'bots',
    'cli/games/exports',
    'cli/workbench/messages',
    'kit',
    'learn',
    'look',
    'ui',
    'words',
    'preact',
  ],
  standalone: ['index', 'kit/index', 'ui/index', 'games'],
};

export default defineConfig(
  globalIgnores(['**/dist', 'docs/api', '.scratch']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'examples/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // The library runs anywhere: these are the only host APIs that it may name.
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: {
      globals: {
        crypto: 'readonly',
        AbortSignal: 'readonly',
        AbortController: 'readonly',
        MessageChannel: 'readonly',
        performance: 'readonly',
        TextDecoder: 'readonly',
        setTimeout: 'readonly',
        clearTimeout: 'readonly',
        console: 'readonly',
      },
      parserOptions: { lib: ['es2023'] },
    },
    rules: {
      'no-undef': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random, so that games replay.' },
      ],
    },
  },
  {
    // These show how little a game needs: the kit infers their types.
    files: ['examples/games/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { layout },
    rules: { 'layout/imports': ['error', LAYOUT], 'layout/no-circles': 'error' },
  },
  {
    // tsconfig/ holds these to their runtimes.
    files: ['src/{app,cli,ui,online,learn}/**'],
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['examples/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '(^|/)(src|dist)/', message: "Examples import 'cardtable' by name." },
          ],
        },
      ],
    },
  },
);
