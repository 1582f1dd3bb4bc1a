import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { scratchFolder } from './releases.js';

const PAGE = `import { mountApp } from 'cardtable/app'; import { hearts } from 'cardtable/games';
import { models } from 'cardtable/models';
mountApp(document.body, { games: [{ rules: hearts, model: models.hearts }] });`;

/**
 * What a page with the built app and Hearts loads before the first deal: its script, and the chunks that this imports
 * at once. Vite splits it, as for the examples.
 */
export async function appBundle(): Promise<{ text: string; gzipped: number }> {
  const folder = scratchFolder('app-size');
  try {
    const input = join(folder, 'page.js');
    writeFileSync(input, PAGE);
    const { output } = (await build({
      configFile: false,
      logLevel: 'error',
      build: { write: false, rolldownOptions: { input } },
    })) as Rolldown.RolldownOutput;
    const chunks = output.filter((file) => file.type === 'chunk');
    const loaded = new Set(chunks.filter(({ isEntry }) => isEntry));
    for (const { imports } of loaded)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
    const texts = [...loaded].map(({ code }) => code);
    const sizes = texts.map((text) => gzipSync(text, { level: 9 }).length);
    return { text: texts.join(''), gzipped: sizes.reduce((sum, size) => sum + size) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
