import { defineConfig } from 'vite';

export default defineConfig({
  // The built files work from any folder of a site.
  base: './',
  // This has the service worker. In your project, copy that file to your own public folder.
  publicDir: '../../static',
  // The repository's tsconfig points 'cardtable' at the source. A copy that installs the package does not need this.
  resolve: { tsconfigPaths: true },
});
