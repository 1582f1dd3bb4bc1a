import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    kit: 'src/kit/index.ts',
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
});
