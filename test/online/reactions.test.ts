import { setTimeout as sleep } from 'node:timers/promises';
import { openTable, verifyDeal } from 'cardtable/client';
import { expect, it, vi } from 'vitest';
import { snap } from '../support/snap.js';
import { join, rawRoom, refusal, sitDown, until } from './support/players.js';
import { entriesOf, freePort, newStore, serve, wireTo } from './support/servers.js';

const TABLE = { game: 'snap', players: 3, bots: 1 };
const isWaitedFor = ({ snapshot }) => snapshot.reactionDeadline !== undefined;
const hasBotMoved = ({ snapshot }) => snapshot.moveCount === 2;

/** Seat 0 has turned up `a`, and seat 1 may snap before the bot goes on. */
async function chance(settings) {
  const server = await serve({ games: [snap], reactionSeconds: 60, ...settings });
  const wire = await wireTo(server.port);
  const { id, clients } = await sitDown([wire.url, server.url], TABLE);
  const [dealer, client] = clients;
  await dealer.play('a');
  await until(client, ({ snapshot }) => snapshot.moveCount > 0);
  return { ...server, id, wire, dealer, client };
}

it('has bots wait, tells only the seat, and neither stores nor witnesses the wait', async () => {
  const { id, store, errors, wire, dealer, client } = await chance();
  const { reactionDeadline, revision } = client.snapshot;
  expect((reactionDeadline - Date.now()) / 60_000).toBeCloseTo(1, 1);
  const [{ witness }, entries, heard] = [client, entriesOf(store, id), vi.fn()];
  dealer.subscribe(heard);

  await sleep(300);
  client.hold();
  await until(client, ({ snapshot }) => snapshot.reactionDeadline !== reactionDeadline);
  expect(client.snapshot.reactionDeadline).toBeGreaterThan(reactionDeadline);
  expect([client.snapshot.revision, client.witness]).toEqual([revision, witness]);
  expect([entriesOf(store, id), heard.mock.calls]).toEqual([entries, []]);

  client.decline();
  await Promise.all([dealer, client].map((each) => until(each, hasBotMoved)));
  expect(client.snapshot).not.toHaveProperty('reactionDeadline');
  await dealer.play('end');
  await until(client, ({ proof }) => proof);
  expect(verifyDeal(snap, client.proof, client.witness)).toEqual({ ok: true });
  expect(wire.received).toContain('legalMoves');
  expect(wire.received).not.toContain('reactionLeft');
  expect(errors).toEqual([]);
});

it('takes the deadline away when the time is up, though no move follows', async () => {
  const { client } = await chance({ reactionSeconds: 0.3, pace: 60_000 });
  expect(isWaitedFor(client)).toBe(true);
  await until(client, () => !isWaitedFor(client));
  expect(client.snapshot.legalMoves).toEqual(['snap a']);
});

it('waits for a seat until its last device has left', async () => {
  const { url, id, dealer, client } = await chance();
  const phone = await join(url, id, { token: client.token });
  client.close();
  await sleep(200);
  expect([isWaitedFor(phone), dealer.snapshot.moveCount]).toEqual([true, 1]);
  phone.close();
  await until(dealer, hasBotMoved);
});

it('gives the time anew after a restart', async () => {
  const place = { store: newStore(), port: await freePort() };
  const { close, dealer, client } = await chance(place);
  dealer.close();
  await close();
  await until(client, ({ status }) => status === 'reconnecting');
  expect(isWaitedFor(client)).toBe(false);
  await serve({ games: [snap], reactionSeconds: 60, ...place });
  await until(client, isWaitedFor);
  expect(await client.play('snap a')).toEqual({ ok: true });
});

it('lets a page hold with every move of a finger, and still move', async () => {
  const { client } = await chance({ limits: { messagesPerSecond: 10 } });
  const statuses = new Set();
  client.subscribe(() => statuses.add(client.status));
  for (let holds = 0; holds < 500; holds++) client.hold();
  expect(await client.play('snap a')).toEqual({ ok: true });
  expect([...statuses]).toEqual(['connected']);
});

it('takes no hold or decline that is late, malformed, too fast or of another seat', async () => {
  const { url, id, client } = await chance({ limits: { messagesPerSecond: 8 } });
  const { snapshot } = client;
  const { revision } = snapshot;
  async function repliesTo(token, requests) {
    const { messages, send } = await rawRoom(url, id);
    send({ id: 1, type: 'hello', protocol: 2, token });
    await vi.waitFor(() => expect(messages).toHaveLength(1));
    for (const request of requests) send({ id: 2, ...request });
    const replies = () => messages.slice(1).flatMap(({ reply }) => reply ?? []);
    await vi.waitFor(() => expect(replies()).toHaveLength(requests.length));
    return replies();
  }
  const mistakes = [
    { type: 'decline', revision: revision - 1 },
    { type: 'decline' },
    { type: 'hold', revision: 'now' },
  ];
  expect(await repliesTo(client.token, mistakes)).toEqual(
    ['stale', 'bad-message', 'bad-message'].map((code) => refusal(code)),
  );
  const watched = await repliesTo(undefined, Array(20).fill({ type: 'decline', revision }));
  expect(watched).toContainEqual(refusal('limit-reached', 'messagesPerSecond'));
  expect(client.snapshot).toMatchObject({ revision, reactionDeadline: snapshot.reactionDeadline });
});

it('has a clock make no move that gives up', async () => {
  const rules = { ...snap, isLastResort: (move) => move === 'end' };
  const { url } = await serve({ games: [{ rules, bot: () => 'end' }] });
  const { clients } = await sitDown(url, { game: 'snap', players: 2, turnSeconds: 1 });
  const { snapshot } = await until(clients[0], (client) => client.snapshot.moveCount > 0);
  expect(snapshot.result).toBeNull();
});

it('does nothing before the deal', async () => {
  const { url } = await serve({ games: [snap], reactionSeconds: 3 });
  const client = await join(url, await openTable(url, TABLE));
  client.hold();
  client.decline();
  await client.start();
  expect(await client.play('none')).toEqual({ ok: true });
});

it.each([-1, 61, '3'])('refuses %s as reactionSeconds', async (reactionSeconds) => {
  await expect(serve({ reactionSeconds })).rejects.toMatchObject({
    code: 'invalid-options',
    message: expect.stringContaining('reactionSeconds'),
  });
});
