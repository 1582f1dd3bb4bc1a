// A light stand-in for the kit's memory, which costs too much to keep while training: who knows where each card is,
// which cards a hand cannot have, and which values it must have. It draws none of the finer conclusions, and takes a
// seat that knows of a card in a zone to know of its twins there too.
import type { CardLike, Seat } from '../../index.js';
import { numbersIn, type CardSet } from '../../kit/secrets/card-set.js';
import { sees, type ZoneInfo } from '../../kit/definition/zone-map.js';
import type { RecalledZone } from '../../kit/play/sample.js';
import type { Lifted, LiveZone, Watcher } from '../../kit/state/live-zone.js';
import type { State } from '../../kit/state/state.js';
import type { How } from '../../kit/types/table.js';
import type { Face, TraitValue, Traits } from './traits.js';

/** A set of seats, with a bit for each. */
type Seats = number;
const NOBODY: Seats = 0;
const EVERYBODY: Seats = -1;
const only = (seat: Seat): Seats => 1 << seat;

function seersOf({ seenBy, place }: ZoneInfo): Seats {
  if (seenBy === 'owner') return only(place.seat as Seat);
  return seenBy === 'all' ? EVERYBODY : NOBODY;
}

const isHand = ({ info }: LiveZone): boolean => info.seenBy === 'owner';

export class Knowledge implements Watcher {
  readonly #state: State;
  readonly #traits: Traits;
  /** By zone and card: the seats that know that the card is there, if it is. */
  readonly #knowers: Int32Array;
  /** By zone and card: 1 if it cannot be among the hand's unknown cards. */
  readonly #ruledOut: Uint8Array;
  /** By zone and value: 1 if one of the hand's cards is known to have it. */
  readonly #held: Uint8Array;
  /** By zone: 1 if either of those two may have anything for it. */
  readonly #hasClaims: Uint8Array;

  /** From now on it follows the cards of the state. */
  constructor(state: State, traits: Traits) {
    const zones = state.zones.length;
    this.#state = state;
    this.#traits = traits;
    this.#knowers = new Int32Array(zones * traits.faces.length);
    this.#ruledOut = new Uint8Array(zones * traits.faces.length);
    this.#held = new Uint8Array(zones * traits.values.length);
    this.#hasClaims = new Uint8Array(zones);
    state.watcher = this;
  }

  #at({ info }: LiveZone, face: Face): number {
    return info.id * this.#traits.faces.length + face.id;
  }

  #valueAt({ info }: LiveZone, value: TraitValue): number {
    return info.id * this.#traits.values.length + value.id;
  }

  /** Whether the seat remembers a card that lies face down in a zone that it does not see. */
  knows(seat: Seat, zone: LiveZone, face: Face): boolean {
    return ((this.#knowers[this.#at(zone, face)] as Seats) & only(seat)) !== NOBODY;
  }

  hasClaims({ info }: LiveZone): boolean {
    return this.#hasClaims[info.id] === 1;
  }

  isRuledOut(zone: LiveZone, face: Face): boolean {
    return this.#ruledOut[this.#at(zone, face)] === 1;
  }

  holds(zone: LiveZone, value: TraitValue): boolean {
    return this.#held[this.#valueAt(zone, value)] === 1;
  }

  /** For a new deal. */
  forgetAll(): void {
    for (const list of [this.#knowers, this.#ruledOut, this.#held, this.#hasClaims]) list.fill(0);
  }

  copy(other: Knowledge): void {
    this.#knowers.set(other.#knowers);
    this.#ruledOut.set(other.#ruledOut);
    this.#held.set(other.#held);
    this.#hasClaims.set(other.#hasClaims);
  }

  moved(from: LiveZone, to: LiveZone, { taken, cards, wereFaceUp }: Lifted, how?: How): void {
    const knowers = this.#knowers;
    const seers = how ? EVERYBODY : seersOf(from.info) | seersOf(to.info);
    // The eye follows cards from the top of a pile, and a whole pile, but not which of several were picked.
    const isFollowed =
      taken === 'top' ||
      (taken === 'all' && (!isHand(from) || isHand(to))) ||
      (cards.length === 1 && from.items.length === 0);
    let wereAllSeen = true;
    for (let index = 0; index < cards.length; index++) {
      const face = this.#traits.of(cards[index] as CardLike);
      const followers = isFollowed ? (knowers[this.#at(from, face)] as Seats) : NOBODY;
      const seen = wereFaceUp[index] ? EVERYBODY : seers;
      knowers[this.#at(to, face)] = seen | followers;
      wereAllSeen &&= seen === EVERYBODY;
      if (this.hasClaims(from))
        for (const value of face.values) this.#held[this.#valueAt(from, value)] = 0;
    }
    if (wereAllSeen) return;
    if (!isFollowed) this.#loseTrack(from, seers);
    if (this.hasClaims(from)) this.#clear(this.#held, from);
    if (this.hasClaims(to)) this.#clear(this.#ruledOut, to);
  }

  #loseTrack(zone: LiveZone, butFor: Seats): void {
    for (const card of zone.items) {
      const at = this.#at(zone, this.#traits.of(card));
      this.#knowers[at] = (this.#knowers[at] as Seats) & butFor;
    }
  }

  #clear(byZone: Uint8Array, { info }: LiveZone): void {
    const length = byZone.length / this.#hasClaims.length;
    byZone.fill(0, info.id * length, (info.id + 1) * length);
  }

  shuffled(zone: LiveZone): void {
    if (!isHand(zone)) this.#loseTrack(zone, NOBODY);
  }

  shown(zone: LiveZone, cards: readonly CardLike[], seats: readonly Seat[] | null): void {
    const viewers = seats?.reduce((set, seat) => set | only(seat), NOBODY) ?? EVERYBODY;
    for (const card of cards) {
      const at = this.#at(zone, this.#traits.of(card));
      this.#knowers[at] = (this.#knowers[at] as Seats) | viewers;
    }
  }

  claimed(type: 'lacks' | 'holds', zone: LiveZone, test: (card: CardLike) => unknown): void {
    if (!isHand(zone)) return;
    const faces: Face[] = [];
    for (const { info, items } of this.#state.zones) {
      if (info.seenBy === 'all') continue;
      for (const card of items) if (test(card)) faces.push(this.#traits.of(card));
    }
    if (type === 'lacks') this.#ruleOut(zone, faces);
    else this.#holdOneOf(zone, faces);
  }

  #ruleOut(zone: LiveZone, faces: readonly Face[]): void {
    for (const face of faces) this.#ruledOut[this.#at(zone, face)] = 1;
    this.#hasClaims[zone.info.id] = 1;
  }

  #holdOneOf(zone: LiveZone, faces: readonly Face[]): void {
    for (const value of faces[0]?.values ?? []) {
      if (!faces.every(({ values }) => values.includes(value))) continue;
      this.#held[this.#valueAt(zone, value)] = 1;
      this.#hasClaims[zone.info.id] = 1;
    }
  }

  /** Takes over what a seat's own memory has. The other seats are taken to remember the same, but for its hand. */
  recall(seat: Seat, recalled: readonly RecalledZone[]): void {
    const { zones, setting } = this.#state;
    const facesIn = (set: CardSet): Face[] =>
      numbersIn(set).map((number) => this.#traits.of(setting.pack.cards[number] as CardLike));
    this.forgetAll();
    recalled.forEach(({ cards, couldBe }, id) => {
      const zone = zones[id] as LiveZone;
      if (sees(seat, zone.info)) return;
      const known = cards.filter((card) => card !== null);
      this.shown(zone, known, null);
      if (!isHand(zone) || couldBe.length === 0) return;
      const runs = couldBe.map(facesIn);
      this.#ruleOut(zone, this.#traits.faces);
      for (const faces of runs) {
        for (const face of faces) this.#ruledOut[this.#at(zone, face)] = 0;
        if (runs.length > 1) this.#holdOneOf(zone, faces);
      }
    });
  }
}
