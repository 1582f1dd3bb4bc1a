import * as v from 'valibot';
import { CardGameError, isCardGameError, printable, quote } from '../errors.js';
import type { Game, SavedGame } from './game.js';
import { readFields, readLevel, refuseAt, type Subject } from './input.js';
import type { Rules } from './rules.js';
import { RunningGame, SAVE_FORMAT } from './running-game.js';
import { validate, type Schema } from './schema.js';
import { readStart, requireRules } from './start.js';
import type { GameTypes, Seat } from './types.js';

const MAX_TEXT_LENGTH = 32_000_000;
const MAX_MOVES = 500_000;
const SAVE: Subject = { code: 'invalid-save', name: 'save' };

/**
 * Opens a save, or its JSON text, by replaying every move through the rules.
 *
 * @throws A {@link CardGameError}, `invalid-save`, that names the first fault.
 *
 * @example
 * ```ts
 * import { createGame, loadGame } from 'cardtable';
 * import { idiot } from 'cardtable/idiot';
 *
 * const text = JSON.stringify(createGame(idiot, { players: 3 }).save());
 * loadGame(idiot, text).players; // => 3
 * ```
 */
export function loadGame<T extends GameTypes>(
  rules: Rules<T>,
  saved: NoInfer<SavedGame<T>> | string,
): Game<T> {
  requireRules(rules);
  const { moves, ...header } = readFields(typeof saved === 'string' ? parse(saved) : saved, SAVE);
  const rulesVersion = readHeader(header, rules);
  const records = typeof moves === 'object' ? readLevel(moves, MAX_MOVES) : undefined;
  if (!Array.isArray(records)) {
    refuseAt(SAVE, ['moves'], typeof records === 'string' ? records : 'must be a list');
  }

  const game = asSaveFault('save', () => new RunningGame(readStart(rules, header, rulesVersion)));
  records.forEach((record, index) => {
    const name = `save.moves[${index}]`;
    const { seat, move } = readFields(record, { ...SAVE, name }, ['seat', 'move']);
    asSaveFault(name, () => game.play(seat as Seat, move));
  });
  return game;
}

function parse(text: string): unknown {
  if (text.length > MAX_TEXT_LENGTH)
    refuseAt(SAVE, [], `may have ${MAX_TEXT_LENGTH} characters at most`);
  try {
    // Trimming also takes off a byte-order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    refuseAt(SAVE, [], `is cut off, or is not JSON (${printable((error as Error).message, 100)})`);
  }
}

function headerSchema(): Schema {
  const version = v.custom((n) => Number.isInteger(n) && (n as number) > 0, 'expected 1 or more');
  // Starting the game checks the rest, as it does for a new one.
  const given = v.unknown();
  return v.object({
    format: version,
    game: given,
    rulesVersion: version,
    players: given,
    options: given,
    seed: given,
    position: v.optional(given),
  });
}

/** Checks all but the moves, and gives the version of the rules. */
function readHeader(
  header: Record<string, unknown>,
  rules: { id: string; version?: number },
): number {
  // A newer format may differ in any field, so its number is looked at first.
  refuseIfNewer('format', header.format, SAVE_FORMAT);
  // The schema gets only a stand-in for each object, whose content has not been read yet.
  const outline = Object.entries(header).map(([key, value]) => [
    key,
    Object(value) === value ? {} : value,
  ]);
  validate(headerSchema(), Object.fromEntries(outline), SAVE);
  if (header.game !== rules.id)
    refuseAt(SAVE, [], `is of ${quote(header.game)}, not of "${rules.id}"`);
  refuseIfNewer('rulesVersion', header.rulesVersion, rules.version ?? 1);
  return header.rulesVersion as number;
}

function refuseIfNewer(key: string, version: unknown, newest: number): void {
  if (typeof version !== 'number' || !(version > newest)) return;
  refuseAt(SAVE, [key], `is ${version}, which is too new: this release reads up to ${newest}`);
}

function asSaveFault<Value>(place: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    if (!isCardGameError(error)) throw error;
    throw new CardGameError('invalid-save', `${place} is refused: ${error.message}`);
  }
}
