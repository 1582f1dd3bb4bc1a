// How moves are offered and told where a game does not say.
import { createRandom, type Seat } from '../../../index.js';
import { capitalised, inWords } from '../../../words/names.js';
import type { Message } from '../../../words/wording.js';
import { choosesCards, type Choice, type Move, type MoveSpec } from '../../definition/move-spec.js';
import { applyMove } from '../../play/apply.js';
import { guessFromSight } from '../../play/in-sight.js';
import type { ZonePlace } from '../../types/table.js';
import {
  englishLabel,
  englishTaking,
  englishTold,
  labelWithChoices,
  nameOfValue,
  toldByLabel,
  type Made,
} from '../move-words.js';
import type { AnyEvent, EventOfType, Moment, WholeMove } from '../types.js';

/** What a game calls a value of a choice, if it says. */
export type ValueNames = (
  at: Moment,
  choice: Choice,
  value: unknown,
  mover?: Seat,
) => Message | undefined;

export const labelOfType = (type: string): string => capitalised(inWords(type));

/** The choices that a move has so far. A `.number` is named only as a suggestion, and otherwise stays a number. */
export const madeIn = (
  at: Moment,
  { choices }: MoveSpec,
  move: Move,
  nameOf?: ValueNames,
  mover?: Seat,
): Made[] =>
  choices
    .filter(({ name }) => move[name] !== undefined)
    .map((choice) => ({
      choice,
      value: move[choice.name],
      named: choice.kind === 'choose' ? nameOf?.(at, choice, move[choice.name], mover) : undefined,
    }));

/** Whether the move says no more than where these cards come from, so that one sentence tells both. */
function isTakenBy(
  { move, seat }: EventOfType<'move'>,
  event: AnyEvent | undefined,
): event is EventOfType<'cards'> {
  if (event?.type !== 'cards' || event.to.seat !== seat || !move) return false;
  const { type, from, ...rest } = move as Move;
  const namesSource = from ? (from as ZonePlace).zone === event.from.zone : type === 'draw';
  return Object.keys(rest).length === 0 && namesSource;
}

/** Finding it runs the game's actions, so it is kept for each view; or, if that may yet change, for the moment. */
const stockMoves = /* @__PURE__ */ new WeakMap<object, string | undefined>();

/**
 * Of the moves that need no choice, the one that a tap on the stock stands for: the only one that takes from it, or
 * fills it when it is empty. Each is tried on a guess at the hidden cards, which tells the player nothing.
 */
function moveOfStock(at: Moment): string | undefined {
  const { setting, view, seat, legalMoves } = at;
  const key = Object.isFrozen(view) ? view : at;
  if (legalMoves.length === 0) return undefined;
  if (stockMoves.has(key)) return stockMoves.get(key);
  const isBare = ({ type }: Move): boolean => setting.moves.get(type)?.choices.length === 0;
  const [move, another] = legalMoves.filter(isBare).filter((candidate) => {
    const state = guessFromSight(setting, view);
    const [stock] = state.zones;
    const before = stock?.size ?? 0;
    state.random = createRandom(0);
    try {
      applyMove(state, seat as Seat, candidate);
    } catch {
      // A fault in the game's action is reported if the player makes that move.
      return false;
    }
    const after = stock?.size ?? 0;
    return before === 0 ? after > 0 : after < before;
  });
  const type = another ? undefined : move?.type;
  stockMoves.set(key, type);
  return type;
}

/** `label` is the game's own, if that is a fixed text. */
export function guessMove(
  spec: MoveSpec,
  hasStock: boolean,
  nameOf: ValueNames,
  label?: Message,
): WholeMove {
  const { type, choices, isLastResort } = spec;
  const name = label ?? labelOfType(type);
  return {
    choices,
    isLastResort,
    label(at, move) {
      const made = madeIn(at, spec, move, nameOf);
      return at.isEnglish && !label
        ? englishLabel(move, made, choices[made.length])
        : labelWithChoices(name, made);
    },
    prompt: () => undefined,
    value(at, choiceName, value) {
      const choice = choices.find((other) => other.name === choiceName) as Choice;
      return at.renamed(String(value)) ?? nameOf(at, choice, value) ?? nameOfValue(value);
    },
    told(at, event, next) {
      const move = event.move as Move;
      const made = madeIn(at, spec, move, nameOf, event.seat);
      if (!at.isEnglish) return toldByLabel(name, made);
      return isTakenBy(event, next)
        ? englishTaking(move, next.cards, next.from)
        : englishTold(move, made);
    },
    tellsOf(at, event, before) {
      const previous = before.at(-1);
      if (event.type !== 'cards' || previous?.type !== 'move') return false;
      return choices.some(choosesCards) || (at.isEnglish && isTakenBy(previous, event));
    },
    guessedTap: (at) =>
      hasStock && moveOfStock(at) === type ? at.setting.zoneMap.infos[0]?.place : undefined,
    drop: () => undefined,
    isAuto: () => false,
  };
}
