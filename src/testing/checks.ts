import { createGame } from '../engine/create-game.js';
import type { Game } from '../engine/game.js';
import { copyJson, sameJson } from '../engine/json.js';
import { loadGame } from '../engine/load-game.js';
import type { Rules } from '../engine/rules.js';
import type { GameTypes, Seat } from '../engine/types.js';
import { isCardGameError } from '../errors.js';
import type { Random } from '../random/random.js';
import { Breach, ensure, ensureJson, ensureSame, show, type CheckName } from './breach.js';
import type { Shadow } from './shadow.js';

/** One game under test. */
export interface Trial<T extends GameTypes> {
  rules: Rules<T>;
  game: Game<T>;
  shadow: Shadow<T>;
  random: Random;
}

const NOT_REPLAYED =
  'the same seed and moves gave another game, so a hook uses chance or memory of its own';

export const seatsOf = ({ players }: { players: number }): Seat[] => [...Array(players).keys()];

function unlessRefused<Value>(check: CheckName, what: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw isCardGameError(error)
      ? new Breach(check, `${what} is refused: ${error.message}`)
      : error;
  }
}

export function checkViews<T extends GameTypes>({ game, shadow, random }: Trial<T>): void {
  for (const reader of new Set([null, game.turn, random.int(game.players)])) {
    ensureSame(copyJson(shadow.view(reader)), game.view(reader), 'replay', NOT_REPLAYED);
  }
}

export function checkTurn<T extends GameTypes>({ game }: Trial<T>): void {
  const { turn } = game;
  ensure(
    game.legalMoves(turn).length > 0,
    'moves',
    () => `the turn is ${show(turn)}, which is not a seat with a move`,
  );
}

export function checkMoves<T extends GameTypes>({ rules, game, shadow }: Trial<T>): void {
  for (const seat of seatsOf(game)) {
    const listed = rules.legalMoves(shadow.state, seat);
    ensureJson(listed, 'legalMoves');
    const moves = JSON.parse(JSON.stringify(listed)) as T['move'][];
    ensureSame(moves, game.legalMoves(seat), 'replay', NOT_REPLAYED);
    moves.forEach((move, index) => {
      const isFirst = moves.findIndex((other) => sameJson(other, move)) === index;
      ensure(isFirst, 'moves', () => `seat ${seat} has ${show(move)} listed twice`);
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
  const outline = (of: Game<T>): unknown => [
    of.position(),
    of.turn,
    of.result,
    of.legalMoves(of.turn),
  ];
  ensureSame(outline(game), outline(copy), 'positions', 'a game made from the position differs');
}

/** A seat cannot tell a sample from the truth, so both must give it the same answers. */
export function checkSample<T extends GameTypes>(
  { rules, game, shadow, random }: Trial<T>,
  probes: readonly T['move'][],
): void {
  const seat = game.turn;
  if (!rules.sample || seat === null) return;
  const answers = (state: T['state']): unknown =>
    copyJson({
      view: rules.view(state, seat),
      turn: rules.turn(state),
      legalMoves: rules.legalMoves(state, seat),
      refusals: rules.moveSchema
        ? probes.map((move) => rules.check?.(state, seat, move) ?? null)
        : [],
    });
  const sample = rules.sample(game.view(seat), { seat, random });
  ensureSame(
    answers(shadow.state),
    answers(sample),
    'samples',
    `seat ${seat} can tell a sample from the real game`,
  );
}

/** The module's quick move for the seat to move, once it has passed; undefined if it has none. */
export function checkedQuickMove<T extends GameTypes>(
  { rules, game, shadow, random }: Trial<T>,
  seat: Seat,
): T['move'] {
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

export function checkResult<T extends GameTypes>({ rules, game, shadow }: Trial<T>): void {
  const outcome = rules.result(shadow.state);
  ensure(outcome, 'replay', () => NOT_REPLAYED);
  ensureJson(outcome, 'result');
  const { reason, ranking, scores, winners = [] } = outcome;
  const seats = seatsOf(game);
  const isSound =
    typeof reason === 'string' &&
    ranking.every((group) => group.length > 0) &&
    sameJson(
      ranking.flat().sort((a, b) => a - b),
      seats,
    ) &&
    scores.length === seats.length &&
    winners.every((seat) => seats.includes(seat));
  ensure(
    isSound,
    'result',
    () => `a result must give a reason, and rank and score each seat once: ${show(outcome)}`,
  );
}

export function checkReplay<T extends GameTypes>({ rules, game, random }: Trial<T>): void {
  const reader = random.int(game.players);
  const outline = (of: Game<T>): unknown => [of.result, of.view(reader), of.events(reader)];
  const saved = game.save();
  const loaded = unlessRefused('replay', 'its own save', () =>
    loadGame(rules, JSON.stringify(saved)),
  );
  ensureSame(outline(game), outline(loaded), 'replay', NOT_REPLAYED);

  const undone = saved.moves.slice(random.int(saved.moves.length + 1));
  undone.forEach(() => loaded.undo());
  unlessRefused('replay', 'a move after an undo', () =>
    undone.forEach(({ seat, move }) => loaded.play(seat, move)),
  );
  ensureSame(outline(game), outline(loaded), 'replay', NOT_REPLAYED);
}
