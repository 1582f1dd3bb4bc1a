import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { resolve } from 'node:path';
import * as prompts from '@clack/prompts';
import type { Game } from 'cardtable';
import { UsageError } from '../common/catalogue.js';
import { plain } from '../common/command-line.js';
import { answered } from './menus.js';

const DEFAULT_FILE = 'game.save.json';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

// npm runs scripts in the package's folder, but a user's path starts where they typed it.
export const locate = (file: string): string => resolve(process.env.INIT_CWD ?? '.', file);

function withFile<Value>(verb: string, file: string, action: (path: string) => Value): Value {
  try {
    return action(locate(file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot ${verb} "${file}": ${CAUSES[code] ?? message}.`);
  }
}

const saveExists = (file: string): boolean => existsSync(locate(file));

/** Writes a new file and then renames it, so that a failed write leaves the earlier file whole. */
function replaceFile(path: string, text: string): void {
  const earlier = statSync(path, { throwIfNoEntry: false });
  // A device such as /dev/stdout must be written to, not replaced.
  if (earlier && !earlier.isFile()) return writeFileSync(path, text);
  if (earlier) accessSync(path, constants.W_OK);

  const target = earlier ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: earlier?.mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function writeSave(file: string, game: Game): void {
  withFile('write', file, (path) => replaceFile(path, `${JSON.stringify(game.save())}\n`));
}

/** The file's text. Windows tools may have kept it as UTF-16, which a byte-order mark tells. */
export function readSave(file: string): string {
  return withFile('read', file, (path) => {
    const bytes = readFileSync(path);
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
    return new TextDecoder(encoding).decode(bytes);
  });
}

/**
 * Which game a save's text names, even if it was encoded twice. It is not parsed here: `loadGame` does
 * that within its limits, and explains a damaged one.
 */
export const gameOfSave = (text: string): string | undefined =>
  /"game\\?"\s*:\s*\\?"([^"\\]*)/.exec(text)?.[1];

/** Asks for a file, and saves to it. `flags` are those that resuming needs besides `--load`. */
export async function askAndSave(game: Game, flags: string): Promise<void> {
  const question = {
    message: 'Save to which file?',
    placeholder: DEFAULT_FILE,
    defaultValue: DEFAULT_FILE,
  };
  const file = answered(await prompts.text(question));
  const replace = { message: `Replace ${plain(file)}?`, initialValue: false };
  if (saveExists(file) && !answered(await prompts.confirm(replace))) return;
  try {
    writeSave(file, game);
    prompts.log.success(
      plain(`Saved. Resume with: npm start -- ${flags}--load ${JSON.stringify(file)}`),
    );
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    prompts.log.error(plain(error.message));
  }
}
