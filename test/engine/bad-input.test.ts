import { createGame, isCardGameError, loadGame, parseCard, parseCards } from 'cardtable';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAMES, everything, gameInProgress } from '../support/games.js';
import { refusal, times } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

const nest = (depth, wrap) => times(depth, () => 0).reduce(wrap, []);
const fail = () => {
  throw new TypeError('This value ran code.');
};
const cycle = { type: 'play' };
cycle.cards = [cycle];
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const KEYS = ['constructor', '__proto__', 'prototype', 'toString', 'then', 'length'];

// Behind functions, since a test report could not print some of these.
const NASTY = [
  ...KEYS,
  ...KEYS.map((key) => JSON.parse(`{ "${key}": { "polluted": true } }`)),
  ...[
    undefined,
    null,
    NaN,
    -0,
    -1,
    0.5,
    2 ** 53,
    Infinity,
    1n,
    Symbol('s'),
    fail,
    new Date(0),
    new Map(),
    Object.create(null),
    [],
    {},
  ],
  nest(100_000, (inner) => [inner]),
  nest(100_000, (inner) => ({ inner })),
  nest(30, (inner) => [inner, inner]),
  Array(2 ** 32 - 1),
  'x'.repeat(1_000_000),
  '\u001b[2J\n',
  cycle,
  revoked.proxy,
  new Proxy({}, { ownKeys: fail, get: fail, has: fail }),
  Object.defineProperty({}, 'type', { get: fail, enumerable: true }),
  { toString: fail, toJSON: fail, valueOf: fail },
].map((value) => () => value);

const anyValue = fc.oneof(
  fc.constantFrom(...NASTY),
  fc
    .anything({
      withBigInt: true,
      withBoxedValues: true,
      withMap: true,
      withSparseArray: true,
      withTypedArray: true,
      withNullPrototype: true,
      maxDepth: 2,
    })
    .map((value) => () => value),
  fc
    .constantFrom(0, 1, 2, 9, true, 'AS', '7H', ['AS'], 'c3', 'a1', 'last', 'clubs')
    .map((value) => () => value),
);

/** A copy of `json` with `value` at one place in it, or under one new key. */
function spoil(json, choice, value) {
  const root = { json: structuredClone(json) };
  const places = [[root, 'json']];
  for (const [parent, key] of places) {
    const child = parent[key];
    if (typeof child === 'object' && child)
      places.push(
        ...Object.keys(child)
          .slice(0, 20)
          .map((name) => [child, name]),
      );
  }
  const [parent, key] = places[choice % places.length];
  const isNewKey = choice % 7 === 0 && parent !== root && !Array.isArray(parent);
  Object.defineProperty(parent, isNewKey ? KEYS[choice % 5] : key, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });
  return root.json;
}

/** Expects success, or a refusal with this code in one short, clean line. */
function expectAtWorst(code, action) {
  try {
    action();
  } catch (error) {
    if (!isCardGameError(error)) throw error;
    expect(error.code).toBe(code);
    expect(error.message).toMatch(/^\P{C}{5,400}$/u);
  }
  expect({}.polluted).toBeUndefined();
}

const forAnyValue = (test) =>
  fc.assert(
    fc.property(anyValue, fc.nat(), (value, choice) => test(value(), choice)),
    { seed: 1, numRuns: 250, examples: NASTY.map((value) => [value, 0]) },
  );

describe.each(GAMES)('any value given to $id', ({ rules }) => {
  const settings = { players: 2, seed: 'input' };
  const game = gameInProgress(rules, settings, 7);
  const before = everything(game);

  it('as a seat is a seat, or is refused', () => {
    const [move] = game.legalMoves(game.turn);
    forAnyValue((seat) => {
      if (seat === 0 || seat === 1) return;
      expect([
        game.legalMoves(seat),
        game.check(seat, move).code,
        refusal(() => game.play(seat, move)).code,
      ]).toEqual([[], 'not-your-turn', 'not-your-turn']);
      if (seat === null) return;
      expect([refusal(() => game.view(seat)).code, refusal(() => game.events(seat)).code]).toEqual([
        'not-your-turn',
        'not-your-turn',
      ]);
      expectAtWorst('invalid-options', () => game.events(0, seat));
    });
    expect(everything(game)).toBe(before);
  });

  it('in a move is judged alike by check and play', () => {
    forAnyValue((value, choice) => {
      const moves = game.legalMoves(game.turn);
      const move = spoil(moves[choice % moves.length], choice, value);
      const verdict = game.check(game.turn, move);
      if (verdict.ok) {
        const copy = loadGame(rules, game.save());
        copy.play(game.turn, move);
        expect(copy.moveCount).toBe(game.moveCount + 1);
        expect(everything(loadGame(rules, JSON.stringify(copy.save())))).toBe(everything(copy));
        return;
      }
      expect(
        verdict.code === 'malformed-move' ||
          (verdict.code === 'illegal-move' && 'reason' in verdict),
      ).toBe(true);
      expect(refusal(() => game.play(game.turn, move))).toMatchObject({
        code: verdict.code,
        message: verdict.message,
      });
      expectAtWorst(verdict.code, () => game.play(game.turn, move));
    });
    expect(everything(game)).toBe(before);
  });

  it('in the settings gives a game, or invalid-options', () => {
    const whole = {
      ...settings,
      options: { preset: Object.keys(rules.options.presets)[0], ...game.options },
    };
    forAnyValue((value, choice) =>
      expectAtWorst('invalid-options', () => createGame(rules, spoil(whole, choice, value))),
    );
  });

  it('in a position gives a game that can be played, or invalid-position', () => {
    forAnyValue((value, choice) =>
      expectAtWorst('invalid-position', () => {
        const made = gameInProgress(
          rules,
          { ...settings, position: spoil(game.position(), choice, value) },
          20,
        );
        expect(loadGame(rules, made.save()).position()).toEqual(made.position());
      }),
    );
  });

  it('in a save gives a game, or invalid-save', () => {
    forAnyValue((value, choice) =>
      expectAtWorst('invalid-save', () => loadGame(rules, spoil(game.save(), choice, value))),
    );
  });

  it.each(KEYS)('under the key %s is refused', (key) => {
    const withKey = (object) => ({ ...object, ...JSON.parse(`{ "${key}": "skip" }`) });
    expect([
      game.check(game.turn, withKey(game.legalMoves(game.turn)[0])).code,
      refusal(() => createGame(rules, { players: 2, options: withKey({}) })).code,
      refusal(() => createGame(rules, { players: 2, options: { effects: withKey({}) } })).code,
      refusal(() => createGame(rules, { players: 2, options: { preset: key } })).code,
      refusal(() => createGame(rules, { players: 2, position: withKey(game.position()) })).code,
      refusal(() => loadGame(rules, withKey(game.save()))).code,
    ]).toEqual([
      'malformed-move',
      'invalid-options',
      'invalid-options',
      'invalid-options',
      'invalid-position',
      'invalid-save',
    ]);
  });
});

it('any value as a move of a module without a schema is an illegal move', () => {
  const game = createGame(highCard, { players: 2 });
  forAnyValue((move) => void expect(game.check(0, move).code).toBe('illegal-move'));
});

it('any value as card text gives cards, or invalid-card', () => {
  const parse = (text) =>
    [parseCard, parseCards].forEach((read) => expectAtWorst('invalid-card', () => read(text)));
  forAnyValue(parse);
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'ſKKaS10h♠ ofix_\ufe0f🂭🃏') }), parse),
    { seed: 1, numRuns: 500 },
  );
});

describe('limits', () => {
  const save = createGame(highCard, { players: 2 }).save();

  it('of card text', () => {
    expect(parseCards('AS'.repeat(50_000))).toHaveLength(50_000);
    expect(refusal(() => parseCards(' '.repeat(100_001))).message).toContain('100000');
  });

  it('of saves', () => {
    expect(refusal(() => loadGame(highCard, ' '.repeat(32_000_001))).message).toContain('32000000');
    expect(refusal(() => loadGame(highCard, { ...save, moves: Array(500_001) })).message).toContain(
      '500000',
    );
  });

  it('loading applies each move once', () => {
    let applied = 0;
    const endless = { ...highCard, apply: () => void applied++ };
    const moves = times(20_000, () => ({ seat: 0, move: { type: 'keep' } }));
    expect([loadGame(endless, { ...save, moves }).moveCount, applied]).toEqual([20_000, 20_000]);
  });
});
