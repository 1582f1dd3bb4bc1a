// The error that `checkRules` throws, with all that is needed to see the fault again.
import type { SavedGame } from '../engine/game.js';
import { RunningGame } from '../engine/running-game.js';
import { writeSave } from '../engine/saves/write-save.js';
import type { Start } from '../engine/start.js';
import type { GameTypes, MoveRecord } from '../engine/types.js';
import { Breach, show } from './breach.js';
import { HookError } from './named-hooks.js';

/** The game up to the fault. If its last move is the one that throws, the save stops before that, so that it loads. */
function saveOf<T extends GameTypes>(
  start: Start<T>,
  moves: MoveRecord<T['move']>[],
): SavedGame<T> | undefined {
  let game: RunningGame<T> | undefined;
  try {
    game = new RunningGame(start);
    for (const { seat, move } of moves) game.play(seat, move);
  } catch {
    // This is the fault again.
  }
  try {
    return game?.save() ?? writeSave(start, []);
  } catch {
    // A move that is no JSON cannot be saved, and the report says so.
    return undefined;
  }
}

export function faultReport<T extends GameTypes>(
  error: unknown,
  start: Start<T>,
  moves: MoveRecord<T['move']>[],
): Error {
  const { rules, players, options, seed } = start;
  const check = error instanceof Breach ? error.check : undefined;
  const cause = error instanceof HookError ? error.cause : error;
  const thrown = error instanceof HookError ? error.message : `threw ${error}`;
  const problem = error instanceof Breach ? `fails the check "${check}": ${error.message}` : thrown;
  const lastMoves = moves.slice(-200);
  const lines = [
    `${rules.id} ${problem}`,
    `Settings: ${show({ players, seed, options })}`,
    `Moves${moves.length > lastMoves.length ? ` (the last 200 of ${moves.length})` : ''}: ${show(lastMoves)}`,
  ];
  return Object.assign(new Error(lines.join('\n'), check ? {} : { cause }), {
    check,
    seed,
    moves,
    save: saveOf(start, moves),
  });
}
