import { unlessUnplayable } from '../bots/guesses.js';
import { LEVELS, type Level } from '../bots/level.js';
import { Budget } from '../bots/search/budget.js';
import { BY_THE_CLOCK, type Pacing } from '../bots/search/pacing.js';
import { readLimits, runInSlices } from '../bots/search/slices.js';
import { SETTINGS, readFields, refuseAt } from '../engine/input/read.js';
import { oneOf, mustBe } from '../engine/input/phrases.js';
import type { Bot, BotInput, GameTypes, Random, Rules } from '../index.js';
import type { CompiledGame } from '../kit/define-game.js';
import type { Move } from '../kit/definition/move-spec.js';
import type { State } from '../kit/state/state.js';
import type { KitView } from '../kit/types/json.js';
import type { Option } from './features/move-features.js';
import { readModel, type Model } from './model.js';
import { MOVES_BEFORE_CIRCLES } from './play/circles.js';
import { loadPolicy } from './play/load-policy.js';
import { lookAhead } from './play/look-ahead.js';
import { questionOf } from './play/odds.js';
import type { Policy, Repeats } from './play/policy.js';
import { requireKitGame } from './play/position.js';

/** Settings for {@link learnedBot}. The strong level stops at whichever limit comes first, and with neither after 200 iterations. */
export interface LearnedBotSettings {
  /** By default, `'normal'`. */
  level?: Level;
  /** How many times the strong level plays ahead for each move. */
  iterations?: number;
  /** How long the strong level thinks for each move. */
  milliseconds?: number;
}

const DEFAULT_ITERATIONS = 200;
const EASY_TEMPERATURE = 2;

/** After so many moves in a round, the best moves may be ones that never end it, so a bot draws its moves by chance. */
const MOVES_BEFORE_CHANCE = 1000;

type Input = BotInput<KitView, Move>;

/** A server makes a bot for each table, and all of them share a model's net. */
const loaded = /* @__PURE__ */ new WeakMap<object, { policy: Policy; scale: number }>();

function load(model: Model, gameId: string): { policy: Policy; scale: number } {
  const known = model?.game === gameId ? loaded.get(model) : undefined;
  if (known) return known;
  const learnt = readModel(model, gameId);
  const made = { policy: loadPolicy(learnt), scale: learnt.scale };
  loaded.set(model, made);
  return made;
}

function movesInRound({ events = [] }: Input): number {
  let moves = 0;
  for (let at = events.length - 1; at >= 0 && events[at]?.type !== 'start'; at--)
    if (events[at]?.type === 'move' && ++moves === MOVES_BEFORE_CHANCE) break;
  return moves;
}

function repeatsIn(game: CompiledGame, input: Input, moves: number): Repeats | undefined {
  if (!game.isLastResort && moves < MOVES_BEFORE_CIRCLES) return undefined;
  const repeats = game['~repeatsFor'](input);
  return (move) => unlessUnplayable(() => repeats(move)) === true;
}

/**
 * A bot that plays a kit game by a model from `trainBot`. It goes only by what its seat has seen. The easy level
 * draws its moves by chance, the likelier the better they are, and the normal level plays the best at once. The strong level
 * plays ahead on guesses at the hidden cards, and pauses as `asyncSearchBot` does.
 *
 * @throws A `CardGameError`: `invalid-model` for a model that is damaged, too large, of a later format or for another
 * game; `invalid-options` for a wrong setting, or rules that are not from `defineGame`.
 *
 * @example
 * ```ts
 * import { createGame, playGame } from 'cardtable';
 * import { scopa } from 'cardtable/games';
 * import { learnedBot } from 'cardtable/learn';
 * import model from 'cardtable/models/scopa';
 *
 * const game = createGame(scopa, { players: 2 });
 * await playGame(game, [learnedBot(scopa, model), learnedBot(scopa, model, { level: 'easy' })]);
 * game.turn; // => null
 * ```
 */
export function learnedBot<T extends GameTypes>(
  rules: Rules<T>,
  model: Model,
  settings?: LearnedBotSettings,
): Bot<T['view'], T['move']>;
export function learnedBot(
  rules: unknown,
  model: Model,
  settings: LearnedBotSettings = {},
): Bot<KitView, Move> {
  return pacedLearnedBot(rules, model, settings, BY_THE_CLOCK);
}

/** {@link learnedBot}, with another way for its strong level to share the thread. */
export function pacedLearnedBot(
  rules: unknown,
  model: Model,
  settings: LearnedBotSettings,
  pacing: Pacing,
): Bot<KitView, Move> {
  const game = requireKitGame(rules);
  const fields = readFields(settings, SETTINGS, ['level', 'iterations', 'milliseconds']);
  const level = readLevel(fields.level);
  const { playouts, milliseconds } = readLimits(fields, DEFAULT_ITERATIONS);
  const { policy, scale } = load(model, game.id);

  const guess = ({ view, seat }: Input, random: Random): State =>
    game.sample?.(view, { seat, random }) as State;

  function atOnce(input: Input, mayPass: boolean): Option {
    if (input.legalMoves.length === 1 && !mayPass) return input.legalMoves[0];
    const moves = movesInRound(input);
    const isByChance = level === 'easy' || moves === MOVES_BEFORE_CHANCE;
    const temperature = isByChance ? EASY_TEMPERATURE : 0;
    const repeats = repeatsIn(game, input, moves);
    return policy.choose(questionOf(game, input, mayPass), Infinity, temperature, repeats);
  }

  function* afterThought(input: Input, mayPass: boolean, budget: Budget): Generator<void, Option> {
    const moves = movesInRound(input);
    const isForced = input.legalMoves.length === 1 && !mayPass;
    if (isForced || moves === MOVES_BEFORE_CHANCE) return atOnce(input, mayPass);
    return yield* lookAhead(questionOf(game, input, mayPass), {
      policy,
      scale,
      budget,
      guess: (random) => guess(input, random),
      repeats: repeatsIn(game, input, moves),
    });
  }

  const answering = (mayPass: boolean): Bot<KitView, Move> => {
    if (level !== 'strong') return (input) => atOnce(input, mayPass) as Move;
    return (input, signal) => {
      const budget = new Budget(playouts, milliseconds, pacing);
      return runInSlices(afterThought(input, mayPass, budget), budget, signal) as Promise<Move>;
    };
  };
  return Object.assign(answering(false), { outOfTurn: answering(true), readsEvents: true });
}

export function readLevel(level: unknown = 'normal'): Level {
  if (!LEVELS.includes(level as Level)) refuseAt(SETTINGS, ['level'], mustBe(oneOf(LEVELS), level));
  return level as Level;
}
