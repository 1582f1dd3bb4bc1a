import { requireWitness } from '../../online/deal/verify-deal.js';
import { joinTable, type OnlineClient, type Witness } from '../../online/client/index.js';
import type { App } from '../context.js';
import { codeOf } from './problems.js';
import { forgetSeat, keepSeat, keptSeat, type KeptSeat } from './seats.js';

/** A witness that is damaged costs the check of one deal, and not the seat. */
function ifSound(witness: Witness | null | undefined): Witness | undefined {
  try {
    if (witness) requireWitness(witness);
    return witness ?? undefined;
  } catch {
    return undefined;
  }
}

/** Joins a table, and keeps the seat and its witness in the browser from then on. */
export async function takeSeat(app: App, id: string, seat: KeptSeat): Promise<OnlineClient> {
  const before = keptSeat(id);
  let hasWarned = false;
  function keep(witness: Witness | null | undefined): void {
    if (keepSeat(id, { ...seat, witness }) || hasWarned) return;
    hasWarned = true;
    app.notify({ text: app.say('seatNotKept') });
  }
  // The token is kept before it is sent, so that a reload cannot lose the seat.
  keep(seat.witness);
  try {
    const server = app.settings.server as string;
    const client = await joinTable(server, id, { ...seat, witness: ifSound(seat.witness) });
    client.subscribe(() => keep(client.witness));
    keep(client.witness);
    return client;
  } catch (error) {
    // Unless the answer was lost on its way, this token has no seat that it did not have before.
    if (before) keepSeat(id, before);
    else if (codeOf(error) !== 'unavailable') forgetSeat(id);
    throw error;
  }
}
