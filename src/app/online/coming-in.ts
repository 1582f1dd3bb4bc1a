// The ways into a table. Each gives a client whose seat and witness the browser keeps from then on.
import { isCardGameError } from '../../index.js';
import {
  joinTable,
  type JoinSettings,
  type RoomClient,
  type Witness,
} from '../../online/client/index.js';
import { LONGEST_TOKEN, SHORTEST_TOKEN } from '../../online/deal/schemas.js';
import { requireWitness } from '../../online/deal/verify-deal.js';
import { freshSeed } from '../../random/seed.js';
import type { App } from '../context.js';
import { forgetSeat, keepSeat, keptSeat, lastName } from '../storage/seats.js';
import { codeOf } from './problems.js';

export const serverOf = ({ settings }: App): string => settings.server as string;

/** A witness that is damaged costs the check of one deal, and not the seat. */
function ifSound(witness: unknown): Witness | undefined {
  try {
    requireWitness(witness);
    return witness as Witness;
  } catch {
    return undefined;
  }
}

/** Keeps the seat, and the witness whenever it changes. */
function follow(app: App, id: string, client: RoomClient, token: string): void {
  let kept: Witness | null | undefined;
  let hasWarned = false;
  function keep(): void {
    const { witness, table } = client;
    if (witness === kept || table.seat === null) return;
    kept = witness;
    // An idle tab must not replace what another has recorded of a later game.
    const stored = keptSeat(id)?.token === token ? ifSound(keptSeat(id)?.witness) : undefined;
    const latest = witness && witness.number >= (stored?.number ?? 0) ? witness : stored;
    if (keepSeat(id, { token, server: serverOf(app), witness: latest }) || hasWarned) return;
    hasWarned = true;
    app.notify({ text: app.say('seatNotKept') });
  }
  client.subscribe(keep);
  keep();
}

async function join(app: App, id: string, how: JoinSettings): Promise<RoomClient> {
  const before = keptSeat(id);
  const token = how.token ?? before?.token ?? freshSeed();
  const witness = token === before?.token ? ifSound(before.witness) : undefined;
  // A new token is kept before it is sent, so that a reload cannot lose the seat.
  const keepsAhead = !before && !how.resume && !how.watch;
  if (keepsAhead) keepSeat(id, { token, server: serverOf(app) });
  try {
    const client = await joinTable(serverOf(app), id, {
      name: lastName() || undefined,
      witness,
      ...how,
      token,
    });
    follow(app, id, client, token);
    return client;
  } catch (error) {
    // Unless the answer was lost on its way, this token has no seat.
    if (keepsAhead && codeOf(error) !== 'unavailable') forgetSeat(id);
    forgetIfDeleted(app, id, error);
    throw error;
  }
}

/** Another app on the same site may keep seats at another server, and a server may lack a game only for a while. */
export function forgetIfDeleted(app: App, id: string, error: unknown): void {
  const isDeleted =
    isCardGameError(error) && error.code === 'unknown-table' && error.reason === undefined;
  if (isDeleted && keptSeat(id)?.server === serverOf(app)) forgetSeat(id);
}

/** Null if the player has no seat there. On a site with a login, they may have one that this browser has never seen. */
export async function comeBack(app: App, id: string): Promise<RoomClient | null> {
  const kept = keptSeat(id);
  const takesSeat = kept?.isNew === true;
  try {
    return await join(app, id, takesSeat ? {} : { resume: true });
  } catch (error) {
    if (isCardGameError(error) && (error.reason === 'resume' || error.code === 'table-full'))
      return null;
    throw error;
  }
}

export const watch = (app: App, id: string): Promise<RoomClient> => join(app, id, { watch: true });

export const takeFreeSeat = (app: App, id: string, seat: number): Promise<RoomClient> =>
  join(app, id, { seat });

/** Only somebody who is at the table can have a bot make way. */
export async function takeBotSeat(app: App, id: string, seat: number): Promise<RoomClient> {
  const client = await watch(app, id);
  await client.sit(seat).catch((error) => (client.close(), Promise.reject(error)));
  return client;
}

/** A page of 0.2.0 gave out the token itself as the code. No code of today's is as long as a token. */
export function enterCode(app: App, id: string, code: string): Promise<RoomClient> {
  const isToken =
    /^\S+$/.test(code) && code.length >= SHORTEST_TOKEN && code.length <= LONGEST_TOKEN;
  return join(
    app,
    id,
    isToken ? { token: code, resume: true } : { handOver: code.slice(0, SHORTEST_TOKEN) },
  );
}
