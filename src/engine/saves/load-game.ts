import { CardGameError, isCardGameError, messageOf, quote } from '../../errors.js';
import type { LiveGame, SavedGame } from '../game.js';
import { mustBe, numberIn } from '../input/phrases.js';
import { readFields, readLevel, refuseAt } from '../input/read.js';
import type { Rules } from '../rules.js';
import { RunningGame } from '../running-game.js';
import { readStart, requireRules } from '../start.js';
import type { GameTypes, Seat } from '../types.js';
import { MAX_MOVES, SAVE, SAVE_FORMAT } from './limits.js';
import { decodeSave } from './save-text.js';
import { loadOptions } from './saved-options.js';

const REQUIRED_FIELDS = ['format', 'game', 'rulesVersion', 'players', 'options', 'seed', 'moves'];
const OPTIONAL_FIELDS = ['givenOptions', 'position'];

/**
 * Opens a save by replaying every move through the rules. It takes the object, its JSON text, or
 * that text as bytes of UTF-8.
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
  saved: NoInfer<SavedGame<T>> | string | Uint8Array | ArrayBuffer,
): LiveGame<T> {
  requireRules(rules);
  const fields = readFields(decodeSave(saved), SAVE);
  checkHeader(fields, rules);
  const records = typeof fields.moves === 'object' ? readLevel(fields.moves, MAX_MOVES) : undefined;
  if (!Array.isArray(records)) {
    refuseAt(SAVE, ['moves'], typeof records === 'string' ? records : 'must be a list');
  }

  const game = asSaveFault('save', () => {
    const start = readStart(
      rules,
      fields,
      fields.rulesVersion as number,
      (optionRules, players, options) =>
        loadOptions(optionRules, players, options, fields.givenOptions as string | undefined),
    );
    return new RunningGame(start);
  });
  records.forEach((record, index) => replayRecord(game, record, `save.moves[${index}]`));
  return game;
}

/** Checks the fields that starting the game and replaying its moves do not. */
function checkHeader(
  fields: Record<string, unknown>,
  rules: { id: string; version?: number },
): void {
  // A newer format may differ in any field, so its number is looked at first.
  checkVersion('format', fields.format, SAVE_FORMAT);
  for (const key of REQUIRED_FIELDS) if (!(key in fields)) refuseAt(SAVE, [key], 'is missing');
  readFields(fields, SAVE, [...REQUIRED_FIELDS, ...OPTIONAL_FIELDS]);
  if (fields.game !== rules.id) {
    refuseAt(SAVE, [], `is of ${quote(fields.game)}, not of "${rules.id}"`);
  }
  checkVersion('rulesVersion', fields.rulesVersion, rules.version ?? 1);
  if (typeof (fields.givenOptions ?? '') !== 'string')
    refuseAt(SAVE, ['givenOptions'], 'must be text');
}

function checkVersion(key: string, version: unknown, newest: number): void {
  if (version === undefined) refuseAt(SAVE, [key], 'is missing');
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    refuseAt(SAVE, [key], mustBe(numberIn({ isWhole: true, min: 1 }), version));
  }
  if (version > newest) {
    refuseAt(SAVE, [key], `is ${version}, which is too new: this release reads up to ${newest}`);
  }
}

function replayRecord<T extends GameTypes>(
  game: RunningGame<T>,
  record: unknown,
  name: string,
): void {
  const subject = { ...SAVE, name };
  // Null can be a move, so here an absent field counts as null.
  const { seat, move = null, given } = readFields(record, subject, ['seat', 'move', 'given']);
  asSaveFault(name, () => RunningGame.replay(game, { seat: seat as Seat, move, given }));
}

function asSaveFault<Value>(place: string, action: () => Value): Value {
  try {
    return action();
  } catch (cause) {
    const problem = isCardGameError(cause) ? cause.message : `the rules threw: ${messageOf(cause)}`;
    const message = problem.startsWith('save') ? problem : `${place} is refused: ${problem}`;
    throw new CardGameError('invalid-save', message, undefined, { cause });
  }
}
