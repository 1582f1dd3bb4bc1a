// States that are made from what a reader's eyes see now. They never read a view's `memory`, whose form may change.
import { HIDDEN, type CardLike } from '../../index.js';
import type { Setting } from '../definition/setting.js';
import { frozenCopy } from '../definition/vars.js';
import { isOthersHand, listAt, sees } from '../definition/zone-map.js';
import { LiveZone } from '../state/live-zone.js';
import { emptyState } from '../state/rules-table.js';
import type { State } from '../state/state.js';
import type { AnyView } from '../types/json.js';
import { copySituation } from './situation.js';

/** A zone that has only the cards that the reader sees, and still knows how many there are. */
class ZoneInView extends LiveZone {
  /** With undefined for each hidden card. */
  row: (CardLike | undefined)[] = [];
  /** Nobody can tell which card of another seat's hand is on top. */
  hasOrder = true;

  override get size(): number {
    return this.row.length;
  }

  override get top(): CardLike | undefined {
    return this.hasOrder ? this.row.at(-1) : undefined;
  }

  override get bottom(): CardLike | undefined {
    return this.hasOrder ? this.row[0] : undefined;
  }
}

function rowsInSight({ zoneMap, pack }: Setting, view: AnyView): (CardLike | undefined)[][] {
  return zoneMap.infos
    .slice(0, -1)
    .map(({ place }) =>
      listAt<string>(view.zones, place).map((code) =>
        code === HIDDEN ? undefined : pack.require(code),
      ),
    );
}

/** For `display`: a table that has nothing but what the reader sees, and cannot be changed. */
export function stateInView(setting: Setting, view: AnyView): State {
  const state = emptyState(setting, ZoneInView);
  copySituation(state, view);
  state.vars = frozenCopy(state.vars);
  rowsInSight(setting, view).forEach((row, id) => {
    const zone = state.zones[id] as ZoneInView;
    zone.row = row;
    zone.hasOrder = row.length === 1 || !isOthersHand(view.seat, zone.info);
    zone.items = row.filter((card) => card !== undefined);
    zone.isFaceUp = zone.items.map(() => !sees(view.seat, zone.info));
  });
  return state;
}

/** A whole state that looks like the view, with the unseen cards dealt in the order of the deck. */
export function guessFromSight(setting: Setting, view: AnyView): State {
  const state = emptyState(setting);
  copySituation(state, view);
  const rows = rowsInSight(setting, view);
  const unseen = [...setting.pack.cards];
  for (const card of rows.flat()) if (card) unseen.splice(unseen.indexOf(card), 1);
  rows.forEach((row, id) => {
    const zone = state.zones[id] as LiveZone;
    zone.items = row.map((card) => card ?? (unseen.pop() as CardLike));
    zone.isFaceUp = row.map((card) => card !== undefined && !sees(view.seat, zone.info));
  });
  state.zones.at(-1)?.lay(unseen);
  return state;
}
