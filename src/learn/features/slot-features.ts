// The features of a card among the slots of a zone, for games in which a card goes to the pile that it fits best.
import type { DecisionWriter } from '../net/decision-writer.js';
import { keysOf, mix } from '../net/keys.js';
import { pack, roughly, type CardFeatures } from './cards.js';
import type { ZoneInSight } from './sight.js';
import type { Face } from './traits.js';

const FEATURE = keysOf('nearest', 'count');

const [BELOW, ABOVE] = [1, -1];

/** The slot whose top card is nearest to this one, on that side of it. */
function nearestOf(slots: readonly ZoneInSight[], face: Face, side: number): ZoneInSight | null {
  let [nearest, least]: [ZoneInSight | null, number] = [null, Infinity];
  for (const slot of slots) {
    const distance = side * (face.level - (slot.top as Face).level);
    if (distance > 0 && distance < least) [nearest, least] = [slot, distance];
  }
  return nearest;
}

export class SlotFeatures {
  readonly #out: DecisionWriter;
  readonly #cards: CardFeatures;
  /** For each zone that has slots, those whose top card is known. */
  #zones: ZoneInSight[][] = [];

  constructor({ out, cards }: { out: DecisionWriter; cards: CardFeatures }) {
    this.#out = out;
    this.#cards = cards;
  }

  /** Once for each decision. */
  lookAt(open: readonly ZoneInSight[]): void {
    this.#zones = [];
    for (const zone of open) {
      if (zone.info.place.slot === undefined || !zone.top) continue;
      const slots = this.#zones.at(-1);
      if (slots?.[0]?.key === zone.key) slots.push(zone);
      else this.#zones.push([zone]);
    }
  }

  write(role: number, face: Face): void {
    for (const slots of this.#zones) {
      const subject = role ^ (slots[0] as ZoneInSight).key;
      this.#writeNearest(mix(subject, BELOW), face, nearestOf(slots, face, BELOW));
      this.#writeNearest(mix(subject, ABOVE), face, nearestOf(slots, face, ABOVE));
    }
  }

  #writeNearest(subject: number, face: Face, slot: ZoneInSight | null): void {
    const out = this.#out;
    const gap = slot ? Math.abs(this.#cards.gap(face, slot.top as Face)) : 0;
    out.add(subject, FEATURE.nearest, gap);
    if (!slot) return;
    out.add(subject, FEATURE.nearest, pack(1, gap, roughly(slot.size)));
    out.add(subject, FEATURE.count, roughly(slot.size));
    if (slot.size > 1) this.#cards.sums(subject, slot.known);
  }
}
