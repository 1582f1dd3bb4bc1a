// Saves and moves as real databases and transports give them back.
import { readFileSync } from 'node:fs';
import { createGame, loadGame } from 'cardtable';
import { idiot } from 'cardtable/idiot';
import { mauMau } from 'cardtable/mau-mau';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { GAMES, everything, gameInProgress } from '../support/games.js';
import { after, judge, refusal, times } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

const withOptions = (options) => ({ ...highCard, options });
const without = (object, key) =>
  Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));

describe('a save that lacks an option', () => {
  it("is refused, and not played with another preset's value", () => {
    const save = createGame(mauMau, { players: 2, options: { preset: 'prsi' } }).save();
    for (const points of [undefined, null]) {
      expect(
        refusal(() => loadGame(mauMau, { ...save, options: { ...save.options, points } })),
      ).toMatchObject({
        code: 'invalid-save',
        message: 'save.options.points is missing.',
      });
    }
  });

  it.each(GAMES)('is refused by name for every option that $id had from the start', ({ rules }) => {
    const save = createGame(rules, { players: 2 }).save();
    const released = JSON.parse(readFileSync(`test/saves/${rules.id}.house-rules.v1.json`, 'utf8'))
      .save.options;
    for (const key of Object.keys(released)) {
      expect(
        refusal(() => loadGame(rules, { ...save, options: without(save.options, key) })).message,
      ).toContain(`options.${key} `);
    }
  });

  it("is the same game if a store dropped an empty option of a user's module", () => {
    const rules = withOptions({ defaults: { wild: ['2'], bonus: { A: 1 }, size: 3 } });
    const game = createGame(rules, { players: 2, options: { wild: [], bonus: {} } });
    const loaded = loadGame(rules, { ...game.save(), options: { size: 3 } });
    expect(loaded.options).toEqual({ wild: [], bonus: {}, size: 3 });
    expect(
      refusal(() => loadGame(rules, { ...game.save(), options: { size: 4 } })).message,
    ).toContain('options.size');
  });

  it('loads if the module has gained the option since', () => {
    const save = after(createGame(withOptions({ defaults: { size: 3 } }), { players: 2 }), {
      type: 'swap',
    }).save();
    const later = withOptions({
      defaults: { size: 3, quick: false, wild: ['2'] },
      presets: { tame: { wild: [] } },
    });
    expect(loadGame(later, save).options).toEqual({ size: 3, quick: false, wild: ['2'] });
  });

  it('loads if it was written by hand with a preset', () => {
    const game = createGame(mauMau, { players: 2, options: { preset: 'prsi' } });
    expect(everything(loadGame(mauMau, { ...game.save(), options: { preset: 'prsi' } }))).toBe(
      everything(game),
    );
  });
});

describe('null', () => {
  const position = { pile: ['9H'], hands: [['4H', '5S', '6S'], ['KD']] };
  const newGame = (change) => createGame(mauMau, { players: 2, seed: 1, position, ...change });

  it('in a move counts as absent', () => {
    const game = after(
      newGame(),
      { type: 'play', card: '4H', suit: null, call: null },
      { type: 'draw', card: null },
    );
    expect(game.moves.map(({ move }) => move)).toStrictEqual([
      { type: 'play', card: '4H' },
      { type: 'draw' },
    ]);
    expect(newGame().check(0, { type: 'play', card: null }).message).toBe('move.card is missing.');
    expect(judge(createGame(highCard, { players: 2 }), { type: 'keep', card: null })).toBe('ok');
  });

  it('in settings, options, a position and a save counts as absent', () => {
    const plain = everything(newGame({ position: undefined }));
    expect(everything(newGame({ position: null, options: null }))).toBe(plain);
    expect(everything(newGame({ position: null, options: { preset: null, points: null } }))).toBe(
      plain,
    );
    expect(
      everything(loadGame(mauMau, { ...newGame({ position: null }).save(), position: null })),
    ).toBe(plain);
    expect(newGame({ position: { ...position, stock: null, penalty: null } }).position()).toEqual(
      newGame().position(),
    );
    expect(refusal(() => loadGame(mauMau, { ...newGame().save(), seed: null })).message).toBe(
      'save.seed is missing.',
    );
  });

  it('keeps a meaning that the module gives it', () => {
    const rules = {
      ...withOptions({
        defaults: { limit: 5, size: 3 },
        schema: v.object({ limit: v.nullable(v.number()), size: v.number() }),
      }),
      moveSchema: v.strictObject({ bid: v.nullable(v.number()), note: v.optional(v.string()) }),
      legalMoves: () => [{ bid: null }, { bid: 1 }],
    };
    const game = createGame(rules, { players: 2, options: { limit: null, size: null } });
    const loaded = loadGame(rules, after(game, { bid: null, note: null }).save());
    expect([loaded.options, loaded.moves[0].move]).toStrictEqual([
      { limit: null, size: 3 },
      { bid: null },
    ]);
  });
});

describe('the forms of a save', () => {
  const game = gameInProgress(idiot, { players: 2, seed: 'Prší ♥' }, 9);
  const text = JSON.stringify(game.save());

  it.each([
    ['a Buffer', Buffer.from(text)],
    ['a part of a Buffer', Buffer.from(`..${text}..`).subarray(2, -2)],
    ['a Uint8Array with a byte-order mark', new TextEncoder().encode(`\ufeff${text}`)],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer],
    ['JSON encoded twice', JSON.stringify(text)],
    ['bytes of JSON encoded twice', Buffer.from(JSON.stringify(text))],
  ])('loads from %s', (_, saved) => {
    expect(everything(loadGame(idiot, saved))).toBe(everything(game));
  });

  it('refuses bytes that are not UTF-8, which would give another seed', () => {
    expect(refusal(() => loadGame(idiot, Buffer.from(text, 'latin1'))).message).toContain('UTF-8');
  });

  it('does not take brackets in a string for nesting', () => {
    const seed = times(50, () => '\\"[{').join();
    expect(
      loadGame(highCard, JSON.stringify(createGame(highCard, { players: 2, seed }).save())).seed,
    ).toBe(seed);
  });
});
