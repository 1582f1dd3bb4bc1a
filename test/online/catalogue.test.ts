import { catalogue } from 'cardtable/games';
import { expect, it } from 'vitest';
import { mover, playFirst, sitDown } from './support/players.js';
import { serve } from './support/servers.js';

it('serves every game of the catalogue, and takes a move in each', async () => {
  const { url, errors } = await serve({ games: catalogue });
  for (const { id, players } of catalogue) {
    const { clients } = await sitDown(url, { game: id, players: players.min });
    expect(await playFirst(mover(clients)), id).toMatchObject({ ok: true });
    for (const client of clients) client.close();
  }
  expect(errors).toEqual([]);
});
