import { createGame, createHost, randomBot } from 'cardtable';
import { idiot, idiotBot } from 'cardtable/idiot';
import { describe, expect, it, vi } from 'vitest';
import { snap } from '../support/snap.js';
import { hostOf, useFakeTime } from './support.js';

/** Seat 0 has turned up `a`, so seats 1 and 2 may snap before the bot goes on. Only seat 1 is there. */
async function chance(settings, rules = snap) {
  const pass = useFakeTime();
  const game = createGame(rules, { players: 4 });
  const bots = [null, null, null, randomBot];
  const host = hostOf(game, { bots, reactionSeconds: 3, ...settings });
  const [dealer, client] = [host.connect(0), host.connect(1)];
  await dealer.play('a');
  /** The bot moves after just this many milliseconds. */
  async function expectBotAfter(milliseconds) {
    const { moveCount } = game;
    if (milliseconds > 0) {
      await pass(milliseconds - 1);
      expect(game.moveCount).toBe(moveCount);
    }
    await pass(Math.min(milliseconds, 1));
    expect(game.moves.slice(moveCount).map(({ seat }) => seat)).toEqual([3]);
  }
  return { pass, game, host, dealer, client, expectBotAfter };
}

describe('while a person may move out of turn', () => {
  it('bots wait, with their pace inside the wait', async () => {
    const { client, expectBotAfter } = await chance({ pace: 700 });
    expect(client.snapshot.reactionDeadline).toBe(3000);
    await expectBotAfter(3000);
    expect(client.snapshot).not.toHaveProperty('reactionDeadline');
  });

  it('bots do not wait by default', async () => {
    const { client, expectBotAfter } = await chance({ reactionSeconds: undefined });
    expect(client.snapshot).not.toHaveProperty('reactionDeadline');
    await expectBotAfter(0);
  });

  it('there is no deadline at a table with no bot', async () => {
    const { client } = await chance({ bots: undefined });
    expect(client.snapshot.legalMoves).toEqual(['snap a']);
    expect(client.snapshot).not.toHaveProperty('reactionDeadline');
  });

  it('nobody else hears of the wait, or can change it', async () => {
    const { pass, host, dealer, client } = await chance({ pace: 60_000 });
    const others = [dealer, host.connect(null), host.connect(3)];
    const before = others.map(({ snapshot }) => snapshot);
    const listener = vi.fn();
    await pass(1000);
    for (const other of others) {
      other.subscribe(listener);
      other.hold();
      other.decline();
    }
    expect(client.snapshot.reactionDeadline).toBe(3000);
    client.hold();
    client.decline();
    await pass(9000);
    expect(listener).not.toHaveBeenCalled();
    others.forEach(({ snapshot }, index) => {
      expect(snapshot).toBe(before[index]);
      expect(snapshot).not.toHaveProperty('reactionDeadline');
    });
  });

  it('a hold renews the time, up to three times as long, and makes a snapshot of the same revision', async () => {
    const { pass, client, expectBotAfter } = await chance();
    const seen = [];
    client.subscribe(() => seen.push([client.snapshot.revision, client.snapshot.reactionDeadline]));
    const { hold } = client;
    for (let holds = 0; holds < 4; holds++) {
      await pass(2000);
      hold();
    }
    expect(seen).toEqual([
      [1, 5000],
      [1, 7000],
      [1, 9000],
    ]);
    await expectBotAfter(1000);
  });

  it('bots go on when all have declined, and a hold does not bring the time back', async () => {
    const { pass, game, host, client, expectBotAfter } = await chance();
    const other = host.connect(2);
    client.decline();
    client.hold();
    await pass(1000);
    expect([game.moveCount, client.snapshot.reactionDeadline]).toEqual([1, undefined]);
    other.decline();
    await expectBotAfter(0);
  });

  it('bots go on once the move is made', async () => {
    const { client, expectBotAfter } = await chance();
    expect(await client.play('snap a')).toEqual({ ok: true });
    await expectBotAfter(0);
  });

  it('bots do not wait for one who has left, and a closed client cannot hold or decline', async () => {
    const { pass, host, client, expectBotAfter } = await chance();
    const second = host.connect(1);
    await pass(1000);
    client.close();
    client.hold();
    client.decline();
    expect(second.snapshot.reactionDeadline).toBe(3000);
    await pass(1);
    second.close();
    await expectBotAfter(0);
  });

  it('one who comes late gets the rest of the time', async () => {
    const { pass, host, client, expectBotAfter } = await chance();
    await pass(1000);
    expect(host.connect(2).snapshot.reactionDeadline).toBe(3000);
    client.decline();
    await expectBotAfter(2000);
  });

  it('a move that was on offer starts no new wait, and another does', async () => {
    const { dealer, expectBotAfter } = await chance();
    await expectBotAfter(3000);
    await dealer.play('a');
    await expectBotAfter(0);
    await dealer.play('b');
    await expectBotAfter(3000);
  });

  it('a move that is offered again after it was made is a new chance', async () => {
    const apply = (state, seat, move) => move === 'snap a' || snap.apply(state, seat, move);
    const { pass, client, expectBotAfter } = await chance({}, { ...snap, apply });
    await pass(2000);
    await client.play('snap a');
    await expectBotAfter(3000);
  });

  it('an undo ends the wait, or gives the chance anew', async () => {
    const { pass, host, client } = await chance();
    await client.play('snap a');
    await pass(10_000);
    host.undo();
    expect(client.snapshot.reactionDeadline).toBe(13_000);
    host.undo();
    expect([client.snapshot.reactionDeadline, vi.getTimerCount()]).toEqual([undefined, 0]);
  });

  it('a clock that runs out does not cut the wait short', async () => {
    const { expectBotAfter } = await chance({ turnSeconds: 1 });
    await expectBotAfter(3000);
  });

  it('closing the host leaves no timer', async () => {
    const { pass, game, host, client } = await chance();
    host.close();
    client.hold();
    expect(vi.getTimerCount()).toBe(0);
    await pass(10_000);
    expect(game.moveCount).toBe(1);
  });

  it('a bot that could jump in too waits, from the start of a game', async () => {
    const pass = useFakeTime();
    const seats = [
      ['9H', '4H'],
      ['7S', '5S'],
      ['7H', '4D'],
    ].map((hand) => ({ hand }));
    const game = createGame(idiot, {
      players: 3,
      options: { packs: 2, completeFour: true },
      position: { seats, pile: ['7C', '7D', '7C'], turn: 0 },
    });
    hostOf(game, { bots: [idiotBot, idiotBot, null], reactionSeconds: 3 }).connect(2);
    await pass(2999);
    expect(game.moveCount).toBe(0);
    await pass(1);
    expect(game.moves[0]).toEqual({ seat: 1, move: { type: 'play', cards: ['7S'] } });
  });
});

it.each([-1, NaN, '3', Infinity])('refuses %s as reactionSeconds', (reactionSeconds) => {
  expect(() => createHost(createGame(snap, { players: 2 }), { reactionSeconds })).toThrow(
    expect.objectContaining({
      code: 'invalid-options',
      message: expect.stringContaining('reactionSeconds'),
    }),
  );
});

describe('giving up', () => {
  const quitting = (moves) =>
    createGame(
      {
        ...snap,
        legalMoves: (_, seat) => (seat === 0 ? moves : []),
        apply: (state, _, move) => void (state.offer = move),
        isLastResort: (move) => move === 'end',
      },
      { players: 2, seed: 'quit' },
    );
  const quitter = () => 'end';

  it.each([
    ['the random stand-in', {}],
    ['the first bot, as the stand-in', { bots: [null, quitter] }],
    ['a slow first bot, as the stand-in', { bots: [null, async () => 'end'] }],
    ['the fallback for a broken bot', { bots: [() => 'nonsense', null], pace: 500 }],
    ['the fallback for a silent bot', { bots: [() => new Promise(() => {}), null] }],
  ])('is not done by %s while there is another move', async (_, settings) => {
    const pass = useFakeTime();
    const game = quitting(['end', 'a']);
    hostOf(game, { turnSeconds: 1, onError() {}, ...settings });
    for (let turns = 0; turns < 20; turns++) await pass(1000);
    expect(game.moveCount).toBeGreaterThanOrEqual(20);
    expect(game.result).toBeNull();
  });

  it.each([
    ['when there is no other move', ['end'], {}],
    ['by a stand-in that was given', ['end', 'a'], { standIn: quitter }],
  ])('is done %s', async (_, moves, settings) => {
    const pass = useFakeTime();
    const game = quitting(moves);
    hostOf(game, { turnSeconds: 1, ...settings });
    await pass(1000);
    expect(game.moves).toEqual([{ seat: 0, move: 'end' }]);
  });
});
