import { on, once } from 'node:events';
import { createGame, createRandom } from 'cardtable';
import { idiot, idiotBot } from 'cardtable/idiot';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { hostGame } from '../../examples/server/host.js';

async function openTable() {
  const game = createGame(idiot, { players: 2, seed: 'a secret seed' });
  const server = hostGame('idiot', game, { port: 0 });
  await once(server, 'listening');
  expect(server.address().address).toBe('127.0.0.1');
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });

  async function connect(request) {
    const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    const messages = on(socket, 'message');
    await once(socket, 'open');
    const next = async () => JSON.parse((await messages.next()).value[0]);
    const ask = (message) => (
      socket.send(typeof message === 'string' ? message : JSON.stringify(message)),
      next()
    );
    const welcome = await ask(request);
    return { socket, next, ask, ...welcome, update: welcome.type === 'welcome' && (await next()) };
  }
  return { game, connect };
}

const visibleTo = (reader, { pile, burned, seats }) =>
  [
    pile,
    burned,
    seats.map(({ faceUp, hand, known }, seat) => [faceUp, seat === reader ? hand : known]),
  ].flat(3);

it('hosts a whole game, with a reconnect and a spectator, and tells nobody a hidden card', async () => {
  const { game, connect } = await openTable();
  const guests = [
    await connect({ type: 'join' }),
    await connect({ type: 'join' }),
    await connect({ type: 'watch' }),
  ];
  expect(guests.map(({ seat }) => seat)).toEqual([0, 1, null]);
  const random = createRandom(1);
  let cardsNamed = 0;

  while (true) {
    // In Idiot a card that a seat has seen stays in its sight, so the position now covers all events.
    for (const { seat, update } of guests) {
      const text = JSON.stringify(update);
      const named = text.match(/(?<=")(?:10|[2-9JQKA])[CDHS](?=")/g);
      const visible = new Set(visibleTo(seat, game.position()));
      expect([named.filter((code) => !visible.has(code)), text.includes('secret')]).toEqual([
        [],
        false,
      ]);
      cardsNamed += named.length;
    }
    if (guests[2].update.result) break;
    if (game.moveCount === 20) {
      guests[1].socket.terminate();
      guests[1] = await connect({ type: 'join', token: guests[1].token });
      expect([guests[1].seat, guests[1].update.events]).toEqual([1, game.events(1)]);
    }
    const { seat, socket, update } = guests[guests[2].update.turn];
    socket.send(
      JSON.stringify({
        type: 'move',
        move: idiotBot({ seat, ...update, random }),
        revision: update.revision,
      }),
    );
    for (const guest of guests) guest.update = await guest.next();
  }
  expect([guests[0].update.result, game.moveCount > 20, cardsNamed > 1000]).toEqual([
    game.result,
    true,
    true,
  ]);
});

it('lets nobody move for another, refuses bad messages, and goes on', async () => {
  const { game, connect } = await openTable();
  const [first, second, watcher] = [
    await connect({ type: 'join' }),
    await connect({ type: 'join' }),
    await connect({ type: 'watch' }),
  ];
  const request = { type: 'move', seat: 0, move: first.update.legalMoves[0], revision: 0 };
  const replies = [
    await connect({ type: 'join' }),
    await connect({ type: 'join', token: 'constructor' }),
    await connect(request),
    await watcher.ask(request),
    await second.ask(request),
    await first.ask({ ...request, revision: 7 }),
    await first.ask({ ...request, move: { type: 'cheat' } }),
    await first.ask({ type: 'join' }),
    await first.ask('{'),
    await first.ask('null'),
  ];
  expect(replies.map(({ code }) => code)).toEqual([
    'table-full',
    'unknown-token',
    'no-seat',
    'no-seat',
    'illegal-move',
    'stale',
    'malformed-move',
    'already-here',
    'bad-message',
    'bad-message',
  ]);

  first.socket.send('x'.repeat(5000));
  const [closeCode] = await once(first.socket, 'close');
  expect([closeCode, game.moveCount]).toEqual([1009, 0]);
  const back = await connect({ type: 'join', token: first.token });
  expect(await back.ask(request)).toMatchObject({ type: 'update', revision: 1 });
});

it('takes a null token for a first join', async () => {
  const { connect } = await openTable();
  expect(await connect({ type: 'join', token: null })).toMatchObject({
    type: 'welcome',
    seat: 0,
    token: expect.any(String),
  });
});

it('counts both seats that answer the same update, but no answer from before a turn', async () => {
  const { game, connect } = await openTable();
  const guests = [await connect({ type: 'join' }), await connect({ type: 'join' })];
  const answers = guests.map(({ update }) => ({
    type: 'move',
    move: update.legalMoves[0],
    revision: update.revision,
  }));
  for (const seat of [0, 1]) {
    guests[seat].socket.send(JSON.stringify(answers[seat]));
    for (const guest of guests)
      expect(await guest.next()).toMatchObject({ type: 'update', revision: seat + 1 });
  }

  const [move] = game.legalMoves(game.turn);
  for (const revision of [0, 1, 3, '2', null]) {
    expect((await guests[game.turn].ask({ type: 'move', move, revision })).code).toBe('stale');
  }
  expect(game.moveCount).toBe(2);
});
