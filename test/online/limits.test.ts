import { once } from 'node:events';
import { createRandom } from 'cardtable';
import { joinTable, openTable } from 'cardtable/client';
import { defineGame, shared } from 'cardtable/kit';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Allowance } from '../../src/online/server/allowance.js';
import { Gate } from '../../src/online/server/http/gate.js';
import { join, playFirst, post, rawRoom, refusal, sitDown, until } from './support/players.js';
import { serve } from './support/servers.js';

const limit = (name) => refusal('limit-reached', name);
const CLEAVER = { game: 'cleaver', players: 2 };

async function rawSocket(url, id, options) {
  const { processId, roomId, sessionId } = await post(`${url}/tables/${id}/join`);
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}/${processId}/${roomId}?sessionId=${sessionId}`,
    options,
  );
  onTestFinished(() => socket.on('error', () => {}).terminate());
  return socket;
}

describe('Origin', () => {
  it.each([
    [undefined, 'http://localhost:5173', 'https://elsewhere.example'],
    [['https://cards.example'], 'https://cards.example', 'http://localhost:5173'],
  ])('under %j admits %s and not %s', async (origins, good, bad) => {
    const { url } = await serve({ origins });
    const open = (origin) => post(`${url}/tables`, JSON.stringify(CLEAVER), { origin });
    const { id } = await open(good);
    expect(await open(bad)).toMatchObject({ status: 403, code: 'not-allowed' });
    expect(await post(`${url}/tables/${id}/join`, '', { origin: bad })).toMatchObject({
      code: 'not-allowed',
    });
    await once(await rawSocket(url, id, { origin: good }), 'open');
    await expect(once(await rawSocket(url, id, { origin: bad }), 'open')).rejects.toThrow('401');
  });

  // A test listens only on loopback, so this asks the gate itself.
  it('on a public address admits only pages of the host that was asked', () => {
    const gate = new Gate({ host: '0.0.0.0', proxies: 0, limits: { requestsPerMinute: 60 } });
    const from = (origin) => () =>
      gate.checkRequest({ headers: { origin, host: 'cards.example' }, socket: {} });
    expect(from('https://cards.example')).not.toThrow();
    for (const origin of [
      'https://elsewhere.example',
      'https://cards.example:8080',
      'http://localhost',
      'null',
    ])
      expect(from(origin)).toThrow(expect.objectContaining({ code: 'not-allowed' }));
  });
});

it.each(['tables', 'tablesPerAddress', 'requestsPerMinute'])(
  'limits %s, even when they come together',
  async (name) => {
    const { url } = await serve({ limits: { [name]: 3 } });
    for (let made = 0; made < 2; made++) await openTable(url, CLEAVER);
    const outcomes = await Promise.allSettled(
      Array.from({ length: 6 }, () => openTable(url, CLEAVER)),
    );
    expect(outcomes.flatMap(({ reason }) => reason ?? [])).toEqual(Array(5).fill(limit(name)));
  },
);

it('gives an address its requests back evenly, however often it is refused', () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(1e6);
  const allowance = new Allowance(600);
  const granted = (address) =>
    Array.from({ length: 1000 }).filter(() => allowance.take(address)).length;
  expect([granted('a'), granted('a'), granted('b')]).toEqual([600, 0, 600]);
  clock.mockReturnValue(1e6 + 4000);
  expect(granted('a')).toBe(40);
  clock.mockReturnValue(1e6 + 61_000);
  expect([granted('a'), granted('b')]).toEqual([570, 600]);
});

it.each([
  [0, '203.0.113.9', 429],
  [1, '203.0.113.9', 200],
  [1, '203.0.113.9, 2001:db8::1', 429],
  [1, '2001:db8:0:0:ffff::2', 429],
])('with %i proxies, answers a second table for %s with %i', async (proxies, second, status) => {
  const { url } = await serve({ proxies, limits: { tablesPerAddress: 1 } });
  const open = (from) =>
    post(`${url}/tables`, JSON.stringify(CLEAVER), { 'x-forwarded-for': from });
  expect([(await open('2001:db8::1')).status, (await open(second)).status]).toEqual([200, status]);
});

it.each([
  ['connections', { watch: true }],
  ['connectionsPerAddress', { watch: true }],
  ['watchersPerTable', { watch: true }],
  ['connectionsPerSeat', { token: 'one seat on many devices' }],
])('limits %s, until one leaves', async (name, settings) => {
  const { url } = await serve({ limits: { [name]: 2 } });
  const id = await openTable(url, CLEAVER);
  const [first] = [await join(url, id, settings), await join(url, id, settings)];
  await expect(joinTable(url, id, settings)).rejects.toEqual(limit(name));
  first.close();
  await vi.waitFor(() => join(url, id, settings), { timeout: 5000 });
});

it('limits a name, and takes no seat for one that is refused', async () => {
  const { url } = await serve();
  const id = await openTable(url, CLEAVER);
  await expect(joinTable(url, id, { name: 'x'.repeat(25) })).rejects.toEqual(limit('nameLength'));
  expect((await join(url, id, { name: '🃏'.repeat(24) })).snapshot.seat).toBe(0);
});

it('limits the size of a request and of a message, and the client goes on', async () => {
  const { url } = await serve();
  const large = 'x'.repeat(5000);
  await expect(openTable(url, { ...CLEAVER, options: { large } })).rejects.toEqual(
    limit('messageBytes'),
  );
  const {
    clients: [client],
  } = await sitDown(url, CLEAVER);
  await expect(client.play({ large })).rejects.toEqual(limit('messageBytes'));
  expect(await playFirst(client)).toEqual({ ok: true });
});

it('refuses messages that come too fast, which a client then sends again, and cuts off a flood', async () => {
  const { url } = await serve({ limits: { messagesPerSecond: 5 } });
  const {
    id,
    clients: [client],
  } = await sitDown(url, { game: 'klondike', players: 1 });
  for (let moves = 0; moves < 8; moves++) expect(await playFirst(client)).toEqual({ ok: true });

  const { room, messages, send } = await rawRoom(url, id);
  const left = new Promise((resolve) => room.onLeave(resolve));
  for (let pings = 1; pings <= 200; pings++) send({ id: pings, type: 'ping' });
  await left;
  expect([messages[5].reply, messages.length < 100]).toEqual([limit('messagesPerSecond'), true]);
});

it('stops a table at its limit of moves, with the last one acknowledged', async () => {
  const { url } = await serve({ limits: { movesPerTable: 5 } });
  const {
    id,
    clients: [client],
  } = await sitDown(url, { game: 'klondike', players: 1 });
  // Waking the table and dealing took two.
  for (let moves = 0; moves < 3; moves++) expect(await playFirst(client)).toEqual({ ok: true });
  await expect(playFirst(client)).rejects.toEqual(limit('movesPerTable'));
  await expect(joinTable(url, id, { watch: true })).rejects.toEqual(limit('movesPerTable'));
});

const wordy = defineGame({
  id: 'wordy',
  players: 1,
  options: { defaults: { packs: 1 } },
  zones: { stock: shared('nobody') },
  vars: { text: '' },
  setup: (t) => void (t.vars.text = 'x'.repeat(400_000)),
  moves: (move) => ({ wait: move.do(() => {}) }),
});

it('drops a reader that has stopped reading, and the player does not wait for it', async () => {
  const { url } = await serve({
    games: [wordy],
    limits: { watchersPerTable: 1, queuedBytes: 100_000 },
  });
  const {
    id,
    clients: [client],
  } = await sitDown(url, { game: 'wordy', players: 1 });
  const socket = await rawSocket(url, id);
  const [handshake] = await once(socket, 'message');
  const hello = Buffer.from('{"id":1,"type":"hello"}');
  // The frames of Colyseus that finish joining, and that carry a short text.
  socket.send(handshake.subarray(0, 1));
  socket.send(Buffer.concat([Buffer.from([13, 0, 0xa0 + hello.length]), hello]));
  await once(socket, 'message');
  socket.pause();
  for (let moves = 0; moves < 60; moves++) await playFirst(client);

  const frames = [];
  socket.on('message', (data) => frames.push(String(data))).resume();
  await once(socket, 'close');
  expect([frames.length < 60, frames.at(-1)]).toEqual([
    true,
    expect.stringContaining('"reason":"queuedBytes"'),
  ]);
});

it('takes no option that could stall it', async () => {
  const { url, close } = await serve();
  const match = { game: 'mau-mau-match', players: 2, bots: 1 };
  const {
    clients: [client],
  } = await sitDown(url, { ...match, options: { maxRounds: null } });
  expect(client.table.options).toMatchObject({ stalemateAfter: 5000, maxRounds: 1000 });
  await expect(openTable(url, { ...match, options: { stalemateAfter: 1e9 } })).rejects.toThrow(
    '5000 at most',
  );
  await close();
  const other = await serve({ games: [wordy] });
  await expect(openTable(other.url, { game: 'wordy', options: { packs: 1e6 } })).rejects.toThrow(
    'options.packs may be 10 at most',
  );
});

it('answers nonsense with a code, serves no route of Colyseus, and goes on', async () => {
  const { url, errors } = await serve();
  const { id, clients } = await sitDown(url, CLEAVER);
  for (const body of ['{', '[]', 'null', ''])
    expect((await post(`${url}/tables`, body)).status).toBe(400);
  expect((await post(`${url}/tables/%E0/join`)).status).toBe(400);
  expect((await post(`${url}/matchmake/joinOrCreate/table`, '{}')).status).toBe(404);

  const { room, messages, send } = await rawRoom(url, id);
  send({ type: 'move', move: clients[0].snapshot.legalMoves[0], revision: 1 });
  for (const payload of ['{', 'null', undefined, 7n, new Date(), { type: 'hello' }])
    room.send('any', payload);
  await vi.waitFor(() =>
    expect(messages.map(({ reply }) => reply.code)).toEqual(Array(7).fill('bad-message')),
  );

  const random = createRandom('frames');
  for (let code = 0; code < 32; code++) {
    const socket = await rawSocket(url, id);
    await once(socket, 'message');
    for (let length = 0; length < 40; length++)
      socket.send(
        Buffer.from(Array.from({ length }, (_, at) => (at === 0 ? code : random.int(256)))),
      );
    socket.close();
  }
  await playFirst(clients[0]);
  await until(clients[1], ({ snapshot }) => snapshot.moveCount === 1);
  expect([clients[1].status, errors]).toEqual(['connected', []]);
});
