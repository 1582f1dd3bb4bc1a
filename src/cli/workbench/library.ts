// The workbench's page and the library, bundled once. A game's own bundle is then small, and quick to make again.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PAGE, filesOf, htmlOf, type SiteFiles } from '../bundling/bundle-app.js';
import { build, importVite, virtualModules } from '../bundling/vite.js';
import { PACKAGE_ROOT, urlOfEntry } from '../packages.js';

const ENTRIES = ['index', 'kit', 'games', 'idiot', 'mau-mau', 'cleaver', 'ui', 'learn'];

const specifierOf = (entry: string): string =>
  entry === 'index' ? 'cardtable' : `cardtable/${entry}`;

/** Undefined for an entry point that the page does not have. */
export function libraryUrlOf(specifier: string): string | undefined {
  const entry = ENTRIES.find((each) => specifierOf(each) === specifier);
  return entry && `/library/${entry}.js`;
}

export async function bundleLibrary(): Promise<SiteFiles> {
  const entries = ENTRIES.map((entry) => [entry, fileURLToPath(urlOfEntry(specifierOf(entry)))]);
  const page = `import { mountWorkbench } from ${JSON.stringify(join(PACKAGE_ROOT, 'dist/workbench.js'))};\nmountWorkbench();`;
  const output = await build(await importVite('dev'), {
    root: PACKAGE_ROOT,
    plugins: [virtualModules({ page })],
    build: {
      minify: false,
      assetsDir: 'library',
      rolldownOptions: {
        input: { page: 'page', ...Object.fromEntries(entries) },
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'library/[name].js' },
      },
    },
  });
  return filesOf(output).set(PAGE, htmlOf('Workbench', '/library/page.js'));
}
