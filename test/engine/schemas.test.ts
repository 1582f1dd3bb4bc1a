// Modules whose schemas convert values or throw, and whose hooks throw.
import { createGame, loadGame, parseCard, randomBot, simulate } from 'cardtable';
import { idiot } from 'cardtable/idiot';
import { checkRules } from 'cardtable/testing';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { after, refusal } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

const reloaded = (rules, game) => loadGame(rules, JSON.stringify(game.save()));

describe('an options schema that converts', () => {
  const timed = (minutes) => ({
    ...highCard,
    options: { defaults: { minutes: 1 }, schema: z.object({ minutes }) },
  });
  const inSeconds = timed(z.number().transform((minutes) => minutes * 60));
  const settings = { players: 2, options: { minutes: 2 } };

  it.each([
    ['a number', inSeconds, 120],
    [
      'a number out of its own range',
      timed(
        z
          .number()
          .max(10)
          .transform((minutes) => minutes * 60),
      ),
      120,
    ],
    ['to another type', timed(z.number().transform(String)), '2'],
  ])('%s does so once, however often the game is saved and loaded', (_, rules, minutes) => {
    expect(reloaded(rules, reloaded(rules, createGame(rules, settings))).options).toEqual({
      minutes,
    });
  });

  it('does so once if it is fit that converts', () => {
    const fit = ({ chips }, { players }) => ({ chips: chips * players });
    const rules = { ...highCard, options: { defaults: { chips: 10 }, fit } };
    expect(reloaded(rules, reloaded(rules, createGame(rules, { players: 2 }))).options).toEqual({
      chips: 20,
    });
  });

  it('does not convert the options in a save of release 0.1.0 again', () => {
    const save = {
      format: 1,
      game: 'high-card',
      rulesVersion: 1,
      players: 2,
      options: { minutes: 120 },
      seed: 1,
      moves: [],
    };
    const game = loadGame(inSeconds, save);
    expect([game.options, reloaded(inSeconds, game).options]).toEqual([
      { minutes: 120 },
      { minutes: 120 },
    ]);
  });

  it("does not convert a game's own options again, in a new game or in a simulation", async () => {
    const { options } = createGame(inSeconds, settings);
    expect(createGame(inSeconds, { players: 2, options }).options).toEqual({ minutes: 120 });

    const heard = new Set();
    const setup = (context) => (heard.add(context.options.minutes), highCard.setup(context));
    await simulate(
      { ...inSeconds, setup },
      { bots: [randomBot, randomBot], games: 2, options: settings.options },
    );
    expect([...heard]).toEqual([120]);
    expect(checkRules(inSeconds, settings).games).toBe(20);
  });
});

describe('a move schema that converts', () => {
  const betting = (amount, check) => ({
    ...highCard,
    moveSchema: v.object({ amount }),
    legalMoves: () => [{ amount: 2 }, { amount: 20 }],
    check,
  });
  const fromText = v.pipe(v.string(), v.transform(Number));
  const tenfold = v.pipe(
    v.number(),
    v.transform((amount) => 10 * amount),
  );

  it.each([
    ['text to a listed number', betting(fromText), '2', 2],
    ['text to an unlisted number', betting(fromText, () => null), '7', 7],
    ['one listed number to another', betting(tenfold), 2, 20],
    ['a number to an unlisted one', betting(tenfold, () => null), 7, 70],
  ])('%s gives the same game after a save', (_, rules, given, amount) => {
    const game = after(createGame(rules, { players: 2 }), { amount: given });
    game.play(1, game.legalMoves(1)[0]);
    expect(reloaded(rules, reloaded(rules, game)).moves).toEqual([
      { seat: 0, move: { amount } },
      { seat: 1, move: { amount: 2 } },
    ]);
  });

  it('does not convert an unlisted move in a save of release 0.1.0 again', () => {
    const rules = betting(tenfold, () => null);
    const moves = [{ seat: 0, move: { amount: 70 } }];
    expect(loadGame(rules, { ...createGame(rules, { players: 2 }).save(), moves }).moves).toEqual(
      moves,
    );
  });

  it('gives the same game if it turns null into nothing', () => {
    const rules = {
      ...betting(),
      moveSchema: z.object({
        amount: z
          .number()
          .nullable()
          .transform((amount) => amount ?? undefined),
      }),
      check: () => null,
    };
    expect(
      reloaded(rules, after(createGame(rules, { players: 2 }), { amount: null })).moves,
    ).toEqual([{ seat: 0, move: {} }]);
  });

  it('still guards a save that was tampered with', () => {
    const rules = betting(fromText, () => null);
    const save = after(createGame(rules, { players: 2 }), { amount: '7' }).save();
    for (const change of [{ move: { amount: 8 } }, { move: { amount: [] }, given: undefined }]) {
      expect(
        refusal(() => loadGame(rules, { ...save, moves: [{ ...save.moves[0], ...change }] }))
          .message,
      ).toContain('save.moves[0]');
    }
  });
});

describe('a schema that throws', () => {
  const isNoTwo = (text) => parseCard(text).rank !== '2';

  // An unhandled rejection would fail the whole run.
  it.each([
    ['zod', z.object({ card: z.string().refine(isNoTwo) })],
    ['valibot', v.object({ card: v.pipe(v.string(), v.check(isNoTwo)) })],
  ])('in %s refuses the value', async (_, schema) => {
    const rules = {
      ...highCard,
      moveSchema: schema,
      positionSchema: schema,
      fromPosition: (_, context) => highCard.setup(context),
      options: { defaults: { card: 'AS' }, schema },
    };
    const bad = { card: 'XX' };
    expect([
      createGame(rules, { players: 2 }).check(0, bad).code,
      refusal(() => createGame(rules, { players: 2, options: bad })).code,
      refusal(() => createGame(rules, { players: 2, position: bad })).code,
    ]).toEqual(['malformed-move', 'invalid-options', 'invalid-position']);
    await new Promise((resolve) => setTimeout(resolve));
  });
});

describe('a hook that throws', () => {
  const bug = new TypeError('The next card is the AS.');
  const fail = () => {
    throw bug;
  };

  it.each([{ check: fail }, { legalMoves: fail }])(
    'refuses the move alike in check and play',
    (hooks) => {
      const game = createGame({ ...highCard, ...hooks }, { players: 2 });
      const { code, message } = game.check(0, { type: 'keep' });
      expect([code, message.includes('AS')]).toEqual(['illegal-move', false]);
      expect(refusal(() => game.play(0, { type: 'keep' }))).toMatchObject({
        code,
        message,
        cause: bug,
      });
    },
  );

  it('refuses the move if it is async, and leaves no rejection behind', async () => {
    const game = createGame({ ...highCard, check: async () => fail() }, { players: 2 });
    expect(refusal(() => game.play(0, { type: 'keep' })).cause.message).toContain('async');
    await new Promise((resolve) => setTimeout(resolve));
  });

  it("gives a move's code, whichever refusal it threw", () => {
    const game = createGame(
      { ...highCard, check: (_state, _seat, { type }) => parseCard(type) },
      { players: 2 },
    );
    expect(game.check(0, { type: 'XX' })).toMatchObject({
      code: 'illegal-move',
      message: '"XX" is not a card.',
    });
  });

  it('refuses a position or a save with its code', () => {
    const save = after(createGame(highCard, { players: 2 }), { type: 'keep' }).save();
    expect(
      refusal(() => createGame({ ...highCard, fromPosition: fail }, { players: 2, position: {} })),
    ).toMatchObject({ code: 'invalid-position', cause: bug });
    expect(refusal(() => loadGame({ ...highCard, apply: fail }, save))).toMatchObject({
      code: 'invalid-save',
      cause: bug,
    });
  });
});

it("says that a key of Idiot's effects must be a rank", () => {
  expect(
    refusal(() => createGame(idiot, { players: 2, options: { effects: { JH: 'skip' } } })).message,
  ).toMatch(/^options\.effects\.JH .*key must be a rank/);
});
