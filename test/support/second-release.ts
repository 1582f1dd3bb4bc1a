import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { importRelease, scratchFolder } from './releases.js';

/**
 * Once the tests run, `old` has the exports of 0.2.0 and of its examples' catalogue. `upgraded` is the catalogue of
 * those same examples on today's library, as a user has it who has upgraded and changed nothing.
 */
export function useSecondRelease() {
  const release = {};
  let folder;
  beforeAll(async () => {
    folder = scratchFolder('second-release');
    const catalogue = './examples/common/catalogue.ts';
    const modules = ['cardtable', 'cardtable/client', 'cardtable/server', catalogue];
    release.old = await importRelease('0.2.0', modules, folder);
    // Vitest points 'cardtable' at today's source, in any file that it loads.
    release.upgraded = await import(join(folder, catalogue));
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return release;
}
