import { randomBot } from 'cardtable';
import { verifyDeal } from 'cardtable/client';
import { defineGame } from 'cardtable/kit';
import { expect, it } from 'vitest';
import { playOn, sitDown } from './support/players.js';
import { serve } from './support/servers.js';
import { ZONES } from '../kit/sandbox.js';

const sound = defineGame({
  id: 'draws',
  players: 2,
  zones: ZONES,
  setup: (t) => t.stock.deal(1, t.hand),
  moves: (move) => ({
    draw: move.do((t, me) => {
      t.stock.draw(1, t.hand(me));
      if (t.stock.size === 46) t.end();
      else t.turn = t.next();
    }),
  }),
});

/** A context in which cards cannot be told to seat 1. */
const failing = (context) => ({
  ...context,
  emit: (tell) =>
    context.emit((reader) => {
      if (reader === 1 && tell(reader).type === 'cards') throw new Error('bug');
      return tell(reader);
    }),
});

it.each([
  ['the deal', 2, { setup: (context) => sound.setup(failing(context)) }],
  [
    'a move',
    4,
    { apply: (state, seat, move, context) => sound.apply(state, seat, move, failing(context)) },
  ],
])('a deal checks out though an event of %s throws for one reader', async (_, untold, hooks) => {
  const rules = { ...sound, ...hooks };
  const { url } = await serve({ games: [rules] });
  const { clients } = await sitDown(url, { game: 'draws', players: 2 });
  await Promise.all(clients.map((client) => playOn(client, { bot: randomBot })));

  for (const { snapshot, proof, witness } of clients) {
    const isAffected = snapshot.seat === 1;
    expect(snapshot.events.filter(({ type }) => type === 'untold')).toHaveLength(
      isAffected ? untold : 0,
    );
    expect(verifyDeal(rules, proof, witness)).toEqual({ ok: true });
    // A server cannot pass an event off as untold, where the rules can tell it.
    expect(verifyDeal(sound, proof, witness).differs).toBe(isAffected ? 'events' : undefined);
  }
});
