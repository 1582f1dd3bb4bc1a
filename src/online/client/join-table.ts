import * as v from 'valibot';
import { SETTINGS, readSettings, refuseAt } from '../../engine/input/read.js';
import { copyJson } from '../../engine/json.js';
import type { CanReact, GameTypes, Rules } from '../../index.js';
import { freshSeed } from '../../random/seed.js';
import { hashOf, type Witness } from '../deal/evidence.js';
import { tokenSchema } from '../deal/schemas.js';
import { requireWitness } from '../deal/verify-deal.js';
import { importFor } from '../peers.js';
import { PROTOCOL } from '../protocol.js';
import { openLink } from './link.js';
import type { OnlineClient } from './online-client.js';
import { readUrl } from './post.js';
import { RemoteClient } from './remote-client.js';

/** Settings for {@link joinTable}. */
export interface JoinSettings<T extends GameTypes = GameTypes> {
  /** What the others see. It is kept from the time that the seat is taken. By default, an animal's. */
  name?: string;
  /** A secret of 16 to 200 characters, which gets the same seat back. By default, a new one is made. */
  token?: string | null;
  /** With true, takes no seat. */
  watch?: boolean;
  /** The `witness` of an earlier client with this table and token, so that the deal can still be checked after a reload. */
  witness?: Witness | null;
  /** The table's game, which gives the client its types. */
  rules?: Rules<T>;
}

/** A bundler lets a package be missing only if its import is in a `try`. An app with no server does not install this one. */
async function importSdk(): Promise<typeof import('@colyseus/sdk')> {
  try {
    return await import('@colyseus/sdk');
  } catch (error) {
    return Promise.reject(error);
  }
}

/**
 * Takes the next free seat at a table, or the one that `token` has, or watches. From then on the client reconnects by
 * itself until it is closed.
 *
 * @throws A `CardGameError`: `unknown-table`, `table-full`, `damaged-table`, `invalid-options`, `not-allowed`,
 * `limit-reached`, `unavailable` or `missing-package`.
 */
export async function joinTable<T extends GameTypes = GameTypes>(
  url: string,
  id: string,
  settings: JoinSettings<T> = {},
): Promise<OnlineClient<T> & CanReact> {
  const {
    name,
    watch = false,
    witness,
    rules,
    token = watch ? undefined : freshSeed(),
  } = readSettings(settings, ['name', 'token', 'watch', 'witness', 'rules']);
  const server = readUrl(url);
  if (typeof id !== 'string' || !/^\w/.test(id))
    refuseAt(SETTINGS, ['id'], 'must be one that openTable gave');
  if (typeof watch !== 'boolean') refuseAt(SETTINGS, ['watch'], 'must be true or false');
  if (name !== undefined && typeof name !== 'string') refuseAt(SETTINGS, ['name'], 'must be text');
  if (!watch && !v.is(tokenSchema(), token))
    refuseAt(SETTINGS, ['token'], 'must be a text of 16 to 200 characters');
  const holder = hashOf(`${id}:${token}`);
  if (witness && !watch) requireWitness(witness);
  if (witness && !watch && witness.holder !== holder)
    refuseAt(SETTINGS, ['witness'], 'is of another table, or of another token');

  const sdk = await importFor('cardtable/client', importSdk());
  const player = watch ? {} : { token: token ?? undefined, name };
  const client = new RemoteClient(
    (events) => openLink(sdk, server, id, events),
    { type: 'hello', protocol: PROTOCOL, game: rules?.id, ...player },
    holder,
    watch ? undefined : copyJson(witness ?? undefined),
  );
  await client.arrived;
  return client as unknown as OnlineClient<T> & CanReact;
}
