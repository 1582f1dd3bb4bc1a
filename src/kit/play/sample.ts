import { CardGameError, type CardLike, type Random, type Seat } from '../../index.js';
import type { Move } from '../definition/move-spec.js';
import { legalMoves } from '../moves/list.js';
import type { KitView } from '../types/json.js';
import { emptyState } from '../state/rules-table.js';
import type { Setting } from '../definition/setting.js';
import { isIn } from '../state/seats.js';
import type { State } from '../state/state.js';
import type { CardSet } from '../secrets/card-set.js';
import { Guesser } from '../secrets/guess.js';
import { readMemory } from '../secrets/memory-text.js';
import { copySituation } from './situation.js';

/** How many deals are tried for one in which each seat that has sealed a move has a sealed move to make. */
const MAX_DEALS = 20;

/** A zone as a seat remembers it. */
export interface RecalledZone {
  /** An unknown card is null. */
  cards: (CardLike | null)[];
  isFaceUp: boolean[];
  /** What each run of unknown cards could be. */
  couldBe: CardSet[];
}

/** A memory, made ready for sampling. */
interface Plan {
  memory: string;
  /** By the zone's id. */
  zones: RecalledZone[];
  guesser: Guesser;
}

/** Search samples one view again and again, so the last plan is kept. */
const lastPlans = /* @__PURE__ */ new WeakMap<Setting, Plan>();

function planFor(setting: Setting, memory: string): Plan {
  const last = lastPlans.get(setting);
  if (last && last.memory === memory) return last;
  if (typeof memory !== 'string')
    throw new CardGameError('invalid-options', 'view.memory is missing: pass the whole view.');

  const { cards: pack } = setting.pack;
  const unknown: CardSet[] = [];
  const remembered = readMemory(memory);
  const zones = remembered.zones.map((runs) => {
    const zone: RecalledZone = { cards: [], isFaceUp: [], couldBe: [] };
    for (const run of runs) {
      const isKnown = 'known' in run;
      if (!isKnown) zone.couldBe.push(run.couldBe);
      for (let i = 0; i < (isKnown ? 1 : run.length); i++) {
        zone.cards.push(isKnown ? (pack[run.known] as CardLike) : null);
        zone.isFaceUp.push(isKnown && run.isFaceUp);
        if (!isKnown) unknown.push(run.couldBe);
      }
    }
    return zone;
  });
  const plan = { memory, zones, guesser: new Guesser(unknown, remembered.limits, pack.length) };
  lastPlans.set(setting, plan);
  return plan;
}

export const recall = (setting: Setting, view: KitView): RecalledZone[] =>
  planFor(setting, view.memory).zones;

/** A state that agrees with all that the seat sees and remembers. */
export function sample(setting: Setting, view: KitView, seat: Seat, random: Random): State {
  const plan = planFor(setting, view.memory);
  const state = emptyState(setting);
  copySituation(state, view);
  state.sampledFrom = { seat, memory: view.memory };

  for (let deals = 1; ; deals++) {
    dealUnknownCards(state, plan, random);
    if (!view.sealed) return state;
    state.sealed = view.sealed.map((made) => ({
      seat: made.seat,
      move: (made.move as Move | null) ?? guessSealedMove(state, made.seat, random),
    }));
    // The move of a seat that is out will not run, so it needs no guess.
    const fits = state.sealed.every((made) => made.move || !isIn(state, made.seat));
    if (fits || deals === MAX_DEALS) return state;
  }
}

function dealUnknownCards({ zones, setting }: State, plan: Plan, random: Random): void {
  const { cards: pack } = setting.pack;
  const guessed = plan.guesser.guess(random);
  let next = 0;
  zones.forEach((zone, id) => {
    const { cards, isFaceUp } = plan.zones[id] as RecalledZone;
    zone.items = cards.map((card) => card ?? (pack[guessed[next++] as number] as CardLike));
    zone.isFaceUp = isFaceUp.slice();
  });
}

function guessSealedMove(state: State, seat: Seat, random: Random): Move | null {
  const { waiting, setting } = state;
  state.waiting = [...waiting, seat];
  try {
    const moves = legalMoves(state, seat).filter(({ type }) => setting.moves.get(type)?.isSealed);
    return moves.length > 0 ? random.pick(moves) : null;
  } catch {
    // The seat cannot have moved in a deal on which the rules throw, so another is tried.
    return null;
  } finally {
    state.waiting = waiting;
  }
}
