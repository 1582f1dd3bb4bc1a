import { createGame, createHost, defineRules, loadGame, randomBot } from 'cardtable';
import { cleaver, cleaverBot } from 'cardtable/cleaver';
import { idiot, idiotBot } from 'cardtable/idiot';
import { mauMau, mauMauBot } from 'cardtable/mau-mau';
import { describe, expect, it, vi } from 'vitest';
import { hearts } from '../../examples/games/hearts.js';
import { hostOf, useFakeTime } from './support.js';

const until = (client, test) =>
  new Promise((resolve) => {
    const check = () => test(client.snapshot) && (stop(), resolve(client.snapshot));
    const stop = client.subscribe(check);
    check();
  });

const playFirst = (client, revision) => client.play(client.snapshot.legalMoves[0], revision);

/** Seat 0 is to move, and seat 2 holds the twin of the top card. */
const withJumpIn = () =>
  createGame(mauMau, {
    players: 3,
    options: { packs: 2, jumpIn: true, lastCardCall: false },
    position: {
      hands: [
        ['9H', '4H', '3C'],
        ['KH', '5S', '6S'],
        ['10H', '4D', '5D'],
      ],
      pile: ['10H'],
      stock: ['2C', '3D', '4C'],
      turn: 0,
    },
  });
const jump = { type: 'play', card: '10H' };

/** Both seats always have moves. */
const freeForAll = (mustMove) =>
  createGame(
    defineRules({
      id: 'free-for-all',
      version: 1,
      players: { min: 2, max: 2 },
      setup: () => ({}),
      turn: () => 0,
      mustMove,
      legalMoves: () => ['wait', 'deal'],
      apply: (_, seat, move, { emit }) => void (move === 'deal' && emit({ type: 'round' })),
      view: () => ({}),
      result: () => null,
    }),
  );

it("gives each client the game's options, though its view has none", () => {
  const rules = { ...cleaver, view: () => ({}) };
  const host = hostOf(createGame(rules, { options: { barricades: 3 } }));
  for (const seat of [0, null])
    expect(host.connect(seat).options).toMatchObject({ barricades: 3, seer: false });
});

describe('a snapshot', () => {
  it("is frozen JSON of the reader's own, and stays the same object until something changes", async () => {
    const game = createGame(idiot, { players: 2, seed: 'host' });
    const host = hostOf(game, { names: ['North', null] });
    const [client, watcher] = [host.connect(0), host.connect(null)];
    const { snapshot } = client;
    expect(JSON.parse(JSON.stringify(snapshot))).toEqual({
      seat: 0,
      view: game.view(0),
      legalMoves: game.legalMoves(0),
      events: game.events(0),
      turn: 0,
      result: null,
      moveCount: 0,
      revision: 0,
      seats: [
        { name: 'North', bot: false, connected: true },
        { name: 'Owl', bot: false, connected: false },
      ],
      deadline: null,
    });
    const { view, legalMoves, events, seats } = snapshot;
    const parts = [snapshot, view.seats[0].hand, legalMoves[0], events, events[0], seats[0]];
    expect(parts.map(Object.isFrozen)).toEqual(parts.map(() => true));
    expect([watcher.snapshot.view, watcher.snapshot.legalMoves]).toEqual([game.view(null), []]);
    expect(client.snapshot).toBe(snapshot);

    expect(await playFirst(client)).toEqual({ ok: true });
    expect([client.snapshot.moveCount, snapshot.moveCount]).toEqual([1, 0]);
  });

  it('keeps the events that it had, though they are read after later moves and an undo', async () => {
    const game = createGame(cleaver, { seed: 'host' });
    const host = hostOf(game);
    const client = host.connect(0);
    await playFirst(client);
    const [{ snapshot }, events] = [client, game.events(0)];
    await playFirst(host.connect(1));
    game.undoTo(0);
    await client.play(client.snapshot.legalMoves[1]);
    expect([snapshot.events, client.snapshot.events]).toEqual([events, game.events(0)]);
  });

  it('says who is connected', () => {
    const host = hostOf(createGame(cleaver));
    const watcher = host.connect(null);
    const seen = [];
    watcher.subscribe(() => seen.push(watcher.snapshot.seats[1].connected));
    const tabs = [host.connect(1), host.connect(1)];
    for (const tab of tabs) tab.close();
    expect(seen).toEqual([true, false]);
  });

  it('shows nobody else that a seat may jump in', () => {
    const host = hostOf(withJumpIn(), { turnSeconds: 60 });
    const [jumper, idle] = [host.connect(2), host.connect(1)];
    expect([jumper.snapshot.legalMoves, idle.snapshot.legalMoves]).toEqual([[jump], []]);
    expect(jumper.snapshot.deadline).toBe(idle.snapshot.deadline);
  });
});

describe('listeners', () => {
  it('work unbound, stop when told, and are not harmed by one that throws', async () => {
    const onError = vi.fn();
    const host = hostOf(createGame(cleaver), { onError });
    const [client, other] = [host.connect(0), host.connect(1)];
    const { subscribe } = client;
    const [fault, listener] = [new Error('mine'), vi.fn()];
    subscribe(() => {
      throw fault;
    });
    const stop = subscribe(listener);
    await playFirst(client);
    stop();
    await playFirst(other);
    expect([listener.mock.calls.length, onError.mock.calls]).toEqual([1, [[fault], [fault]]]);
  });

  it('may play a whole game from inside', () => {
    const game = createGame(cleaver, { seed: 'inside' });
    const host = hostOf(game);
    const clients = [host.connect(0), host.connect(1)];
    for (const client of clients)
      client.subscribe(() => client.snapshot.legalMoves.length > 0 && playFirst(client));
    playFirst(clients[0]);
    expect(game.result).not.toBeNull();
  });
});

describe('a move', () => {
  it('is refused by a verdict, not an error', async () => {
    const host = hostOf(createGame(cleaver, { seed: 'host' }));
    const client = host.connect(0);
    const [move] = client.snapshot.legalMoves;
    const left = host.connect(0);
    left.close();
    const verdicts = await Promise.all([
      client.play({ ...move, cell: 'a1' }),
      client.play({ type: 'place', card: 7n }),
      host.connect(1).play(move),
      host.connect(null).play(move),
      client.play(move, 1),
      client.play(move, '0'),
      left.play(move),
    ]);
    expect(verdicts.map(({ code }) => code)).toEqual([
      'illegal-move',
      'malformed-move',
      'not-your-turn',
      'not-your-turn',
      'stale',
      'stale',
      'stale',
    ]);
  });

  it('counts from each seat that answers the same snapshot', async () => {
    const game = createGame(hearts, { seed: 'host' });
    const host = hostOf(game);
    const clients = [3, 1, 0, 2].map(host.connect);
    const verdicts = await Promise.all(clients.map((client) => playFirst(client, 0)));
    expect([verdicts, game.moveCount]).toEqual([Array(4).fill({ ok: true }), 4]);
    expect((await playFirst(host.connect(game.turn), 0)).code).toBe('stale');
  });

  it('gets its first verdict when it is sent again, and counts once', async () => {
    const game = withJumpIn();
    const client = hostOf(game).connect(0);
    const draw = { type: 'draw' };
    expect([await client.play(draw, 0), await client.play(draw, 0)]).toEqual([
      { ok: true },
      { ok: true },
    ]);
    expect([(await client.play({ type: 'pass' }, 0)).code, game.moveCount]).toEqual(['stale', 1]);
  });

  it('is refused for a revision that is still to come, and counts once that has come', async () => {
    const client = hostOf(freeForAll()).connect(0);
    expect((await client.play('wait', 1)).code).toBe('stale');
    await client.play('deal', 0);
    expect([await client.play('wait', 1), client.snapshot.moveCount]).toEqual([{ ok: true }, 2]);
  });

  it('keeps its first verdict however many stale moves follow it', async () => {
    const client = hostOf(freeForAll()).connect(0);
    await client.play('wait', 0);
    for (let revision = 2; revision < 200; revision++) await client.play('wait', revision);
    expect([await client.play('wait', 0), client.snapshot.moveCount]).toEqual([{ ok: true }, 1]);
  });

  it("is stale after another seat's optional move", async () => {
    const game = withJumpIn();
    const host = hostOf(game);
    await host.connect(2).play(jump, 0);
    expect(game.turn).toBe(0);
    expect((await host.connect(0).play({ type: 'play', card: '9H' }, 0)).code).toBe('stale');
  });

  it('needs the latest snapshot if it is optional', async () => {
    const host = hostOf(freeForAll((_, seat) => seat === 0));
    await host.connect(0).play('wait');
    expect((await host.connect(1).play('wait', 0)).code).toBe('stale');
    expect((await host.connect(1).play('wait', 1)).ok).toBe(true);
  });

  it('is stale after an undo, which raises the revision', async () => {
    const game = createGame(cleaver, { seed: 'host' });
    const host = hostOf(game, { bots: [null, cleaverBot] });
    const client = host.connect(0);
    const { view } = client.snapshot;
    expect(host.undo()).toBe(false);
    await playFirst(client);
    await until(client, ({ moveCount }) => moveCount === 2);
    expect(host.undo()).toBe(true);
    expect(client.snapshot).toMatchObject({ view, moveCount: 0, revision: 3 });
    expect((await playFirst(client, 0)).code).toBe('stale');
  });

  it('is stale after a new round, though its seat had to move all along', async () => {
    const host = hostOf(freeForAll(() => true));
    const [first, second] = [host.connect(0), host.connect(1)];
    await first.play('wait');
    expect((await second.play('wait', 0)).ok).toBe(true);
    await first.play('deal');
    expect((await second.play('wait', 2)).code).toBe('stale');
  });
});

describe('bots', () => {
  it('play a game to its end, the same for the same seed', async () => {
    const play = async () => {
      const game = createGame(idiot, { players: 3, seed: 'bots' });
      const host = hostOf(game, { bots: [idiotBot, randomBot, idiotBot] });
      await until(host.connect(null), ({ result }) => result);
      return game.save();
    };
    const save = await play();
    expect([await play(), loadGame(idiot, save).turn]).toEqual([save, null]);
  });

  it('are all asked when several must move', async () => {
    const game = createGame(idiot, { players: 3, seed: 'bots' });
    const host = hostOf(game, { bots: [null, idiotBot, idiotBot] });
    const { view } = await until(host.connect(0), ({ moveCount }) => moveCount === 2);
    expect(view.arranging).toEqual([0]);
  });

  it.each([
    ['takes', jump, 1],
    ['lets pass', undefined, 0],
  ])('can be one that %s a chance to jump in', async (_, answer, moves) => {
    const game = withJumpIn();
    const outOfTurn = vi.fn(() => answer);
    hostOf(game, { bots: [null, null, Object.assign((input) => mauMauBot(input), { outOfTurn })] });
    await vi.waitFor(() =>
      expect([outOfTurn.mock.calls.length, game.moveCount]).toEqual([1, moves]),
    );
  });

  it.each([
    ['throws', () => JSON.parse('{'), 'JSON'],
    ['rejects', async () => JSON.parse('{'), 'JSON'],
    ['answers with an illegal move', () => ({ type: 'barricade', cell: 'a1' }), 'barricade'],
    ['answers nothing', () => undefined, 'seat 0'],
  ])('do not hang the game if one %s', async (_, broken, cause) => {
    const onError = vi.fn();
    const host = hostOf(createGame(cleaver), { bots: [broken, null], onError });
    await until(host.connect(1), ({ turn }) => turn === 1);
    expect(onError.mock.calls).toEqual([
      [expect.objectContaining({ message: expect.stringContaining(cause) })],
    ]);
  });

  it.each(['undo', 'close'])('are told to stop thinking by %s', async (action) => {
    const bot = vi.fn((_, signal) => new Promise(() => signal));
    const host = hostOf(createGame(cleaver), {
      bots: [null, (input, signal) => bot(input, signal)],
    });
    await playFirst(host.connect(0));
    await vi.waitFor(() => expect(bot).toHaveBeenCalled());
    host[action]();
    expect(bot.mock.calls[0][1].aborted).toBe(true);
  });
});

describe('time', () => {
  it("keeps the pace between bots' moves", async () => {
    const pass = useFakeTime();
    const game = createGame(cleaver);
    hostOf(game, { bots: [cleaverBot, cleaverBot], pace: 500 });
    const counts = [];
    for (const milliseconds of [499, 1, 499, 1])
      counts.push((await pass(milliseconds), game.moveCount));
    expect(counts).toEqual([0, 1, 1, 2]);
  });

  it('has a bot make one move when a clock runs out, and restarts no clock for the moves of others', async () => {
    const pass = useFakeTime();
    const game = createGame(idiot, { players: 2, seed: 'clock' });
    const host = hostOf(game, { turnSeconds: 30 });
    const [slow, quick] = [host.connect(0), host.connect(1)];
    await pass(10_000);
    await playFirst(quick);
    await pass(19_999);
    expect(slow.snapshot).toMatchObject({ deadline: 30_000, moveCount: 1 });
    await pass(1);
    expect(slow.snapshot).toMatchObject({ deadline: 60_000, moveCount: 2 });
    expect(quick.snapshot.standIns).toEqual([{ moveIndex: 1, seat: 0, cause: 'clock' }]);
    host.undo();
    expect(quick.snapshot).not.toHaveProperty('standIns');
  });

  it('moves for a bot that never answers, and leaves no timer when it is closed', async () => {
    const pass = useFakeTime();
    const game = createGame(cleaver);
    const host = hostOf(game, { bots: [() => new Promise(() => {}), null], turnSeconds: 5 });
    await pass(5000);
    host.close();
    expect([game.moveCount, vi.getTimerCount()]).toEqual([1, 0]);
  });
});

it.each([
  [() => createHost({}), 'game'],
  [() => createHost(createGame(cleaver), { bots: [null] }), 'bots'],
  [() => createHost(createGame(cleaver), { names: ['a', 1] }), 'names'],
  [() => createHost(createGame(cleaver), { pace: -1 }), 'pace'],
  [() => createHost(createGame(cleaver), { turnSeconds: NaN }), 'turnSeconds'],
  [() => createHost(createGame(cleaver), { speed: 1 }), 'speed'],
  [() => createHost(createGame(cleaver)).connect(2), 'seat'],
  [() => createHost(createGame(cleaver)).connect(), 'seat'],
  [() => createHost(createGame(cleaver)).connect(0).subscribe(), 'listener'],
])('refuses mistake %# by name', (call, name) => {
  expect(call).toThrow(
    expect.objectContaining({ code: expect.any(String), message: expect.stringContaining(name) }),
  );
});
