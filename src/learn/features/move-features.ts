// The features of the moves of one decision. What a card is like in one role is summed once, and each move that
// chooses it so takes that sum in.
import {
  choosesCards,
  type Choice,
  type Move,
  type MoveSpec,
} from '../../kit/definition/move-spec.js';
import type { Setting } from '../../kit/definition/setting.js';
import type { ZonePlace } from '../../kit/types/table.js';
import { bucketOf } from '../net/decision-writer.js';
import { keyOf, keysOf, mix } from '../net/keys.js';
import { countOf, matchOf, pack, roughly } from './cards.js';
import { SetFeatures } from './set-features.js';
import { Faces, type Sight, type ZoneInSight } from './sight.js';
import { SlotFeatures } from './slot-features.js';
import type { FeatureParts } from './state-features.js';
import type { Face, TraitValue } from './traits.js';

const FEATURE = keysOf(
  'move',
  'pass',
  'quick',
  'code',
  'marker',
  'markedLevel',
  'unseen',
  'lacking',
  'source',
  'under',
  'value',
  'number',
  'aboveLeast',
  'share',
  'seat',
  'place',
  'size',
  'top',
  'there',
  'beside',
  'target',
);

/** Stands among the moves for letting a chance out of turn pass. */
export type Option = Move | undefined;

/** One choice of one type of move. */
interface Role {
  choice: Choice;
  key: number;
  /** By the card's id: its sum in this decision, or 0 if it has none yet. */
  sums: Int32Array;
  /** The lowest and the highest number that this decision's moves have for it. */
  least: number;
  most: number;
}

interface Type {
  key: number;
  roles: Role[];
  choosesCards: boolean;
}

export class MoveFeatures {
  readonly #parts: FeatureParts;
  readonly #types = new Map<string, Type>();
  /** The ids of the zones of each name, each seat and each slot. */
  readonly #zonesNamed = new Map<string, number[]>();
  readonly #zonesOfSeat: number[][];
  readonly #zonesOfSlot: number[][] = [];
  readonly #slots: SlotFeatures;
  readonly #sets: SetFeatures;
  readonly #chosen = new Faces();
  #sight = undefined as unknown as Sight;
  #open: ZoneInSight[] = [];

  constructor(parts: FeatureParts, { moves, zoneMap, seats }: Setting) {
    this.#parts = parts;
    this.#slots = new SlotFeatures(parts);
    this.#sets = new SetFeatures(parts);
    for (const spec of moves.values()) this.#types.set(spec.type, this.#typeOf(spec));
    this.#zonesOfSeat = seats.map(() => []);
    for (const { id, place } of zoneMap.infos) {
      this.#zonesNamed.set(place.zone, [...(this.#zonesNamed.get(place.zone) ?? []), id]);
      if (place.slot !== undefined) (this.#zonesOfSlot[place.slot] ??= []).push(id);
      else if (place.seat !== undefined) this.#zonesOfSeat[place.seat]?.push(id);
    }
  }

  #typeOf({ type, choices }: MoveSpec): Type {
    const key = keyOf(type);
    const roles = choices.map((choice) => ({
      choice,
      key: mix(key, keyOf(choice.name)),
      sums: new Int32Array(this.#parts.traits.faces.length),
      least: 0,
      most: 0,
    }));
    return { key, roles, choosesCards: choices.some(choosesCards) };
  }

  /** Writes a sum for each option, and gives their numbers. `quick` is the place of the game's quick move among them. */
  write(sight: Sight, options: readonly Option[], quick: number): number[] {
    const { out } = this.#parts;
    this.#sight = sight;
    this.#open = sight.zones.filter(({ isOpen, known }) => isOpen && known.length > 0);
    this.#slots.lookAt(this.#open);
    this.#sets.forget();
    this.#findRanges(options);
    return options.map((move, index) => {
      const type = move && (this.#types.get(move.type) as Type);
      if (move && type) {
        this.#sumCards(type, move, options.length - index);
        this.#writeMove(type, move);
      } else {
        out.add(0, FEATURE.pass, 0);
      }
      if (index === quick) {
        out.add(0, FEATURE.quick, 0);
        out.add(type?.key ?? FEATURE.pass, FEATURE.quick, 0);
      }
      return out.endSum();
    });
  }

  #findRanges(options: readonly Option[]): void {
    for (const { roles } of this.#types.values()) {
      for (const role of roles) {
        role.sums.fill(0);
        [role.least, role.most] = [Infinity, -Infinity];
      }
    }
    for (const move of options) {
      if (!move) continue;
      for (const role of (this.#types.get(move.type) as Type).roles) {
        const value = move[role.choice.name];
        if (typeof value !== 'number') continue;
        role.least = Math.min(role.least, value);
        role.most = Math.max(role.most, value);
      }
    }
  }

  #zoneAt({ zone, seat, slot }: ZonePlace): ZoneInSight {
    const ids = this.#zonesNamed.get(zone) as number[];
    const slots = seat === undefined ? ids.length : ids.length / this.#zonesOfSeat.length;
    return this.#sight.zones[ids[(seat ?? 0) * slots + (slot ?? 0)] as number] as ZoneInSight;
  }

  /** The cards that a choice names. A zone that is chosen with no card stands for its top card, which the move is likely to take. */
  #cardsOf({ choosesCards }: Type, { choice: { kind, name } }: Role, move: Move): Faces {
    const { traits } = this.#parts;
    const chosen = this.#chosen;
    const value = move[name];
    chosen.length = 0;
    if (kind === 'card') chosen.push(traits.withCode(value) as Face);
    else if (Array.isArray(value))
      for (const code of value) chosen.push(traits.withCode(code) as Face);
    else if (!choosesCards) {
      const top = this.#zoneMeant(kind, value)?.top;
      if (top) chosen.push(top);
    }
    return chosen;
  }

  /** The zone that a choice names. A number may name a slot, of a shared zone or of the mover's own. */
  #zoneMeant(kind: Choice['kind'], value: unknown): ZoneInSight | undefined {
    if (kind === 'zone') return this.#zoneAt(value as ZonePlace);
    if (kind !== 'choose' || typeof value !== 'number') return undefined;
    const { zones } = this.#sight;
    const id = this.#zonesOfSlot[value]?.find((id) => zones[id]?.isShared || zones[id]?.isMine);
    return id === undefined ? undefined : zones[id];
  }

  #sumCards(type: Type, move: Move, movesLeft: number): void {
    const { out } = this.#parts;
    for (const role of type.roles) {
      const cards = this.#cardsOf(type, role, move);
      for (let i = 0; i < cards.length; i++) {
        const face = cards.at(i);
        // The moves and the critic need their sums more than a card does.
        if (role.sums[face.id] !== 0 || out.sumsLeft <= movesLeft + 1) continue;
        this.#writeCard(role.key, face);
        role.sums[face.id] = out.endSum();
      }
    }
  }

  /** The open zone that a card lies in. The mover's own come first, in case of twins. */
  #sourceOf(face: Face): ZoneInSight | undefined {
    let source;
    for (const zone of this.#open) {
      const index = zone.known.list.indexOf(face);
      if (index >= 0 && index < zone.known.length && !source?.isMine) source = zone;
    }
    return source;
  }

  #writeCard(role: number, face: Face): void {
    const { out, cards, variables } = this.#parts;
    const { zones, unseen } = this.#sight;
    out.add(role, FEATURE.code, face.key);
    cards.traitsOf(role, face);
    for (const marker of variables.markers) {
      const [subject, match] = [mix(role, marker.key), matchOf(face, marker)];
      out.add(subject, FEATURE.marker, match);
      if (!marker.value.isOrder)
        out.add(subject, FEATURE.markedLevel, pack(match, cards.roughLevel(face)));
    }

    const source = this.#sourceOf(face);
    for (const zone of this.#open) cards.against(role, face, zone, zone === source);
    this.#slots.write(role, face);
    cards.among(role ^ FEATURE.unseen, face, unseen, false);
    for (const { key, lacked, held } of zones) {
      for (const value of lacked)
        if (face.values.includes(value))
          out.add(role ^ key, FEATURE.lacking, Number(value.isOrder));
      for (const value of held)
        if (face.values.includes(value))
          out.add(role ^ key, FEATURE.lacking, 2 + Number(value.isOrder));
    }
    if (source && !source.isHand) this.#writeSource(mix(role, source.key), face, source);
  }

  /** What taking a card out of a pile would lift with it, and what that would uncover. */
  #writeSource(subject: number, face: Face, { known, size }: ZoneInSight): void {
    const { out, cards } = this.#parts;
    const index = known.list.indexOf(face);
    const [above, hiddenBelow] = [known.length - 1 - index, size - known.length];
    out.add(subject, FEATURE.source, pack(Math.min(above, 3), Math.min(index, 2), hiddenBelow));
    if (index > 0) out.add(subject, FEATURE.under, cards.relation(face, known.at(index - 1)));
  }

  #writeMove(type: Type, move: Move): void {
    const { out, traits } = this.#parts;
    out.add(type.key, FEATURE.move, 0);
    // A place is described with the card or the value that goes there, whichever is chosen first.
    let face: Face | undefined;
    let named: TraitValue | undefined;
    for (const role of type.roles) {
      const value = move[role.choice.name];
      const cards = this.#cardsOf(type, role, move);
      for (let i = 0; i < cards.length; i++) {
        const sum = role.sums[cards.at(i).id] as number;
        if (sum !== 0) out.addSum(sum);
      }
      if (cards.length > 0 && type.choosesCards) face ??= cards.at(0);
      if (Array.isArray(value))
        this.#sets.write(
          role.key,
          cards,
          cards.length > 0 ? this.#sourceOf(cards.at(0)) : undefined,
        );
      else if (role.choice.kind === 'choose') named ??= traits.named(value);
    }
    for (const role of type.roles) {
      const { kind, name } = role.choice;
      const value = move[name];
      if (kind === 'zone') this.#writeZone(role.key, this.#zoneAt(value as ZonePlace), face, named);
      else if (kind === 'seat') this.#writeSeat(role.key, value as number, face, named);
      else if (typeof value === 'number') this.#writeNumber(role, value, face);
      else if (kind === 'choose') this.#writeValue(role.key, value);
    }
  }

  #writeValue(role: number, value: unknown): void {
    const { out, cards, traits, variables } = this.#parts;
    out.add(role, FEATURE.value, keyOf(String(value)));
    const named = traits.named(value);
    if (!named) return;
    const marker = variables.markerOf(role, named);
    for (const { key, known, isMine, isHand } of this.#open)
      cards.marked(key, marker, known, isMine && isHand && !named.isOrder);
    cards.marked(FEATURE.unseen, marker, this.#sight.unseen, false);
    for (const { key, value: singledOut } of variables.markers)
      if (singledOut === named) out.add(role, FEATURE.marker, key);
  }

  #writeNumber({ key, choice, least, most }: Role, number: number, face?: Face): void {
    const { out } = this.#parts;
    out.addNumber(key, FEATURE.number, number);
    out.add(key, FEATURE.aboveLeast, bucketOf(number - least) >> (most - least > 16 ? 2 : 0));
    if (most > least)
      out.add(key, FEATURE.share, Math.ceil((6 * (number - least)) / (most - least)));
    // It may be a slot.
    if (choice.kind === 'choose') this.#writeSlot(key, number, face, undefined);
  }

  #writeSeat(role: number, seat: number, face?: Face, named?: TraitValue): void {
    const { zones, relations } = this.#sight;
    this.#parts.out.add(role, FEATURE.seat, relations[seat] as number);
    for (const id of this.#zonesOfSeat[seat] as number[]) {
      const zone = zones[id] as ZoneInSight;
      this.#writeTarget(mix(role, keyOf(zone.info.place.zone)), zone, face, named);
    }
  }

  #writeZone(role: number, zone: ZoneInSight, face?: Face, named?: TraitValue): void {
    const { slot } = zone.info.place;
    this.#parts.out.add(role, FEATURE.place, zone.slotKey);
    this.#writeTarget(mix(role, zone.key), zone, face, named);
    if (slot !== undefined) this.#writeSlot(role, slot, face, zone);
    if (!zone.top || face) return;
    // What it would be swapped for, or put beside.
    for (const { key, top, size, isMine } of this.#open) {
      if (!isMine || size > 1 || !top) continue;
      const relation = this.#parts.cards.relation(zone.top, top);
      this.#parts.out.add(mix(role, key), FEATURE.beside, relation);
    }
  }

  /** The zones that share a slot, as a card and the one that covers it do, or two sides of one prize. */
  #writeSlot(role: number, slot: number, face?: Face, chosen?: ZoneInSight): void {
    for (const id of this.#zonesOfSlot[slot] ?? []) {
      const zone = this.#sight.zones[id] as ZoneInSight;
      if (zone !== chosen) this.#writeTarget(mix(role ^ FEATURE.beside, zone.key), zone, face);
    }
  }

  #writeTarget(subject: number, zone: ZoneInSight, face?: Face, named?: TraitValue): void {
    const { out, cards } = this.#parts;
    const { size, known, top, isOpen } = zone;
    out.add(subject, FEATURE.size, pack(roughly(size), Math.min(size - known.length, 1)));
    if (named) {
      const claim = zone.held.includes(named) ? 2 : Number(zone.lacked.includes(named));
      out.add(subject, FEATURE.there, pack(Math.min(countOf(known, named), 3), claim));
    }
    if (!isOpen || known.length === 0) return;
    if (top) cards.traitsOf(subject ^ FEATURE.top, top);
    if (known.length > 1) cards.sums(subject, known);
    if (!face) return;
    cards.against(subject ^ FEATURE.target, face, zone, false, true);
    if (known.length === 1) return;
    this.#chosen.length = 0;
    this.#chosen.push(face);
    cards.shape(subject, known, this.#chosen);
  }
}
