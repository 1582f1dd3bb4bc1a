// What the examples that run in a terminal share: flags, and how they fail.
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { isCardGameError } from 'cardtable';

/** A user's mistake, whose message is written for them. */
export class UsageError extends Error {}

/** Text from a user or a file, on one line and unable to steer the terminal. */
export const plain = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '�');

export function parseFlags<const Syntax extends ParseArgsConfig['options']>(
  args: string[],
  options: Syntax,
): ReturnType<typeof parseArgs<{ options: Syntax }>>['values'] {
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    const { message } = error as Error;
    const [, flag] = /^Option '(--[\w-]+)' argument is ambiguous/.exec(message) ?? [];
    if (flag)
      throw new UsageError(
        `${flag} needs a value. If it starts with a dash, write ${flag}=-VALUE.`,
      );
    throw new UsageError(`${message.split(/\.\s/, 1)[0]}. Try --help.`);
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

/** A program, given its arguments. */
export type Command = (args: string[]) => Promise<void>;

/** Runs a command, and gives its exit code. A user's mistake gets one line and no stack trace. */
async function exitCodeOf(command: Command, args: string[]): Promise<number> {
  try {
    await command(args);
    return 0;
  } catch (error) {
    if (!(error instanceof UsageError) && !isCardGameError(error)) throw error;
    console.error(plain(error.message));
    return 1;
  }
}

/** Runs a command as this process. */
export async function runCommand(command: Command): Promise<void> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  process.exitCode = await exitCodeOf(command, process.argv.slice(2));
}
