import { CardGameError, createGame, isCardGameError, rankSeats } from 'cardtable';
import { idiot } from 'cardtable/idiot';
import { describe, expect, it } from 'vitest';
import { after, judge, refusal } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

const [KEEP, SWAP] = [{ type: 'keep' }, { type: 'swap' }];
const newGame = (rules = highCard) => createGame(rules, { players: 2, seed: 7 });

describe('createGame', () => {
  it('keeps what it was made with, and makes a seed if given none', () => {
    expect(newGame()).toMatchObject({ players: 2, seed: 7, options: {}, turn: 0, result: null });
    expect(createGame(highCard, { players: 2 }).seed).toMatch(/^[0-9a-f]{64}$/);
    expect(createGame({ ...highCard, players: { min: 3, max: 3 } }).players).toBe(3);
  });

  it.each([
    [{}, 'players'],
    [{ players: 7 }, 'players'],
    [{ players: '2' }, 'players'],
    [{ players: 2, seed: NaN }, 'seed'],
    [{ players: 2, sed: 1 }, 'sed'],
    [{ players: 2, options: { speed: 1 } }, 'speed'],
    [{ players: 2, options: { preset: 'fast' } }, 'preset'],
    [{ players: 2, options: [] }, 'options'],
  ])('refuses %j and names %s', (settings, key) => {
    expect(refusal(() => createGame(highCard, settings))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(key),
    });
  });

  it('layers defaults, the preset and overrides, and holds them to their types', () => {
    const rules = {
      ...highCard,
      options: { defaults: { a: 1, b: 1, c: 1 }, presets: { two: { b: 2, c: 2 } } },
    };
    const optionsOf = (options) => createGame(rules, { players: 2, options }).options;
    expect(optionsOf({ preset: 'two', c: 3, a: undefined })).toEqual({ a: 1, b: 2, c: 3 });
    expect(refusal(() => optionsOf({ a: '1' })).message).toContain('options.a');
  });

  it.each([
    [{ id: 7 }, 'id'],
    [{ players: undefined }, 'players'],
    [{ setup: 'deal' }, 'setup'],
    [{ view: undefined }, 'view'],
  ])('refuses a module with %j and names %s', (change, key) => {
    expect(refusal(() => newGame({ ...highCard, ...change }))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(key),
    });
  });

  it('says so if a module has no positions', () => {
    expect(refusal(() => newGame().position()).code).toBe('invalid-position');
    expect(refusal(() => createGame(highCard, { players: 2, position: {} })).code).toBe(
      'invalid-position',
    );
  });
});

describe('moves', () => {
  it('are legal if they deeply equal a listed one', () => {
    const moves = [
      KEEP,
      { type: 'keep', extra: undefined },
      { type: 'keep', extra: 1 },
      { type: 'fold' },
      'keep',
    ];
    expect(moves.map((move) => judge(newGame(), move))).toEqual([
      'ok',
      'ok',
      'illegal-move',
      'illegal-move',
      'illegal-move',
    ]);
  });

  it('are refused for the first fault in order', () => {
    const game = createGame(idiot, {
      players: 2,
      position: { seats: [{ hand: ['3C'] }, { hand: ['4C'] }] },
    });
    expect([2, 1, 0].map((seat) => game.check(seat, 'junk').code)).toEqual([
      'not-your-turn',
      'not-your-turn',
      'malformed-move',
    ]);
    expect(game.check(0, { type: 'pickUp' })).toEqual({
      ok: false,
      code: 'illegal-move',
      reason: 'empty-pile',
      message: 'The pile is empty.',
    });
    expect(refusal(() => game.play(0, { type: 'pickUp' }))).toMatchObject({
      code: 'illegal-move',
      reason: 'empty-pile',
    });
    game.play(0, { type: 'play', cards: ['3C'] });
    expect([game.check(2, 'junk').code, game.turn, game.legalMoves(1)]).toEqual([
      'game-over',
      null,
      [],
    ]);
  });

  it("reach a module's check only in a listed shape, if it has no schema", () => {
    const check = (_state, _seat, move) =>
      move.type.startsWith('f') ? { reason: 'no-folding', message: 'No.' } : null;
    const game = newGame({ ...highCard, check });
    expect([{ type: 'fold' }, { type: 1 }, null].map((move) => judge(game, move))).toEqual([
      'no-folding',
      'illegal-move',
      'illegal-move',
    ]);
  });

  it('change nothing if the module throws half way', () => {
    const apply = (state, seat, move, context) => {
      highCard.apply(state, seat, move, context);
      if (move.type === 'swap') throw new Error('bug');
    };
    const game = newGame({ ...highCard, apply });
    expect(() => game.play(0, SWAP)).toThrow('bug');
    expect([game.view(0), game.moveCount, game.revision]).toEqual([newGame().view(0), 0, 0]);
  });
});

describe('events', () => {
  it('are numbered, and shown to each reader as the module says', () => {
    const game = after(newGame(), KEEP, SWAP);
    const event = {
      index: 0,
      moveIndex: 1,
      type: 'cards',
      cause: 'swap',
      from: { zone: 'stock' },
      to: { zone: 'hand', seat: 1 },
    };
    expect(game.events(1)).toEqual([{ ...event, cards: [game.view(1).card] }]);
    for (const reader of [0, null])
      expect(game.events(reader)).toEqual([{ ...event, cards: ['??'] }]);
    expect([game.eventCount, game.events(0, 1), game.events(0, 9)]).toEqual([1, [], []]);
  });

  it('are the same whether read as they happen or at the end', () => {
    const watched = newGame();
    const heard = [SWAP, SWAP].flatMap((move, index) => after(watched, move).events(0, index));
    expect(heard).toEqual(after(newGame(), SWAP, SWAP).events(0));
  });

  it('of the set-up belong to no move', () => {
    expect(
      newGame(idiot)
        .events(0)
        .map((event) => event.moveIndex),
    ).toEqual(Array(18).fill(null));
  });
});

describe('undo', () => {
  it('takes back a move with its shuffle and events, and raises the revision', () => {
    const game = after(newGame(), SWAP, SWAP);
    const { result } = game;
    expect([game.eventCount, game.undo(), game.eventCount, game.result, game.turn]).toEqual([
      2,
      true,
      1,
      null,
      1,
    ]);
    expect(after(game, SWAP).result).toEqual(result);
    expect([game.undo(), game.undo(), game.undo(), game.moveCount, game.revision]).toEqual([
      true,
      true,
      false,
      0,
      6,
    ]);
  });
});

it('puts equals in seat order, and lets the module name the winners', () => {
  const ended = (outcome) =>
    newGame({ ...highCard, result: () => ({ reason: 'x', scores: [0, 0], ...outcome }) }).result;
  expect(ended({ ranking: [[1, 0]] })).toMatchObject({ ranking: [[0, 1]], winners: [0, 1] });
  expect(ended({ ranking: [[0], [1]], winners: [] }).winners).toEqual([]);
  expect(rankSeats([10, 9, 10, -1])).toEqual([[0, 2], [1], [3]]);
});

it('tells its own errors from others', () => {
  const values = [new CardGameError('game-over', ''), new Error(), { code: 'game-over' }, null];
  expect(values.map(isCardGameError)).toEqual([true, false, false, false]);
});
