// People who walk away, and clocks that run out.
import { setTimeout as sleep } from 'node:timers/promises';
import { openTable, verifyDeal } from 'cardtable/client';
import { expect, it, vi } from 'vitest';
import { allReady, gather, inStep, letWin, seating } from './support/friends.js';
import { join, refusal, sitDown, until } from './support/players.js';
import { DUEL, GAMES, RULES } from './support/round-about.js';
import { freePort, newStore, serve, spawnServer } from './support/servers.js';

const AWAY = { awaySeconds: 0.3 };
const hasMoves =
  (count) =>
  ({ snapshot }) =>
    snapshot.moveCount >= count;
const timeLeftOf = ({ snapshot }) => snapshot.deadline - Date.now();

it('has a bot play for one who is gone, marks its moves, and gives the seat back when they move', async () => {
  const { clients, join } = await gather(2, AWAY, { pace: 1500 });
  const [north, east] = clients;
  east.close();
  await north.play('pass');
  await until(north, hasMoves(2));
  const marked = [{ moveIndex: 1, seat: 1, cause: 'away' }];
  expect([north.snapshot.seats[1], north.snapshot.standIns]).toEqual([
    { name: 'East', bot: false, connected: false, away: true },
    marked,
  ]);

  const back = await join({ token: east.token, witness: east.witness });
  expect([back.snapshot.seats[1].away, back.snapshot.standIns]).toEqual([true, marked]);
  await north.play('pass');
  await until(back, hasMoves(3));
  await back.play('pass');
  expect(back.snapshot.seats[1]).not.toHaveProperty('away');
  await north.play('pass');
  await sleep(2000);
  expect(await back.play('win')).toEqual({ ok: true });
  expect([back.snapshot.standIns, verifyDeal(RULES, back.proof, back.witness)]).toEqual([
    marked,
    { ok: true },
  ]);
});

it('has a bot take over after two timeouts running, through a restart, until the person sits again', async () => {
  const { clients, close, store, port } = await gather(2, { turnSeconds: 1, awaySeconds: 600 });
  const [north, east] = clients;
  for (const moves of [2, 4, 6]) {
    await north.play('pass');
    await until(north, hasMoves(moves));
  }
  await close();
  await serve({ games: GAMES, store, port, pace: 60_000 });
  await inStep(clients);
  expect([
    east.snapshot.standIns.filter(({ seat }) => seat === 1).map(({ cause }) => cause),
    east.snapshot.seats[1].away,
  ]).toEqual([['clock', 'clock', 'away'], true]);
  await east.sit(1);
  expect(east.snapshot.seats[1]).not.toHaveProperty('away');
});

it('plays for nobody at a table with no awaySeconds', async () => {
  const {
    clients: [north, east],
  } = await gather(2);
  await north.play('pass');
  east.close();
  await until(north, ({ snapshot }) => !snapshot.seats[1].connected);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 31_000);
  await north.sit(0);
  expect([north.snapshot.moveCount, north.snapshot.seats[1].away]).toEqual([1, undefined]);
  // After 30 seconds the opener may remove them, so the table is not stuck.
  await north.setSeat(1, 'free');
  await until(north, hasMoves(2));
});

it('lets the opener remove a person during a game only once they are away', async () => {
  const { clients, join } = await gather(3, { awaySeconds: 0.5 });
  const [north, east, south] = clients;
  await expect(north.setSeat(1, 'bot')).rejects.toEqual(refusal('not-allowed'));
  east.close();
  await until(north, ({ snapshot }) => snapshot.seats[1].away);
  await north.setSeat(1, 'free');
  expect(seating(north)).toEqual(['North', 'bot', 'South']);
  await expect(join({ token: east.token, resume: true })).rejects.toEqual(refusal('not-allowed'));
  await letWin(south, [north, south]);
  expect(seating(north)).toEqual(['North', '', 'South']);
});

it.each(['full', 'ready'])(
  'passes the table on when its opener goes before a deal, under %s',
  async (start) => {
    const { clients, join } = await gather(3, { ...AWAY, start, players: 4 });
    const [north, east, south] = clients;
    north.close();
    await until(south, ({ table }) => table.opener === 1);
    expect(seating(south)).toEqual(['', 'East', 'South', '']);
    if (start === 'ready') await allReady([east, south]);
    await east.start();
    expect(seating(east)).toEqual(['bot', 'East', 'South', 'bot']);

    // Nobody has taken the seat, so it is still theirs.
    const back = await join({ token: north.token, witness: north.witness, resume: true });
    await back.sit(0);
    await letWin(south, [back, east, south]);
    expect([
      back.witness,
      back.table.opener,
      verifyDeal(RULES, south.proof, south.witness),
    ]).toEqual([null, 1, { ok: true }]);
  },
);

it('gives the seat of one who went after a game to a newcomer, and keeps it until then', async () => {
  const { clients, join } = await gather(2, { ...AWAY, start: 'ready' });
  const [north, east] = clients;
  await allReady(clients);
  await letWin(north, clients);
  async function goAway(client) {
    client.close();
    await until(east, ({ snapshot }) => snapshot.seats[0].name === '');
  }
  await north.playAgain();
  await goAway(north);
  await east.playAgain();
  expect([east.snapshot.view, east.table.opener, east.table.wins]).toEqual([null, 1, [0, 0]]);
  const back = await join({ token: north.token, resume: true });
  expect([seating(back), back.table.wins]).toEqual([
    ['North', 'East'],
    [1, 0],
  ]);
  await goAway(back);
  expect(seating(await join({ name: 'South' }))).toEqual(['South', 'East']);
  await expect(join({ token: north.token })).rejects.toEqual(refusal('table-full'));
});

it('does not wait for ever for an opener who never comes', async () => {
  const { url } = await serve({ games: GAMES });
  const id = await openTable(url, { game: DUEL.id, token: 'the token of the opener', ...AWAY });
  const friend = await join(url, id);
  expect(friend.table.opener).toBeNull();
  await until(friend, ({ table }) => table.mayStart);
});

it.each([
  ['is closed', (server) => (server.child.kill('SIGTERM'), server.exited)],
  ['is killed', (server) => server.kill()],
])('lets a clock go on from where it stood when the server %s', async (_, end) => {
  const settings = { store: newStore(), port: await freePort() };
  const server = await spawnServer(settings);
  const {
    clients: [client],
  } = await sitDown(server.url, { game: 'klondike', players: 1, turnSeconds: 20 });
  await sleep(3200);
  const before = timeLeftOf(client);
  await end(server);
  await until(client, ({ status }) => status === 'reconnecting');
  await sleep(2000);
  await spawnServer(settings);
  await until(client, ({ status }) => status === 'connected');
  // A crash gives back the second since the clock was last stored.
  expect(timeLeftOf(client)).toBeGreaterThan(before - 1000);
  expect(timeLeftOf(client)).toBeLessThan(before + 2000);
});

it('gives a fresh clock to a turn that began after the clocks were stored', async () => {
  const { clients, close, store, port } = await gather(2, { turnSeconds: 20 });
  await sleep(2200);
  await clients[0].play('pass');
  await clients[1].play('pass', clients[0].snapshot.revision);
  await close();
  await serve({ games: GAMES, store, port });
  await inStep(clients);
  expect(timeLeftOf(clients[0])).toBeGreaterThan(18_500);
});
