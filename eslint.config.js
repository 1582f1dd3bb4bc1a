import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Forbids, in `files`, every import whose path matches `regex`. */
const boundary = (files, regex, message) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const GAME_RULE =
  'A game imports its own files, games/common, words, valibot and the root entry point.';
const KIT_RULE = 'The kit imports its own files, words and the root entry point, and nothing else.';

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
    files: ['src/**/*.ts', 'examples/**/*.{ts,tsx}'],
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
    files: ['src/**/*.ts'],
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
  boundary('src/random/**', '^node:|^\\.\\./(?!errors)', 'Randomness stands alone.'),
  boundary(
    'src/cards/**',
    '^node:|/(engine|bots|testing|host|kit|games|ui|online)/|/index\\.js$',
    'Cards import only randomness.',
  ),
  boundary(
    'src/engine/**',
    '^node:|/(bots|testing|host|kit|games|ui|online)/|/index\\.js$',
    'It knows no game or bot.',
  ),
  boundary(
    'src/{bots,testing}/**',
    '^node:|/(host|kit|games|ui|online)/',
    'This code knows no game or host.',
  ),
  boundary('src/{host,words}/**', '^node:|/(kit|games|ui|online)/', 'This code knows no game.'),
  boundary(
    'src/games/*/*.ts',
    '^(?!\\./|\\.\\./common/|\\.\\./\\.\\./index\\.js$|valibot$)',
    GAME_RULE,
  ),
  boundary(
    'src/games/*/*/*.ts',
    '^(?!\\./|\\.\\./\\w|\\.\\./\\.\\./common/|(\\.\\./){3}(index|words/english)\\.js$|valibot$)',
    GAME_RULE,
  ),
  boundary('src/kit/*.ts', '^(?!\\./|\\.\\./index\\.js$)', KIT_RULE),
  boundary(
    'src/kit/*/*.ts',
    '^(?!\\./|\\.\\./\\w|\\.\\./\\.\\./(index|words/english)\\.js$)',
    KIT_RULE,
  ),
  boundary(
    'src/ui/**',
    '^node:|/(cards|random|engine|bots|host|testing|server|stores)/|/client/(?!online-client)|/(kit|games/[\\w-]+)/(?!index\\.js$)',
    'The table imports its own files, words, the check of a deal, and the root, kit and game entry points.',
  ),
  boundary(
    'src/online/{client,deal}/**',
    '^node:|/(cards|bots|testing|kit|games|ui|server|stores)/',
    'A client runs anywhere, and knows no game.',
  ),
  boundary(
    'src/online/{server,stores}/**',
    '/(cards|bots|testing|kit|games|ui)/',
    'The server knows no game.',
  ),
  {
    // tsconfig/ holds these to their runtimes.
    files: ['src/{ui,online}/**'],
    rules: { 'no-undef': 'off' },
  },
  boundary('examples/**', '(^|/)(src|dist)/', "Examples import 'cardtable' by name."),
);
