import { setTimeout as sleep } from 'node:timers/promises';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join as joinPath } from 'node:path';
import { createGame, defineRules, loadGame } from 'cardtable';
import { cleaver } from 'cardtable/cleaver';
import { joinTable, openTable, verifyDeal } from 'cardtable/client';
import { idiot } from 'cardtable/idiot';
import { serveTables } from 'cardtable/server';
import { describe, expect, it, vi } from 'vitest';
import { offerings, usualPlayers } from '../support/offerings.js';
import { hearts } from '../../examples/games/hearts.js';
import { programWriter, runSample, samples } from '../support/samples.js';
import {
  expectNothingLost,
  isDealt,
  join,
  mover,
  playFirst,
  playOn,
  refusal,
  sitDown,
  until,
} from './support/players.js';
import { entriesOf, freePort, newStore, serve, wireTo } from './support/servers.js';

const write = programWriter();

it.each(samples.filter(({ needs }) => needs === 'server'))('runs $name', (sample) =>
  runSample(write, sample),
);

it('plays every example game to a deal that checks out', async () => {
  const { url, errors } = await serve();
  await Promise.all(
    offerings.map(async (offering) => {
      const players = usualPlayers(offering);
      const { clients } = await sitDown(url, {
        game: offering.rules.id,
        players,
        bots: Math.max(0, players - 2),
      });
      await Promise.all(clients.map((client) => playOn(client)));
      for (const { proof, witness, snapshot } of clients) {
        expect(verifyDeal(offering.rules, proof, witness), offering.rules.id).toEqual({ ok: true });
        expect(snapshot.events).toEqual(loadGame(offering.rules, proof.save).events(snapshot.seat));
      }
    }),
  );
  expect(errors).toEqual([]);
});

describe('seats', () => {
  it('go to people from 0 up and to bots last, and the cards come when they are full', async () => {
    const { url } = await serve();
    const id = await openTable(url, { game: 'idiot', players: 3, bots: 1 });
    const first = await join(url, id, { name: ' North ' });
    expect(first.snapshot).toMatchObject({
      seat: 0,
      view: null,
      legalMoves: [],
      seats: [
        { name: 'North', bot: false, connected: true },
        { name: '', bot: false, connected: false },
        { bot: true },
      ],
    });
    expect((await first.play({ type: 'pickUp' })).code).toBe('not-your-turn');
    const second = await join(url, id);
    expect([second.snapshot.seat, second.snapshot.legalMoves.length]).toEqual([1, 20]);
    await until(first, isDealt);
    await expect(joinTable(url, id)).rejects.toEqual(refusal('table-full'));

    const watcher = await join(url, id, { watch: true });
    expect([watcher.token, watcher.witness, watcher.snapshot.view.seats[0].hand]).toEqual([
      null,
      null,
      ['??', '??', '??'],
    ]);
    expect((await watcher.play(first.snapshot.legalMoves[0])).code).toBe('not-your-turn');

    second.close();
    await until(first, ({ snapshot }) => !snapshot.seats[1].connected);
    const back = await join(url, id, { token: second.token, name: 'Another' });
    expect([back.snapshot.seat, back.snapshot.view.seats[1], back.snapshot.seats[1].name]).toEqual([
      1,
      second.snapshot.view.seats[1],
      'Owl',
    ]);
  });

  it('are given once each to people who come at the same time', async () => {
    const { url } = await serve();
    const id = await openTable(url, { game: 'hearts' });
    const outcomes = await Promise.allSettled(Array.from({ length: 7 }, () => join(url, id)));
    expect(outcomes.map(({ value, reason }) => value?.table.seat ?? reason.code).sort()).toEqual([
      0,
      1,
      2,
      3,
      ...Array(3).fill('table-full'),
    ]);
  });

  it('are filled with bots if whoever opened the table starts early', async () => {
    const { url } = await serve();
    const token = 'the token of the opener';
    const id = await openTable(url, { game: 'hearts', token });
    const [friend, opener] = [await join(url, id), await join(url, id, { token })];
    await expect(friend.start()).rejects.toEqual(refusal('not-allowed'));
    await Promise.all([opener.start(), opener.start()]);
    expect(opener.snapshot.seats.map(({ bot }) => bot)).toEqual([false, false, true, true]);
    await expect(joinTable(url, id)).rejects.toEqual(refusal('table-full'));
  });
});

it('counts moves that answer the same snapshot, once each, and refuses a late one', async () => {
  const { url } = await serve();
  const { clients } = await sitDown(url, { game: 'hearts', players: 4 });
  const answers = clients.map(({ snapshot }) => [snapshot.legalMoves[0], snapshot.revision]);
  const sendAll = () => Promise.all(clients.map((client, seat) => client.play(...answers[seat])));
  expect([await sendAll(), await sendAll()].flat()).toEqual(Array(8).fill({ ok: true }));
  const leader = mover(clients);
  expect(leader.snapshot.moveCount).toBe(4);
  expect((await leader.play({ type: 'play', card: '2C' }, answers[0][1])).code).toBe('stale');
  const other = leader.snapshot.view.zones.hand[leader.snapshot.seat].find((card) => card !== '2C');
  expect(await leader.play({ type: 'play', card: other })).toEqual({
    ok: false,
    code: 'illegal-move',
    reason: 'broken-rule',
    message: 'Lead the 2♣.',
  });
  expect((await leader.play({ type: 'play', card: NaN })).code).toBe('malformed-move');
});

it('lets the same people play again with a new secret, or a bot for one who has left', async () => {
  const { url } = await serve();
  const { clients } = await sitDown(url, { game: 'mau-mau', players: 2 });
  const [first, second] = clients;
  const playGame = async (players) =>
    expectNothingLost(players, await Promise.all(players.map((client) => playOn(client))));
  await expect(first.playAgain()).rejects.toEqual(refusal('not-allowed'));
  await playGame(clients);
  const [{ secret }, { revision }] = [first.proof, first.snapshot];

  const [{ index, move }] = first.witness.moves;
  const answered = revision - first.snapshot.moveCount + index;
  await first.playAgain();
  expect(await first.play(move, answered)).toEqual({ ok: true });
  expect([first.snapshot.view, first.proof, first.table.ready]).toEqual([
    null,
    null,
    [true, false],
  ]);
  await second.playAgain();
  expect(second.snapshot).toMatchObject({ moveCount: 0, revision: revision + 1, result: null });
  await playGame(clients);
  expect(first.proof.secret).not.toBe(secret);

  await first.playAgain();
  await first.start();
  await playGame([first]);
  expect([
    second.snapshot.seat,
    second.table.seat,
    second.witness,
    second.snapshot.seats[1].bot,
  ]).toEqual([null, 1, null, true]);
});

it('has a bot move when a clock runs out, and rests while nobody is there', async () => {
  const { url, store } = await serve();
  const {
    id,
    clients: [client],
  } = await sitDown(url, { game: 'klondike', players: 1, turnSeconds: 1 });
  expect(client.snapshot.deadline).toBeGreaterThan(Date.now());
  await until(client, ({ snapshot }) => snapshot.moveCount === 1);
  client.close();
  await sleep(2500);
  expect(entriesOf(store, id).filter(({ type }) => type === 'move')).toHaveLength(1);
});

it('plays by search for a game that comes with no bot', async () => {
  const { url, errors } = await serve({ games: [cleaver] });
  const {
    clients: [client],
  } = await sitDown(url, { game: 'cleaver', players: 2, bots: 1 });
  await playOn(client, { isDone: ({ snapshot }) => snapshot.moveCount >= 6 });
  expect([client.snapshot.moveCount, errors]).toEqual([6, []]);
});

describe('secrets', () => {
  const codesIn = (text) => text.match(/(?<=")(?:10|[2-9JQKA])[CDHS](?=")/g) ?? [];

  /** The cards that a reader sees in a position, by the rules of each game. */
  const IN_SIGHT = {
    idiot: ({ pile, burned, seats }, reader) => [
      pile,
      burned,
      seats.map(({ faceUp, hand, known }, seat) => [faceUp, seat === reader ? hand : known]),
    ],
    hearts: ({ zones }, reader) => [
      zones.trick,
      zones.hand[reader] ?? [],
      zones.passed[reader] ?? [],
    ],
  };

  it.each([idiot, hearts])('of $id reach no client before the end', async (rules) => {
    const { url, port, store } = await serve();
    const id = await openTable(url, { game: rules.id, players: 4, bots: 2 });
    const wires = [await wireTo(port), await wireTo(port), await wireTo(port)];
    const watcher = await join(wires[2].url, id, { watch: true });
    const clients = [await join(wires[0].url, id), await join(wires[1].url, id)];
    await Promise.all(
      clients.map((client) =>
        playOn(client, { isDone: ({ snapshot }) => snapshot.moveCount > 20 }),
      ),
    );
    wires[1].cut();
    await Promise.all([
      ...clients.map((client) => playOn(client)),
      until(watcher, ({ proof }) => proof),
    ]);
    const { secret, contributions, save } = watcher.proof;
    const nextSecret = entriesOf(store, id).find(({ type }) => type === 'deal').secret;

    [0, 1, null].forEach((reader, index) => {
      const { received } = wires[index];
      const beforeEnd = received.slice(0, received.indexOf('"proof":{'));
      for (const text of [secret, ...contributions])
        expect([beforeEnd.includes(text), received.includes(text)]).toEqual([false, true]);
      for (const text of [nextSecret, ...clients.map(({ token }) => token)])
        expect(received).not.toContain(text);

      // Every card that is named up to an update must have been in the reader's sight in that round by then.
      const game = createGame(rules, { players: 4, seed: save.seed });
      let seen = new Set();
      const look = () =>
        IN_SIGHT[rules.id](game.position(), reader)
          .flat(3)
          .forEach((code) => seen.add(code));
      look();
      let named = 0;
      for (const piece of beforeEnd.split(/(?<="moveCount":\d+,)/)) {
        const moveCount = Number(/"moveCount":(\d+),$/.exec(piece)?.[1] ?? game.moveCount);
        const { round } = game.view(null);
        while (game.moveCount < moveCount) {
          const { seat, move } = save.moves[game.moveCount];
          game.play(seat, move);
          look();
          if (move.card) seen.add(move.card);
        }
        expect(codesIn(piece).filter((code) => !seen.has(code))).toEqual([]);
        named += codesIn(piece).length;
        if (game.view(null).round !== round) {
          seen = new Set();
          look();
        }
      }
      expect(named).toBeGreaterThan(500);
    });
    const stored = JSON.stringify(entriesOf(store, id));
    expect([
      clients.some(({ token }) => stored.includes(token)),
      statSync(store).mode & 0o077,
    ]).toEqual([false, 0]);
  });

  it('are never given out at a table that was opened with no proof', async () => {
    const { port } = await serve();
    const wire = await wireTo(port);
    const {
      clients: [client],
    } = await sitDown(wire.url, { game: 'mau-mau', players: 2, bots: 1, proof: false });
    await playOn(client);
    expect([
      client.proof,
      wire.received.includes('seed'),
      wire.received.includes('"winners"'),
    ]).toEqual([null, false, true]);
  });
});

describe('a fault in the rules', () => {
  const faulty = defineRules({
    id: 'faulty',
    players: { min: 1, max: 2 },
    setup: () => ({ last: null, turn: 0 }),
    turn: ({ turn }) => turn,
    legalMoves: ({ turn }, seat) => (seat === turn ? ['fine', 'break apply', 'break view'] : []),
    apply(state, _, move) {
      if (move === 'break apply') throw new Error('the hidden QS');
      state.last = move;
    },
    view: ({ last }) => (last === 'break view' ? JSON.parse('the hidden QS') : { last }),
    result: () => null,
  });

  it('stops its own table at most, and neither stores the move nor tells its text', async () => {
    const { url, store, errors } = await serve({ games: [faulty] });
    const [broken, other] = await Promise.all(
      [0, 1].map(() => sitDown(url, { game: 'faulty', players: 1 })),
    );
    const [client] = broken.clients;
    const fault = expect.objectContaining({
      code: 'invalid-rules',
      message: expect.not.stringContaining('QS'),
    });
    await expect(client.play('break apply')).rejects.toEqual(fault);
    expect(await client.play('fine')).toEqual({ ok: true });
    await expect(client.play('break view')).rejects.toEqual(fault);
    expect([client.status, errors.length]).toEqual(['closed', 2]);

    expect(await playFirst(other.clients[0])).toEqual({ ok: true });
    expect(entriesOf(store, broken.id).flatMap(({ move }) => move ?? [])).toEqual(['fine']);
    expect((await join(url, broken.id, { token: client.token })).snapshot.view).toEqual({
      last: 'fine',
    });
  });

  it("is reported if it is a bot's, and the game goes on", async () => {
    const { url, errors } = await serve({
      games: [{ rules: cleaver, bot: () => JSON.parse('{') }],
    });
    const {
      clients: [client],
    } = await sitDown(url, { game: 'cleaver', players: 2, bots: 1 });
    await playFirst(client);
    await until(client, ({ snapshot }) => snapshot.moveCount === 2);
    expect(errors.map(({ cause }) => cause.name)).toEqual(['SyntaxError']);
  });
});

describe('the server', () => {
  it('serves static files', async () => {
    const store = newStore();
    const files = joinPath(dirname(store), 'site');
    mkdirSync(files);
    writeFileSync(joinPath(files, 'index.html'), 'Hello');
    const { url } = await serve({ store, files });
    expect(await (await fetch(url)).text()).toBe('Hello');
    expect([(await fetch(`${url}/..%2Ftables.db`)).ok, new URL(url).hostname]).toEqual([
      false,
      '127.0.0.1',
    ]);
  });

  it.each([
    [{ games: [] }, 'games'],
    [{ games: [idiot, idiot] }, 'second'],
    [{ games: [{}] }, 'rules'],
    [{ store: undefined }, 'store'],
    [{ store: 'mysql://user:password@127.0.0.1/cards' }, 'store'],
    [{ store: 'docs/tables.db', files: 'docs' }, 'download'],
    [{ files: 'no-such-folder' }, 'files'],
    [{ port: -1 }, 'port'],
    [{ origins: ['example.com'] }, 'origins[0]'],
    [{ redis: 'redis://127.0.0.1:1' }, 'PostgreSQL'],
    [{ limits: { table: 1 } }, 'limits.table'],
    [{ limits: { tables: NaN } }, 'limits.tables'],
    [{ prot: 1 }, 'prot'],
  ])('refuses wrong setting %# by name', async (settings, name) => {
    const error = await serveTables({
      games: [idiot],
      store: ':memory:',
      port: 0,
      ...settings,
    }).catch((thrown) => thrown);
    expect([error.code, error.message]).toEqual(['invalid-options', expect.stringContaining(name)]);
    expect(error.message).not.toContain('password');
  });

  it('says that its port is taken, its store is no database, or the process has one already', async () => {
    const store = newStore();
    writeFileSync(store, 'This is not a database, but a letter that must be kept.');
    const { ownPort } = await wireTo(await freePort());
    await expect(serve({ port: ownPort })).rejects.toThrow(/Cannot listen.*EADDRINUSE/);
    await expect(serve({ store })).rejects.toThrow('Cannot open the store');
    await serve();
    await expect(serve()).rejects.toThrow('only one server');
  });

  it('deletes a finished table sooner than an abandoned one', async () => {
    const { url } = await serve({ limits: { finishedHours: 0, abandonedHours: 4 / 3600 } });
    const [finished, abandoned] = await Promise.all(
      [0, 1].map(() => sitDown(url, { game: 'klondike', players: 1 })),
    );
    await finished.clients[0].play({ type: 'giveUp' });
    const exists = async ({ id }) =>
      (await fetch(`${url}/tables/${id}/join`, { method: 'POST' })).ok;
    await vi.waitFor(
      async () => expect([await exists(finished), await exists(abandoned)]).toEqual([false, true]),
      { timeout: 4000, interval: 200 },
    );
    await vi.waitFor(async () => expect(await exists(abandoned)).toBe(false), {
      timeout: 9000,
      interval: 200,
    });
    await expect(playFirst(abandoned.clients[0])).rejects.toEqual(refusal('unknown-table'));
  });
});

it('refuses what is wrong in a new table or a join, by name', async () => {
  const { url } = await serve();
  const id = await openTable(url, { game: 'cleaver' });
  const elsewhere = await join(url, await openTable(url, { game: 'cleaver' }));
  const mistakes = [
    ['game', () => openTable(url, { game: 'poker' })],
    ['players', () => openTable(url, { game: 'idiot', players: 11 })],
    ['bots', () => openTable(url, { game: 'cleaver', bots: 2 })],
    ['turnSeconds', () => openTable(url, { game: 'cleaver', turnSeconds: 0.01 })],
    ['options.seer', () => openTable(url, { game: 'cleaver', options: { seer: 1 } })],
    ['seed', () => openTable(url, { game: 'cleaver', seed: 'mine' })],
    ['url', () => openTable('localhost:1', { game: 'cleaver' })],
    ['token', () => joinTable(url, id, { token: 'short' })],
    ['control', () => joinTable(url, id, { name: '\u001b[2J' })],
    ['witness', () => joinTable(url, id, { witness: {} })],
    ['rules', () => joinTable(url, id, { rules: idiot })],
    [
      'another table',
      () => joinTable(url, id, { token: elsewhere.token, witness: elsewhere.witness }),
    ],
  ];
  for (const [name, call] of mistakes)
    await expect(call()).rejects.toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(name),
    });
  expect((await join(url, id)).table.seat).toBe(0);
  for (const other of ['0'.repeat(20), 'a/../b'])
    await expect(joinTable(url, other)).rejects.toEqual(refusal('unknown-table'));
  await expect(joinTable(`http://127.0.0.1:${await freePort()}`, id)).rejects.toEqual(
    refusal('unavailable'),
  );
});
