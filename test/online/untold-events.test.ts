import { defineRules } from 'cardtable';
import { expect, it } from 'vitest';
import { sitDown, until } from './support/players.js';
import { serve } from './support/servers.js';

const fault = new Error('bug');

const whispers = defineRules({
  id: 'whispers',
  players: { min: 2, max: 2 },
  setup: () => ({}),
  turn: () => 0,
  legalMoves: (_, seat) => (seat === 0 ? ['whisper'] : []),
  apply: (state, seat, type, { emit }) =>
    emit((reader) => {
      if (reader === 1) throw fault;
      return { type, secret: 'QS' };
    }),
  view: () => ({}),
  result: () => null,
});

it('goes on with a table whose event throws for one seat, and tells that seat nothing of it', async () => {
  const { url, errors } = await serve({ games: [whispers] });
  const { clients } = await sitDown(url, { game: 'whispers', players: 2 });
  const [first, second] = [0, 1].map((seat) =>
    clients.find(({ snapshot }) => snapshot.seat === seat),
  );
  expect([await first.play('whisper'), await first.play('whisper')]).toEqual([
    { ok: true },
    { ok: true },
  ]);
  await until(second, () => second.snapshot.moveCount === 2);
  expect(first.snapshot.events.map(({ secret }) => secret)).toEqual(['QS', 'QS']);
  expect(second.snapshot.events).toEqual(
    [0, 1].map((index) => ({ type: 'untold', index, moveIndex: index })),
  );
  expect(errors.map(({ cause }) => cause)).toEqual([fault, fault]);
});
