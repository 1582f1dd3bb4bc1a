// The options that a server runs when a stranger chose them.
import { CardGameError, defineRules } from 'cardtable';
import { openTable, verifyDeal } from 'cardtable/client';
import { mauMau, mauMauMatch } from 'cardtable/mau-mau';
import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { findOffering } from '../support/offerings.js';
import { join, refusal } from './support/players.js';
import { serve } from './support/servers.js';
import { tally } from './support/tally.js';

const gameWith = (options, id = 'own') =>
  defineRules({ ...tally(), id, options, setup: vi.fn(tally().setup) });

/** Serves the game, and gives a function that opens a table and resolves to the options that it runs. */
async function opener(rules) {
  const { url, errors } = await serve({ games: [rules] });
  async function open(options) {
    const players = rules.players.min;
    const id = await openTable(url, { game: rules.id, players, options });
    const client = await join(url, id);
    expect(client.options).toEqual(client.table.options);
    if (players > 1) return client.table.options;
    await client.play('count');
    expect(verifyDeal(rules, client.proof, client.witness)).toEqual({ ok: true });
    expect(rules.setup.mock.lastCall[0].options).toEqual(client.table.options);
    return client.table.options;
  }
  return Object.assign(open, { errors });
}

const atMost = (name, most) => (options) => ({ ...options, [name]: Math.min(options[name], most) });

describe('Mau Mau', () => {
  it('has its limits under another id', async () => {
    const open = await opener({ ...mauMauMatch, id: 'crazy-eights' });
    expect(await open({})).toMatchObject({ stalemateAfter: 5000, maxRounds: 1000 });
    expect(await open({ maxRounds: 3 })).toMatchObject({ stalemateAfter: 5000, maxRounds: 3 });
    await expect(open({ maxRounds: 1001 })).rejects.toThrow('maxRounds may be 1000 at most');
    await expect(open({ stalemateAfter: 5001 })).rejects.toThrow('5000 at most');
  });

  it('does not lend them to a game whose id starts with its own', async () => {
    const defaults = { stalemateAfter: null, maxRounds: 2000 };
    const open = await opener(gameWith({ defaults }, 'mau-mau-deluxe'));
    expect(await open({})).toEqual(defaults);
    expect(await open({ maxRounds: 3000 })).toEqual({ ...defaults, maxRounds: 3000 });
  });

  it('opens a match that only the limit on rounds can end', async () => {
    const open = await opener(mauMauMatch);
    const ranks = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
    const points = Object.fromEntries(ranks.map((rank) => [rank, 0]));
    expect(await open({ points, winnerPoints: 0 })).toMatchObject({ points, maxRounds: 1000 });
  });

  it('gives the examples the limits with which their stored links were dealt', () => {
    expect([mauMau, mauMauMatch].map(({ id }) => findOffering(id).limits)).toEqual([
      { stalemateAfter: 5000 },
      { stalemateAfter: 5000, maxRounds: 1000 },
    ]);
  });
});

describe('forStrangers', () => {
  it('gets options that are filled in and fitted, and none that are refused', async () => {
    const forStrangers = vi.fn(atMost('packs', 4));
    const open = await opener(
      gameWith({
        defaults: { packs: 1, cards: 0 },
        presets: { huge: { packs: 9 } },
        fit: (options) => ({ ...options, cards: 52 * options.packs }),
        forStrangers,
      }),
    );
    expect(await open({ preset: 'huge' })).toEqual({ packs: 4, cards: 208 });
    expect(forStrangers.mock.calls[0]).toEqual([{ packs: 9, cards: 468 }]);
    await expect(open({ packs: 'many' })).rejects.toEqual(refusal('invalid-options'));
    expect(forStrangers.mock.calls.every(([{ packs }]) => packs !== 'many')).toBe(true);
  });

  it.each([
    ['by throwing', { schema: v.object({ packs: v.number() }) }, 'Too many packs.'],
    ['in a game that checks nothing else', {}, 'packs may be 10 at most'],
  ])('refuses a huge number before any deal, %s', async (_, checks, message) => {
    const rules = gameWith({
      defaults: { packs: 1 },
      ...checks,
      forStrangers(options) {
        if (options.packs > 100) throw new CardGameError('invalid-options', 'Too many packs.');
        return options;
      },
    });
    const open = await opener(rules);
    await expect(open({ packs: 1e9 })).rejects.toThrow(message);
    expect([rules.setup.mock.calls, open.errors]).toEqual([[], []]);
  });

  describe('with a schema that converts minutes to seconds', () => {
    const timed = (mostMinutes, forStrangers) =>
      gameWith({
        defaults: { time: 1, packs: 1 },
        schema: v.object({
          time: v.pipe(
            v.number(),
            v.maxValue(mostMinutes),
            v.transform((minutes) => 60 * minutes),
          ),
          packs: v.number(),
        }),
        forStrangers,
      });

    it('converts nothing twice', async () => {
      const open = await opener(
        timed(1000, (options) => atMost('packs', 4)(atMost('time', 600)(options))),
      );
      expect(await open({ time: 2 })).toEqual({ time: 120, packs: 1 });
      expect(await open({ time: 2, packs: 9 })).toEqual({ time: 120, packs: 4 });
      expect(await open({ time: 30 })).toEqual({ time: 600, packs: 1 });
    });

    it('refuses a change that the schema cannot take back', async () => {
      const open = await opener(timed(60, atMost('time', 600)));
      await expect(open({ time: 30 })).rejects.toEqual(refusal('invalid-options'));
    });
  });

  it.each([
    ['the schema refuses', { schema: v.object({ packs: v.pipe(v.number(), v.minValue(5)) }) }],
    ['fit would undo', { fit: (options) => ({ packs: Math.max(options.packs, 5) }) }],
  ])('cannot give what %s', async (_, checks) => {
    const rules = gameWith({ defaults: { packs: 6 }, ...checks, forStrangers: atMost('packs', 4) });
    const open = await opener(rules);
    await expect(open({})).rejects.toThrow('options.packs ');
    expect(rules.setup).not.toHaveBeenCalled();
  });

  it('is a fault of the rules if it gives nothing', async () => {
    const open = await opener(gameWith({ defaults: {}, forStrangers() {} }));
    await expect(open({})).rejects.toEqual(refusal('invalid-rules'));
    expect(open.errors[0].message).toContain('forStrangers must return the options');
  });

  it('leaves a stored table with the options that it was opened with', async () => {
    const defaults = { packs: 9 };
    const { url, store, close } = await serve({ games: [gameWith({ defaults })] });
    const id = await openTable(url, { game: 'own' });
    await close();
    const games = [gameWith({ defaults, forStrangers: atMost('packs', 4) })];
    const client = await join((await serve({ games, store })).url, id);
    expect(client.table.options).toEqual({ packs: 9 });
  });
});
