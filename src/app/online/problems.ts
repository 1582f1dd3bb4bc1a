import { isCardGameError, type ErrorCode } from '../../index.js';
import { explain } from '../../words/server-texts.js';
import type { App } from '../context.js';
import type { TextName } from '../texts.js';

const TEXTS: Partial<Record<ErrorCode, TextName>> = {
  'table-full': 'tableFull',
  'unknown-table': 'noSuchTable',
  unavailable: 'serverAway',
};

export const codeOf = (error: unknown): ErrorCode | undefined =>
  isCardGameError(error) ? error.code : undefined;

/** Why a server refused, for the player. */
export function problemOf(error: unknown, { say, book }: App): string {
  if (!isCardGameError(error)) throw error;
  if (error.code === 'missing-package') console.error(error);
  const text = TEXTS[error.code];
  return text ? say(text) : explain(error, book);
}
