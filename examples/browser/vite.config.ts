import { defineConfig } from 'vite';

export default defineConfig({
  // The built files work from any folder of a site.
  base: './',
  // The repository's tsconfig points 'cardtable' at the source. A copy that installs the package does not need this.
  resolve: { tsconfigPaths: true },
});
