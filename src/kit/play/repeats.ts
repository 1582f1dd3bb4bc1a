// Tells a bot which moves lead back to where the round has been, so that it knows when to give up.
import { HIDDEN, type BotInput, type Seat } from '../../index.js';
import type { Move } from '../definition/move-spec.js';
import type { Setting } from '../definition/setting.js';
import { listAt, sees, zoneInfoAt, type ZoneInfo } from '../definition/zone-map.js';
import { zonesAsSeen } from '../secrets/events.js';
import type { KitEvent, KitView } from '../types/json.js';
import type { ZonePlace } from '../types/table.js';
import { applyMove } from './apply.js';
import { sample } from './sample.js';
import { situationOf } from './situation.js';

/** A move such as a bid gets somewhere without moving a card. After so many in a row, that is no longer believed. */
const MOST_MOVES_WITHOUT_CARDS = 100;

/** Zones as text. The order of a hand is left out, as it is no progress. */
const keyOf = ({ zoneMap }: Setting, zones: object): string =>
  zoneMap.infos
    .slice(0, -1)
    .map(({ place, seenBy }) =>
      seenBy === 'owner' ? [...listAt(zones, place)].sort() : listAt(zones, place),
    )
    .join('/');

/** The zones that one seat has seen between the moves of a round, rebuilt from its events as the manual tells. */
class History {
  readonly seen = new Set<string>();
  movesWithoutCards = 0;
  readonly #setting: Setting;
  readonly #seat: Seat;
  #zones: object = {};
  /** The last event that it has followed, and where that stands in the list. */
  #last: { index: number; event: KitEvent } | undefined;

  constructor(setting: Setting, seat: Seat) {
    this.#setting = setting;
    this.#seat = seat;
  }

  catchUp(events: readonly KitEvent[]): void {
    const last = this.#last;
    const goesOn = last !== undefined && events[last.index] === last.event;
    const start = goesOn ? last.index + 1 : events.findLastIndex(({ type }) => type === 'start');
    if (start < 0) return;
    for (const event of events.slice(start)) this.#follow(event);
    this.#last = { index: events.length - 1, event: events.at(-1) as KitEvent };
  }

  #follow(event: KitEvent): void {
    const at = (place: ZonePlace): string[] => listAt(this.#zones, place);
    if (event.type === 'start') {
      this.#zones = JSON.parse(JSON.stringify(event.zones));
      this.seen.clear();
      this.movesWithoutCards = 0;
    } else if (event.type === 'move') {
      this.seen.add(keyOf(this.#setting, this.#zones));
      this.movesWithoutCards++;
    } else if (event.type === 'shuffle') {
      at(event.place).splice(0, Infinity, ...event.cards);
    } else if (event.type === 'turn-up' && !this.#sees(event.place)) {
      const list = at(event.place);
      event.cards.forEach(
        (code, i) => (list[event.indexes?.[i] ?? list.lastIndexOf(HIDDEN)] = code),
      );
    } else if (event.type === 'cards') {
      const { cards, indexes, faceUp, swap, under } = event;
      const [from, to] = [at(event.from), at(event.to)];
      if (swap) to.length = 0;
      else
        cards.forEach((code, i) =>
          from.splice(indexes?.[i] ?? from.lastIndexOf(from.includes(code) ? code : HIDDEN), 1),
        );
      const arrivals = faceUp || this.#sees(event.to) ? cards : cards.map(() => HIDDEN);
      to.splice(under ? 0 : to.length, 0, ...arrivals);
      this.movesWithoutCards = 0;
    }
  }

  #sees(place: ZonePlace): boolean {
    return sees(this.#seat, zoneInfoAt(this.#setting.zoneMap, place) as ZoneInfo);
  }
}

/** A bot is asked move after move, so each seat's history is kept, under the game's first event. */
const histories = /* @__PURE__ */ new WeakMap<object, History[]>();

function historyOf(setting: Setting, seat: Seat, events: readonly KitEvent[]): History {
  const [first = {}] = events;
  const bySeat = histories.get(first) ?? [];
  histories.set(first, bySeat);
  const history = (bySeat[seat] ??= new History(setting, seat));
  history.catchUp(events);
  return history;
}

/** Gives the test of whether a move leads to zones that the round has had before. It tries the move on a guess. */
export function repeatsFor(
  setting: Setting,
  { seat, view, events = [], random }: BotInput<KitView, Move>,
): (move: Move) => boolean {
  const history = historyOf(setting, seat, events as KitEvent[]);
  const now = keyOf(setting, view.zones);
  return (move) => {
    const state = sample(setting, view, seat, random);
    const before = JSON.stringify(situationOf(state));
    state.random = random;
    applyMove(state, seat, move);
    if (state.ending) return false;
    const zones = keyOf(setting, zonesAsSeen(setting, state.zones, seat));
    if (zones !== now) return history.seen.has(zones);
    const changesNothing = JSON.stringify(situationOf(state)) === before;
    return changesNothing || history.movesWithoutCards >= MOST_MOVES_WITHOUT_CARDS;
  };
}
