// Builds the pages under test, and serves them on a loopback port of their own.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build as bundle } from 'esbuild';
import { build, preview } from 'vite';
import { scratchFolder, unpackRelease } from '../../support/releases.js';

const BLANK = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Blank</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<body style="margin: 0"><script src="page.js"></script>`;

const byVite = (root, mode) => (outDir) =>
  build({
    root,
    mode,
    configFile: 'examples/browser/vite.config.ts',
    define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
    logLevel: 'error',
    build: { outDir },
  });

/** The browser example of an earlier release, on that release's own source. */
const ofRelease = (version) => async (outDir) => {
  const folder = scratchFolder('page');
  try {
    unpackRelease(version, ['src', 'examples', 'tsconfig.json'], folder);
    const root = join(folder, 'examples/browser');
    await build({ root, base: './', logLevel: 'error', build: { outDir } });
  } finally {
    rmSync(folder, { recursive: true });
  }
};

const PAGES = {
  async blank(folder) {
    const entryPoints = ['test/browser/support/blank-page.ts'];
    await bundle({ entryPoints, bundle: true, outfile: join(folder, 'page.js') });
    writeFileSync(join(folder, 'index.html'), BLANK);
  },
  // Split as a user's bundler would, and also under a strict content security policy.
  async parts(outdir) {
    const entryPoints = { page: 'test/browser/support/parts-page.ts' };
    await bundle({ entryPoints, bundle: true, splitting: true, format: 'esm', outdir });
    const page = BLANK.replace('<body style="margin: 0"><script', '<body><script type="module"');
    const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
    writeFileSync(join(outdir, 'index.html'), page);
    writeFileSync(join(outdir, 'strict.html'), page.replace(/<link.*>/, policy));
  },
  async app(outdir) {
    const entryPoints = { page: 'test/browser/support/app-page.ts' };
    await bundle({ entryPoints, bundle: true, splitting: true, format: 'esm', outdir });
    writeFileSync(join(outdir, 'index.html'), BLANK.replace('<script', '<script type="module"'));
  },
  '0.1.0': ofRelease('0.1.0'),
  '0.2.0': ofRelease('0.2.0'),
  example: byVite('examples/browser', 'production'),
  // StrictMode does its work only in React's development build.
  react: byVite('examples/react', 'development'),
};

export async function serveFolder(outDir) {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Each page is in the folder of its name. */
export async function serveSite(...names) {
  const root = mkdtempSync(join(tmpdir(), 'cardtable-'));
  for (const name of names) {
    mkdirSync(join(root, name));
    await PAGES[name](join(root, name));
  }
  const { url, close } = await serveFolder(root);
  return { url, close: () => close().then(() => rmSync(root, { recursive: true })) };
}
