import { verifyDeal } from 'cardtable/client';
import { defineRules } from 'cardtable';
import { expect, it } from 'vitest';
import { inStep } from './support/friends.js';
import { join, sitDown } from './support/players.js';
import { serve, wireTo } from './support/servers.js';

/** A move tells a thousand events, of 200 bytes each. Their text has pairs of surrogates at odd and at even places. */
const chatty = defineRules({
  id: 'chatty',
  players: { min: 1, max: 1 },
  setup: () => ({ isOver: false }),
  turn: () => 0,
  legalMoves: () => ['talk', 'end'],
  apply(state, _, move, { emit }) {
    state.isOver = move === 'end';
    for (let line = 0; line < 1000 && !state.isOver; line++)
      emit({ type: 'line', text: '🃏'.repeat(38) });
  },
  result: ({ isOver }) => (isOver ? { reason: 'finished', scores: [0], ranking: [[0]] } : null),
  view: () => ({}),
});

it('opens over a link of 480 kbit/s, on which that takes longer than any heartbeat, and sends the past only once', async () => {
  const { url, port, store, close } = await serve({ games: [chatty] });
  const {
    id,
    clients: [first],
  } = await sitDown(url, { game: 'chatty', players: 1 });
  for (let moves = 0; moves < 4; moves++) await first.play('talk');
  first.close();

  const wire = await wireTo(port, { bytesPerSecond: 60_000 });
  const client = await join(wire.url, id, { token: first.token, witness: first.witness });
  expect(client.snapshot.events).toEqual(first.snapshot.events);
  expect(wire.received.match(/101 Switching/g)).toHaveLength(1);
  expect(wire.received.length).toBeGreaterThan(12 * 60_000);

  await close();
  await serve({ games: [chatty], store, port });
  wire.received = '';
  await inStep([client]);
  await client.play('end');
  expect([wire.received.includes('"line"'), client.snapshot.events.length]).toEqual([false, 4000]);
  expect(verifyDeal(chatty, client.proof, client.witness)).toEqual({ ok: true });
});
