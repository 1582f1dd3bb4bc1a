// The features of several cards that one move chooses together. A decision may have a thousand such moves.
import { keysOf } from '../net/keys.js';
import { roughly } from './cards.js';
import type { Faces, ZoneInSight } from './sight.js';
import type { FeatureParts } from './state-features.js';

const FEATURE = keysOf('count', 'size', 'leftOfKind', 'leftOfOrder');

export class SetFeatures {
  readonly #parts: FeatureParts;
  /** By the value's id: how many cards of `#source` have it. */
  readonly #counts: Int32Array;
  #source: ZoneInSight | undefined;

  constructor(parts: FeatureParts) {
    this.#parts = parts;
    this.#counts = new Int32Array(parts.traits.values.length);
  }

  /** Once for each decision, since the zones have changed. */
  forget(): void {
    this.#source = undefined;
  }

  /** `source` is the zone that the cards lie in, if that is known. */
  write(role: number, chosen: Faces, source: ZoneInSight | undefined): void {
    const { out, cards } = this.#parts;
    out.add(role, FEATURE.count, roughly(chosen.length));
    if (chosen.length > 1) {
      cards.shape(role, chosen);
      cards.sums(role, chosen);
    }
    if (!source) return;
    out.add(role, FEATURE.size, roughly(Math.max(0, source.size - chosen.length)));

    // Whether it empties a suit, or breaks up a set.
    const left = this.#countsOf(source);
    this.#add(chosen, -1);
    for (let i = 0; i < chosen.length; i++) {
      const { kind, order } = chosen.at(i);
      out.add(role, FEATURE.leftOfKind, Math.min(3, left[kind] as number));
      out.add(role, FEATURE.leftOfOrder, Math.min(3, left[order] as number));
    }
    this.#add(chosen, 1);
  }

  #countsOf(source: ZoneInSight): Int32Array {
    if (source !== this.#source) {
      this.#source = source;
      this.#counts.fill(0);
      this.#add(source.known, 1);
    }
    return this.#counts;
  }

  #add(faces: Faces, each: number): void {
    for (let i = 0; i < faces.length; i++)
      for (const { id } of faces.at(i).values) (this.#counts[id] as number) += each;
  }
}
