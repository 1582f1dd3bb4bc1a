// The features of some cards together, and of one card against some others. States and moves are both made of these.
import { bucketOf, type DecisionWriter } from '../net/decision-writer.js';
import { keysOf, mix } from '../net/keys.js';
import { Faces, type ZoneInSight } from './sight.js';
import { ACE, type Face, type TraitValue, type Traits } from './traits.js';
import type { Marker } from './variables.js';

const FEATURE = keysOf(
  'code',
  'value',
  'level',
  'closeLevel',
  'count',
  'sum',
  'sets',
  'bestSet',
  'longestKind',
  'longestRun',
  'lengthOfKind',
  'inKind',
  'near',
  'standing',
  'top',
  'bottom',
  'total',
  'marked',
  'markedLevel',
  'worthOfKind',
  'bestKind',
  'pair',
  'kindsMet',
  'ordersMet',
);

export const NO_FACES = new Faces();

/** Counts above 8 share buckets. */
export const roughly = (count: number): number =>
  count <= 8 ? count : 8 + Math.ceil(2 * Math.log2(count / 8));

/** Sums above this matter to no card that could be added. */
const HIGHEST_TOTAL = 32;

/** Two or three small numbers as one. */
export const pack = (a: number, b: number, c = 0): number => (a * 256 + b) * 256 + c;

/** 2 for the same kind, 1 for the same colour, and else 0. */
const likenessOf = (face: Face, kind: number, colour: number): number =>
  face.kind === kind ? 2 : Number(colour !== 0 && face.colour === colour);

/** Whether the card has the marker's value, or at least its colour. */
export function matchOf(face: Face, { value, colour }: Marker): number {
  return face.values.includes(value) ? 2 : Number(colour !== 0 && face.colour === colour);
}

export class CardFeatures {
  readonly #traits: Traits;
  readonly #out: DecisionWriter;
  /** By the value's id. */
  readonly #counts: Int32Array;
  readonly #hasAces: boolean;
  /** How many levels share one bucket, so that there are at most 16. */
  readonly #levelStep: number;

  constructor(traits: Traits, out: DecisionWriter) {
    const levels = traits.faces.map(({ level }) => level);
    this.#traits = traits;
    this.#out = out;
    this.#counts = new Int32Array(traits.values.length);
    this.#hasAces = traits.named('A') !== undefined;
    this.#levelStep = Math.max(1, (Math.max(...levels) - Math.min(...levels)) / 15);
  }

  roughLevel({ level }: Face): number {
    return Math.round(level / this.#levelStep);
  }

  /** How far one card is above another, in buckets. An ace is next to a two as well, but not as a king is. */
  gap(face: Face, other: Face): number {
    const gap = face.level - other.level;
    const distance = Math.abs(gap);
    if (this.#hasAces && distance === ACE - 2) return Math.sign(gap) * 20;
    return (
      Math.sign(gap) * (distance <= 2 ? Math.ceil(distance) : Math.ceil(Math.log2(distance)) + 1)
    );
  }

  relation(face: Face, other: Face): number {
    return pack(likenessOf(face, other.kind, other.colour), this.gap(face, other));
  }

  traitsOf(subject: number, face: Face): void {
    for (const { key, isCommon } of face.values)
      if (isCommon) this.#out.add(subject, FEATURE.value, key);
    // Of a hundred numbers, each comes up too seldom to learn about, so neighbours share a row.
    if (this.#levelStep > 1) this.#out.add(subject, FEATURE.closeLevel, this.roughLevel(face));
    this.#out.add(subject, FEATURE.level, Math.floor(this.roughLevel(face) / 3));
  }

  codes(subject: number, faces: Faces): void {
    for (let i = 0; i < faces.length; i++)
      this.#out.addSlow(subject, FEATURE.code, faces.at(i).key);
  }

  /** The codes of cards that are out of play. Each may be worth points, so these are not left to learn slowly. */
  won(subject: number, faces: Faces): void {
    for (let i = 0; i < faces.length; i++) this.#out.add(subject, FEATURE.code, faces.at(i).key);
  }

  #count(faces: Faces, more: Faces): Int32Array {
    const counts = this.#counts.fill(0);
    for (let i = 0; i < faces.length; i++)
      for (const { id } of faces.at(i).values) (counts[id] as number)++;
    for (let i = 0; i < more.length; i++)
      for (const { id } of more.at(i).values) (counts[id] as number)++;
    return counts;
  }

  /** How many of the cards have each value; without `ofOrders`, only each value of a kind. */
  counts(subject: number, faces: Faces, ofOrders: boolean): void {
    const counts = this.#count(faces, NO_FACES);
    for (const { id, key, isOrder, isCommon } of this.#traits.values) {
      const count = counts[id] as number;
      if (count > 0 && isCommon && (ofOrders || !isOrder))
        this.#out.addSlow(subject ^ key, FEATURE.count, roughly(count));
    }
  }

  sums(subject: number, faces: Faces): void {
    for (let order = 0; order < this.#traits.orderCount; order++)
      this.#out.addNumber(subject + order, FEATURE.sum, sumOf(faces, order));
  }

  /** The sets, the longest kind and the longest run that two lots of cards make together. */
  shape(subject: number, faces: Faces, more = NO_FACES): void {
    const counts = this.#count(faces, more);
    let [most, second, bestLevel, longestKind, levels] = [0, 0, 0, 0, 0];
    for (let i = 0; i < faces.length + more.length; i++) {
      const face = i < faces.length ? faces.at(i) : more.at(i - faces.length);
      const [count, level] = [counts[face.order] as number, this.roughLevel(face)];
      longestKind = Math.max(longestKind, counts[face.kind] as number);
      if (count === 0) continue;
      counts[face.order] = 0;
      levels |= (1 << level) | (this.#hasAces && level === ACE ? 1 << 1 : 0);
      second = Math.max(second, Math.min(most, count));
      if (count > most || (count === most && level > bestLevel)) bestLevel = level;
      most = Math.max(most, count);
    }
    // Each pass takes one level off the end of every run.
    let longestRun = 0;
    for (; levels !== 0; longestRun++) levels &= levels << 1;
    const out = this.#out;
    out.add(subject, FEATURE.sets, pack(Math.min(most, 4), Math.min(second, 3)));
    out.add(subject, FEATURE.bestSet, pack(Math.min(most, 3), bestLevel));
    out.add(subject, FEATURE.longestKind, roughly(longestKind));
    out.add(subject, FEATURE.longestRun, Math.min(longestRun, 6));
  }

  /** Each card's level with the length of its kind, which says how strong a hand is whichever its kinds are. */
  strength(subject: number, faces: Faces): void {
    const counts = this.#count(faces, NO_FACES);
    for (let i = 0; i < faces.length; i++) {
      const face = faces.at(i);
      const length = Math.min(counts[face.kind] as number, 6);
      this.#out.add(subject, FEATURE.lengthOfKind, pack(length, this.roughLevel(face)));
    }
    const worths = counts.fill(0);
    let best = 0;
    for (let i = 0; i < faces.length; i++) {
      const { kind, worth } = faces.at(i);
      best = Math.max(best, ((worths[kind] as number) += worth));
    }
    this.#out.addNumber(subject, FEATURE.bestKind, best);
  }

  /** How many of the cards have the marker's value, and with `levels` how high each is. */
  marked(subject: number, marker: Marker, faces: Faces, levels: boolean): void {
    const key = mix(subject, marker.key);
    let count = 0;
    for (let i = 0; i < faces.length; i++) {
      const face = faces.at(i);
      const match = matchOf(face, marker);
      if (match === 2) count++;
      if (levels) this.#out.add(key, FEATURE.markedLevel, pack(match, this.roughLevel(face)));
    }
    this.#out.add(key, FEATURE.marked, roughly(count));
  }

  /** One card among others, of which it may be one. Gives how many of its kind are higher. */
  among(subject: number, face: Face, faces: Faces, isOneOfThem: boolean): number {
    const { kind, level } = face;
    let [higher, lower, neighbours, near, above] = [0, 0, 0, 0, 0];
    let sameLevel = isOneOfThem ? -1 : 0;
    for (let i = 0; i < faces.length; i++) {
      const other = faces.at(i);
      const gap = other.level - level;
      if (gap === 0) sameLevel++;
      else if (gap > 0) above++;
      if (other.kind !== kind || gap === 0) continue;
      if (gap > 0) higher++;
      else lower++;
      const distance = Math.abs(gap);
      if (distance === 1 || (this.#hasAces && distance === ACE - 2)) neighbours++;
      else if (distance === 2) near++;
    }
    const out = this.#out;
    out.add(subject, FEATURE.inKind, pack(Math.min(higher, 4), Math.min(lower, 4)));
    out.add(
      subject,
      FEATURE.near,
      pack(Math.min(sameLevel, 3), Math.min(neighbours, 2), Math.min(near, 1)),
    );
    out.add(subject, FEATURE.standing, above === 0 ? 0 : Math.ceil((6 * above) / faces.length));
    return higher;
  }

  /** What the card and the others of its kind in a hand are worth together, and how that compares with the best other kind. */
  inHand(subject: number, face: Face, hand: Faces, isOneOfThem: boolean): void {
    const worths = this.#counts.fill(0);
    let bestOther = 0;
    for (let i = 0; i < hand.length; i++) {
      const { kind, worth } = hand.at(i);
      (worths[kind] as number) += worth;
      if (kind !== face.kind) bestOther = Math.max(bestOther, worths[kind] as number);
    }
    const worth = (worths[face.kind] as number) + (isOneOfThem ? 0 : face.worth);
    this.#out.add(subject, FEATURE.worthOfKind, bucketOf(worth / 2));
    this.#out.add(
      subject,
      FEATURE.bestKind,
      Math.max(-4, Math.min(4, Math.ceil((worth - bestOther) / 4))),
    );
  }

  /** The card's level with that of each other card of its kind, as a king with its ace. */
  pairs(subject: number, face: Face, faces: Faces): void {
    const level = this.roughLevel(face);
    for (let i = 0; i < faces.length; i++) {
      const other = faces.at(i);
      if (other.kind === face.kind && other !== face)
        this.#out.add(subject, FEATURE.pair, pack(level, this.roughLevel(other)));
    }
  }

  /** The card's level with that of the highest of its kind among some others. */
  againstHighest(subject: number, face: Face, faces: Faces): void {
    let highest = -1;
    for (let i = 0; i < faces.length; i++)
      if (faces.at(i).kind === face.kind) highest = Math.max(highest, this.roughLevel(faces.at(i)));
    this.#out.add(subject, FEATURE.pair, pack(this.roughLevel(face), highest));
  }

  /** The odds that an unseen card has the kind of one of these, and that it has the order of one. */
  oddsOfMatch(subject: number, faces: Faces, unseen: Faces): void {
    if (unseen.length === 0) return;
    const counts = this.#count(faces, NO_FACES);
    let [ofKind, ofOrder] = [0, 0];
    for (let i = 0; i < unseen.length; i++) {
      const { kind, order } = unseen.at(i);
      if (counts[kind] !== 0) ofKind++;
      if (counts[order] !== 0) ofOrder++;
    }
    this.#out.addNumber(subject, FEATURE.kindsMet, Math.ceil((16 * ofKind) / unseen.length));
    this.#out.addNumber(subject, FEATURE.ordersMet, Math.ceil((16 * ofOrder) / unseen.length));
  }

  /** One card against a zone: its known cards, its top and its bottom, and their sum with this card. */
  against(role: number, face: Face, zone: ZoneInSight, liesThere: boolean, isChosen = false): void {
    const { known, top, bottom, size } = zone;
    const subject = mix(role, zone.key);
    const out = this.#out;
    if (top && !(liesThere && top === face))
      out.add(subject, FEATURE.top, this.relation(face, top));
    // Of many slots, those that have another kind on top mostly have nothing to do with this card.
    const isAside = zone.info.place.slot !== undefined && (size === 1 || top?.kind !== face.kind);
    if ((isAside && !isChosen) || (liesThere && size === 1)) return;
    if (zone.isHand && zone.isMine) {
      this.inHand(subject, face, known, liesThere);
      this.pairs(subject, face, known);
    }
    const higher = this.among(subject, face, known, liesThere);
    if (bottom && !liesThere) {
      // In a trick, this says whether the card follows the lead, and whether it is then the highest.
      const likeness = likenessOf(face, bottom.kind, bottom.colour);
      out.add(subject, FEATURE.bottom, pack(likeness, Math.min(higher, 1), Math.min(size, 5)));
    }
    if (!zone.isHand && !liesThere && this.#traits.orderCount > 0) {
      const total = sumOf(known, 0) + (face.pips[0] as number);
      if (total <= HIGHEST_TOTAL) out.add(subject, FEATURE.total, Math.round(total));
    }
  }
}

function sumOf(faces: Faces, order: number): number {
  let sum = 0;
  for (let i = 0; i < faces.length; i++) sum += faces.at(i).pips[order] as number;
  return sum;
}

export function countOf(faces: Faces, value: TraitValue): number {
  let count = 0;
  for (let i = 0; i < faces.length; i++) if (faces.at(i).values.includes(value)) count++;
  return count;
}
