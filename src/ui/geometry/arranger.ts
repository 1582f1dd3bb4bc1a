// Chooses how the felt is shared out. It tries each plan at each size of card, and takes the one with the largest cards.
// It then keeps to that choice, and to all the room that it has once reserved, for as long as everything fits.
import type { Seat } from '../../index.js';
import type { ZoneLayout } from '../../look/types.js';
import { highWaterMarks, type Hold, type Size } from './box.js';
import { isBack } from './cards.js';
import {
  attempt,
  type Attempt,
  type Felt,
  type NamedLayout,
  type Needs,
  type Plan,
} from './felt.js';
import type { NamedSeat, SeatNeeds } from './seats.js';
import { blank, groupOf } from './spots.js';
import { longestWord, type Measure } from './text.js';

/** From one size of card that is tried to the next. */
const STEP = 0.94;
/** Another choice must be this much better to be worth moving everything. */
const WORTH_A_CHANGE = 1.12;
/** A dock that grows by up to this many pixels for some moves keeps that room. */
const DOCK_GROWTH = 90;

/** The felt's size, and what else an arrangement depends on. */
export interface Surroundings extends Size {
  bottom: Seat;
  hasSheet: boolean;
  measure: Measure;
}

interface Choice extends Attempt {
  plan: Plan;
  card: number;
  hold: Hold;
  height: number;
}

function rowsOf(zones: ZoneLayout[]): ZoneLayout[][] {
  const starts = zones.flatMap(({ startsRow }, index) => (startsRow || index === 0 ? index : []));
  return starts.map((start, number) => zones.slice(start, starts[number + 1]));
}

/** The signs as they are drawn. A suit of a game's own is named among them. */
export const signsOf = ({ signs, suit }: NamedLayout): string[] | undefined =>
  suit && !/^[♣♦♥♠]/.test(suit.name) ? [suit.name, ...(signs ?? [])] : signs;

function needsOf(layout: NamedLayout, surroundings: Surroundings, hold: Hold): Needs {
  const { bottom, hasSheet, measure } = surroundings;
  const players = layout.seats.length;
  const hand = layout.seats[bottom]?.zones.find(({ shape }) => shape === 'hand');
  const others = layout.seats.map((_, step): SeatNeeds => {
    const seat = (bottom + step + 1) % players;
    const shown = layout.seats[seat] as NamedSeat;
    return {
      ...shown,
      seat,
      group: groupOf(rowsOf(shown.zones.filter((zone) => zone !== hand)), players, hasSheet),
      word: Math.min(7, longestWord([shown.name, ...shown.notes].join(' '), measure)),
    };
  });
  const own = others.pop();
  const middle = groupOf(layout.middle, players, hasSheet, hold);
  const hasTrick = players < 5 && layout.middle.flat().some(({ shape }) => shape === 'trick');
  if (hold('suit', layout.suit ? 1 : 0) && !hasTrick)
    (middle.rows[0] ??= []).push({ ...blank(0.7), height: 0.7, isSuit: true });
  const showsCards = ({ shape, cards, optional, place }: ZoneLayout): boolean =>
    (shape !== 'stack' || place.slot !== undefined) &&
    (!cards.every(isBack) || (shape !== 'hand' && !optional));
  return {
    ...surroundings,
    players,
    others,
    own: players > 1 || own?.zones.length ? own : undefined,
    hand,
    handSize: hold('hand', Math.max(2, hand?.cards.length ?? 0)),
    othersShowCards: hold('shown', Number(others.some(({ zones }) => zones.some(showsCards)))) > 0,
    middle,
    signs: signsOf(layout),
  };
}

function plansFor({ others, hand }: Needs): Plan[] {
  const plans: Plan[] = [];
  for (let perSide = others.length >> 1; perSide >= 0; perSide--) {
    const atTop = others.length - 2 * perSide;
    for (let topRows = 1; topRows <= (perSide ? 1 : Math.max(1, Math.ceil(atTop / 2))); topRows++)
      for (const sideShare of perSide ? [0.22, 0.33] : [0])
        for (const isTopFlat of [false, true])
          for (const own of ['over', 'beside'] as const)
            plans.push({ perSide, sideShare, topRows, isTopFlat, own });
  }
  if (others.length === 1 && !hand)
    for (const sideShare of [0.2, 0.3])
      plans.push({ perSide: 1, sideShare, topRows: 1, isTopFlat: false, own: 'right' });
  return plans;
}

/** Seats that sit round the table are worth somewhat smaller cards, above all where each plays to a trick. */
function charmOf({ perSide, topRows }: Plan, { others, middle }: Needs): number {
  const atTop = others.length - 2 * perSide;
  const hasTrick = middle.rows.flat().some(({ zones }) => zones[0]?.shape === 'trick');
  const isOneSided = others.length > 2 && (perSide === 0 || atTop === 0);
  return (
    (isOneSided ? (hasTrick ? 0.7 : 0.82) : 1) *
    0.93 ** (topRows - 1 + Math.max(0, atTop / topRows - 4))
  );
}

/** Lays out the felt of a table, for as long as that table keeps its size. */
export class Arranger {
  readonly #hold = highWaterMarks();
  /** The moments at which a choice had to be made. The next choice must suit those too, so that it lasts. */
  #tightSpots: Needs[] = [];
  #choice: Choice | undefined;

  arrange(layout: NamedLayout, surroundings: Surroundings): Felt {
    const { width, hasSheet } = surroundings;
    const lowest = -this.#hold('height', -surroundings.height);
    const height =
      hasSheet || surroundings.height - lowest > DOCK_GROWTH ? surroundings.height : lowest;
    const needs = needsOf(layout, { ...surroundings, height }, this.#hold);
    const tried = (plan: Plan, card: number, hold: Hold): Choice => {
      const { score, place } = attempt(needs, plan, card, hold);
      return { plan, card, hold, height, place, score: score * charmOf(plan, needs) };
    };

    const before = this.#choice;
    let best = before && tried(before.plan, before.card, before.hold);
    if (best && height === before?.height && best.score >= 0.97 * before.score) return best.place();

    const plans = plansFor(needs);
    let toBeat = WORTH_A_CHANGE * (best?.score ?? 0);
    let card = Math.min(width / 4.3, height / 4.4, 44 + height / 9);
    // No score is above its card's width, so the search can stop there.
    for (; !best || card > Math.max(toBeat, 8); card *= STEP)
      for (const plan of plans) {
        const hold = highWaterMarks();
        if (best && tried(plan, card, hold).score <= toBeat) continue;
        for (const earlier of this.#tightSpots) attempt({ ...earlier, height }, plan, card, hold);
        const choice = tried(plan, card, hold);
        if (!best || choice.score > toBeat) [best, toBeat] = [choice, choice.score];
      }
    this.#tightSpots = [...this.#tightSpots.slice(-5), needs];
    this.#choice = best;
    return best.place();
  }
}
