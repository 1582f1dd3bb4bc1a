// What the examples that run in a terminal share: flags, and how they fail.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { isCardGameError } from 'cardtable';
import { UsageError } from './catalogue.js';

/** Text from a user or a file, on one line and unable to steer the terminal. */
export const plain = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '�');

export function parseFlags<const Syntax extends ParseArgsConfig['options']>(
  options: Syntax,
): ReturnType<typeof parseArgs<{ options: Syntax }>>['values'] {
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/, 1)[0]}. Try --help.`);
  }
}

export function wholeNumber(
  flag: string,
  text: string,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
): number {
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  if (number >= min && number <= max) return number;
  const range =
    max < Number.MAX_SAFE_INTEGER ? ` from ${min} to ${max}` : min > 0 ? `, ${min} or more` : '';
  throw new UsageError(`--${flag} takes a whole number${range}, not "${text}".`);
}

/** Options from flags such as `handSize=2`, with each value as JSON or else as a word. */
export function readOptions(texts: string[] = []): Record<string, unknown> {
  const entries = texts.map((text) => {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (!key) throw new UsageError(`An option is written KEY=VALUE, not "${text}".`);
    try {
      return [key, JSON.parse(value)];
    } catch {
      return [key, value];
    }
  });
  return Object.fromEntries(entries);
}

/** Runs a program. A user's mistake gets one line and a non-zero exit, and no stack trace. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  try {
    await main();
  } catch (error) {
    if (!(error instanceof UsageError) && !isCardGameError(error)) throw error;
    console.error(plain(error.message));
    process.exitCode = 1;
  }
}
