import { placeholdersIn } from '../../words/placeholders.js';
import { describe, mistake, requireKnown } from '../mistakes.js';

/** A message about a seat has these besides its own params. */
export const SEAT_PARAMS = ['who', 'you'];

/** A game says the same few messages again and again, so each is read once. The limit is for one that makes them up. */
const MOST_KEPT = 1000;
const paramsByMessage = /* @__PURE__ */ new Map<string, string[] | null>();

function paramsIn(message: string): string[] | null {
  const kept = paramsByMessage.get(message);
  if (kept) return kept;
  if (paramsByMessage.size === MOST_KEPT) paramsByMessage.clear();
  const params = placeholdersIn(message);
  paramsByMessage.set(message, params);
  return params;
}

/** Refuses a message that uses a param which it will not have. */
export function checkMessage(message: string, params: readonly string[], field: string): void {
  const used = paramsIn(message);
  if (!used) mistake(`${field} has braces that do not match, in ${describe(message)}`);
  for (const name of used) requireKnown(name, params, field, 'not one of its params');
}
