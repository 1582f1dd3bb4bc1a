// Tries a model against a rival on fixed deals. The model plays each side in turn on the same cards, which takes most of
// their luck out of the result.
import { createRandom } from '../../../index.js';
import type { CompiledGame } from '../../../kit/define-game.js';
import type { Conditions } from '../../../kit/definition/setting.js';
import { readModel, type Model } from '../../model.js';
import { loadPolicy } from '../../play/load-policy.js';
import { sidesOf } from '../../play/reward.js';
import type { Course } from '../learner.js';
import { PracticeMatch, type Player } from '../practice-match.js';
import { quickPlayer } from '../quick-player.js';
import { ROUNDS_OF_A_MATCH } from '../survey.js';

/** Enough for the moves of any decision in a practice game. */
const ALL_MOVES = 1000;

export interface Trial {
  model: Model;
  /** Null for the quick move. */
  rival: Model | null;
  /** Names the deals. */
  seed: string;
  /** The number of the first deal, and how many there are. */
  first: number;
  deals: number;
}

/** The means over the rounds of one deal. Alone at the table, it is how the model did beside the rival on that deal. */
export interface DealResult {
  lead: number;
  win: number;
  /** 0 between equals. */
  reward: number;
}

function playerOf(game: CompiledGame, model: Model | null): Player {
  if (!model) return quickPlayer();
  const policy = loadPolicy(readModel(model, game.id));
  return (question, repeats) => policy.choose(question, ALL_MOVES, 0, repeats);
}

const meanOf = (results: readonly DealResult[], field: keyof DealResult): number =>
  results.reduce((sum, result) => sum + result[field], 0) / results.length;

const meansOf = (results: readonly DealResult[]): DealResult => ({
  lead: meanOf(results, 'lead'),
  win: meanOf(results, 'win'),
  reward: meanOf(results, 'reward'),
});

export function runTrial(
  game: CompiledGame,
  tables: readonly Conditions[],
  { mostMoves, scale }: Course,
  trial: Trial,
): DealResult[] {
  const [ours, theirs] = [playerOf(game, trial.model), playerOf(game, trial.rival)];

  /** How the first seat of `side` does, with `own` in the side's seats. A round that is cut off counts as lost. */
  function play(deal: number, side: readonly number[], own: Player): DealResult {
    const seed = `${trial.seed}/${deal}`;
    const match = new PracticeMatch(game, tables[deal % tables.length] as Conditions, seed);
    const random = createRandom(`${seed}/players`);
    const player: Player = (question, repeats) =>
      (side.includes(question.seat) ? own : theirs)(question, repeats);
    const [seat = 0] = side;
    const rounds: DealResult[] = [];
    do {
      const result = match.playRound(player, random, mostMoves);
      rounds.push(
        result
          ? { lead: result.lead(seat), win: result.win(seat), reward: result.reward(seat, scale) }
          : { lead: 0, win: 0, reward: -1 },
      );
    } while (match.goesOn && rounds.length < ROUNDS_OF_A_MATCH);
    return meansOf(rounds);
  }

  const results: DealResult[] = [];
  for (let deal = trial.first; deal < trial.first + trial.deals; deal++) {
    const conditions = tables[deal % tables.length] as Conditions;
    const sides = sidesOf(game['~practice'].emptyState(conditions).setting);
    const own = meansOf(sides.map((side) => play(deal, side, ours)));
    if (sides.length > 1) {
      results.push(own);
      continue;
    }
    const rival = play(deal, sides[0] as number[], theirs);
    const reward = own.reward - rival.reward;
    results.push({ lead: own.lead - rival.lead, win: (1 + Math.sign(reward)) / 2, reward });
  }
  return results;
}
