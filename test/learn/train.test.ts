import { loadGame } from 'cardtable';
import { idiot } from 'cardtable/idiot';
import { defineGame, shared } from 'cardtable/kit';
import { trainBot } from 'cardtable/train';
import { describe, expect, it } from 'vitest';
import { nim } from './toy-games.js';

const failureOf = (promise) => promise.then(expect.unreachable, (error) => error);

const counting = (action, definition = {}) =>
  defineGame({
    id: 'counting',
    players: 2,
    zones: { stock: shared('nobody') },
    vars: { count: 0 },
    setup() {},
    moves: (move) => ({
      add: move.choose('more', [1, 2]).do((t, me, { more }) => {
        t.vars.count += more;
        t.turn = t.next();
        action(t, me);
      }),
    }),
    ...definition,
  });

it('gives the same model for the same seed and rounds, and another for another seed', async () => {
  const train = (seed) => trainBot(nim, { rounds: 200, seed });
  const [first, again, other] = [await train(1), await train(1), await train(2)];
  expect(again).toEqual(first);
  expect(other.model.weights).not.toBe(first.model.weights);
  expect(JSON.parse(JSON.stringify(first))).toEqual(first);
  expect(first.model).toMatchObject({ format: 1, game: 'nim', version: 1 });
});

it('mixes every number of players that each set of options allows', async () => {
  const tables = new Set();
  const rules = counting((t) => (tables.add(`${t.players} to ${t.options.goal}`), t.end()), {
    players: { min: 2, max: 3 },
    options: { defaults: { goal: 1 } },
  });
  await trainBot(rules, { rounds: 8, options: [{ goal: 5 }, { goal: 6 }] });
  expect([...tables].sort()).toEqual(['2 to 5', '2 to 6', '3 to 5', '3 to 6']);
  tables.clear();
  await trainBot(rules, { rounds: 8, players: 3 });
  expect([...tables]).toEqual(['3 to 1']);
});

it('finds which variables hold seats', async () => {
  const rules = counting(
    (t, me) => {
      t.vars.last = me;
      t.vars.turns[me] += 2;
      t.vars.passedTo[me] = { seat: t.turn };
      if (t.vars.count > 9) t.end();
    },
    { players: 3, vars: { count: 0, last: null, turns: [0, 0, 0], passedTo: {}, pair: [7, 8] } },
  );
  const { model } = await trainBot(rules, { rounds: 1 });
  expect(model.seats.toSorted()).toEqual(['last', 'passedTo.*.seat']);
  expect(model.bySeat.toSorted()).toEqual(['passedTo', 'turns']);
});

it('tells of its progress, and gives the best model so far when it is aborted', async () => {
  const controller = new AbortController();
  const told = [];
  const { model, report } = await trainBot(nim, {
    rounds: 10_000,
    signal: controller.signal,
    onProgress(progress) {
      if (told.push(progress) === 2) controller.abort();
    },
  });
  expect(told[1].fraction).toBe(told[1].rounds / 10_000);
  expect(report.rounds).toBeGreaterThanOrEqual(told[1].rounds);
  expect(report.rounds).toBeLessThan(1000);
  expect(model.game).toBe('nim');
});

it('rejects with the reason of a signal that is already aborted', async () => {
  await expect(trainBot(nim, { signal: AbortSignal.abort('no') })).rejects.toBe('no');
});

describe('a game that goes wrong', () => {
  it('is reported with a save and the move that throws there', async () => {
    const rules = counting((t) => {
      t.stock.shuffle();
      if (t.stock.top.code === 'AS') throw new RangeError('the ace');
      if (t.vars.count > 30) t.end();
    });
    const error = await failureOf(trainBot(rules, { rounds: 100, seed: 1 }));
    expect(error.code).toBe('invalid-rules');
    expect(error.message).toMatch(/counting, move "add": it threw RangeError: the ace/);
    const [, seat, move] = /seat (\d) makes (\{.*?\})/.exec(error.message);
    const game = loadGame(rules, error.save);
    expect(() => game.play(Number(seat), JSON.parse(move))).toThrow(/the ace/);
  });

  it('is reported when a seat has no move', async () => {
    const rules = defineGame({
      ...counting(() => {}).definition,
      moves: (move) => ({ add: move.when((t) => t.vars.count < 3).do((t) => t.vars.count++) }),
    });
    const error = await failureOf(trainBot(rules, { rounds: 1 }));
    expect(error.message).toMatch(/has no move/);
    expect(loadGame(rules, error.save).view(0).vars.count).toBe(2);
  });

  it('is reported without a save when its deal throws', async () => {
    const rules = counting(() => {}, { setup: (t) => t.stock.draw(-1, t.stock) });
    const error = await failureOf(trainBot(rules, { rounds: 1 }));
    expect(error).toMatchObject({ code: 'invalid-rules', save: undefined });
    expect(error.message).toMatch(/counting, setup: draw takes a number of cards/);
  });

  it('is reported with a save when it never ends', async () => {
    const rules = counting(() => {});
    const error = await failureOf(trainBot(rules, { rounds: 1 }));
    expect(error.message).toMatch(/^counting never ends/);
    expect(loadGame(rules, error.save).moveCount).toBeGreaterThanOrEqual(10_000);
  });
});

it.each([
  [idiot, {}, 'rules must come from defineGame for a bot to learn, and "idiot" does not.'],
  [null, {}, 'rules must have an id and players.'],
  [nim, { second: 5 }, /second is not a known key.*seconds/],
  [nim, { seconds: 0 }, 'seconds must be a number above 0, not 0.'],
  [nim, { rounds: 1.5 }, /rounds must be a whole number/],
  [nim, { players: 3 }, 'players must be 2, not 3.'],
  [nim, { players: [] }, 'players must not be an empty list.'],
  [nim, { options: { fast: true } }, /options.fast is not a known key/],
  [nim, { workers: 0 }, /workers must be a whole number from 1/],
  [nim, { signal: true }, 'signal must be an AbortSignal.'],
  [{ module: './no such file.js' }, {}, /^module cannot be imported/],
  [{ module: 'node:path', name: 'joint' }, {}, /has no export "joint".*join/],
])('refuses wrong input: %#', async (rules, settings, message) => {
  const error = await failureOf(trainBot(rules, settings));
  expect(error.code).toBe('invalid-options');
  expect(error.message).toMatch(message);
});
