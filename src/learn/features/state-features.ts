// The features of a state: for the policy, what the mover knows; and for the critic, the cards that it does not.
import type { CardLike } from '../../index.js';
import type { LiveZone } from '../../kit/state/live-zone.js';
import type { State } from '../../kit/state/state.js';
import type { DecisionWriter } from '../net/decision-writer.js';
import { keysOf, mix } from '../net/keys.js';
import { pack, roughly, type CardFeatures } from './cards.js';
import { Faces, type Sight, type ZoneInSight } from './sight.js';
import type { Traits } from './traits.js';
import type { VariableFeatures } from './variables.js';

const FEATURE = keysOf(
  'table',
  'seat',
  'round',
  'rotation',
  'turn',
  'waiting',
  'out',
  'score',
  'total',
  'size',
  'unknown',
  'top',
  'bottom',
  'lacks',
  'holds',
  'unseen',
  'hidden',
  'with',
);

const MOST_MARKERS = 8;

/** So many cards or fewer are each compared with the shared zones, as the two of a poker hand are. */
const FEW_CARDS = 3;

/** An open zone up to this size is likely to be a trick or a prize, in which every card matters. */
const SMALL_PILE = 6;

/** The critic sees the whole of a face-down zone up to this size, and of a larger one only the top. */
const MOST_HIDDEN_CARDS = 6;

export interface FeatureParts {
  out: DecisionWriter;
  traits: Traits;
  cards: CardFeatures;
  variables: VariableFeatures;
}

export class StateFeatures {
  readonly #parts: FeatureParts;
  readonly #hidden = new Faces();
  /** The mover's own open zones, and the shared ones, that have known cards. Slots are left out, as they may be many. */
  #mine: ZoneInSight[] = [];
  #shared: ZoneInSight[] = [];

  constructor(parts: FeatureParts) {
    this.#parts = parts;
  }

  write(state: State, sight: Sight): void {
    const { cards, variables } = this.#parts;
    variables.write(state, sight.me, sight.relations);
    this.#writeSituation(state, sight);
    this.#mine = [];
    this.#shared = [];
    for (const zone of sight.zones) if (zone.size > 0) this.#writeZone(zone);
    cards.codes(FEATURE.unseen, sight.unseen);
    cards.counts(FEATURE.unseen, sight.unseen, false);

    if (variables.markers.length > MOST_MARKERS) variables.markers.length = MOST_MARKERS;
    for (const zone of this.#mine) this.#writeHand(zone.key, zone.known, zone.isHand);
    for (const zone of this.#mine) this.#writeOdds(zone, sight);
    for (const zone of this.#shared) this.#writeOdds(zone, sight);
    for (const marker of variables.markers) {
      for (const zone of this.#shared) cards.marked(zone.key, marker, zone.known, false);
      cards.marked(FEATURE.unseen, marker, sight.unseen, false);
    }
  }

  #writeSituation(state: State, { me, relations }: Sight): void {
    const { out, variables } = this.#parts;
    const { setting, round, turn, waiting, scores, totals } = state;
    const { players } = setting;
    out.add(0, FEATURE.table, players);
    out.add(0, FEATURE.seat, me);
    out.add(0, FEATURE.round, Math.min(round, 12));
    out.add(0, FEATURE.rotation, (round + players - me) % players);
    out.add(0, FEATURE.turn, relations[turn] as number);
    for (const seat of waiting) out.add(0, FEATURE.waiting, relations[seat] as number);
    if (state.active !== setting.seats)
      for (const seat of setting.seats)
        if (!state.active.includes(seat)) out.add(0, FEATURE.out, relations[seat] as number);
    if (scores) {
      out.addNumber(0, FEATURE.score, scores[me] as number);
      variables.compareSeats(FEATURE.score, scores, me);
    }
    if (round > 0) out.addNumber(0, FEATURE.total, totals[me] as number);
  }

  #writeZone(zone: ZoneInSight): void {
    const { out, cards, variables } = this.#parts;
    const { key, slotKey, size, known, top, bottom, isOpen } = zone;
    out.add(slotKey, FEATURE.size, roughly(size));
    out.add(key, FEATURE.size, pack(1, roughly(size) >> 2));
    for (const value of zone.lacked) out.add(key, FEATURE.lacks, value.key);
    for (const value of zone.held) out.add(key, FEATURE.holds, value.key);
    if (known.length === 0) return;

    if (known.length < size) out.add(key, FEATURE.unknown, roughly(size - known.length));
    if (known.length > 1) cards.counts(key, known, zone.isMine && isOpen);
    if (!isOpen) return;
    cards.codes(key, known);
    if (top) cards.traitsOf(slotKey ^ FEATURE.top, top);
    if (bottom && size > 1) cards.traitsOf(key ^ FEATURE.bottom, bottom);
    if (known.length > 1) cards.sums(key, known);
    if (zone.info.place.slot !== undefined) return;

    if (known.length > 1) cards.shape(key, known);
    if (zone.isMine) this.#mine.push(zone);
    if (!zone.isShared) return;
    this.#shared.push(zone);
    // The first card of a trick sets its suit, and a lone card may set trumps.
    if (bottom) variables.markCard(key, bottom);
  }

  /** Where cards are turned up until two match, this is the risk of one more. */
  #writeOdds({ key, known, isHand }: ZoneInSight, { unseen }: Sight): void {
    if (!isHand && known.length <= SMALL_PILE) this.#parts.cards.oddsOfMatch(key, known, unseen);
  }

  /** A hand against what the game has singled out, and against the cards on the table. */
  #writeHand(key: number, hand: Faces, isHand: boolean): void {
    const { cards, variables } = this.#parts;
    if (isHand) cards.strength(key, hand);
    for (const marker of variables.markers)
      cards.marked(key, marker, hand, isHand && !marker.value.isOrder);
    for (const zone of this.#shared) {
      const subject = mix(key, zone.key);
      if (zone.top) {
        cards.among(subject, zone.top, hand, false);
        cards.inHand(subject, zone.top, hand, false);
      }
      if (zone.size <= SMALL_PILE) {
        cards.shape(subject, hand, zone.known);
        for (let i = 0; i < zone.known.length; i++)
          cards.againstHighest(subject, zone.known.at(i), hand);
      }
      if (hand.length > FEW_CARDS) continue;
      for (let i = 0; i < hand.length; i++)
        cards.among(subject ^ FEATURE.with, hand.at(i), zone.known, false);
    }
  }

  /** After `write`. Only the critic may be given these. */
  writeHidden({ zones }: State, sight: Sight): void {
    const { out, traits, cards } = this.#parts;
    const hidden = this.#hidden;
    out.add(0, FEATURE.hidden, 0);
    for (const zone of sight.zones) {
      // Who has won which cards says much of the score, and little of what to play.
      if (!zone.isOpen) cards.won(zone.key, zone.known);
      if (zone.known.length === zone.size) continue;
      const { items } = zones[zone.info.id] as LiveZone;
      const key = zone.key ^ FEATURE.hidden;
      if (!zone.isHand && zone.size > MOST_HIDDEN_CARDS) {
        cards.traitsOf(key ^ FEATURE.top, traits.of(items.at(-1) as CardLike));
        continue;
      }
      hidden.length = 0;
      for (const card of items) hidden.push(traits.of(card));
      cards.codes(key, hidden);
      cards.counts(key, hidden, false);
      cards.sums(key, hidden);
      cards.shape(key, hidden);
      if (zone.isHand) this.#writeHand(key, hidden, true);
    }
  }
}
