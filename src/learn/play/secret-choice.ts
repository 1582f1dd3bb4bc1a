import { HIDDEN } from '../../cards/hidden.js';
import type { BotInput } from '../../index.js';
import type { Move } from '../../kit/definition/move-spec.js';
import type { KitView } from '../../kit/types/json.js';

const hasHiddenCard = (move: Move | null): boolean =>
  Object.values(move ?? {})
    .flat()
    .includes(HIDDEN);

const hasNoChoices = (move: Move): boolean => Object.keys(move).length === 1;

/**
 * Whether the seat is to give a plain answer, such as to believe or to challenge, to cards that another has just chosen in
 * secret. A guess deals those at random, so on guesses nearly every claim is a lie. The policy has met real choices.
 */
export function answersSecretChoice({
  seat,
  legalMoves,
  events = [],
}: BotInput<KitView, Move>): boolean {
  if (!legalMoves.every(hasNoChoices)) return false;
  for (let at = events.length - 1; at >= 0 && events[at]?.type !== 'start'; at--) {
    const event = events[at] as { type: string; seat?: number; move?: Move | null };
    if (event.type !== 'move') continue;
    if (event.seat === seat) return false;
    if (hasHiddenCard(event.move ?? null)) return true;
  }
  return false;
}
