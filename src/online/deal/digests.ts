// What a witness keeps of all that a player is shown. The client that records it and the check that replays the game
// both make their digests here. Stored witnesses hold them, so those of a format must never change.
import { canonicalJson } from '../../engine/json.js';
import type { Snapshot } from '../../index.js';
import { hashOf, type Witness } from './evidence.js';
import { withoutKitMemory, withoutRoundState } from './kit-fields.js';

/** What decides which fields a digest leaves out. */
export interface DigestScope {
  format: Witness['format'];
  isKit: boolean;
}

const digestOf = (json: unknown): string => hashOf(canonicalJson(json));

export function digestOfView(
  { view, legalMoves, turn, result }: Pick<Snapshot, 'view' | 'legalMoves' | 'turn' | 'result'>,
  { format, isKit }: DigestScope,
): string {
  const covered = isKit && format > 1 ? withoutKitMemory(view) : view;
  return digestOf({ view: covered, legalMoves, turn, result });
}

export const digestOfEvents = (events: Snapshot['events'], { isKit }: DigestScope): string =>
  digestOf(isKit ? events.map(withoutRoundState) : events);
