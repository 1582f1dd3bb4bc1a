import { createGame, createRandom, loadGame } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { refusal } from '../support/helpers.js';
import { eventsOf, sandbox } from './sandbox.js';

const match = (position = { zones: {} }, definition = {}) =>
  sandbox(position, { playOn: ({ rounds }) => rounds < 2, ...definition });

it('credits a seat or each of a list, with one line even for no points', () => {
  const { game, run } = match();
  run((t) => {
    t.score(0, 2, 'a pair');
    t.score([0, 2], -5);
    t.score(1, 0);
    expect([t.scores, t.totals]).toEqual([
      [-3, 0, -5],
      [0, 0, 0],
    ]);
  });
  expect(eventsOf(game, 'score')).toEqual([
    { seats: [0], points: 2, text: 'a pair' },
    { seats: [0, 2], points: -5 },
    { seats: [1], points: 0 },
  ]);
});

it.each([
  ['end()', (t) => t.end(), [2, 0, 0]],
  ['end(scores)', (t) => t.end([1, 1, 0]), [3, 1, 0]],
  ['a score after end', (t) => (t.end(), t.score(2, 4)), [2, 0, 4]],
])('go into the totals with %s, and are cleared', (_, end, scores) => {
  const { game, run } = match();
  run((t) => t.score(0, 2));
  run(end);
  expect(eventsOf(game, 'round')).toMatchObject([{ scores, totals: scores }]);
  expect([game.view(0).totals, game.view(0).scores]).toEqual([scores, undefined]);
  run((t) => (t.score(1, 10), t.end()));
  expect(game.result.scores).toEqual([scores[0], scores[1] + 10, scores[2]]);
  expect(game.position()).not.toHaveProperty('scores');
});

it('are absent from views and positions while all are zero, as are out and eliminated', () => {
  const { game, run } = match({ zones: {}, scores: [0, 0, 0], out: [], eliminated: [] });
  const newFields = () =>
    [game.view(null), game.position()].map((json) =>
      ['scores', 'out', 'eliminated', 'eliminatedWith'].filter((name) => name in json),
    );
  expect(newFields()).toEqual([[], []]);
  run((t) => t.score(0, 1));
  expect(newFields()).toEqual([['scores'], ['scores']]);
  run((t) => t.score(0, -1));
  expect(newFields()).toEqual([[], []]);
});

describe('from a position', () => {
  const start = () => ({ zones: {}, scores: [5, 0, 1] });

  it('they grow, and a save and an undo begin from the same', () => {
    const position = start();
    const { rules, game, run } = match(position);
    run((t) => t.score(0, 2));
    run((t) => t.score(0, 2));
    expect([game.view(1).scores, position]).toEqual([[9, 0, 1], start()]);
    const loaded = loadGame({ ...rules, check: () => null }, game.save());
    expect(loaded.position()).toEqual(game.position());
    game.undoTo(0);
    expect(game.view(1).scores).toEqual([5, 0, 1]);
  });

  it('a sample has them, and scores on its own', () => {
    const { rules, game } = match(start(), {
      moves: (move) => ({ act: move.do((t) => (t.score(0, 1), t.end())) }),
    });
    const [view, random] = [game.view(0), createRandom(1)];
    const state = rules.sample(view, { seat: 0, random });
    rules.apply(state, 0, { type: 'act' }, { random, emit() {} });
    expect([rules.result(state).scores, view.scores]).toEqual([
      [6, 0, 1],
      [5, 0, 1],
    ]);
  });

  it.each([[[1, 2]], [[1, 2, '3']], [4]])('%j is refused', (scores) => {
    expect(
      refusal(() => createGame(match().rules, { position: { zones: {}, scores } })),
    ).toMatchObject({
      code: 'invalid-position',
      message: expect.stringContaining('scores'),
    });
  });
});

it.each([
  ['there is no seat 3', (t) => t.score([0, 3], 1)],
  ['scores must be numbers, not "2"', (t) => t.score(0, '2')],
  ['score takes text or [message, params], not 3', (t) => t.score(0, 2, 3)],
])('names a mistake, and scores nothing: %s', (cause, action) => {
  const { game, run } = match();
  run((t) => t.score(1, 1));
  expect(refusal(() => run((t) => (t.score(1, 1), action(t)))).message).toContain(cause);
  expect(game.view(0).scores).toEqual([0, 1, 0]);
});

it("the round event has vars and out as the last action left them, and not the next round's", () => {
  const { game, run } = match(undefined, {
    vars: { tricks: [] },
    keep: { vars: ['tricks'] },
    setup: (t) => t.vars.tricks.push('dealt'),
  });
  run((t) => (t.sitOut(2), t.end(), t.sitOut(1), t.vars.tricks.push(13)));
  expect(eventsOf(game, 'round').map(({ vars, out }) => [vars, out])).toEqual([
    [{ tricks: [13] }, [2, 1]],
  ]);
  expect(game.view(0).vars).toEqual({ tricks: [13, 'dealt'] });
});
