import { describeTable, joinTable, listTables, openTable, verifyDeal } from 'cardtable/client';
import { describe, expect, it, vi } from 'vitest';
import { allReady, gather, inStep, letWin, seating } from './support/friends.js';
import { join, rawRoom, refusal, until } from './support/players.js';
import { DUEL, GAMES, RULES } from './support/round-about.js';
import { entriesOf, serve, wireTo } from './support/servers.js';

const READY = { start: 'ready' };
const notAllowed = refusal('not-allowed');
const checkOf = ({ proof, witness }, rules = RULES) => verifyDeal(rules, proof, witness);

describe('before a deal', () => {
  it('a couple become partners, and the bot takes the seat that was left', async () => {
    const { clients } = await gather(2, { ...READY, players: 4, bots: 2 });
    const [north, east] = clients;
    await east.sit(2);
    expect([seating(east), east.snapshot.seat, east.table.teams]).toEqual([
      ['North', 'bot', 'East', 'bot'],
      2,
      [
        [0, 2],
        [1, 3],
      ],
    ]);
    await expect(north.sit(2)).rejects.toEqual(refusal('table-full'));
    await expect(north.sit(4)).rejects.toEqual(refusal('invalid-options'));
    await allReady(clients);
    expect(east.snapshot.view.card).toMatch(/^card of 2 /);
    await letWin(east, clients);
    expect(clients.map((client) => checkOf(client))).toEqual([{ ok: true }, { ok: true }]);
  });

  it('a seat is chosen on joining, and resume takes none', async () => {
    const { join, store, id } = await gather(0, { players: 4, botSeats: [0, 2] });
    const west = await join({ seat: 3, name: 'West' });
    expect([seating(west), west.table.opener]).toEqual([['bot', '', 'bot', 'West'], 3]);
    for (const seat of [0, 3]) await expect(join({ seat })).rejects.toEqual(refusal('table-full'));
    await expect(join({ seat: 4 })).rejects.toEqual(refusal('invalid-options'));
    await expect(join({ resume: true })).rejects.toEqual(notAllowed);
    expect((await join({ resume: true, token: west.token })).table.seat).toBe(3);
    expect(entriesOf(store, id).filter(({ type }) => type === 'sit')).toHaveLength(1);
  });

  it('nobody contributes unasked, and each change clears readiness with a new secret', async () => {
    const { clients, join } = await gather(2, { ...READY, players: 4, botSeats: [3] });
    const [north, east] = clients;
    const watcher = await join({ watch: true });
    expect([north.witness, north.table.ready]).toEqual([null, [false, false, false, false]]);
    const hashes = new Set();
    const changes = [
      () => east.sit(2),
      () => watcher.sit(1),
      () => watcher.stand(),
      () => north.setSeat(3, 'free'),
      () => join(),
      () => north.changeGame({ game: RULES.id }),
    ];
    for (const change of changes) {
      await north.setReady(true);
      hashes.add(north.witness.hash);
      await change();
      await inStep([north]);
      expect([north.table.ready.includes(true), north.witness]).toEqual([false, null]);
    }
    expect(hashes.size).toBe(changes.length);
  });

  it('one who is no longer ready leaves the others so, and has no second try at the secret', async () => {
    const { clients, join } = await gather(3, READY);
    const [north, east, south] = clients;
    await allReady([north, east]);
    const { contribution } = east.witness;
    await east.setReady(false);
    expect(east.table.ready).toEqual([true, false, false]);
    const phone = await join({ token: east.token });
    await allReady([phone, south]);
    await letWin(north, clients);
    expect([north.proof.contributions[1], phone.witness, checkOf(east)]).toEqual([
      contribution,
      null,
      { ok: true },
    ]);
  });

  it('a contribution to a secret that is gone is refused', async () => {
    const { url, id, store, clients } = await gather(1, { ...READY, players: 2 });
    const { send, messages } = await rawRoom(url, id);
    send({ id: 1, type: 'hello', protocol: 2, token: 'a token of some length' });
    await vi.waitFor(() => expect(messages).toHaveLength(1));
    await clients[0].changeGame({ game: DUEL.id });
    send({
      id: 2,
      type: 'ready',
      number: 0,
      contribution: '0'.repeat(32),
      hash: messages[0].table.next.hash,
    });
    await vi.waitFor(() => expect(messages.at(-1).reply).toMatchObject({ id: 2, code: 'stale' }));
    expect(entriesOf(store, id).map(({ type }) => type)).not.toContain('ready');
  });

  it('a table that deals when it is full lets nobody move, and stores nothing', async () => {
    const { clients, store, id } = await gather(1, { players: 3 });
    const [[north], before] = [clients, entriesOf(store, id)];
    const tries = [
      north.sit(1),
      north.stand(),
      north.setSeat(1, 'bot'),
      north.setReady(true),
      north.changeGame({ game: DUEL.id }),
    ];
    for (const { reason } of await Promise.allSettled(tries)) expect(reason).toEqual(notAllowed);
    expect(entriesOf(store, id)).toEqual(before);
  });

  it('a watcher sits and gets a token, and one who is removed is told so, and watches after a reconnection too', async () => {
    const { clients, port, id, join: joinDirectly } = await gather(1, { ...READY, players: 3 });
    const [north] = clients;
    const wire = await wireTo(port);
    const guest = await join(wire.url, id, { watch: true, name: 'East' });
    expect([guest.token, guest.table.watchers]).toEqual([null, 1]);
    await guest.sit(1);
    const { token } = guest;
    expect([
      seating(guest),
      guest.table.watchers,
      (await joinDirectly({ token, resume: true })).table.seat,
    ]).toEqual([['North', 'East', ''], 0, 1]);
    await expect(guest.setSeat(0, 'free')).rejects.toEqual(notAllowed);
    await north.setSeat(1, 'bot');
    wire.cut();
    await inStep([guest]);
    expect([seating(guest), guest.token, guest.table]).toMatchObject([
      ['North', 'bot', ''],
      null,
      { seat: null, removed: true },
    ]);
  });

  it('an action whose reply is lost counts once', async () => {
    const { clients, port, id } = await gather(1, { ...READY, players: 3 });
    const wire = await wireTo(port);
    const east = await join(wire.url, id);
    wire.losesReplies = true;
    const sitting = east.sit(2);
    await until(clients[0], ({ snapshot }) => snapshot.seats[2].name);
    await clients[0].setSeat(2, 'free');
    wire.losesReplies = false;
    wire.cut();
    await sitting;
    expect(east.table).toMatchObject({ seat: null, removed: true });
  });

  it('names are told apart', async () => {
    const { join } = await gather(0, { ...READY, players: 4, botSeats: [0] });
    const names = [];
    for (const name of ['Fox', 'ＦＯ\u200bX', 'you'])
      names.push((await join({ name })).snapshot.seats.map((seat) => seat.name));
    expect(names.at(-1)).toEqual(['Wren', 'Fox', 'ＦＯ\u200bX 2', 'you 2']);
  });

  it('changes are limited, and then a game can still be played', async () => {
    const { clients } = await gather(
      1,
      { ...READY, players: 2, bots: 1 },
      { limits: { changesPerTable: 2 } },
    );
    await clients[0].sit(1);
    await expect(clients[0].sit(0)).rejects.toEqual(refusal('limit-reached', 'changesPerTable'));
    await allReady(clients);
    expect(clients[0].snapshot.view).not.toBeNull();
  });
});

describe('during a game', () => {
  it('a bot plays on for one who stands, who is sent no more cards, and the others check the deal', async () => {
    const { clients, join } = await gather(3);
    const [north, east, south] = clients;
    await north.play('pass');
    await north.stand();
    expect([
      north.snapshot.view,
      north.snapshot.events,
      north.witness,
      north.table.opener,
    ]).toMatchObject([{ card: null }, [{ card: null }], null, 1]);
    await expect(north.sit(0)).rejects.toEqual(notAllowed);
    await expect(join()).rejects.toEqual(refusal('table-full'));
    await east.play('pass');
    await letWin(east, clients);
    expect([east.snapshot.moveCount, checkOf(east), checkOf(south)]).toEqual([
      5,
      { ok: true },
      { ok: true },
    ]);
    expect([seating(south), south.table.lineUp]).toEqual([
      ['', 'East', 'South'],
      ['Fox', 'East', 'South'],
    ]);

    const newcomer = await join();
    await Promise.all([east.playAgain(), south.playAgain()]);
    await letWin(newcomer, [newcomer, east, south]);
    expect(checkOf(newcomer)).toEqual({ ok: true });
  });

  it("a watcher takes over a bot's seat once, and has no witness", async () => {
    const { clients, join } = await gather(2, { players: 3, bots: 1, takeOver: true });
    const [north, east] = clients;
    const [first, second] = [
      await join({ watch: true, name: 'South' }),
      await join({ watch: true }),
    ];
    await expect(east.sit(2)).rejects.toEqual(notAllowed);
    east.close();
    await expect(first.sit(1)).rejects.toEqual(notAllowed);
    await first.sit(2);
    await inStep([north]);
    expect([seating(north), first.snapshot.view.card, first.witness]).toEqual([
      ['North', 'East', 'South'],
      expect.stringMatching(/^card of 2 /),
      null,
    ]);
    await first.stand();
    await expect(second.sit(2)).rejects.toEqual(notAllowed);
    await letWin(north, [north]);
    expect(checkOf(north)).toEqual({ ok: true });
  });

  it('one who first sees the deal after a seat has changed hands still checks it', async () => {
    const { clients, join } = await gather(2, READY);
    const [north, east] = clients;
    await north.setReady(true);
    north.close();
    await east.setReady(true);
    await east.stand();
    const back = await join({ token: north.token, witness: north.witness });
    await back.play('win');
    expect(checkOf(back)).toEqual({ ok: true });
  });
});

describe('between games', () => {
  it('wins follow their person through a change of seat and of game, on the same link', async () => {
    const { clients, store, port, close } = await gather(3, { ...READY, players: 4, bots: 1 });
    const [north, east, south] = clients;
    await allReady(clients);
    await letWin(east, clients);
    expect(south.table.wins).toEqual([0, 1, 0, 0]);
    await east.sit(3);
    await inStep(clients);
    expect([
      east.snapshot.view,
      south.snapshot.result.winners,
      south.table.wins,
      checkOf(south),
    ]).toEqual([null, [1], [0, 0, 0, 1], { ok: true }]);

    await expect(east.changeGame({ game: DUEL.id })).rejects.toEqual(notAllowed);
    await expect(north.changeGame({ game: 'poker' })).rejects.toEqual(refusal('invalid-options'));
    await east.sit(1);
    await north.changeGame({ game: DUEL.id });
    await close();
    await serve({ games: GAMES, store, port });
    await inStep(clients);
    expect([seating(south), south.snapshot.view, south.table]).toMatchObject([
      ['North', 'East'],
      null,
      { game: 'duel', players: 2, seat: null, removed: true, wins: [0, 1] },
    ]);
    await allReady([north, east]);
    await expect(north.changeGame({ game: RULES.id })).rejects.toEqual(notAllowed);
    await letWin(east, clients);
    expect([checkOf(north, DUEL), north.table.wins]).toEqual([{ ok: true }, [0, 2]]);
  });

  it('the opener keeps a seat in a smaller game', async () => {
    const { clients, join } = await gather(1, { ...READY, players: 3 });
    await clients[0].sit(2);
    await Promise.all([join({ seat: 0, name: 'East' }), join({ seat: 1, name: 'South' })]);
    await clients[0].changeGame({ game: DUEL.id });
    expect([seating(clients[0]), clients[0].table.opener]).toEqual([['East', 'North'], 1]);
  });

  it.each(['full', 'ready'])(
    'a friend who was left out of a start takes the seat back, under %s',
    async (start) => {
      const { clients } = await gather(2, { start });
      const [north, east] = clients;
      if (start === 'ready') await allReady(clients);
      await letWin(north, clients);
      await north.playAgain();
      await north.start();
      await inStep(clients);
      expect([seating(east), east.snapshot.seat, east.table.seat]).toEqual([
        ['North', 'bot'],
        null,
        1,
      ]);
      await east.sit(1);
      await north.play('pass');
      await letWin(east, clients);
      expect([east.witness, checkOf(north), north.table.wins]).toEqual([
        null,
        { ok: true },
        [1, 1],
      ]);
    },
  );
});

it('describes a table, and lists those that are listed and have room', async () => {
  const { url, id, clients, join, store } = await gather(1, {
    ...READY,
    players: 3,
    bots: 1,
    listed: true,
    turnSeconds: 30,
  });
  const untouched = await openTable(url, { game: DUEL.id, listed: true });
  await openTable(url, { game: DUEL.id });
  const before = entriesOf(store, untouched);
  const description = await describeTable(url, id);
  expect(description).toEqual({
    id,
    game: RULES.id,
    rulesVersion: 1,
    players: 3,
    options: {},
    turnSeconds: 30,
    settings: {
      start: 'ready',
      level: 'normal',
      takeOver: false,
      awaySeconds: null,
      reactionSeconds: null,
      chat: false,
      listed: true,
    },
    seats: [
      { name: 'North', bot: false },
      { name: '', bot: false },
      { name: 'Hare', bot: true },
    ],
    freeSeats: [1],
    teams: null,
    playing: false,
  });
  expect(await listTables(url)).toEqual([await describeTable(url, untouched), description]);
  expect(entriesOf(store, untouched)).toEqual(before);

  const listedIds = async () => (await listTables(url)).map((table) => table.id);
  const east = await join();
  await allReady([...clients, east]);
  await east.stand();
  expect([await listedIds(), (await describeTable(url, id)).playing]).toEqual([[untouched], true]);
  await clients[0].play('win');
  expect(await listedIds()).toEqual([untouched, id]);
  for (const other of ['0'.repeat(20), 'mangled'])
    await expect(describeTable(url, other)).rejects.toEqual(refusal('unknown-table'));
});

it.each([
  [{ start: 'soon' }, 'start'],
  [{ level: 'hard' }, 'level'],
  [{ awaySeconds: -1 }, 'awaySeconds'],
  [{ reactionSeconds: 61 }, 'reactionSeconds'],
  [{ chat: 'yes' }, 'chat'],
  [{ botSeats: [2] }, 'botSeats[0]'],
  [{ botSeats: [1, 1] }, 'twice'],
  [{ botSeats: [0, 1] }, 'a person'],
  [{ botSeats: [1], bots: 1 }, 'together'],
  [{ users: ['somebody'] }, 'users'],
  [{ credential: 1234567 }, 'credential must be text.'],
])('refuses a new table with %j by name', async (settings, name) => {
  const { url } = await serve({ games: GAMES });
  await expect(openTable(url, { game: DUEL.id, ...settings })).rejects.toMatchObject({
    code: 'invalid-options',
    message: expect.stringContaining(name),
  });
});

it('refuses wrong arguments by name, and ways to join that contradict each other', async () => {
  const {
    url,
    id,
    clients: [north],
  } = await gather(1, { ...READY, players: 2, chat: true });
  const mistakes = [
    ['seat', () => north.sit('1')],
    ['to', () => north.setSeat(1, 'robot')],
    ['isReady', () => north.setReady()],
    ['game', () => north.changeGame({})],
    ['players', () => north.changeGame({ game: DUEL.id, players: 3 })],
    ['text', () => north.say(1)],
    ['seat', () => joinTable(url, id, { watch: true, seat: 1 })],
    ['handOver', () => joinTable(url, id, { handOver: 12345678 })],
  ];
  for (const [name, call] of mistakes)
    await expect(call()).rejects.toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(name),
    });
});
