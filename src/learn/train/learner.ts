// Learns a game by playing it against itself: an actor and a critic, policy gradient with GAE, and Adam.
//
// An episode is one round, with the policy in every seat. Each seat's decisions are then gone through from the last to
// the first. The critic says what each position was worth; a move after which that rose is made likelier, and one after
// which it fell less likely.
import { createRandom, type Random, type Seat } from '../../index.js';
import type { CompiledGame } from '../../kit/define-game.js';
import type { Conditions } from '../../kit/definition/setting.js';
import { BETA_1, BETA_2 } from '../net/kernels.js';
import { isSlow, keyOf } from '../net/keys.js';
import { MOST_SUMS, Net, type Decision, type Weights } from '../net/net.js';
import { FIRST_FEATURE } from '../net/row-table.js';
import { MOST_WEIGHED, Policy, pickOnward } from '../play/policy.js';
import { leadOf, type RoundResult } from '../play/reward.js';
import { Habits } from './habits.js';
import { addImitationGradient, policyGradient, softmax } from './losses.js';
import { PracticeMatch, type Player } from './practice-match.js';
import type { Survey } from './survey.js';

/** These three fall to nearly nothing as training goes on. */
const LEARNING_RATE = 0.004;
const ENTROPY_BONUS = 0.15;
const PULL_TO_EVEN_ODDS = 0.01;

const GAE_LAMBDA = 0.85;
const BATCH_DECISIONS = 384;
const SLOW_ROW_RATE = 0.3;
const ADAM_EPSILON = 0.001;

/** The two share their rows, and at a higher weight the critic crowds the policy out of them. */
const CRITIC_WEIGHT = 0.2;

/**
 * The pull to the quick move is this over the square root of the decisions so far, as the noise in what they teach is. So
 * it begins by imitating, without which it may never find good play, and later leaves that move for a gain but not for luck.
 */
const PULL_TO_QUICK_MOVE = 20;

/** Every seat's reward for a round that is cut off, or it could learn to put off a loss for ever. */
const REWARD_WHEN_CUT_OFF = -2;

/** Later rounds are played too, since passing and dealing rotate. */
const MOST_ROUNDS_OF_A_MATCH = 24;

/** How much of the running mean square of the leads each round replaces. */
const SCALE_RATE = 0.002;

export const MOST_ROWS = 16_384;
const LIST_LENGTH = 2 ** 22;

/** What is to be learnt. It is plain data, so that a worker can be sent it. */
export interface Course extends Survey {
  /** With the options as the user gave them. */
  tables: { players: number; options: unknown }[];
  /** How many learners share the work. */
  learners: number;
  seed: string;
  mostMoves: number;
  /** How many decisions the net is taken to have learnt from already. */
  decisionsBefore: number;
}

/** A net in training, with how much each row has been used. */
export interface Progress extends Weights {
  uses: Float64Array;
  scale: number;
}

/** A little training. */
export interface Stretch {
  /** How much of all the training is done, from 0 to 1. */
  done: number;
  /** It ends at whichever of these comes first. */
  rounds: number;
  milliseconds: number;
  /** What to go on from, if not from its own last stretch. */
  from?: Weights & { scale: number };
}

interface Step {
  seat: Seat;
  decision: Decision;
  chosen: number;
  quick: number;
  /** The seat's lead from the points scored so far, which the critic need not predict. */
  lead: number;
}

export class Learner {
  readonly #game: CompiledGame;
  readonly #tables: readonly Conditions[];
  readonly #course: Course;
  readonly #name: string;
  readonly #random: Random;
  readonly #net: Net;
  readonly #policy: Policy;
  /** By row: how often it has been used in this batch, and in all. And how many steps Adam has taken for it. */
  readonly #usesInBatch = new Int32Array(MOST_ROWS);
  readonly #uses = new Float64Array(MOST_ROWS);
  readonly #adamSteps = new Int32Array(MOST_ROWS);
  readonly #odds = new Float64Array(MOST_SUMS);
  readonly #gradient = new Float64Array(MOST_SUMS);
  #scale: number;
  #decisions = 0;
  #decisionsInBatch = 0;
  #match: PracticeMatch | undefined;
  #matches = 0;

  constructor(game: CompiledGame, tables: readonly Conditions[], course: Course, number: number) {
    this.#game = game;
    this.#tables = tables;
    this.#course = course;
    this.#name = `${course.seed}/${number}`;
    this.#random = createRandom(this.#name);
    this.#net = new Net({ rows: MOST_ROWS, listLength: LIST_LENGTH }, keyOf(course.seed));
    this.#policy = new Policy(this.#net, course.paths);
    this.#scale = course.scale;
  }

  train({ done, rounds: mostRounds, milliseconds, from }: Stretch): Progress & { rounds: number } {
    const deadline = performance.now() + milliseconds;
    if (from) this.#net.load(from);
    this.#scale = from?.scale ?? this.#scale;
    const left = Math.max(0.02, 1 - done);

    let rounds = 0;
    do {
      const { steps, result } = this.#playEpisode();
      this.#learnFrom(steps, result, left);
      if (this.#decisionsInBatch >= BATCH_DECISIONS) this.#endBatch(left);
    } while (++rounds < mostRounds && performance.now() < deadline);

    const uses = this.#uses.slice(0, this.#net.table.size);
    return { ...this.#net.weights, uses, scale: this.#scale, rounds };
  }

  #playEpisode(): { steps: Step[]; result: RoundResult | null } {
    const policy = this.#policy;
    const steps: Step[] = [];
    const match = this.#nextMatch();
    const habits = new Habits(match.position.state.setting.players, this.#random);
    const player: Player = (question, repeats) => {
      const { position, seat, random } = question;
      const menu = policy.menu(question, MOST_WEIGHED);
      const decision = menu.options.length > 1 ? policy.weigh(question, menu, true) : undefined;
      const isSwayed = habits.sway(seat, menu.options, policy.net.logits);
      const { option, index, repeating } = pickOnward(menu, policy.net.logits, 1, random, repeats);
      // A move made from habit is not the policy's, and teaches it nothing.
      if (!decision || index < 0 || isSwayed) return option;

      // The moves that go round in a circle were never on offer.
      const sums = decision.moves;
      if (repeating.length > 0) decision.moves = sums.filter((_, at) => !repeating.includes(at));
      const placeOf = (at: number): number => decision.moves.indexOf(sums[at] as number);
      const lead = leadOf(position.state.setting, position.state.scores, seat);
      steps.push({ seat, decision, chosen: placeOf(index), quick: placeOf(menu.quick), lead });
      return option;
    };
    policy.out.clear();
    const result = match.playRound(player, this.#random, this.#course.mostMoves);
    if (result) this.#noteScale(result);
    return { steps, result };
  }

  /** The match of the last episode, if that goes on. */
  #nextMatch(): PracticeMatch {
    const last = this.#match;
    if (last?.goesOn && last.position.state.round + 1 < MOST_ROUNDS_OF_A_MATCH) return last;
    const conditions = this.#tables[this.#matches % this.#tables.length] as Conditions;
    return (this.#match = new PracticeMatch(
      this.#game,
      conditions,
      `${this.#name}/${this.#matches++}`,
    ));
  }

  #noteScale(result: RoundResult): void {
    const { players } = (this.#match as PracticeMatch).position.state.setting;
    const square = result.lead(this.#random.int(players)) ** 2;
    const scale = Math.sqrt((1 - SCALE_RATE) * this.#scale ** 2 + SCALE_RATE * square);
    // A game with no scores would otherwise shrink it to nothing.
    this.#scale = Math.max(scale, this.#course.scale / 100);
  }

  #learnFrom(steps: readonly Step[], result: RoundResult | null, left: number): void {
    const net = this.#net;
    const [odds, gradient] = [this.#odds, this.#gradient];
    const bonuses = { entropy: ENTROPY_BONUS * left, evenOdds: PULL_TO_EVEN_ODDS * left };
    const { decisionsBefore, learners } = this.#course;
    const decisions = decisionsBefore + learners * this.#decisions;
    const pullToQuickMove = Math.min(1, PULL_TO_QUICK_MOVE / Math.sqrt(decisions));
    /** By seat: the λ-return of its next decision. It starts as the reward. */
    const returns: number[] = [];

    for (const { seat, decision, chosen, quick, lead } of [...steps].reverse()) {
      net.weigh(decision);
      const count = decision.moves.length;
      const value = net.value(decision) + lead / this.#scale;
      const target = returns[seat] ?? result?.reward(seat, this.#scale) ?? REWARD_WHEN_CUT_OFF;
      const advantage = target - value;
      returns[seat] = value + GAE_LAMBDA * advantage;

      softmax(net.logits, count, odds);
      policyGradient(odds, count, chosen, advantage, bonuses, gradient);
      if (quick >= 0) addImitationGradient(odds, count, quick, pullToQuickMove, gradient);
      net.backward(decision, gradient, -CRITIC_WEIGHT * advantage);
      this.#count(decision);
    }
  }

  #count({ bounds }: Decision): void {
    const { list } = this.#net.kernels;
    const uses = this.#usesInBatch;
    for (let at = bounds[0] as number, end = bounds.at(-1) as number; at < end; at++) {
      const row = list[at] as number;
      if (row < MOST_ROWS) (uses[row] as number)++;
    }
    this.#decisions++;
    this.#decisionsInBatch++;
  }

  /** Adam steps only the rows that the batch used. */
  #endBatch(left: number): void {
    const { kernels, table } = this.#net;
    // The mean of several learners has less noise, and so can take longer steps.
    const fullRate = LEARNING_RATE * left * Math.sqrt(this.#course.learners);
    for (let row = 0; row < table.size; row++) {
      const isHead = row < FIRST_FEATURE;
      if (!isHead && this.#usesInBatch[row] === 0) continue;
      (this.#uses[row] as number) += this.#usesInBatch[row] as number;
      const steps = ++(this.#adamSteps[row] as number);
      const unbiasing = steps > 500 ? 1 : Math.sqrt(1 - BETA_2 ** steps) / (1 - BETA_1 ** steps);
      const share = !isHead && isSlow(table.keys[row] as number) ? SLOW_ROW_RATE : 1;
      kernels.adam(row, fullRate * share * unbiasing, ADAM_EPSILON);
    }
    this.#decisionsInBatch = 0;
    this.#usesInBatch.fill(0);
  }
}
