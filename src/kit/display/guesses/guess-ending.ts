import type { Message } from '../../../words/wording.js';
import type { AnyDefinition } from '../../types/definition.js';
import { DISPLAY_TEXTS } from '../texts.js';
import type { Moment } from '../types.js';

/** Why a game of several rounds has ended. A game of one round is explained by its last move. */
export function guessEnding(
  { playOn, best }: AnyDefinition,
  { view, setting, events }: Moment,
): Message | undefined {
  if (!playOn) return undefined;
  const left = setting.players - (view.eliminated?.flat().length ?? 0);
  if (left === 1 && setting.players > 1) return DISPLAY_TEXTS.lastOneLeft;
  const n = events.filter(({ type }) => type === 'round').length;
  return [best === 'lowest' ? DISPLAY_TEXTS.lowestWins : DISPLAY_TEXTS.highestWins, { n }];
}
