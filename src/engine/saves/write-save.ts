import type { SavedGame } from '../game.js';
import { optionRulesOf, type Options } from '../input/options.js';
import { readJson, refuseAt } from '../input/read.js';
import { sameJson } from '../json.js';
import type { Start } from '../start.js';
import type { GameTypes } from '../types.js';
import { MAX_MOVES, SAVE, SAVE_FORMAT, requireTextWithinLimits } from './limits.js';
import { givenOptionsOf } from './saved-options.js';

/** A game as a save that shares nothing with it. Throws `invalid-save` if it could not be loaded. */
export function writeSave<T extends GameTypes>(
  { rules, rulesVersion, players, options, seed, position }: Start<T>,
  moves: SavedGame<T>['moves'],
): SavedGame<T> {
  if (moves.length > MAX_MOVES) refuseAt(SAVE, [], `may have ${MAX_MOVES} moves at most`);
  const optionRules = optionRulesOf(rules);
  // A module's own values have not been checked yet, and may be too large or not JSON at all.
  moves.forEach(({ move }, index) =>
    readJson(move, { ...SAVE, name: `save.moves[${index}].move` }),
  );
  for (const [key, value] of Object.entries(options as Options)) {
    // JSON turns a default of Infinity into null, which loads as that default again.
    const isDefault = sameJson(value, optionRules.defaults[key]);
    if (!isDefault) readJson(value, { ...SAVE, name: `save.options.${key}` });
  }

  const text = JSON.stringify({
    format: SAVE_FORMAT,
    game: rules.id,
    rulesVersion,
    players,
    options,
    givenOptions: givenOptionsOf(optionRules, players, options as Options),
    seed,
    position,
    moves,
  });
  requireTextWithinLimits(text);
  return JSON.parse(text) as SavedGame<T>;
}
