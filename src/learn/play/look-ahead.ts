// The strong level. It plays each of the policy's best few moves on the same guesses at the hidden cards, with the
// policy in every seat, and asks the critic a few moves on.
import { unlessUnplayable } from '../../bots/guesses.js';
import type { Budget } from '../../bots/search/budget.js';
import { RewindableRandom } from '../../bots/search/rewindable-random.js';
import type { Random, Seat } from '../../index.js';
import type { Move } from '../../kit/definition/move-spec.js';
import type { State } from '../../kit/state/state.js';
import type { Option } from '../features/move-features.js';
import { nextMove } from './menu.js';
import { MOST_WEIGHED, type Policy, type Question, type Repeats } from './policy.js';
import { Position } from './position.js';
import { RoundResult, leadOf } from './reward.js';

const MOST_CANDIDATES = 4;

/** A playout stops at this decision of the mover's, counted from the next. Asking the critic at once was worst. */
const LAST_DECISION = 4;
const MOST_MOVES = 100;

/**
 * What a move's sum of rewards starts at, for each unit of its logit. A few playouts are mostly luck, and with much less
 * than this they overrule the policy so often that it plays worse.
 */
const HEAD_START = 1.5;

/** After the first of so many equal parts of the budget, only the best two moves go on. */
const PARTS = 3;

/** It stops early once one of the two is ahead by so many standard errors, after this many guesses. */
const [CLEAR_LEAD, FEWEST_GUESSES] = [3, 16];

interface Candidate {
  option: Option;
  /** Its head start and its rewards so far. */
  total: number;
  /** Its reward on each guess. */
  rewards: number[];
}

export interface LookAhead {
  policy: Policy;
  /** The critic's unit, in points. */
  scale: number;
  /** Gives a new guess at the state. */
  guess(random: Random): State;
  repeats: Repeats | undefined;
  budget: Budget;
}

/**
 * A guess deals the hidden cards at random, whatever their holders have bet, claimed or kept. So on guesses it nearly always
 * pays to raise, challenge or knock. The policy has met real choices, and among other players it decides the type of move.
 */
const mayRival = (option: Option, best: Candidate | undefined, { position }: Question): boolean =>
  !best || best.option?.type === option?.type || position.state.setting.players === 1;

function candidatesFor(question: Question, { policy, repeats }: LookAhead): Candidate[] {
  const menu = policy.menu(question, Infinity);
  const { options, lastResort } = menu;
  const { logits } = policy.net;
  policy.out.clear();
  if (options.length > 1) policy.weigh(question, menu, false);
  else logits[0] = 0;

  const bestFirst = options
    .map((option, index) => ({ option, logit: logits[index] as number }))
    .sort((a, b) => b.logit - a.logit);
  const candidates: Candidate[] = [];
  for (const { option, logit } of bestFirst) {
    if (candidates.length === MOST_CANDIDATES) break;
    if (mayRival(option, candidates[0], question) && !(option && repeats?.(option)))
      candidates.push({ option, total: HEAD_START * logit, rewards: [] });
  }
  if (candidates.length > 0) return candidates;
  return [{ option: lastResort ?? question.random.pick(options), total: 0, rewards: [] }];
}

/** What the move is worth to the seat, if the policy plays on from it. */
function playOut(
  position: Position,
  { seat, option }: { seat: Seat; option: Option },
  { policy, scale }: LookAhead,
  random: Random,
): number {
  const { state } = position;
  const { totals } = state;
  let [decisions, hasPassed] = [0, option === undefined];
  const choose = (mover: Seat, moves: Move[], mayPass: boolean): Option => {
    if (mover === seat && mayPass && hasPassed) return undefined;
    if (mover === seat && moves.length > 1 && ++decisions >= LAST_DECISION) return moves[0];
    return policy.choose({ position, seat: mover, moves, mayPass, random }, MOST_WEIGHED, 0);
  };

  if (option) position.play(seat, option, random);
  for (let moves = 0; !state.ending; moves++) {
    const next = nextMove(position, random, choose, MOST_WEIGHED);
    if (decisions >= LAST_DECISION || moves === MOST_MOVES)
      return leadOf(state.setting, state.scores, seat) / scale + policy.value(position, seat);
    position.play(next.seat, next.move, random);
    hasPassed = false;
  }
  return new RoundResult(position, totals).reward(seat, scale);
}

const ranked = (candidates: readonly Candidate[]): Candidate[] =>
  [...candidates].sort((a, b) => b.total - a.total);

function isClearlyAhead(best: Candidate, second: Candidate): boolean {
  const gaps = best.rewards.map((reward, guess) => reward - (second.rewards[guess] as number));
  const sum = gaps.reduce((total, gap) => total + gap, 0);
  const error = Math.sqrt(gaps.reduce((total, gap) => total + (gap - sum / gaps.length) ** 2, 0));
  return sum >= CLEAR_LEAD * error;
}

/** Finds a move. It yields whenever the budget asks for a pause. */
export function* lookAhead(question: Question, settings: LookAhead): Generator<void, Option> {
  const { position: root, seat } = question;
  const { budget, guess } = settings;
  let candidates = candidatesFor(question, settings);
  const answer = (): Option => ranked(candidates)[0]?.option;
  if (candidates.length === 1) return answer();

  const random = new RewindableRandom(question.random);
  const position = Position.empty(root.game, root.state.setting, true);
  const endOfFirstPart = budget.endOfPart(PARTS);
  for (let playouts = 0; playouts + candidates.length <= budget.playouts;) {
    const guessed = guess(question.random);
    const rewards: number[] = [];
    playouts += candidates.length;
    random.erase();
    for (const { option } of candidates) {
      if (budget.isOutOfTime()) return answer();
      if (budget.wantsPause()) yield;
      random.rewind();
      root.game['~practice'].copy(guessed, position.state);
      position.knowledge.copy(root.knowledge);
      const reward = unlessUnplayable(() => playOut(position, { seat, option }, settings, random));
      if (reward === undefined) break;
      rewards.push(reward);
    }
    // Moves are compared only on guesses that all of them were played on.
    if (rewards.length < candidates.length) continue;
    candidates.forEach((candidate, index) => {
      candidate.total += rewards[index] as number;
      candidate.rewards.push(rewards[index] as number);
    });

    if (playouts < budget.playouts / PARTS && !budget.isPast(endOfFirstPart)) continue;
    const [best, second] = ranked(candidates) as [Candidate, Candidate];
    candidates = [best, second];
    if (best.rewards.length % FEWEST_GUESSES === 0 && isClearlyAhead(best, second)) break;
  }
  return answer();
}
