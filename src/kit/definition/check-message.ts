import { placeholdersIn } from '../../words/placeholders.js';
import { describe, mistake, requireKnown } from '../mistakes.js';

/** A message about a seat has these besides its own params. */
export const SEAT_PARAMS = ['who', 'you'];

/** Refuses a message that uses a param which it will not have. */
export function checkMessage(message: string, params: readonly string[], field: string): void {
  const used = placeholdersIn(message);
  if (!used) mistake(`${field} has braces that do not match, in ${describe(message)}`);
  for (const name of used) requireKnown(name, params, field, 'not one of its params');
}
