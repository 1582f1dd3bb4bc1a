import { copyVars } from '../../definition/vars.js';
import { listByZone } from '../../definition/zone-map.js';
import type { State } from '../../state/state.js';
import type { KitPosition } from '../../types/json.js';
import { outcomeOf } from '../outcome.js';
import { situationOf } from '../situation.js';

/** Whether the totals that seats had before they were eliminated can decide a rank, and are not those that they have now. */
function ranksByEarlierTotals({ eliminated, totals, setting }: State): boolean {
  const areCompared = setting.teams !== undefined || eliminated.some((round) => round.length > 1);
  return (
    areCompared && eliminated.flat().some(({ seat, totalBefore }) => totalBefore !== totals[seat])
  );
}

export function toPosition(state: State): KitPosition {
  const { zones, sealed, setting } = state;
  const outcome = outcomeOf(state);
  const position = {
    zones: listByZone(setting.zoneMap, ({ id }) => zones[id]?.items.map((card) => card.code)),
    ...situationOf(state),
    faceUp: zones.flatMap(({ place, isFaceUp }) =>
      isFaceUp.flatMap((isUp, index) => (isUp ? [{ ...place, index }] : [])),
    ),
    ...(sealed.length > 0 && { sealed: sealed.map(({ seat, move }) => ({ seat, move })) }),
    ...(ranksByEarlierTotals(state) && {
      eliminatedWith: state.eliminated.map((round) => round.map(({ totalBefore }) => totalBefore)),
    }),
    ...(outcome && { winners: outcome.winners }),
  };
  // A copy, so that whoever calls this hook on a sample gets a position that later moves leave alone.
  return copyVars(position) as unknown as KitPosition;
}
