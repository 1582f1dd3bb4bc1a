import { createGame, createRandom, loadGame, randomBot, searchBot } from 'cardtable';
import { defineGame, quickBot } from 'cardtable/kit';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { inputFor, judge, refusal, times } from '../support/helpers.js';
import { ZONES } from './sandbox.js';

const scoreIt = (t, me, { chips }) => t.end([chips, 0]);

/** Seat 0 passes or makes this bet, and the game is over. */
const withBet = (chain, definition = {}) =>
  defineGame({
    id: 'bet',
    players: 2,
    zones: ZONES,
    setup: (t) => t.stock.deal(3, t.hand),
    moves: (move) => ({ pass: move.do((t) => t.end()), bet: chain(move) }),
    ...definition,
  });
const betting = (range, action = scoreIt, definition = {}) =>
  withBet((move) => move.number('chips', range).do(action), definition);
const bet = (chips) => ({ type: 'bet', chips });
const listed = (game) => game.legalMoves(0).flatMap(({ chips }) => chips ?? []);

describe('a range', () => {
  it.each([
    [{ min: 2, max: 5 }, [2, 3, 4, 5]],
    [{ min: 10, max: 40, step: 10 }, [10, 20, 30, 40]],
    [{ min: 10, max: 35, step: 10 }, [10, 20, 30, 35]],
    [{ min: 3, max: 4, step: 10 }, [3, 4]],
    [{ min: -5, max: 2, step: 3 }, [-5, -2, 1, 2]],
    [{ min: 7, max: 7 }, [7]],
    [{ min: 8, max: 7, suggest: [7, 8] }, []],
    [{ min: 1, max: 3, suggest: [2, 9] }, [1, 2, 3]],
    [{ min: 1, max: 32 }, times(32, (index) => index + 1)],
  ])('%j lists and takes exactly what it offers', (range, offered) => {
    for (const game of [createGame(betting(range)), createGame(betting(() => range))]) {
      expect(listed(game)).toEqual(offered);
      const tried = times(60, (index) => index - 10);
      expect(tried.filter((chips) => judge(game, bet(chips)) === 'ok')).toEqual(offered);
    }
  });

  it.each([
    [{ min: 1, max: 33 }, [1, 33]],
    // These are 32 steps and a max.
    [{ min: 0, max: 63, step: 2 }, [0, 63]],
    [
      { min: 10, max: 995, step: 10, suggest: [500, 55, 20, 20, 10, 995, 1000, 0, 30.5, NaN] },
      [10, 20, 500, 995],
    ],
  ])('%j lists only its ends and the suggestions that it offers', (range, expected) => {
    expect(listed(createGame(betting(range)))).toEqual(expected);
  });

  it.each([
    ['"chips" has "mx", which is not a known field (did you mean "max"?)', { min: 1, mx: 2 }],
    ['(did you mean "suggest"?)', { min: 1, max: 2, suggests: [] }],
    ['a whole number as min, not 0.5', { min: 0.5, max: 2 }],
    ['a whole number as max, not Infinity', { min: 0, max: Infinity }],
    ['a step of 1 or more, not 0', { min: 0, max: 2, step: 0 }],
    ['suggest in the range of "chips" must be a list', { min: 0, max: 2, suggest: 1 }],
    ['must be { min, max }, not a list', [1, 2]],
  ])('is a mistake: %s', (cause, range) => {
    for (const action of [() => betting(range), () => createGame(betting(() => range))])
      expect(refusal(action)).toMatchObject({
        code: 'invalid-rules',
        message: expect.stringContaining(cause),
      });
  });
});

describe('a number that is not listed', () => {
  const rules = betting({ min: 0, max: 1e15 + 1, step: 5 });

  it('is played, told, saved and undone', () => {
    const game = createGame(rules);
    game.play(0, bet(123_456_789_015));
    const loaded = loadGame(rules, JSON.stringify(game.save()));
    expect(loaded.result.scores).toEqual([123_456_789_015, 0]);
    expect(loaded.events(1).find(({ type }) => type === 'move').move).toEqual(bet(123_456_789_015));
    loaded.undo();
    expect(loaded.result).toBe(null);
  });

  it.each([7, -5, 1e15 + 5])('is not offered if it is %d', (chips) => {
    expect(createGame(rules).check(0, bet(chips))).toMatchObject({
      reason: 'not-offered',
      message: 'Choose a number from 0 to 1000000000000001, in steps of 5.',
    });
  });

  it.each([2.5, NaN, Infinity, '5', null, undefined, true, [[5]], 5n, 2 ** 53])(
    'is malformed if it is %s',
    (chips) => expect(judge(createGame(rules), bet(chips))).toBe('malformed-move'),
  );

  it('reaches the action as 0 if it is −0, as it would from a save', () => {
    const got = [];
    createGame(betting({ min: -99, max: 99 }, (t, _, { chips }) => got.push(chips))).play(
      0,
      bet(-0),
    );
    expect(got).toEqual([0]);
  });

  it('stays sealed, also through a position', () => {
    const auction = withBet(
      (move) =>
        move
          .sealed()
          .number('chips', { min: 0, max: 1000 })
          .do((t, me, { chips }) => (t.score(me, chips), t.waiting.length === 0 && t.end())),
      { setup: (t) => t.waitFor(t.seats) },
    );
    const game = createGame(auction);
    game.play(0, bet(617));
    expect(JSON.stringify([game.view(1), game.events(1)])).not.toContain('617');
    const copy = createGame(auction, { position: game.position() });
    copy.play(1, bet(44));
    expect(copy.result.scores).toEqual([617, 44]);
  });
});

describe('a later step', () => {
  const big = (t, me, { chips }) => chips > 1;
  const number = (move) => move.number('chips', { min: 1, max: 3 });

  it.each([
    ['a when', (move) => number(move).when(big).do(scoreIt)],
    ['a rule', (move) => number(move).choose('side', [1]).rule('No.', big).do(scoreIt)],
    ['withRule', (move) => number(move).do(scoreIt).withRule('No.', big)],
  ])('may not read it in %s', (_, chain) => {
    expect(refusal(() => createGame(withBet(chain))).message).toContain(
      'move "bet": a when or a rule may not read the number "chips"',
    );
  });

  it('may read the other choices, and a choice may read the number', () => {
    const rules = withBet((move) =>
      move
        .choose('side', ['odd', 'even'])
        .number('chips', (t, me, { side }) => ({ min: side === 'odd' ? 1 : 2, max: 101, step: 2 }))
        .rule('Odd only.', (t, me, { side }) => side === 'odd')
        .number('more', (t, me, { chips }) => ({ min: 0, max: chips }))
        .do(scoreIt),
    );
    const game = createGame(rules);
    const verdict = (side, chips, more) => judge(game, { type: 'bet', side, chips, more });
    expect([verdict('odd', 51, 51), verdict('odd', 51, 52), verdict('even', 50, 0)]).toEqual([
      'ok',
      'not-offered',
      'broken-rule',
    ]);
    expect(checkRules(rules, { games: 5 }).coverage.rules['Odd only.']).toBeGreaterThan(0);
  });
});

it('nextChoice gives the listed values and the range, and judges any number', () => {
  const range = { min: 10, max: 1000, step: 10, suggest: [50] };
  const rules = betting(range);
  const next = (begun) => rules.nextChoice(createGame(rules).view(0), begun);
  expect(next({ type: 'bet' })).toEqual({
    kind: 'number',
    name: 'chips',
    values: [10, 50, 1000],
    range,
  });
  expect(next(bet(730))).toBe(null);
  for (const chips of [731, '730', NaN]) expect(next(bet(chips)).reason).toBe('not-offered');
});

describe('bots', () => {
  const range = { min: 1, max: 1000, suggest: [300] };
  const winsWith = (best) => (t, _, picked) => t.end([picked.chips === best ? 1 : -1, 0]);

  it('choose among the listed numbers', () => {
    const rules = betting(range, winsWith(300));
    const input = inputFor(createGame(rules));
    expect(searchBot(rules, { iterations: 40 })(input)).toEqual(bet(300));
    const random = createRandom(1);
    const picks = times(60, () => randomBot({ ...input, random }).chips);
    expect(new Set(picks)).toEqual(new Set([undefined, 1, 300, 1000]));
  });

  it('make an unlisted bet that quickMove gives', () => {
    const rules = betting(range, winsWith(777), { quickMove: () => bet(777) });
    for (const bot of [quickBot(rules), searchBot(rules, { iterations: 40 })])
      expect(bot(inputFor(createGame(rules)))).toEqual(bet(777));
  });
});

it('checkRules finds a fault that only unlisted numbers reach', () => {
  const rules = betting({ min: 0, max: 1000 }, (t, me, { chips }) => {
    if (chips % 1000 !== 0) throw new Error('no change');
    t.end();
  });
  expect(() => checkRules(rules)).toThrow('no change');
});
