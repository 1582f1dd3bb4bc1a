import { Client } from '@colyseus/sdk';
import { createRandom } from 'cardtable';
import { joinTable, openTable, verifyDeal } from 'cardtable/client';
import { expect, onTestFinished } from 'vitest';
import { findOffering } from '../../support/offerings.js';

export async function join(url, id, settings) {
  const client = await joinTable(url, id, settings);
  onTestFinished(client.close);
  return client;
}

export async function post(url, body, headers) {
  const response = await fetch(url, { method: 'POST', body, headers });
  return { status: response.status, ...(await response.json().catch(() => ({}))) };
}

/** A connection that speaks the protocol itself. */
export async function rawRoom(url, id) {
  const room = await new Client(url).consumeSeatReservation(await post(`${url}/tables/${id}/join`));
  room.reconnection.enabled = false;
  onTestFinished(() => room.connection.close());
  const messages = [];
  room.onMessage(0, (text) => messages.push(JSON.parse(text)));
  return { room, messages, send: (request) => room.send(0, JSON.stringify(request)) };
}

/** Resolves once the client passes the test. */
export const until = (client, test) =>
  new Promise((resolve) => {
    const check = () => test(client) && (stop(), resolve(client));
    const stop = client.subscribe(check);
    check();
  });

export const isDealt = ({ snapshot }) => snapshot.view !== null;

/** Opens a table, and fills its people's seats. `urls` is one for all, or one for each. */
export async function sitDown(urls, table) {
  const [url, ...others] = [urls].flat();
  const id = await openTable(url, table);
  const clients = [];
  for (let seat = 0; seat < table.players - (table.bots ?? 0); seat++)
    clients.push(await join(others[seat - 1] ?? url, id, { name: `Player ${seat}` }));
  await Promise.all(clients.map((client) => until(client, isDealt)));
  return { id, clients };
}

export const mover = (clients) => clients.find(({ snapshot }) => snapshot.turn === snapshot.seat);

export const playFirst = (client) => client.play(client.snapshot.legalMoves[0]);

/** Plays the client's seat until the game ends or `isDone`, and gives the moves that were acknowledged. */
export async function playOn(client, { isDone = () => false, pause, bot } = {}) {
  const quickBot = bot ?? findOffering(client.table.game).quickBot;
  const random = createRandom(client.table.seat);
  const made = [];
  const hasEnded = () => client.snapshot.result || client.status === 'closed' || isDone(client);
  for (;;) {
    await until(client, ({ snapshot }) => hasEnded() || snapshot.legalMoves.length > 0);
    if (client.error && client.status === 'closed') throw client.error;
    if (hasEnded()) return made;
    const { snapshot } = client;
    const move = quickBot({ ...snapshot, random });
    if (pause) await pause();
    const verdict = await client.play(move, snapshot.revision);
    if (verdict.ok) made.push(move);
    // In Cheat, another's challenge can end the wait and make it this seat's turn.
    else if (client.table.game !== 'cheat') expect(verdict.code).toBe('stale');
  }
}

/** Each seat's acknowledged moves are in the proof once each, in order, and it has no others. */
export function expectNothingLost(clients, madeBySeat) {
  clients.forEach(({ proof, witness, table }, seat) => {
    const stored = proof.save.moves.filter((record) => record.seat === seat);
    expect(stored.map(({ move }) => move)).toEqual(madeBySeat[seat]);
    expect(verifyDeal(findOffering(table.game).rules, proof, witness)).toEqual({ ok: true });
  });
}

export const refusal = (code, reason) =>
  expect.objectContaining({ code, ...(reason && { reason }) });
