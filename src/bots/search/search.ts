// Tries each move on the same guesses at the hidden cards, and drops the worse half of the moves until one is left.
// That is called sequential halving.
import { fisherYates } from '../../cards/shufflers.js';
import { canCloneSamples } from '../../engine/cloning.js';
import { sameJson } from '../../engine/json.js';
import type { Rules } from '../../engine/rules.js';
import { ignoreEvent } from '../../engine/start.js';
import type { EventOf, GameTypes } from '../../engine/types.js';
import type { BotInput } from '../bot.js';
import { unlessUnplayable } from '../guesses.js';
import { movesWorthMaking } from '../last-resort.js';
import type { Budget } from './budget.js';
import { Playout, type Ending } from './playout.js';
import { RewindableRandom } from './rewindable-random.js';
import { Scoreboard, type Candidate } from './scoreboard.js';

const withListsSorted = (move: unknown): unknown =>
  JSON.parse(
    JSON.stringify(move, (_, value) => (Array.isArray(value) ? [...value].sort() : value)),
  );

/** The listed move that a quick move stands for. It may name the same cards in another order. */
function asListed<Move>(quickMove: Move, listed: readonly Move[]): Move | undefined {
  const exact = listed.find((move) => sameJson(move, quickMove));
  if (exact !== undefined) return exact;
  const sorted = withListsSorted(quickMove);
  return listed.find((move) => sameJson(withListsSorted(move), sorted));
}

/** The seat's quick move on a guess, if it has a legal one. That need not be listed: it may bet any amount. */
function quickMoveIn<T extends GameTypes>(
  rules: Rules<T>,
  state: T['state'],
  { seat, legalMoves, random }: BotInput<T['view'], T['move']>,
): T['move'] | undefined {
  const move = rules.quickMove?.(state, seat, random);
  if (move === undefined) return undefined;
  return (
    asListed(move, legalMoves) ?? (rules.check?.(state, seat, move) === null ? move : undefined)
  );
}

function movesToTry<T extends GameTypes>(
  rules: Rules<T>,
  input: BotInput<T['view'], T['move']>,
  quickMove: T['move'] | undefined,
  mayPass: boolean,
): readonly T['move'][] {
  const { legalMoves } = input;
  if (mayPass) return [...legalMoves.filter((move) => !rules.isLastResort?.(move)), undefined];
  if (quickMove === undefined) return movesWorthMaking(rules, input);
  const moves = movesWorthMaking(rules, input, [...new Set([...legalMoves, quickMove])]);
  return rules.isLastResort?.(quickMove) ? [...new Set([...moves, quickMove])] : moves;
}

/**
 * Searches for a move. It yields whenever the budget asks for a pause, so that one piece of code serves both bots.
 *
 * @param mayPass - Whether letting the chance pass is a choice too. The answer is then undefined.
 */
export function* search<T extends GameTypes>(
  rules: Rules<T>,
  input: BotInput<T['view'], T['move']>,
  budget: Budget,
  mayPass: boolean,
): Generator<void, T['move']> {
  const { seat, view, legalMoves, events } = input;
  if (legalMoves.length === 1 && !mayPass) return legalMoves[0];

  const random = new RewindableRandom(input.random);
  const context = { random, emit: ignoreEvent };
  const guess = (): T['state'] =>
    rules.sample?.(view, { seat, random, events: events as EventOf<T>[] | undefined });
  const options =
    input.options ?? (view as { options?: object } | null)?.options ?? rules.options?.defaults;
  const scoreboard = new Scoreboard(rules, seat, options);

  const first = guess();
  const mustMove = rules.turn(first) === seat || (!mayPass && rules.mustMove?.(first, seat));
  const quickMove = mustMove
    ? unlessUnplayable(() => quickMoveIn(rules, first, { ...input, random }))
    : undefined;
  const moves = movesToTry(rules, input, quickMove, mayPass);
  const candidates = moves.map((move): Candidate<T['move']> => ({
    move,
    isQuickMove: move !== undefined && move === quickMove,
    tries: 0,
    placings: 0,
    leads: 0,
    eliminations: 0,
  }));

  /** Makes a new guess, and gives the function that gives a state of it for each playout. */
  function newGuess(): () => T['state'] {
    random.erase();
    // The same random numbers give the same sample again.
    if (!canCloneSamples(rules)) return guess;
    const state = guess();
    random.mark();
    return () => rules.clone?.(state);
  }

  /** Plays each move out on one new guess. It gives fewer endings if time runs out, and none if the rules cannot play the guess. */
  function* tryEach(field: readonly Candidate<T['move']>[]): Generator<void, Ending[]> {
    const endings: Ending[] = [];
    const nextState = newGuess();
    for (const { move } of field) {
      random.rewind();
      const playout = new Playout(rules, nextState(), { seat, move }, context);
      let ending = budget.wantsPause() ? undefined : playout.run(budget);
      while (ending === undefined && !budget.isOutOfTime()) {
        yield;
        ending = playout.run(budget);
      }
      if (ending === 'unplayable') return [];
      if (ending === undefined) break;
      endings.push(ending);
    }
    return endings;
  }

  // There may not be time to try every move, and then those that are tried must not be just the first listed.
  fisherYates(candidates, random);
  let remaining = scoreboard.rank(candidates).slice(0, budget.playouts);
  for (let left = budget.playouts; remaining.length > 1 && left >= remaining.length;) {
    // Each stage gets an equal share of the playouts and of the time.
    const stages = Math.ceil(Math.log2(remaining.length));
    const tries = Math.max(1, Math.floor(left / stages / remaining.length));
    const endOfStage = budget.endOfPart(stages);

    for (let tried = 0; tried < tries && (tried === 0 || !budget.isPast(endOfStage)); tried++) {
      const endings = yield* tryEach(remaining);
      // Moves must be compared on the same guesses, so a try that ran out of time counts only if it is the first.
      if (endings.length === remaining.length || remaining[0]?.tries === 0) {
        endings.forEach((ending, index) =>
          scoreboard.record(remaining[index] as Candidate<unknown>, ending),
        );
      }
      if (budget.isOutOfTime()) return scoreboard.rank(remaining)[0]?.move;
      left -= remaining.length;
    }
    remaining = scoreboard.rank(remaining).slice(0, Math.ceil(remaining.length / 2));
  }
  return remaining[0]?.move;
}
