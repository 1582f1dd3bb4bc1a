// A question for the policy, made from no more than a seat's view; and what the policy makes of each answer.
import type { BotInput } from '../../index.js';
import type { CompiledGame } from '../../kit/define-game.js';
import type { Move } from '../../kit/definition/move-spec.js';
import type { State } from '../../kit/state/state.js';
import type { KitView } from '../../kit/types/json.js';
import type { Option } from '../features/move-features.js';
import { readModel, type Model } from '../model.js';
import { loadPolicy } from './load-policy.js';
import type { Question } from './policy.js';
import { Position, requireKitGame } from './position.js';

type Input = BotInput<KitView, Move>;

/** The policy never gets the real state, only a guess that is made from the seat's view. */
export function questionOf(
  game: CompiledGame,
  { seat, view, legalMoves, random }: Input,
  mayPass: boolean,
): Question {
  const position = new Position(game, game.sample?.(view, { seat, random }) as State, true);
  position.knowledge.recall(seat, game['~practice'].recall(view));
  return { position, seat, moves: legalMoves, mayPass, random };
}

/** For the workbench: each move that a model weighs, with its share of the softmax. */
export function oddsOf(rules: unknown, model: Model, input: Input): [Option, number][] {
  const game = requireKitGame(rules);
  const policy = loadPolicy(readModel(model, game.id));
  const question = questionOf(game, input, false);
  const menu = policy.menu(question, Infinity);
  if (menu.options.length < 2) return menu.options.map((option) => [option, 1]);
  policy.weigh(question, menu, false);
  const logits = [...policy.net.logits.subarray(0, menu.options.length)];
  const best = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - best));
  const total = weights.reduce((sum, weight) => sum + weight);
  return menu.options.map((option, index) => [option, (weights[index] as number) / total]);
}
