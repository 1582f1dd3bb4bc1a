// Records a proof and a witness of each format that has none yet, each by the client and the server that wrote that
// format. It never rewrites one: they stand for the files that players hold.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { importRelease, scratchFolder } from '../../support/releases.js';

const MODULES = [
  'cardtable',
  'cardtable/client',
  'cardtable/server',
  'cardtable/mau-mau',
  fileURLToPath(new URL('peek.ts', import.meta.url)),
];

async function evidenceOf(library, rules) {
  const { serveTables, openTable, joinTable } = library;
  const server = await serveTables({ games: [rules], store: ':memory:', port: 0, pace: 0 });
  const id = await openTable(server.url, { game: rules.id, players: 2, bots: 1 });
  const client = await joinTable(server.url, id);
  const random = library.createRandom('witness');
  while (!client.snapshot.result) {
    const { legalMoves } = client.snapshot;
    if (legalMoves.length > 0) await client.play(random.pick(legalMoves));
    else await new Promise((resolve) => client.subscribe(resolve));
  }
  const { proof, witness } = client;
  client.close();
  await server.close();
  return { proof, witness };
}

const folder = scratchFolder('witnesses');
const libraries = {
  1: await importRelease('0.2.0', MODULES, folder),
  2: Object.assign({}, ...(await Promise.all(MODULES.map((path) => import(path))))),
};
for (const [format, library] of Object.entries(libraries)) {
  for (const rules of [library.peek, library.mauMau]) {
    const file = new URL(`${rules.id}.format-${format}.json`, import.meta.url);
    if (existsSync(file)) continue;
    writeFileSync(file, `${JSON.stringify(await evidenceOf(library, rules))}\n`);
  }
}
rmSync(folder, { recursive: true });
