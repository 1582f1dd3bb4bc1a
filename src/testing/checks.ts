import { createGame } from '../engine/create-game.js';
import type { Game } from '../engine/game.js';
import { canonicalJson, copyJson, sameJson } from '../engine/json.js';
import { judgeMove, refusalOf } from '../engine/input/judge.js';
import { loadGame } from '../engine/saves/load-game.js';
import { RunningGame } from '../engine/running-game.js';
import type { Rules } from '../engine/rules.js';
import type { GameTypes, PositionOf, Seat } from '../engine/types.js';
import { isCardGameError } from '../errors.js';
import type { Random } from '../random/random.js';
import { Breach, ensure, ensureJson, ensureSame, show, type CheckName } from './breach.js';
import { auditOf } from './coverage.js';
import { hookErrorIn } from './named-hooks.js';
import { codesOf, without } from './secrets.js';
import type { Shadow } from './shadow.js';

/** One game under test. */
export interface Trial<T extends GameTypes> {
  rules: Rules<T>;
  game: Game<T>;
  shadow: Shadow<T>;
  random: Random;
  /** Moves that were listed at some time for some seat, to try where they are not listed. */
  probes: T['move'][];
  /** The game's cards, if every deal has the same. */
  pack: string[] | undefined;
}

const NOT_REPLAYED =
  'the same seed and moves gave another game, so a hook uses chance or memory of its own, or one other than apply changes the state';

/** Of a longer list of legal moves, so many are tried in each position. */
const MOST_MOVES_TRIED = 60;

export const seatsOf = ({ players }: { players: number }): Seat[] => [...Array(players).keys()];

export const seatsWithMoves = <T extends GameTypes>(game: Game<T>): Seat[] =>
  seatsOf(game).filter((seat) => game.legalMoves(seat).length > 0);

function unlessRefused<Value>(check: CheckName, what: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    // The engine turns what a hook throws into a refusal. The report should name the hook.
    throw isCardGameError(error) && !hookErrorIn(error)
      ? new Breach(check, `${what} is refused: ${error.message}`)
      : (hookErrorIn(error) ?? error);
  }
}

export function checkViews<T extends GameTypes>({ game, shadow, random }: Trial<T>): void {
  for (const reader of new Set([null, game.turn, random.int(game.players)])) {
    ensureSame(
      { view: copyJson(shadow.view(reader)) },
      { view: game.view(reader) },
      'replay',
      NOT_REPLAYED,
    );
  }
}

export function checkInvariant<T extends GameTypes>(
  { game }: Trial<T>,
  invariant: ((position: PositionOf<T>) => unknown) | undefined,
): void {
  if (!invariant) return;
  const position = game.position();
  let problem: string | undefined;
  try {
    if (invariant(position) === false) problem = 'it gave false';
  } catch (error) {
    problem = `it threw ${String(error)}`;
  }
  ensure(problem === undefined, 'invariant', () => `${problem}, at ${show(game.position())}`);
}

export function checkTurn<T extends GameTypes>({ game }: Trial<T>): void {
  const { turn } = game;
  ensure(
    game.legalMoves(turn).length > 0,
    'moves',
    () => `the turn is ${show(turn)}, which is not a seat with a move`,
  );
}

/** The first move that equals an earlier one. */
function firstRepeat<Move>(moves: readonly Move[]): Move | undefined {
  const texts = new Set<string>();
  return moves.find((move) => texts.size === texts.add(canonicalJson(move)).size);
}

export function checkMoves<T extends GameTypes>({ rules, game, shadow, random }: Trial<T>): void {
  for (const seat of seatsOf(game)) {
    const listed = rules.legalMoves(shadow.state, seat);
    ensureJson(listed, 'legalMoves');
    const moves = JSON.parse(JSON.stringify(listed)) as T['move'][];
    ensureSame(
      { legalMoves: moves },
      { legalMoves: game.legalMoves(seat) },
      'replay',
      NOT_REPLAYED,
    );
    const twice = firstRepeat(moves);
    ensure(twice === undefined, 'moves', () => `seat ${seat} has ${show(twice)} listed twice`);
    const tried =
      moves.length > MOST_MOVES_TRIED
        ? Array.from({ length: MOST_MOVES_TRIED }, () => random.pick(moves))
        : moves;
    tried.forEach((move) => {
      const verdict = game.check(seat, move);
      ensure(
        verdict.ok,
        'moves',
        () => `seat ${seat} has ${show(move)} listed, but refused: ${show(verdict)}`,
      );
    });
  }
}

export function checkPosition<T extends GameTypes>({ rules, game, shadow }: Trial<T>): void {
  if (!rules.toPosition || !rules.fromPosition) return;
  const position = rules.toPosition(shadow.state);
  ensureJson(position, 'position');
  const settings = { players: game.players, options: game.options, seed: 0, position };
  const copy = unlessRefused('positions', `its own position ${show(position)}`, () =>
    createGame(rules, settings as never),
  );
  const outline = (of: Game<T>): object => ({
    position: of.position(),
    turn: of.turn,
    result: of.result,
    legalMoves: of.legalMoves(of.turn),
  });
  ensureSame(outline(game), outline(copy), 'positions', 'a game made from the position differs');
}

/** A seat cannot tell a sample from the truth, so both must give it the same answers. */
export function checkSample<T extends GameTypes>({
  rules,
  game,
  shadow,
  random,
  probes,
  pack,
}: Trial<T>): void {
  if (!rules.sample) return;
  const seat = random.pick(seatsWithMoves(game));
  const tried = probes.slice(0, 20).map(() => random.pick(probes));

  function answers(
    state: T['state'],
  ): { legalMoves: readonly unknown[] } & Record<string, unknown> {
    const legalMoves = copyJson(rules.legalMoves(state, seat));
    const refusals = tried.map((move) => {
      try {
        judgeMove(rules, state, seat, legalMoves, move);
        return null;
      } catch (error) {
        return refusalOf(error);
      }
    });
    // The params of a kit game's rule could tell of hidden cards, in a move that no probe happens to make.
    const filledIn = (auditOf(rules)?.refusalsByRules(state, seat) ?? []).filter(
      ({ params }) => params,
    );
    return {
      view: copyJson(rules.view(state, seat)),
      turn: rules.turn(state),
      legalMoves,
      refusals,
      ruleParams: [...new Set(filledIn.map(({ params }) => canonicalJson(params)))].sort(),
    };
  }

  const sample = rules.sample(game.view(seat), { seat, random });
  const [truth, guess] = [answers(shadow.state), answers(sample)];
  const [real, guessed] = [truth, guess].map(({ legalMoves }) => legalMoves.map(canonicalJson)) as [
    string[],
    string[],
  ];
  const [odd] = [...without(real, guessed), ...without(guessed, real)];
  ensure(
    odd === undefined,
    'samples',
    () =>
      `seat ${seat} has the move ${odd} in only one of the real game and a sample. Either the rules look at cards that it cannot see, or the sample is wrong`,
  );
  ensureSame(truth, guess, 'samples', `seat ${seat} can tell a sample from the real game`);
  const cards = codesOf(rules.allCards?.(sample));
  const strays = pack ? [...without(cards, pack), ...without(pack, cards)] : [];
  ensure(
    strays.length === 0,
    'samples',
    () => `a sample gains or loses these cards: ${show(strays)}`,
  );
}

/** The module's quick move for the seat to move, once it has passed; undefined if it has none. */
export function checkedQuickMove<T extends GameTypes>(
  { rules, game, shadow, random }: Trial<T>,
  seat: Seat,
): T['move'] {
  if (rules.randomMove) {
    const move = rules.randomMove(shadow.state, seat, random);
    ensure(
      game.check(seat, move).ok,
      'quick-moves',
      () => `the random move ${show(move)} is refused`,
    );
  }
  if (!rules.quickMove) return undefined;
  const move = rules.quickMove(shadow.state, seat, random);
  const verdict = game.check(seat, move);
  ensure(
    verdict.ok,
    'quick-moves',
    () => `the quick move ${show(move)} is refused: ${show(verdict)}`,
  );
  return move;
}

/** Looks at the module's result, if it has one, before the engine trusts its shape. */
export function checkResult<T extends GameTypes>(
  rules: Rules<T>,
  shadow: Shadow<T>,
  players: number,
): void {
  const outcome = rules.result(shadow.state);
  if (!outcome) return;
  ensureJson(outcome, 'result');
  const { reason, ranking, scores, winners = [] } = outcome;
  const seats = seatsOf({ players });
  const isSound =
    typeof reason === 'string' &&
    [ranking, scores, winners].every(Array.isArray) &&
    ranking.every((group) => Array.isArray(group) && group.length > 0) &&
    sameJson(
      ranking.flat().sort((a, b) => a - b),
      seats,
    ) &&
    scores.length === players &&
    winners.every((seat) => seats.includes(seat));
  ensure(
    isSound,
    'result',
    () =>
      `a result needs a reason, a score for each seat, and each seat in one group of the ranking: ${show(outcome)}`,
  );
}

export function checkReplay<T extends GameTypes>({ rules, game, random }: Trial<T>): void {
  const reader = random.int(game.players);
  const outline = (of: Game<T>): object => ({
    result: of.result,
    view: of.view(reader),
    events: of.events(reader),
  });
  const saved = game.save();
  const loaded = unlessRefused('replay', 'its own save', () =>
    loadGame(rules, JSON.stringify(saved)),
  );
  ensureSame(outline(game), outline(loaded), 'replay', NOT_REPLAYED);

  loaded.undoTo(random.int(saved.moves.length + 1));
  const undone = saved.moves.slice(loaded.moveCount);
  unlessRefused('replay', 'a move after an undo', () =>
    undone.forEach((record) => RunningGame.replay(loaded as RunningGame<T>, record)),
  );
  ensureSame(outline(game), outline(loaded), 'replay', NOT_REPLAYED);
}
