import { defineConfig } from 'vite';

// The repository's tsconfig points 'cardtable' at the source. A copy of this example that installs
// the package needs no configuration.
export default defineConfig({ resolve: { tsconfigPaths: true }, worker: { format: 'es' } });
