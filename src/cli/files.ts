// Reads files as people save them, and writes them whole or not at all.
import {
  accessSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { Failure, UsageError, quoted } from './output.js';

/** No save, model or translation is as large. */
const MOST_BYTES = 64_000_000;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/** A path as short as it can be told. */
export function shown(path: string): string {
  const way = relative('.', path) || '.';
  return way.startsWith('..') || isAbsolute(way) ? resolve(path) : way;
}

/** Gives a system's error the user's words. */
export function withFile<Value>(
  verb: string,
  path: string,
  action: () => Value,
  Kind = Failure,
): Value {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new Kind(`Cannot ${verb} ${quoted(shown(path))}: ${CAUSES[code] ?? message}.`);
  }
}

/** Windows tools may have kept it as UTF-16, which a byte-order mark tells. */
export function readText(path: string): string {
  const refuse = (why: string): UsageError =>
    new UsageError(`Cannot read ${quoted(shown(path))}: ${why}.`);
  if (withFile('read', path, () => statSync(path), UsageError).size > MOST_BYTES)
    throw refuse('it is too large');
  const bytes = withFile('read', path, () => readFileSync(path), UsageError);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refuse('it is cut off, or is not in UTF-8');
  }
}

export function readJsonFile(path: string): unknown {
  const text = readText(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(
      `Cannot read ${quoted(shown(path))}: it is not JSON (${(error as Error).message}).`,
    );
  }
}

/** Refuses a file that could not be written, before any work is spent on it. */
export function requireWritable(path: string): void {
  const target = statSync(path, { throwIfNoEntry: false }) ? path : dirname(resolve(path));
  withFile('write', path, () => accessSync(target, constants.W_OK), UsageError);
}

/** Writes a new file and then renames it, so that a write which fails or is interrupted leaves the earlier file whole. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  withFile('write', path, () => {
    const earlier = statSync(path, { throwIfNoEntry: false });
    // A device such as /dev/stdout must be written to, not replaced.
    if (earlier && !earlier.isFile()) return writeFileSync(path, content);
    if (earlier) accessSync(path, constants.W_OK);

    const target = earlier ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, content, { mode: earlier?.mode, flush: true });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** A game's id may be any text. */
export const fileNameOf = (id: string, ending: string): string =>
  `${id.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.${ending}`;

/**
 * Which game a save's text names, even if it was encoded twice. It is not parsed here: `loadGame` does
 * that within its limits, and explains a damaged one.
 */
export const gameOfSave = (text: string): string | undefined =>
  /"game\\?"\s*:\s*\\?"([^"\\]*)/.exec(text)?.[1];
