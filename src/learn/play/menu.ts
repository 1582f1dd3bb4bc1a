// The moves that a decision is among.
import { unlessUnplayable } from '../../bots/guesses.js';
import { fisherYates, type CardLike, type Random, type Seat } from '../../index.js';
import type { Move } from '../../kit/definition/move-spec.js';
import type { LiveZone } from '../../kit/state/live-zone.js';
import type { Option } from '../features/move-features.js';
import type { Sight } from '../features/sight.js';
import type { Position } from './position.js';

export interface Menu {
  options: Option[];
  /** The place of the game's quick move among them; −1 if it has none. */
  quick: number;
  /** What is left if every option goes round in a circle. */
  lastResort: Move | undefined;
}

/** The moves of a seat, with the last resorts set aside while there are others. */
export function menuOf({ game }: Position, moves: readonly Move[], mayPass: boolean): Menu {
  const lastResort = game.isLastResort && moves.find((move) => game.isLastResort?.(move));
  const options: Option[] = lastResort
    ? moves.filter((move) => !game.isLastResort?.(move))
    : moves.slice();
  if (mayPass) return { options: [...options, undefined], quick: -1, lastResort: undefined };
  return { options: options.length > 0 ? options : [lastResort], quick: -1, lastResort };
}

/** Keeps `most` of the options at random, among them the quick move and one of each type. */
export function shorten(menu: Menu, most: number, random: Random): void {
  const { options, quick } = menu;
  if (options.length <= most) return;
  const kept = quick < 0 ? [] : options.splice(quick, 1);
  fisherYates(options, random);
  const rest = options.filter(
    (option) => kept.some((other) => other?.type === option?.type) || !kept.push(option),
  );
  menu.options = kept.concat(rest.slice(0, Math.max(0, most - kept.length)));
  menu.quick = Math.min(quick, 0);
}

function isSameValue(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [first, second] = [a, b] as Record<string, unknown>[] as [Move, Move];
  if (!Array.isArray(a) || !Array.isArray(b))
    return Object.keys(first).every((key) => isSameValue(first[key], second[key]));
  return (
    a.length === b.length &&
    a.every((code) => b.includes(code)) &&
    b.every((code) => a.includes(code))
  );
}

/** Marks the game's quick move, and adds it if it is legal and not listed. */
export function markQuickMove(
  menu: Menu,
  position: Position,
  sight: Sight,
  moves: readonly Move[],
  random: Random,
): void {
  const { game, state } = position;
  const { options } = menu;
  const move = quickMoveOf(position, sight, moves, random);
  menu.quick = options.indexOf(move);
  if (menu.quick >= 0 || move === undefined) return;
  menu.quick = options.findIndex((option) => isSameValue(option, move));
  if (menu.quick >= 0) return;
  const isLegal = unlessUnplayable(() => game.check?.(state, sight.me, move) === null);
  menu.quick = isLegal ? options.push(move) - 1 : options.indexOf(undefined);
}

/** A quick move may look at hidden cards, so it is asked only while those are shuffled among their places. */
function quickMoveOf(
  position: Position,
  sight: Sight,
  moves: readonly Move[],
  random: Random,
): Move | undefined {
  const { state } = position;
  const putBack = position.isGuess ? undefined : shuffleUnknown(position, sight, random);
  state.random = random;
  const move = unlessUnplayable(() =>
    state.setting.definition.quickMove?.(state.table, sight.me, moves.slice() as never),
  );
  state.random = null;
  putBack?.();
  return move as Move | undefined;
}

function shuffleUnknown({ state, knowledge }: Position, sight: Sight, random: Random): () => void {
  const zones = sight.zones
    .filter(({ known, size }) => known.length < size)
    .map(({ info }) => state.zones[info.id] as LiveZone);
  const truth = zones.map(({ items }) => items);
  const unseen = sight.unseen.list.slice(0, sight.unseen.length);
  fisherYates(unseen, random);
  const { distinct } = state.setting.pack;
  for (const zone of zones) {
    zone.items = zone.items.map((card, index) =>
      sight.knows(zone, index, knowledge) ? card : (distinct[unseen.pop()?.id ?? 0] as CardLike),
    );
  }
  return () => zones.forEach((zone, index) => (zone.items = truth[index] as CardLike[]));
}

/** Offers each seat that may move out of turn its chance, in a random order, and then asks one that must move. */
export function nextMove(
  { game, state }: Position,
  random: Random,
  choose: (seat: Seat, moves: Move[], mayPass: boolean) => Option,
  enough: number,
): { seat: Seat; move: Move } {
  const { someMoves } = game['~practice'];
  const { setting, waiting, turn, active } = state;
  if (setting.hasOutOfTurn) {
    const others = active.filter((seat) => !game.mustMove?.(state, seat));
    fisherYates(others, random);
    for (const seat of others) {
      const moves = someMoves(state, seat, enough, random);
      const move = moves.length > 0 ? choose(seat, moves, true) : undefined;
      if (move) return { seat, move };
    }
  }
  const seat = waiting.length > 0 ? random.pick(waiting) : turn;
  const moves = someMoves(state, seat, enough, random);
  // With no moves, this throws and says why there are none.
  const move =
    moves.length > 0 ? choose(seat, moves, false) : game.randomMove?.(state, seat, random);
  return { seat, move: move as Move };
}
