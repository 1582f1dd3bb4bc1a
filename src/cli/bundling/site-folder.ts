// Writes a site into a folder, and touches nothing there that an earlier build did not write.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PAGE, type SiteFiles } from './bundle-app.js';
import { readJsonFile, replaceFile, shown, withFile } from '../files.js';
import { UsageError, quoted } from '../output.js';

/** It lists the files that are ours. */
const LIST = '.cardtable-files.json';

/** A list that somebody has changed must not lead out of the folder. */
const isOwnPath = (path: unknown): path is string =>
  typeof path === 'string' && /^(assets\/)?\w[\w.-]*$/.test(path);

const refuse = (folder: string, why: string): UsageError =>
  new UsageError(`${quoted(shown(folder))} ${why}, so it is left alone. Give another --out.`);

/** The files of the last build there. Throws if the folder is somebody else's. */
export function earlierFilesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw refuse(folder, 'is not a folder');
  const list = join(folder, LIST);
  if (existsSync(list)) return [readJsonFile(list)].flat().filter(isOwnPath);
  if (readdirSync(folder).length > 0) throw refuse(folder, 'has files that no build of ours wrote');
  return [];
}

/** The page comes last, and the old files go only then. So wherever this is interrupted, there is a whole site. */
export function writeSite(folder: string, files: SiteFiles): void {
  const [earlier, names] = [earlierFilesIn(folder), [...files.keys()]];
  const taken = names.find((name) => !earlier.includes(name) && existsSync(join(folder, name)));
  if (taken) throw refuse(folder, `has a file ${taken} that no build of ours wrote`);
  function write(name: string, content: string | Uint8Array): void {
    const path = join(folder, name);
    withFile('write', path, () => mkdirSync(dirname(path), { recursive: true }));
    replaceFile(path, content);
  }
  write(LIST, JSON.stringify([...new Set([...earlier, ...names])]));
  for (const name of [...names.filter((each) => each !== PAGE), PAGE])
    write(name, files.get(name) ?? '');
  for (const name of earlier) if (!files.has(name)) rmSync(join(folder, name), { force: true });
  write(LIST, JSON.stringify(names));
}
