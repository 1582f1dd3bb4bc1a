import { verifyDeal } from 'cardtable/client';
import { expect, it } from 'vitest';
import { sitDown, until } from './support/players.js';
import { raise } from './support/raise.js';
import { serve } from './support/servers.js';

it('plays a game of amounts, scores and seats that go out, through a restart, to a deal that checks out', async () => {
  const { url, port, store, close, errors } = await serve({ games: [raise] });
  const { clients } = await sitDown(url, { game: 'raise', players: 3 });
  async function play(seat, move) {
    const next = clients[seat].snapshot.moveCount + 1;
    expect(await clients[seat].play(move)).toEqual({ ok: true });
    await Promise.all(
      clients.map((client) => until(client, ({ snapshot }) => snapshot.moveCount === next)),
    );
  }
  const bet = (chips) => ({ type: 'bet', chips });

  await play(0, { type: 'fold' });
  expect(await clients[1].play({ type: 'fold' })).toStrictEqual({
    ok: false,
    code: 'illegal-move',
    reason: 'broken-rule',
    message: 'Only 2 are in, so you must bet.',
    text: 'Only {count} are in, so you must bet.',
    params: { count: 2 },
  });
  expect(clients[1].snapshot.legalMoves).toEqual([bet(1), bet(1_000_000_000)]);
  expect((await clients[1].play(bet(1_000_000_001))).code).toBe('illegal-move');
  await play(1, bet(123_456_789));

  await close();
  const second = await serve({ games: [raise], port, store });
  await play(2, bet(77_777));
  expect([clients[2].snapshot.legalMoves, clients[2].snapshot.view.eliminated]).toEqual([
    [],
    [[2]],
  ]);
  await play(0, bet(43));
  await play(1, bet(42));

  for (const { snapshot, proof, witness } of clients) {
    // Whoever stays longest is first, whatever the totals.
    expect(snapshot.result).toMatchObject({
      scores: [43, 123_456_789 + 42, 77_777],
      ranking: [[0], [1], [2]],
    });
    const types = ['sit-out', 'score', 'eliminate', 'round'];
    expect(snapshot.events.filter(({ type }) => types.includes(type))).toMatchObject([
      { type: 'sit-out', seat: 0 },
      { type: 'score', seats: [1], points: 123_456_789, params: { chips: 123_456_789 } },
      { type: 'score', seats: [2], points: 77_777 },
      { type: 'eliminate', seat: 2 },
      { type: 'round', vars: { loser: 2 }, out: [0, 2] },
      { type: 'score', seats: [0], points: 43 },
      { type: 'score', seats: [1], points: 42 },
      { type: 'eliminate', seat: 1 },
      { type: 'round', vars: { loser: 1 }, out: [1] },
    ]);
    expect(verifyDeal(raise, proof, witness)).toEqual({ ok: true });
  }
  expect([errors, second.errors]).toEqual([[], []]);
});
