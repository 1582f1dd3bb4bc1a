// The refusals that both a client and a server make.
import { SETTINGS, refuseAt } from '../engine/input/read.js';
import { CardGameError } from '../errors.js';

export const notAllowed = (message: string, reason?: string): CardGameError =>
  new CardGameError('not-allowed', message, reason);

/** The refusal does not quote it. */
export function readCredential(credential: unknown): string | undefined {
  if (credential !== undefined && typeof credential !== 'string')
    refuseAt(SETTINGS, ['credential'], 'must be text');
  return credential;
}
