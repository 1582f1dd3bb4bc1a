import { SETTINGS, readFields, refuseAt } from '../engine/input/read.js';
import { copyJson, freezeDeep, sameJson } from '../engine/json.js';
import type { Rules } from '../engine/rules.js';
import { RunningGame } from '../engine/running-game.js';
import { ignoreEvent, startRun, readStart, requireRules, type Start } from '../engine/start.js';
import type {
  GameTypes,
  MoveRecord,
  OptionsInput,
  PositionOf,
  Reader,
  Seat,
} from '../engine/types.js';
import { requireInteger } from '../errors.js';
import { MAX_LISTED } from '../kit/moves/list.js';
import { createRandom } from '../random/random.js';
import { requireSeed, type Seed } from '../random/seed.js';
import { ensure, type CheckName } from './breach.js';
import {
  checkInvariant,
  checkMoves,
  checkPosition,
  checkReplay,
  checkResult,
  checkSample,
  checkTurn,
  checkViews,
  checkedQuickMove,
  seatsWithMoves,
  type Trial,
} from './checks.js';
import { checkClone } from './clones.js';
import { CoverageCounter, type Coverage } from './coverage.js';
import { faultReport } from './fault-report.js';
import { withNamedHooks } from './named-hooks.js';
import { acceptedProbes, checkMadeUpMoves, withUnlistedNumbers } from './probes.js';
import { codesOf } from './secrets.js';
import { Shadow } from './shadow.js';

/** Settings for {@link checkRules}. */
export interface CheckSettings<T extends GameTypes> {
  /** How many seats. It may be left out where the game allows only one number. */
  players?: number;
  /** The options to play under. */
  options?: OptionsInput<T>;
  /** How many games to play. By default, 20. */
  games?: number;
  /** Decides the deals and the moves. By default it is fixed, so a test always plays the same. */
  seed?: Seed;
  /** A game that is longer than this counts as endless. By default, 20,000. */
  maxMoves?: number;
  /**
   * Set it if `check` accepts moves that are unlike any listed one, such as a bet of any size. By
   * default, an unlisted move may differ from a listed one only in the entries of a list.
   */
  allowUnlistedMoves?: boolean;
  /** Something that must hold in every position, such as that no chip is lost. It throws, or gives false, to fail. */
  invariant?(position: PositionOf<T>): unknown;
}

/** What {@link checkRules} did. */
export interface CheckReport {
  /** How many games were played. */
  games: number;
  /** How many moves they had in all. */
  moves: number;
  /** The checks that were skipped for want of a hook. */
  skipped: CheckName[];
}

const HOOKS_NEEDED = {
  cards: ['allCards'],
  secrets: ['hiddenCards'],
  positions: ['fromPosition', 'toPosition'],
  samples: ['sample'],
  'quick-moves': ['quickMove'],
} as const;

/** Random play can drag on, so after this many moves a module's quick move takes over. */
const RANDOM_MOVES = 300;

/** Random play would give up long before it had reached most of the game, so it does that once in so many chances. */
const CHANCES_FOR_A_LAST_RESORT = 100;

/** What holds for every game of one call. */
interface Checking<T extends GameTypes> extends Pick<CheckSettings<T>, 'invariant'> {
  maxMoves: number;
  allowUnlistedMoves: boolean;
  counter: CoverageCounter;
}

/**
 * Plays seeded random games, and throws on the first broken promise: a card lost or doubled, a
 * listed move refused, a seat to move with no move, a game that does not end, a replay that
 * differs, a value that JSON changes, or a secret in a view or an event. It suits any test runner.
 *
 * @throws An `Error` whose message names the check, the seed and the moves. It has them as `check`,
 * `seed` and `moves` too, and the `save` that leads to the fault. If a hook threw, `check` is undefined and `cause` is what it threw.
 *
 * @example
 * ```ts
 * import { idiot } from 'cardtable/idiot';
 * import { checkRules } from 'cardtable/testing';
 *
 * checkRules(idiot, { players: 3, games: 2 }).skipped; // => []
 * ```
 */
export function checkRules<T extends GameTypes>(
  // A test may swap in a view of another type, to see that a leak is caught.
  rules: Omit<Rules<T>, 'view'> & { view(state: T['state'], seat: Reader): unknown },
  settings: NoInfer<CheckSettings<T>> = {},
): CheckReport & {
  /** Which moves were made, and which rules refused one. */
  coverage: Coverage;
} {
  requireRules(rules);
  const fields = readFields(settings, SETTINGS, [
    'players',
    'options',
    'games',
    'seed',
    'maxMoves',
    'allowUnlistedMoves',
    'invariant',
  ]);
  const { players, options, games = 20, seed = 'check', maxMoves = 20_000 } = fields;
  requireInteger('games', games, 1);
  requireInteger('maxMoves', maxMoves, 1);
  requireSeed('seed', seed);

  const { invariant } = fields as CheckSettings<T>;
  if (invariant !== undefined && typeof invariant !== 'function')
    refuseAt(SETTINGS, ['invariant'], 'must be a function');
  if (invariant && !rules.toPosition)
    refuseAt(SETTINGS, ['invariant'], 'needs rules that have toPosition');

  const named = withNamedHooks(rules);
  const counter = new CoverageCounter(rules);
  const run = {
    maxMoves,
    allowUnlistedMoves: fields.allowUnlistedMoves === true,
    invariant,
    counter,
  };
  let moveCount = 0;
  for (let number = 0; number < games; number++) {
    const start = readStart(
      named,
      { players, options, seed: `${seed}/${number}` },
      rules.version ?? 1,
    );
    const moves: MoveRecord<T['move']>[] = [];
    try {
      checkGame(start, run, moves);
    } catch (error) {
      throw faultReport(error, start, moves);
    }
    moveCount += moves.length;
  }
  const skipped = Object.entries(HOOKS_NEEDED).filter(([, hooks]) =>
    hooks.some((hook) => !rules[hook]),
  );
  return {
    games,
    moves: moveCount,
    skipped: skipped.map(([check]) => check as CheckName),
    coverage: counter.coverage,
  };
}

function checkGame<T extends GameTypes>(
  start: Start<T>,
  { maxMoves, allowUnlistedMoves, invariant, counter }: Checking<T>,
  moves: MoveRecord<T['move']>[],
): void {
  const { rules, players } = start;
  const random = createRandom(start.seed).fork('checks');
  const shadow = new Shadow(start);
  checkResult(rules, shadow, players);
  const game = new RunningGame(start);
  const trial: Trial<T> = { rules, game, shadow, random, probes: [], pack: fixedPack(start) };

  while (!game.result) {
    ensure(
      moves.length < maxMoves,
      'ending',
      () => `the game did not end in ${maxMoves} moves (see maxMoves)`,
    );
    checkInvariant(trial, invariant);
    checkTurn(trial);
    checkViews(trial);
    checkMoves(trial);
    if (random.int(4) === 0 || moves.length === 0) {
      checkPosition(trial);
      checkSample(trial);
      checkClone(trial);
    }
    const record = chooseMove(trial, allowUnlistedMoves);
    counter.note(shadow.state, record.seat, game.legalMoves(record.seat), record.move);
    moves.push(record);
    shadow.play(record.seat, record.move);
    checkResult(rules, shadow, players);
    game.play(record.seat, record.move);
  }
  checkInvariant(trial, invariant);
  checkViews(trial);
  checkPosition(trial);
  checkReplay(trial);
}

/** The game's cards, unless deals differ in them, as when the undealt ones are set aside. */
function fixedPack<T extends GameTypes>(start: Start<T>): string[] | undefined {
  const [pack, ...others] = [start.seed, 1, 2, 3].map((seed) => {
    const { state } = startRun({ ...start, seed }, ignoreEvent);
    return codesOf(start.rules.allCards?.(state)).sort();
  });
  return others.every((other) => sameJson(other, pack)) ? pack : undefined;
}

function chooseMove<T extends GameTypes>(
  trial: Trial<T>,
  allowUnlistedMoves: boolean,
): MoveRecord<T['move']> {
  const { rules, game, random, probes } = trial;
  const givesUp = rules.isLastResort !== undefined && random.int(CHANCES_FOR_A_LAST_RESORT) === 0;
  const isWanted = (move: T['move']): boolean => givesUp || !rules.isLastResort?.(move);
  const seat = random.pick(
    preferring(seatsWithMoves(game), (other: Seat) => game.legalMoves(other).some(isWanted)),
  );
  // So long a list is taken for a selection, as the kit gives.
  const allowUnlisted = allowUnlistedMoves || game.legalMoves(seat).length >= MAX_LISTED;
  const candidates = [
    ...game.legalMoves(seat),
    ...acceptedProbes(trial, seat, allowUnlisted),
    ...withUnlistedNumbers(trial, seat),
  ];
  probes.push(random.pick(candidates), random.pick(candidates));
  checkMadeUpMoves(trial, seat, allowUnlisted);

  const turn = game.turn ?? 0;
  const quickMove = checkedQuickMove(trial, turn);
  // A few random moves remain, since a quick move alone may go round in circles.
  if (quickMove !== undefined && game.moveCount >= RANDOM_MOVES && random.int(10) > 0) {
    return { seat: turn, move: freezeDeep(copyJson(quickMove)) };
  }
  return { seat, move: random.pick(preferring(candidates, isWanted)) };
}

/** Those that pass the test; or all, if none does. */
function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const preferred = items.filter(test);
  return preferred.length > 0 ? preferred : items;
}
