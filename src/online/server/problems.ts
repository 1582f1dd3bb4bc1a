// What a client is told when something goes wrong. The errors of stores and of rule modules may hold secrets, so they
// go to the server's log, and the client gets one of these.
import { printable } from '../../errors.js';
import { CardGameError } from '../../index.js';
import type { Problem } from '../protocol.js';

export const unavailable = (message: string, reason?: string): CardGameError =>
  new CardGameError('unavailable', message, reason);

export const storeIsDown = (): CardGameError => unavailable('The server cannot reach its store.');

export const takenOver = (): CardGameError =>
  unavailable('The table has moved to another process.');

export const shuttingDown = (): CardGameError => unavailable('The server is shutting down.');

export const isTableId = (id: unknown): id is string =>
  typeof id === 'string' && /^[0-9a-f]{20}$/.test(id);

export const unknownTable = (): CardGameError =>
  new CardGameError('unknown-table', 'There is no such table. It may have been deleted.');

export const unknownGame = (id: string, game: string): CardGameError =>
  new CardGameError(
    'unknown-table',
    `Table ${id} is for ${printable(game, 40)}, which this server does not have.`,
    'game',
  );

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
