import { Card, createGame, createRandom, loadGame } from 'cardtable';
import { defineGame, quickBot } from 'cardtable/kit';
import { describe, expect, it, vi } from 'vitest';
import { after, codes, judge, times } from '../support/helpers.js';
import { ZONES, zonesOf } from './sandbox.js';

const own = (t, me) => t.hand(me);
const nothing = () => {};

function gameOf(moves, hand = '2C 3C 4C', rest = {}, position = {}) {
  const rules = defineGame({
    id: 'test',
    players: 3,
    zones: ZONES,
    vars: { log: [] },
    setup() {},
    moves,
    ...rest,
  });
  const hands = [Array.isArray(hand) ? hand.join(' ') : hand, '2S 3S', '2H 3H'];
  return Object.assign(
    createGame(rules, { seed: 1, position: { zones: zonesOf({ hand: hands }), ...position } }),
    { rules },
  );
}

describe('choices', () => {
  it('are listed in every combination, as JSON, with repeats once', () => {
    const game = gameOf((move) => ({
      give: move
        .card('card', own)
        .seat('to', () => [1, 2, 1])
        .rule('Not the four.', (t, me, { card }) => card.rank !== '4')
        .do(nothing),
      point: move
        .zone('at', (t) => [t.stock, t.hand(1), t.stock])
        .choose('loud', [null, null])
        .do(nothing),
    }));
    expect(game.legalMoves(0)).toEqual([
      ...['2C', '3C'].flatMap((card) => [1, 2].map((to) => ({ type: 'give', card, to }))),
      { type: 'point', at: { zone: 'stock' }, loud: null },
      { type: 'point', at: { zone: 'hand', seat: 1 }, loud: null },
    ]);
    expect(game.legalMoves(1)).toEqual([]);
  });

  it('count twins as one', () => {
    const game = gameOf(
      (move) => ({ lay: move.cards('cards', [0, 2], own).do(nothing) }),
      'AS KH AS',
      { deck: () => [...Card.all, ...Card.all] },
    );
    expect(game.legalMoves(0).map(({ cards }) => cards.join(' '))).toEqual([
      '',
      'KH',
      'AS',
      'KH AS',
      'AS AS',
    ]);
    expect(
      [codes('AS AS'), codes('KH KH')].map((cards) => judge(game, { type: 'lay', cards })),
    ).toEqual(['ok', 'not-offered']);
  });

  it('of several cards are the same move in any order', () => {
    const lay = (t, me, { cards }) => t.hand(me).move(cards, t.open);
    const moves = (move) => ({
      lay: move.cards('cards', 2, own).do(lay),
      meld: move.group('cards', (t, me) => [t.hand(me).cards.slice(0, 2).reverse()]).do(lay),
    });
    const laid = (type, text) =>
      after(gameOf(moves), { type, cards: codes(text) })
        .position()
        .zones.open.join(' ');
    expect([
      laid('lay', '3C 2C'),
      laid('lay', '2C 3C'),
      laid('meld', '2C 3C'),
      laid('meld', '3C 2C'),
    ]).toEqual(['2C 3C', '2C 3C', '3C 2C', '3C 2C']);
  });

  it('get only the choices so far, and may depend on them', () => {
    const seen = new Set();
    const game = gameOf((move) => ({
      lay: move
        .choose('count', [1, 3])
        .when((t, me, picked) => seen.add(Object.keys(picked).join()))
        .cards('cards', (t, me, { count }) => count, own)
        .do(nothing),
    }));
    expect([game.legalMoves(0).map(({ cards }) => cards.length), [...seen]]).toEqual([
      [1, 1, 1, 3],
      ['count'],
    ]);
  });

  it('branch from a shared start without changing it', () => {
    const game = gameOf((move) => {
      const start = move.choose('n', [1]);
      return { a: start.choose('m', [2]).do(nothing), b: start.do(nothing) };
    });
    expect(game.legalMoves(0)).toEqual([
      { type: 'a', n: 1, m: 2 },
      { type: 'b', n: 1 },
    ]);
  });
});

describe('a refusal', () => {
  const spy = vi.fn(own);
  const game = gameOf((move) => ({
    play: move
      .card('card', spy)
      .rule('No threes.', (t, me, { card }) => card.rank !== '3')
      .do(nothing),
    lay: move
      .cards('cards', [1, 2], spy)
      .zone('to', (t) => [t.pile])
      .do(nothing),
    giveUp: move.when(() => false).do(nothing),
  }));

  it.each([
    [{ type: 'play', card: '3C' }, 'broken-rule', 'No threes.'],
    [{ type: 'play', card: '2S' }, 'not-offered', 'You cannot choose 2♠.'],
    [{ type: 'lay', cards: [], to: { zone: 'pile' } }, 'wrong-count', 'Choose 1 to 2 cards.'],
    [
      { type: 'lay', cards: ['2C', '2C'], to: { zone: 'pile' } },
      'not-offered',
      'You cannot choose those cards.',
    ],
    [
      { type: 'lay', cards: ['2C'], to: { zone: 'pile', seat: 0 } },
      'not-offered',
      'You cannot choose that place.',
    ],
    [{ type: 'giveUp' }, 'not-now', 'You cannot give up now.'],
  ])('of %j says why', (move, reason, message) => {
    const { text, params, ...verdict } = game.check(0, move);
    expect(verdict).toEqual({ ok: false, code: 'illegal-move', reason, message });
    expect(text?.replace(/\{(\w+)\}/g, (_, name) => params[name]) ?? message).toBe(message);
  });

  it.each([
    null,
    'play',
    { type: 'constructor' },
    { type: 'play' },
    { type: 'play', card: 'XX' },
    { type: 'play', card: '2C', cards: [] },
    { type: 'lay', cards: '2C', to: { zone: 'pile' } },
    { type: 'lay', cards: ['2C'], to: 'pile' },
    { type: 'lay', cards: ['2C'], to: { zone: 'moon' } },
    { type: 'lay', cards: ['2C'], to: { zone: 'pile', index: 0 } },
  ])('of %j is for its shape, and no function of the game sees it', (move) => {
    game.legalMoves(0);
    spy.mockClear();
    expect([game.check(0, move).code, spy.mock.calls.length]).toEqual(['malformed-move', 0]);
  });

  it('does not come of null for an absent field', () => {
    expect(
      judge(game, {
        type: 'lay',
        cards: ['2C'],
        card: null,
        to: { zone: 'pile', seat: null, slot: null },
      }),
    ).toBe('ok');
  });
});

describe('more than 1,000 moves', () => {
  const HAND = Card.all
    .map((card) => card.code)
    .filter((code) => !/^[23][SH]/.test(code))
    .slice(0, 45);
  const kindsOf = (moves) =>
    [...new Set(moves.map(({ type, cards }) => `${type}${cards?.length ?? ''}`))].sort();

  it('are listed as a fixed selection with each type and number of cards, and all are accepted', () => {
    const moves = (move) => ({
      lay: move
        .seat('to', () => [1, 2])
        .cards('cards', [1, 8], own)
        .choose('claim', [1, 2, 3])
        .do(nothing),
      bet: move
        .choose(
          'chips',
          times(5000, (n) => n),
        )
        .do(nothing),
      pass: move.do(nothing),
    });
    const game = gameOf(moves, HAND);
    const listed = game.legalMoves(0);
    expect([new Set(listed.map((move) => JSON.stringify(move))).size, listed.length]).toEqual([
      1000, 1000,
    ]);
    expect(kindsOf(listed)).toEqual(['bet', ...times(8, (n) => `lay${n + 1}`), 'pass']);
    expect(gameOf(moves, HAND).legalMoves(0)).toEqual(listed);

    const unlisted = {
      type: 'lay',
      to: 2,
      cards: HAND.filter((_, index) => index % 6 === 1),
      claim: 3,
    };
    expect(listed).not.toContainEqual(unlisted);
    expect(loadGame(game.rules, after(game, unlisted).save()).moves[0].move).toEqual(unlisted);
  });

  it('begin at 1,001', () => {
    const listed = (count) =>
      gameOf((move) => ({
        bet: move
          .choose(
            'chips',
            times(count, (n) => n),
          )
          .do(nothing),
      })).legalMoves(0);
    expect([listed(1000).map(({ chips }) => chips), listed(1001).length]).toEqual([
      times(1000, (n) => n),
      1000,
    ]);
  });

  it('are not tried one by one when a later choice has nothing to offer', () => {
    const nobody = vi.fn(() => []);
    const game = gameOf(
      (move) => ({
        lay: move.cards('cards', [1, 8], own).seat('to', nobody).do(nothing),
        pass: move.do(nothing),
      }),
      HAND,
    );
    expect([game.legalMoves(0), nobody.mock.calls.length < 10]).toEqual([[{ type: 'pass' }], true]);
  });
});

describe('a wait', () => {
  const note = (t, me, { n = 0 }) => t.vars.log.push(`${me}:${n} before ${t.waiting}`);
  const waiting = (seats = [2, 0, 1]) =>
    gameOf(
      (move) => ({
        open: move.do(note),
        bid: move.sealed().choose('n', [1, 2]).do(note),
        shout: move.outOfTurn().do(note),
        stop: move.do((t) => t.waitFor([])),
      }),
      undefined,
      {},
      { turn: 1, waiting: seats },
    );
  const logOf = (game) => game.view(null).vars.log;

  it('takes its seats in any order, crosses each off before its action, and then goes back to the turn', () => {
    const game = waiting([2, 0]);
    expect([game.turn, judge(game, { type: 'open' }, 1)]).toEqual([2, 'not-now']);
    for (const [seat, type] of [
      [0, 'shout'],
      [0, 'open'],
      [2, 'open'],
    ])
      game.play(seat, { type });
    expect([logOf(game), game.turn]).toEqual([
      ['0:0 before 2,0', '0:0 before 2', '2:0 before '],
      1,
    ]);
  });

  it('holds sealed moves back, and runs them in seat order, the last with nobody waiting', () => {
    const [game, twin] = [1, 2].map((n) => {
      const made = waiting();
      made.play(2, { type: 'bid', n });
      return made;
    });
    expect([game.view(0), game.events(0), logOf(game)]).toEqual([twin.view(0), twin.events(0), []]);
    expect([game.view(2).sealed, game.events(0).at(-1)]).toMatchObject([
      [{ seat: 2, move: { n: 1 } }],
      { type: 'move', seat: 2, move: null, sealed: true },
    ]);

    game.play(1, { type: 'bid', n: 2 });
    const resumed = createGame(game.rules, { position: game.position() });
    for (const each of [game, resumed]) {
      each.play(0, { type: 'bid', n: 2 });
      expect(logOf(each)).toEqual(['0:2 before 1,2', '1:2 before 2', '2:1 before ']);
      expect(
        each
          .events(null)
          .slice(-3)
          .map(({ seat, move }) => [seat, move.n]),
      ).toEqual([
        [0, 2],
        [1, 2],
        [2, 1],
      ]);
    }
  });

  it.each([
    ['open', ['0:0 before 2', '2:1 before ']],
    ['stop', ['2:1 before ']],
  ])('that ends with "%s" still runs its sealed moves', (type, log) => {
    const game = waiting(type === 'open' ? [2, 0] : undefined);
    game.play(2, { type: 'bid', n: 1 });
    game.play(0, { type });
    expect([logOf(game), game.view(0).waiting]).toEqual([log, []]);
  });

  it("is sampled with a guess at another seat's sealed move", () => {
    const game = waiting();
    game.play(2, { type: 'bid', n: 1 });
    const random = createRandom(1);
    const guesses = (seat) =>
      new Set(
        times(
          20,
          () =>
            game.rules.toPosition(game.rules.sample(game.view(seat), { seat, random })).sealed[0]
              .move.n,
        ),
      );
    expect([guesses(0), guesses(2)]).toEqual([new Set([1, 2]), new Set([1])]);
  });

  it('announces every sealed move, though the first ends the round', () => {
    const game = gameOf(
      (move) => ({ win: move.sealed().do((t) => t.end([1, 0, 0])) }),
      undefined,
      {},
      { waiting: [0, 1] },
    );
    const events = after(game, { type: 'win' }, { type: 'win' }).events(2);
    expect(events.filter(({ move }) => move).map(({ seat }) => seat)).toEqual([0, 1]);
  });

  it('is needed for a move to be sealed', () => {
    expect(logOf(after(waiting([]), { type: 'bid', n: 2 }))).toEqual(['1:2 before ']);
  });
});

it('lets quickBot play the quick move on a guess, not on the truth', () => {
  const game = gameOf(
    (move) => ({
      name: move
        .choose(
          'code',
          Card.all.map((card) => card.code),
        )
        .do(nothing),
    }),
    undefined,
    {
      quickMove: (t) => ({ type: 'name', code: t.hand(1).top.code }),
    },
  );
  const input = {
    seat: 0,
    view: game.view(0),
    legalMoves: game.legalMoves(0),
    random: createRandom(1),
  };
  const named = new Set(times(30, () => quickBot(game.rules)(input).code));
  expect([named.size > 10, codes('2C 3C 4C').some((code) => named.has(code))]).toEqual([
    true,
    false,
  ]);
});

it("adds a rule to another game's move, and leaves that game as it was", () => {
  const game = gameOf((move) => ({ play: move.card('card', own).do(nothing) }));
  const { definition } = game.rules;
  const variant = defineGame({
    ...definition,
    moves: (move) => ({
      play: definition
        .moves(move)
        .play.withRule('Twos only.', (t, me, { card }) => card.rank === '2'),
    }),
  });
  expect([
    createGame(variant, { position: game.position() }).legalMoves(0).length,
    game.legalMoves(0).length,
  ]).toEqual([1, 3]);
});
