import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { SETTINGS, readFields, readJson, refuseAt } from '../../engine/input/read.js';
import { validate } from '../../engine/input/schema.js';
import { quote, requireInteger } from '../../errors.js';
import { isCardGameError } from '../../index.js';
import { freshSeed } from '../../random/seed.js';
import type { OpenSettings } from '../client/open-table.js';
import { hashOf } from '../deal/evidence.js';
import { tokenSchema } from '../deal/schemas.js';
import { startOf } from './games.js';
import { requireWithin } from './limits.js';
import { rulesFailed, storeFailed } from './problems.js';
import type { Settings } from './settings.js';
import { LOG_FORMAT, type Opening } from './table/entries.js';
import type { Context } from './table/live-table.js';

const A_DAY = 24 * 60 * 60;

const schemaOfOpenSettings = (): v.GenericSchema =>
  v.object({
    game: v.string(),
    players: v.optional(v.number()),
    bots: v.optional(v.number()),
    options: v.optional(v.looseObject({})),
    turnSeconds: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(A_DAY))),
    proof: v.optional(v.boolean()),
    token: v.optional(tokenSchema()),
  });

function openingOf(body: unknown, { games, onError }: Settings): Opening {
  const fields = readFields(readJson(body, SETTINGS), SETTINGS);
  validate(schemaOfOpenSettings(), fields, SETTINGS);
  const {
    game,
    players,
    bots = 0,
    options,
    turnSeconds = null,
    proof = true,
    token,
  } = fields as unknown as OpenSettings;
  const rules = games.get(game)?.rules;
  if (!rules)
    refuseAt(
      SETTINGS,
      ['game'],
      `cannot be ${quote(game)}: this server has ${[...games.keys()].join(', ')}`,
    );
  try {
    const start = startOf(rules, players, { ...options });
    requireInteger('bots', bots, 0, start.players - 1);
    const opener = token === undefined ? null : hashOf(token);
    return {
      type: 'open',
      format: LOG_FORMAT,
      start,
      bots,
      turnSeconds,
      proof,
      opener,
      secret: freshSeed(),
    };
  } catch (error) {
    if (isCardGameError(error) && error.code === 'invalid-options') throw error;
    onError(error);
    throw rulesFailed();
  }
}

/** Gives the function that stores a new table and resolves to its id. */
export function tableOpener({
  settings,
  store,
  onStoreError,
}: Context): (body: unknown, address: string) => Promise<string> {
  const failed = storeFailed(onStoreError);
  // Tables that are on their way to the store count against the limits too.
  const coming: string[] = [];

  return async (body, address) => {
    const entry = JSON.stringify(openingOf(body, settings));
    const openedBy = hashOf(address);
    coming.push(openedBy);
    const ahead = [...coming];
    try {
      const { all, own } = await store.countTables(openedBy).catch(failed);
      requireWithin(settings.limits, 'tables', all + ahead.length);
      requireWithin(
        settings.limits,
        'tablesPerAddress',
        own + ahead.filter((other) => other === openedBy).length,
      );
      const tableId = randomBytes(10).toString('hex');
      await store.append({ tableId, n: 0, entry, isFinished: false, openedBy }).catch(failed);
      return tableId;
    } finally {
      coming.splice(coming.indexOf(openedBy), 1);
    }
  };
}
