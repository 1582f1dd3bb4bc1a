import { Card, createGame, loadGame } from 'cardtable';
import { defineGame, several, severalPerSeat, shared } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { after, codes, refusal } from '../support/helpers.js';
import { ZONES, sandbox, zonesOf } from './sandbox.js';

const START = { stock: '2C 3C 4C 5C', open: 'AH KH', hand: ['2S 3S', '4S', ''] };
const table = (definition) => sandbox({ zones: zonesOf(START) }, definition);

describe('a zone', () => {
  it.each([
    ['draws one by one', (t) => t.stock.draw(3, t.pile), { stock: '2C', pile: '5C 4C 3C' }],
    ['draws as many as there are', (t) => t.open.draw(9, t.pile), { open: '', pile: 'KH AH' }],
    [
      'deals in rounds while cards last',
      (t) => t.stock.deal(2, t.hand),
      { stock: '', hand: ['2S 3S 5C 2C', '4S 4C', '3C'] },
    ],
    [
      'moves in the order given',
      (t) => t.stock.move(['3C', Card.of('2C')], t.pile),
      { stock: '4C 5C', pile: '3C 2C' },
    ],
    [
      'moves all in their order',
      (t) => t.stock.moveAll(t.open),
      { stock: '', open: 'AH KH 2C 3C 4C 5C' },
    ],
    ['swaps', (t) => t.stock.swap(t.open), { stock: 'AH KH', open: '2C 3C 4C 5C' }],
  ])('%s', (_, action, change) => {
    expect(table().run(action).position().zones).toEqual(
      zonesOf({ pile: '', ...START, ...change }),
    );
  });

  it('draws at random from a hand', () => {
    const drawn = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (seed) =>
        sandbox({ zones: zonesOf(START) }, {}, seed)
          .run((t) => t.hand(0).draw(1, t.pile))
          .position().zones.pile[0],
    );
    expect(new Set(drawn)).toEqual(new Set(['2S', '3S']));
  });

  it('keeps a card face up until it next moves', () => {
    const { game, run } = table();
    run(
      (t) => (
        t.stock.draw(1, t.pile, 'face-up'),
        t.stock.draw(1, t.pile, 'shown'),
        t.stock.turnUp('2C')
      ),
    );
    expect(game.view(null).zones).toMatchObject({ pile: ['5C', '??'], stock: ['2C', '??'] });
    expect(game.position().faceUp).toEqual([
      { zone: 'stock', index: 0 },
      { zone: 'pile', index: 0 },
    ]);
    run((t) => t.pile.moveAll(t.stock));
    expect([game.view(null).zones.stock, game.events(null).at(-1).cards]).toEqual([
      ['2C', '??', '??', '??'],
      ['5C', '??'],
    ]);
  });

  it('takes the topmost of twins', () => {
    const { run } = sandbox(
      { zones: zonesOf({ open: 'AS KH AS' }) },
      { deck: () => [...Card.all, ...Card.all] },
    );
    expect(run((t) => t.open.move('AS', t.pile)).position().zones.open).toEqual(codes('AS KH'));
  });

  it('is reached by seat and slot, and says where it is', () => {
    const zones = { ...ZONES, column: several(2, 'all'), grid: severalPerSeat(2, 'nobody') };
    const game = table({ zones }).run(
      (t) => (t.stock.draw(1, t.column(1)), t.stock.draw(1, t.grid(2, 0))),
    );
    expect(game.events(0).slice(-2)).toMatchObject([
      { cause: 'act', from: { zone: 'stock' }, to: { zone: 'column', slot: 1 }, cards: ['5C'] },
      { to: { zone: 'grid', seat: 2, slot: 0 }, cards: ['??'] },
    ]);
    expect(game.view(0).zones).toMatchObject({
      column: [[], ['5C']],
      grid: [
        [[], []],
        [[], []],
        [['??'], []],
      ],
    });
  });
});

it('counts seats round the table', () => {
  let answers;
  table().run(
    (t) => (answers = [t.next(), t.next(2), t.next(0, -4), t.next(1, 0), t.others(1), t.seats]),
  );
  expect(answers).toEqual([1, 0, 2, 1, [2, 0], [0, 1, 2]]);
});

describe('rounds', () => {
  const match = (change) =>
    defineGame({
      id: 'match',
      players: 4,
      zones: ZONES,
      vars: { fresh: 0, kept: 0 },
      keep: { vars: ['kept'] },
      playOn: ({ rounds }) => rounds < 2,
      setup: (t) => t.stock.deal(1, t.hand),
      moves: (move) => ({
        score: move.do((t) => {
          t.vars.fresh++;
          t.vars.kept++;
          t.end([5, 4, 0, 3]);
          t.hand(1).turnUp(t.hand(1));
        }),
      }),
      ...change,
    });
  const SCORE = { type: 'score' };

  it('add up, with fresh variables and a new deal, after a last look', () => {
    const game = createGame(match(), { seed: 1 });
    const { hand } = game.position().zones;
    expect(after(game, SCORE).view(0)).toMatchObject({
      round: 1,
      totals: [5, 4, 0, 3],
      vars: { fresh: 0, kept: 1 },
    });
    expect(game.view(0).zones.stock).toHaveLength(48);
    expect(game.events(2).find(({ type }) => type === 'round')).toMatchObject({
      round: 0,
      scores: [5, 4, 0, 3],
      zones: { hand: [['??'], hand[1], hand[2], ['??']] },
    });
    expect(after(game, SCORE).result).toEqual({
      reason: 'finished',
      scores: [10, 8, 0, 6],
      ranking: [[0], [1], [3], [2]],
      winners: [0],
    });
  });

  it('may leave the cards where they lie', () => {
    expect(
      after(createGame(match({ keep: { cards: true } })), SCORE).view(0).zones.hand[0],
    ).toHaveLength(2);
  });

  it.each([
    [{ best: 'lowest' }, [[2], [3], [1], [0]]],
    [
      {
        teams: [
          [0, 2],
          [1, 3],
        ],
      },
      [
        [1, 3],
        [0, 2],
      ],
    ],
  ])('are ranked under %j', (change, ranking) => {
    expect(after(createGame(match(change)), SCORE, SCORE).result).toMatchObject({
      ranking,
      winners: ranking[0],
    });
  });

  it('may end in their own deal', () => {
    expect(createGame(match({ setup: (t) => t.end([1, 0, 0, 0], []) })).result).toMatchObject({
      scores: [2, 0, 0, 0],
      winners: [],
    });
  });

  it('are played by the version that a save has', () => {
    const later = match({ version: 2, setup: (t) => t.stock.deal(t.rulesVersion, t.hand) });
    const games = [loadGame(later, createGame(match()).save()), createGame(later)];
    expect(
      games.map((game) => [game.view(0).zones.hand[0].length, game.view(0).rulesVersion]),
    ).toEqual([
      [1, 1],
      [2, undefined],
    ]);
  });
});

describe('a position', () => {
  const definition = { vars: { count: 0, note: null } };

  it('needs only zones, and null counts as absent', () => {
    expect(
      sandbox(
        { zones: { open: ['AS'], stock: null }, vars: { count: 2 }, totals: null },
        definition,
      ).game.position(),
    ).toEqual({
      zones: { stock: [], pile: [], open: ['AS'], hand: [[], [], []] },
      vars: { count: 2, note: null },
      turn: 0,
      waiting: [],
      round: 0,
      totals: [0, 0, 0],
      faceUp: [],
    });
  });

  it.each([
    [{ zones: undefined }, 'zones'],
    [{ zones: { hands: [] } }, 'zones.hands'],
    [{ zones: { hand: [[]] } }, 'zones.hand'],
    [{ zones: { hand: [[], ['??'], []] } }, 'zones.hand[1]'],
    [{ zones: { stock: ['AS'], open: ['AS'] } }, 'zones.open'],
    [{ zones: { stock: [{ code: 'AS' }] } }, 'zones.stock'],
    [{ vars: { cont: 2 } }, 'vars.cont'],
    [{ turn: 3 }, 'turn'],
    [{ waiting: [1, 1] }, 'waiting'],
    [{ round: -1 }, 'round'],
    [{ totals: [1] }, 'totals'],
    [{ faceUp: [{ zone: 'stock', index: 0 }] }, 'faceUp[0].index'],
    [{ faceUp: [{ zone: 'hand', index: 0 }] }, 'faceUp[0]'],
    [{ waiting: [1], sealed: [{ seat: 0, move: { type: 'act', number: 0 } }] }, 'sealed[0].move'],
    [{ turn: 1, winners: [1] }, 'winners'],
    [{ trun: 1 }, 'trun'],
  ])('%j is refused at %s', (change, place) => {
    expect(refusal(() => sandbox({ zones: {}, ...change }, definition))).toMatchObject({
      code: 'invalid-position',
      message: expect.stringContaining(`position.${place} `),
    });
  });

  it('in which the seat to move has no move is refused', () => {
    const moves = (move) => ({ draw: move.when((t) => t.stock.size > 0).do(() => {}) });
    expect(
      refusal(() => sandbox({ zones: {} }, { moves, zones: { stock: shared('nobody') } })).message,
    ).toContain('no move');
  });
});
