// The cards as one seat knows them. The policy's features read cards from here alone, so they cannot use a hidden one.
import type { CardLike, Seat } from '../../index.js';
import type { Setting } from '../../kit/definition/setting.js';
import { sees, type ZoneInfo } from '../../kit/definition/zone-map.js';
import type { LiveZone } from '../../kit/state/live-zone.js';
import type { State } from '../../kit/state/state.js';
import { keyOf, mix } from '../net/keys.js';
import type { Knowledge } from './knowledge.js';
import type { Face, TraitValue, Traits } from './traits.js';

/** A list that is filled again for each decision, without making garbage. */
export class Faces {
  readonly list: Face[] = [];
  length = 0;

  push(face: Face): void {
    this.list[this.length++] = face;
  }

  at(index: number): Face {
    return this.list[index] as Face;
  }
}

/** Where another seat sits for the mover: 0 is the mover, 1 the next, 2 the one before and 3 any other. A partner has 4 more. */
export function relationOf({ players, teams }: Setting, me: Seat, seat: Seat): number {
  const steps = (seat - me + players) % players;
  if (steps === 0) return 0;
  const isPartner = teams?.some((team) => team.includes(me) && team.includes(seat));
  return (steps === 1 ? 1 : steps === players - 1 ? 2 : 3) + (isPartner ? 4 : 0);
}

/** One zone, for one seat. */
export class ZoneInSight {
  readonly info: ZoneInfo;
  /** Names the zone by whose it is for the mover. All its slots share this key, and so what is learnt. */
  readonly key: number;
  readonly slotKey: number;
  readonly isMine: boolean;
  readonly isShared: boolean;
  readonly isHand: boolean;
  readonly isSeen: boolean;
  size = 0;
  readonly known = new Faces();
  /** If they are known, and the zone has an order. */
  top: Face | undefined;
  bottom: Face | undefined;
  /** Whether its known cards are still in play, as those of a face-down pile of tricks are not. */
  isOpen = false;
  /** The values that none of its unknown cards has, though some unseen card does; and those that one of them has. */
  readonly lacked: TraitValue[] = [];
  readonly held: TraitValue[] = [];

  constructor(setting: Setting, info: ZoneInfo, me: Seat) {
    const { zone, seat, slot = -1 } = info.place;
    this.info = info;
    this.key = mix(keyOf(zone), seat === undefined ? -1 : relationOf(setting, me, seat));
    this.slotKey = mix(this.key, slot);
    this.isMine = seat === me;
    this.isShared = seat === undefined;
    this.isHand = info.seenBy === 'owner';
    this.isSeen = sees(me, info);
  }
}

/** A face-down zone with no more cards than this is taken to be in play, as a card that one has peeked at is. */
const SMALL_ZONE = 2;

export class Sight {
  readonly me: Seat;
  /** By the zone's id. */
  readonly zones: ZoneInSight[];
  /** In no order that could tell where they lie. */
  readonly unseen = new Faces();
  /** By seat. */
  readonly relations: number[];
  readonly #traits: Traits;
  readonly #copies: Int32Array;
  readonly #copiesUnseen: Int32Array;
  /** By the value's id, while a zone's claims are read. */
  readonly #marks: Uint8Array;

  constructor(setting: Setting, traits: Traits, me: Seat) {
    this.me = me;
    this.zones = setting.zoneMap.infos.map((info) => new ZoneInSight(setting, info, me));
    this.relations = setting.seats.map((seat) => relationOf(setting, me, seat));
    this.#traits = traits;
    this.#copies = Int32Array.from(setting.pack.distinct, (card) => {
      return setting.pack.numbersOf(card).length;
    });
    this.#copiesUnseen = this.#copies.slice();
    this.#marks = new Uint8Array(traits.values.length);
  }

  look({ zones }: State, knowledge: Knowledge): void {
    const copiesUnseen = this.#copiesUnseen;
    copiesUnseen.set(this.#copies);
    for (const zone of this.zones) this.#lookAt(zones[zone.info.id] as LiveZone, zone, knowledge);

    this.unseen.length = 0;
    for (const face of this.#traits.faces)
      for (let copies = copiesUnseen[face.id] as number; copies > 0; copies--)
        this.unseen.push(face);

    for (const zone of this.zones) {
      const live = zones[zone.info.id] as LiveZone;
      if (zone.lacked.length > 0) zone.lacked.length = 0;
      if (zone.held.length > 0) zone.held.length = 0;
      if (zone.known.length < zone.size && knowledge.hasClaims(live))
        this.#readClaims(live, zone, knowledge);
    }
  }

  /** Whether the mover knows which card lies at this place of the zone. */
  knows(live: LiveZone, index: number, knowledge: Knowledge): boolean {
    if (sees(this.me, live.info) || live.isFaceUp[index]) return true;
    return knowledge.knows(this.me, live, this.#traits.of(live.items[index] as CardLike));
  }

  #lookAt(live: LiveZone, zone: ZoneInSight, knowledge: Knowledge): void {
    const { items, isFaceUp } = live;
    const hasOrder = !zone.isHand || items.length === 1;
    zone.size = items.length;
    zone.known.length = 0;
    zone.top = zone.bottom = undefined;
    zone.isOpen = zone.isSeen || zone.isHand || items.length <= SMALL_ZONE;
    for (let index = 0; index < items.length; index++) {
      const face = this.#traits.of(items[index] as CardLike);
      if (isFaceUp[index]) zone.isOpen = true;
      else if (!zone.isSeen && !knowledge.knows(this.me, live, face)) continue;
      zone.known.push(face);
      (this.#copiesUnseen[face.id] as number)--;
      if (hasOrder && index === 0) zone.bottom = face;
      if (hasOrder && index === items.length - 1) zone.top = face;
    }
    // A stock with its last card showing.
    if (zone.known.length === 1) zone.isOpen = true;
  }

  #readClaims(live: LiveZone, zone: ZoneInSight, knowledge: Knowledge): void {
    const [UNSEEN, POSSIBLE] = [1, 2];
    const marks = this.#marks.fill(0);
    for (let index = 0; index < this.unseen.length; index++) {
      const face = this.unseen.at(index);
      const mark = knowledge.isRuledOut(live, face) ? UNSEEN : POSSIBLE;
      for (const { id } of face.values) marks[id] = Math.max(marks[id] as number, mark);
    }
    for (const value of this.#traits.values) {
      if (marks[value.id] === UNSEEN) zone.lacked.push(value);
      else if (marks[value.id] === POSSIBLE && knowledge.holds(live, value)) zone.held.push(value);
    }
  }
}
