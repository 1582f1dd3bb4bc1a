// A net at a table: it turns a position into features, and the net's logits into a move.
import type { Random, Seat } from '../../index.js';
import type { Move } from '../../kit/definition/move-spec.js';
import type { Setting } from '../../kit/definition/setting.js';
import { CardFeatures } from '../features/cards.js';
import { MoveFeatures, type Option } from '../features/move-features.js';
import { Sight } from '../features/sight.js';
import { StateFeatures } from '../features/state-features.js';
import { traitsOf } from '../features/traits.js';
import { VariableFeatures, type SeatPaths } from '../features/variables.js';
import { DecisionWriter } from '../net/decision-writer.js';
import type { Decision, Net } from '../net/net.js';
import { markQuickMove, menuOf, shorten, type Menu } from './menu.js';
import type { Position } from './position.js';

/** Training and playouts weigh no more moves of a decision than this. */
export const MOST_WEIGHED = 24;

interface Features {
  /** By seat. */
  sights: Sight[];
  ofState: StateFeatures;
  ofMoves: MoveFeatures;
}

/** What a seat is asked. */
export interface Question {
  position: Position;
  seat: Seat;
  moves: readonly Move[];
  mayPass: boolean;
  random: Random;
}

export class Policy {
  readonly net: Net;
  readonly out: DecisionWriter;
  readonly #paths: SeatPaths;
  readonly #bySetting = new WeakMap<Setting, Features>();

  constructor(net: Net, paths: SeatPaths) {
    this.net = net;
    this.out = new DecisionWriter(net);
    this.#paths = paths;
  }

  #featuresOf(setting: Setting): Features {
    let features = this.#bySetting.get(setting);
    if (features) return features;
    const { out } = this;
    const traits = traitsOf(setting.pack);
    const cards = new CardFeatures(traits, out);
    const parts = { out, traits, cards, variables: new VariableFeatures(this.#paths, traits, out) };
    features = {
      sights: setting.seats.map((seat) => new Sight(setting, traits, seat)),
      ofState: new StateFeatures(parts),
      ofMoves: new MoveFeatures(parts, setting),
    };
    this.#bySetting.set(setting, features);
    return features;
  }

  #look({ state, knowledge }: Position, seat: Seat): Sight {
    const sight = this.#featuresOf(state.setting).sights[seat] as Sight;
    sight.look(state, knowledge);
    return sight;
  }

  /** The options, with the quick move marked. */
  menu({ position, seat, moves, mayPass, random }: Question, most: number): Menu {
    const menu = menuOf(position, moves, mayPass);
    if (menu.options.length === 1) return menu;
    const sight = this.#look(position, seat);
    if (position.game.quickMove) markQuickMove(menu, position, sight, moves, random);
    shorten(menu, most, random);
    return menu;
  }

  /** Straight after `menu`, if that has several options: sets the net's logits. `forCritic` adds the hidden cards. */
  weigh({ position: { state }, seat }: Question, menu: Menu, forCritic: boolean): Decision {
    const { sights, ofState, ofMoves } = this.#featuresOf(state.setting);
    const [sight, { out }] = [sights[seat] as Sight, this];
    const decision = out.begin();
    ofState.write(state, sight);
    out.endSum();
    if (menu.options.length > 0) decision.moves = ofMoves.write(sight, menu.options, menu.quick);
    if (forCritic) {
      ofState.writeHidden(state, sight);
      decision.hidden = out.endSum();
    }
    this.net.weigh(decision);
    return decision;
  }

  /** What the critic makes of the rest of the round for a seat. */
  value(position: Position, seat: Seat): number {
    this.out.clear();
    this.#look(position, seat);
    const menu = { options: [], quick: -1, lastResort: undefined };
    return this.net.value(this.weigh({ position, seat } as Question, menu, true));
  }

  /** A move, with nothing kept of the decision. At a temperature of 0 it is the best one. */
  choose(question: Question, most: number, temperature: number, repeats?: Repeats): Option {
    const menu = this.menu(question, most);
    this.out.clear();
    if (menu.options.length > 1) this.weigh(question, menu, false);
    return pickOnward(menu, this.net.logits, temperature, question.random, repeats).option;
  }
}

/** Whether a move leads to where the round has been. */
export type Repeats = (move: Move) => boolean;

/** The place of the highest logit, or above a temperature of 0 one drawn by their softmax. */
function pick(logits: Float64Array, count: number, temperature: number, random: Random): number {
  let best = 0;
  for (let i = 1; i < count; i++) if ((logits[i] as number) > (logits[best] as number)) best = i;
  if (temperature === 0 || count === 1) return best;
  const oddsOf = (i: number): number =>
    Math.exp(((logits[i] as number) - (logits[best] as number)) / temperature);
  let total = 0;
  for (let i = 0; i < count; i++) total += oddsOf(i);
  let left = random.next() * total;
  for (let i = 0; i < count; i++) if ((left -= oddsOf(i)) < 0) return i;
  return best;
}

export interface Picked {
  option: Option;
  /** Its place in the menu; −1 if every option repeats. */
  index: number;
  /** The places of the options that were picked first, and found to repeat. */
  repeating: number[];
}

/** Picks until an option gets somewhere new. Only those that are picked are tried, since trying one costs a move. */
export function pickOnward(
  { options, lastResort }: Menu,
  logits: Float64Array,
  temperature: number,
  random: Random,
  repeats?: Repeats,
): Picked {
  const repeating: number[] = [];
  while (repeating.length < options.length) {
    const index = pick(logits, options.length, temperature, random);
    const option = options[index];
    if (!option || !repeats?.(option)) return { option, index, repeating };
    repeating.push(index);
    logits[index] = -Infinity;
  }
  return { option: lastResort ?? random.pick(options), index: -1, repeating };
}
