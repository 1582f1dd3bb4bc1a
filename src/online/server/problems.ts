// What a client is told when something goes wrong. The errors of stores and of rule modules may hold secrets, so they
// go to the server's log, and the client gets one of these.
import { CardGameError } from '../../index.js';
import type { Problem } from '../protocol.js';

export const unavailable = (message: string): CardGameError =>
  new CardGameError('unavailable', message);

export const storeIsDown = (): CardGameError => unavailable('The server cannot reach its store.');

/** For the `catch` of a call to the store: the log hears the cause, and the client only that the store is down. */
export const storeFailed =
  (onError: (error: unknown) => void) =>
  (error: unknown): never => {
    onError(error);
    throw storeIsDown();
  };

export const unknownTable = (): CardGameError =>
  new CardGameError('unknown-table', 'There is no such table. It may have been deleted.');

export const rulesFailed = (): CardGameError =>
  new CardGameError(
    'invalid-rules',
    "The game's rules have a fault. The server's log tells which.",
  );

export const problemOf = ({ code, reason, message }: Problem): Problem => ({
  code,
  reason,
  message,
});
