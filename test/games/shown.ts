// What the table would show of a game, without a browser.
import { createHost } from 'cardtable';
import { lookOf } from 'cardtable/ui';

/** A seat's layout after these picks, with `zoneAt` to find a zone in it by its place. */
export function shown(rules, game, { seat = 0, picked = [] } = {}) {
  const host = createHost(game);
  const { snapshot } = host.connect(seat);
  host.close();
  const look = lookOf(rules);
  const layout = look.draw({ ...snapshot, picked }, look.words);
  const zones = [...layout.middle.flat(), ...layout.seats.flatMap((plate) => plate.zones)];
  const zoneAt = (wanted) =>
    zones.find(({ place }) => ['zone', 'seat', 'slot'].every((key) => place[key] === wanted[key]));
  return { ...layout, zoneAt };
}
