import { isCardGameError, type ErrorCode } from '../../index.js';
import { explain } from '../../words/texts/server-texts.js';
import type { App } from '../context.js';
import { inPlayersWords } from '../games/deal.js';
import type { Setup } from '../games/link.js';
import type { TextName } from '../texts.js';

/** By an error's `reason`, or else by its `code`. What to install is for the site's owner to hear, and not for a player. */
const TEXTS: Partial<Record<string, TextName>> = {
  handOver: 'wrongCode',
  resume: 'wrongCode',
  wrongCodesPerMinute: 'waitAMoment',
  linesInTenSeconds: 'waitAMoment',
  authenticate: 'signIn',
  'table-full': 'seatTaken',
  'unknown-table': 'noSuchTable',
  unavailable: 'serverAway',
  'missing-package': 'serverAway',
};

export const codeOf = (error: unknown): ErrorCode | undefined =>
  isCardGameError(error) ? error.code : undefined;

/** Why a server refused, for the player. */
export function problemOf(error: unknown, { say, book }: App): string {
  if (!isCardGameError(error)) throw error;
  if (error.code === 'missing-package') console.error(error);
  const text = TEXTS[error.reason ?? ''] ?? TEXTS[error.code];
  return text ? say(text) : explain(error, book);
}

/** The same, but an option that it names is called as the form calls it. */
export function problemWithSetup(error: unknown, { game }: Setup, app: App): string {
  const namesOption = isCardGameError(error) && error.message.includes('options.');
  return namesOption
    ? inPlayersWords(error.message, app.wordsOf(game), app.say)
    : problemOf(error, app);
}

/** Tells the player if the action is refused. */
export const attempt = (app: App, action: Promise<unknown>): void =>
  void action.catch((error) => app.notify({ text: problemOf(error, app) }));
