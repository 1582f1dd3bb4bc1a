// The app for some games, as the files of a site.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FoundGame } from '../games/found-game.js';
import { languagesOf } from '../games/translations.js';
import { PACKAGE_ROOT } from '../packages.js';
import { ownScripts } from './bundle-game.js';
import { build, importVite, ownLibrary, virtualModules, type Output } from './vite.js';

/** By their paths in the site. */
export type SiteFiles = Map<string, string | Uint8Array>;

export const filesOf = (output: Output): SiteFiles =>
  new Map(output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]));

export const PAGE = 'index.html';
const SERVICE_WORKER = 'service-worker.js';

const text = JSON.stringify;

function modelOf({ rules, modelFile, model }: FoundGame, index: number): string {
  if (modelFile) return `() => import('model-${index}')`;
  return model ? `() => import(${text(`cardtable/models/${rules.id}`)})` : 'undefined';
}

function scriptOf(games: readonly FoundGame[], hasServer: boolean): string {
  const entries = games.map(
    (game, index) => `{ rules: game${index}, model: ${modelOf(game, index)} }`,
  );
  return [
    "import { mountApp } from 'cardtable/app';",
    "import languages from 'languages';",
    ...games.map(
      ({ specifier, name }, index) =>
        `import { ${text(name)} as game${index} } from ${text(specifier)};`,
    ),
    `mountApp(document.body, { games: [${entries.join()}], languages, serviceWorker: ${text(SERVICE_WORKER)},`,
    hasServer ? "server: new URL('.', location.href).href });" : '});',
  ].join('\n');
}

const inHtml = (words: string): string =>
  words.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const htmlOf = (
  title: string,
  script: string,
  styles: readonly string[] = [],
): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${inHtml(title)}</title>
<link rel="icon" href="data:,">
${styles.map((style) => `<link rel="stylesheet" href="${inHtml(style)}">\n`).join('')}<script type="module" src="${inHtml(script)}"></script>
<body></body>
</html>
`;

export async function bundleApp(
  games: readonly FoundGame[],
  hasServer: boolean,
): Promise<SiteFiles> {
  const vite = await importVite('The app');
  const modules: Record<string, string> = {
    app: scriptOf(games, hasServer),
    languages: `export default ${text(languagesOf(games))};`,
  };
  // A model is checked here, since a page would only play on without it.
  for (const [index, game] of games.entries())
    if (game.modelFile) modules[`model-${index}`] = `export default ${text(await game.model?.())};`;
  const output = await build(vite, {
    base: './',
    plugins: [virtualModules(modules), ownLibrary, ownScripts()],
    build: { rolldownOptions: { input: 'app', external: hasServer ? [] : ['@colyseus/sdk'] } },
  });

  const files = filesOf(output);
  const [only, another] = games;
  const title = only && !another ? only.look.words.title : 'Card games';
  const styles = [...files.keys()].filter((name) => name.endsWith('.css'));
  files.set(SERVICE_WORKER, readFileSync(join(PACKAGE_ROOT, 'static', SERVICE_WORKER)));
  return files.set(PAGE, htmlOf(title, `./${output[0].fileName}`, styles));
}
