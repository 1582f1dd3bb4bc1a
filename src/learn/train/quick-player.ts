import type { Setting } from '../../kit/definition/setting.js';
import { Sight } from '../features/sight.js';
import { traitsOf } from '../features/traits.js';
import { markQuickMove, menuOf } from '../play/menu.js';
import { pickOnward } from '../play/policy.js';
import type { Player } from './practice-match.js';

/** Plays practice games as `quickBot` plays real ones. */
export function quickPlayer(): Player {
  const sights = new Map<Setting, Sight[]>();
  return ({ position, seat, moves, mayPass, random }, repeats) => {
    const { game, state, knowledge } = position;
    const { setting } = state;
    const menu = menuOf(position, moves, mayPass);
    if (game.quickMove && menu.options.length > 1) {
      if (!sights.has(setting))
        sights.set(
          setting,
          setting.seats.map((me) => new Sight(setting, traitsOf(setting.pack), me)),
        );
      const sight = sights.get(setting)?.[seat] as Sight;
      sight.look(state, knowledge);
      markQuickMove(menu, position, sight, moves, random);
    }
    const quick = menu.options[menu.quick];
    if (mayPass) return quick;
    // It looks out for circles only where it could give up.
    const goesRound = menu.lastResort && repeats;
    if (quick && !goesRound?.(quick)) return quick;
    const evenOdds = new Float64Array(menu.options.length);
    return pickOnward(menu, evenOdds, 1, random, goesRound).option;
  };
}
