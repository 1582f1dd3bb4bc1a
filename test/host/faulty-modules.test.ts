import { createGame, createHost, defineRules } from 'cardtable';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

const fault = new Error('bug');

/** Both seats must move all the time. Each move emits an event of its name, which throws for these readers. */
const throwingFor = (readers, hooks = {}) =>
  createGame(
    defineRules({
      id: 'faulty',
      players: { min: 2, max: 2 },
      setup: () => ({ moves: 0 }),
      turn: () => 0,
      mustMove: () => true,
      legalMoves: () => ['whisper', 'round'],
      apply(state, _, type, { emit }) {
        state.moves++;
        emit((reader) => {
          if (readers.includes(reader)) throw fault;
          return { type, secret: `for ${reader}` };
        });
      },
      view: (state) => state,
      result: () => null,
      ...hooks,
    }),
  );

function hostOf(game, settings = {}) {
  const onError = vi.fn();
  const host = createHost(game, { onError, ...settings });
  onTestFinished(host.close);
  return { host, onError };
}

describe('an event that throws', () => {
  it.each([[[0]], [[1]], [[null]], [[0, 1, null]]])(
    'is untold to %j alone, is reported once, and leaves no client behind',
    async (broken) => {
      const { host, onError } = hostOf(throwingFor(broken));
      const clients = [0, 1, null].map(host.connect);
      const seen = [];
      for (const client of clients) client.subscribe(() => seen.push(client.snapshot.view.moves));

      expect(await clients[0].play('whisper')).toEqual({ ok: true });
      expect([seen, onError.mock.calls]).toEqual([[1, 1, 1], [[fault]]]);
      for (const { seat, events } of clients.map((client) => client.snapshot)) {
        const told = broken.includes(seat)
          ? { type: 'untold' }
          : { type: 'whisper', secret: `for ${seat}` };
        expect(events).toEqual([{ ...told, index: 0, moveIndex: 0 }]);
      }
      expect(await clients[1].play('whisper')).toEqual({ ok: true });
      expect([host.undo(), clients[2].snapshot.events.length]).toEqual([true, 1]);
    },
  );

  it.each([
    [[null], 'whisper', undefined],
    [[null], 'round', 'stale'],
    [[null, 0], 'round', 'stale'],
    [[null, 0, 1], 'round', 'stale'],
  ])('for %j still lets the host see whether %j began a round', async (broken, move, code) => {
    const { host } = hostOf(throwingFor(broken));
    await host.connect(0).play(move);
    expect((await host.connect(1).play('whisper', 0)).code).toBe(code);
  });

  it('does not stop a bot that reads events, or the clocks', async () => {
    const game = throwingFor([1], { turn: ({ moves }) => moves % 2, mustMove: () => false });
    const bot = Object.assign(
      vi.fn(() => 'whisper'),
      { readsEvents: true },
    );
    const client = hostOf(game, { bots: [null, bot], turnSeconds: 60 }).host.connect(0);
    await client.play('whisper');
    await vi.waitFor(() => expect(client.snapshot.moveCount).toBe(2));
    expect(bot.mock.calls[0][0].events).toEqual([{ type: 'untold', index: 0, moveIndex: 0 }]);
    expect(client.snapshot.deadline).not.toBeNull();
  });

  it('may come before the host, and throws again on the game once the host has closed', async () => {
    const game = throwingFor([1]);
    game.play(0, 'whisper');
    expect(() => game.events(0)).toThrow(fault);
    const { host, onError } = hostOf(game);
    expect(host.connect(1).snapshot.events[0].type).toBe('untold');
    await vi.waitFor(() => expect(onError.mock.calls).toEqual([[fault]]));
    host.close();
    game.play(0, 'whisper');
    expect(() => game.events(0)).toThrow(fault);
  });
});

it('follows a move after which mustMove throws', async () => {
  const mustMove = ({ moves }) => {
    if (moves === 1) throw fault;
    return true;
  };
  const { host, onError } = hostOf(throwingFor([], { mustMove }));
  const client = host.connect(0);
  expect([client.snapshot.moveCount, await client.play('whisper')]).toEqual([0, { ok: true }]);
  expect([client.snapshot.moveCount, onError.mock.calls]).toEqual([1, [[fault]]]);
});
