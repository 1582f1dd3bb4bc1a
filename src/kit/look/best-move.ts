// Where a double tap sends a card, in a game for one.
import type { Place } from '../../index.js';
import type { Move } from '../definition/move-spec.js';
import { listAt } from '../definition/zone-map.js';
import type { Moment } from '../display/types.js';
import { guessFromSight } from '../play/in-sight.js';

function quickMoveAmong({ setting, view }: Moment, moves: Move[]): Move | undefined {
  try {
    const { table } = guessFromSight(setting, view);
    const chosen = JSON.stringify(setting.definition.quickMove?.(table, 0, moves as never));
    return moves.find((move) => JSON.stringify(move) === chosen);
  } catch {
    // A rule of thumb may count on having all the moves to choose from.
    return undefined;
  }
}

/** The one that the game's rule of thumb takes; or else one that builds on other cards, and so uses up no free place. */
export function bestOf(at: Moment, moves: Move[]): Move | undefined {
  const builds = (move: Move): boolean =>
    Object.values(move).some(
      (value) => (value as Place | null)?.zone && listAt(at.view.zones, value as Place).length > 0,
    );
  const staying = moves.filter(({ type }) => !at.setting.moves.get(type)?.isLastResort);
  return quickMoveAmong(at, staying) ?? staying.find(builds) ?? staying[0];
}
