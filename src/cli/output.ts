// Results go to stdout, and all else to stderr. Nothing that a game or a file says can steer the terminal.

/** A wrong use of the command, whose message is written for its user. */
export class UsageError extends Error {}

/** Something that the machine would not do, such as to write a file. Its message is written for the user too. */
export class Failure extends Error {}

const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** On one line, and with no escapes. */
export const plain = (text: string): string => text.replace(UNPRINTABLE, '�');

export const quoted = (text: string): string =>
  `"${text.length > 200 ? `${text.slice(0, 200)}…` : text}"`;

/** As one word of a command line that the user may copy. */
export const asArgument = (text: string): string =>
  /^[\w./-]+$/.test(text) ? text : JSON.stringify(text);

const textOf = (lines: string[]): string => lines.map((line) => `${plain(line)}\n`).join('');

export const print = (...lines: string[]): void => void process.stdout.write(textOf(lines));

export const warn = (...lines: string[]): void => void process.stderr.write(textOf(lines));

const escaped = (character: string): string =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function printJson(value: unknown): void {
  const lines = JSON.stringify(value, null, 2).split('\n');
  print(...lines.map((line) => line.replace(UNPRINTABLE, escaped)));
}

/** Shows a line that the next replaces, and an empty one clears. It goes to a terminal, and never into a pipe. */
export function showProgress(line: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`\r${plain(line).slice(0, (columns || 80) - 1)}\u001b[K`);
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
