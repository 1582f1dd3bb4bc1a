import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Game } from 'cardtable';
import { UsageError } from '../common/catalogue.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

// npm runs scripts in the package's folder, but a user's path starts where they typed it.
const locate = (file: string): string => resolve(process.env.INIT_CWD ?? '.', file);

function withFile<Value>(verb: string, file: string, action: (path: string) => Value): Value {
  try {
    return action(locate(file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot ${verb} "${file}": ${CAUSES[code] ?? message}.`);
  }
}

export const saveExists = (file: string): boolean => existsSync(locate(file));

export function writeSave(file: string, game: Game): void {
  withFile('write', file, (path) => writeFileSync(path, `${JSON.stringify(game.save())}\n`));
}

/** The file's text. Windows tools may have kept it as UTF-16, which a byte-order mark tells. */
export function readSave(file: string): string {
  return withFile('read', file, (path) => {
    const bytes = readFileSync(path);
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
    return new TextDecoder(encoding).decode(bytes);
  });
}
