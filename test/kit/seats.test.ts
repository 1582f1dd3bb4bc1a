import { createGame, createRandom, searchBot, simulate } from 'cardtable';
import { defineGame, perSeat, shared } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { inputFor, judge, refusal, times } from '../support/helpers.js';
import { ZONES, eventsOf, sandbox, zonesOf } from './sandbox.js';

const PAIRS = [
  [0, 2],
  [1, 3],
];
const table = (players, definition = {}, position = {}) =>
  sandbox({ zones: {}, ...position }, { players, playOn: () => true, ...definition });
const ruled = (players, moves, definition = {}) =>
  defineGame({ id: 'seats', players, zones: ZONES, setup() {}, moves, ...definition });

describe('a seat that sits out', () => {
  it('is listed in order and told of once, until the next round', () => {
    const { game, run } = table(5);
    run((t) => {
      [3, 1, 3].forEach((seat) => t.sitOut(seat));
      expect([t.active, t.out, t.seats, t.eliminated]).toEqual([
        [0, 2, 4],
        [3, 1],
        [0, 1, 2, 3, 4],
        [],
      ]);
    });
    expect(eventsOf(game, 'sit-out')).toEqual([{ seat: 3 }, { seat: 1 }]);
    expect([game.view(null).out, game.position().out]).toEqual([
      [3, 1],
      [3, 1],
    ]);
    run((t) => t.end());
    run((t) => expect([t.active, t.out]).toEqual([[0, 1, 2, 3, 4], []]));
  });

  it('is passed over by next and others, which may start from it', () => {
    for (const out of [[1], [1, 2], [4], [1, 3, 4], [1, 2, 3, 4]]) {
      const walk = (seat, steps) => {
        if (steps === 0) return seat;
        const neighbour = (seat + Math.sign(steps) + 5) % 5;
        return walk(neighbour, out.includes(neighbour) ? steps : steps - Math.sign(steps));
      };
      const steps = times(15, (index) => index - 7);
      table(5, {}, { out }).run((t) => {
        for (const seat of t.seats) {
          expect(steps.map((n) => t.next(seat, n))).toEqual(steps.map((n) => walk(seat, n)));
          expect(t.others(seat)).toEqual(
            [1, 2, 3, 4].map((n) => (seat + n) % 5).filter((other) => !out.includes(other)),
          );
        }
      });
    }
  });

  it('is passed over by deal and waitFor', () => {
    const { game, run } = table(3, {}, { zones: zonesOf({ stock: '2C 3C 4C 5C 6C' }) });
    run((t) => (t.sitOut(1), t.stock.deal(2, t.hand), t.waitFor(t.seats)));
    expect(game.position()).toMatchObject({
      zones: zonesOf({ stock: '2C', hand: ['6C 4C', '', '5C 3C'] }),
      waiting: [0, 2],
    });
  });

  it('has no moves, not even out of turn, and nor has it in a sample', () => {
    const rules = ruled(3, (move) => ({ shout: move.outOfTurn().do(() => {}) }));
    const game = createGame(rules, { position: { zones: {}, out: [0], eliminated: [[2]] } });
    const sample = rules.sample(game.view(1), { seat: 1, random: createRandom(1) });
    expect(game.turn).toBe(1);
    for (const seat of [0, 2]) {
      expect([game.legalMoves(seat), rules.legalMoves(sample, seat)]).toEqual([[], []]);
      expect([judge(game, { type: 'shout' }, seat), game.mustMove(seat)]).toEqual([
        'not-your-turn',
        false,
      ]);
    }
  });

  it.each(['sitOut', 'eliminate'])('must not be left the turn after %s', (action) => {
    const { game, run } = table(3);
    expect(refusal(() => run((t) => t[action](0))).message).toContain(
      'seat 0 is to move next, but has no move (it is out',
    );
    expect(game.view(0)).not.toHaveProperty('out');
  });

  describe('in a wait', () => {
    const rules = ruled(
      3,
      (move) => ({
        bid: move.sealed().do((t, me) => t.vars.ran.push([me, t.waiting])),
        oust: move
          .outOfTurn()
          .seat('seat', (t, me) => t.others(me))
          .do((t, me, { seat }) => t.sitOut(seat)),
      }),
      { vars: { ran: [] }, setup: (t) => t.waitFor(t.seats) },
    );

    it('is crossed off, which may end the wait', () => {
      const game = createGame(rules);
      game.play(0, { type: 'bid' });
      game.play(0, { type: 'oust', seat: 1 });
      expect(game.view(0)).toMatchObject({ waiting: [2], vars: { ran: [] } });
      game.play(0, { type: 'oust', seat: 2 });
      expect(game.view(0)).toMatchObject({ waiting: [], vars: { ran: [[0, []]] } });
    });

    it('loses its sealed move, so that the last of the others finds nobody waiting', () => {
      const first = createGame(rules);
      first.play(2, { type: 'bid' });
      first.play(0, { type: 'oust', seat: 2 });
      for (const game of [first, createGame(rules, { position: first.position() })]) {
        for (const seat of [1, 0]) game.play(seat, { type: 'bid' });
        expect(game.view(0).vars.ran).toEqual([
          [0, [1]],
          [1, []],
        ]);
      }
    });
  });
});

describe('an eliminated seat', () => {
  /** Plays rounds of `[scores, the seats that go]`, and checks that the last position has the same result. */
  function rankingAfter(players, rounds, definition = {}) {
    const { rules, game, run } = table(players, definition);
    for (const [scores, gone] of rounds) {
      run((t) => (t.end(scores), gone.forEach((seat) => t.eliminate(seat))));
    }
    expect(createGame(rules, { position: game.position() }).result).toEqual(game.result);
    return game.result?.ranking;
  }

  it('stays out, with a list for each round in which some went', () => {
    const { game, run } = table(5, { setup: (t) => t.stock.deal(1, t.hand) });
    run((t) => (t.sitOut(3), t.eliminate(0), (t.turn = 1)));
    run((t) => (t.eliminate(3), t.eliminate(3), t.end()));
    run((t) => (t.sitOut(0), t.end()));
    expect([game.turn, game.view(0).zones.hand.map(({ length }) => length)]).toEqual([
      1,
      [0, 1, 1, 0, 1],
    ]);
    run((t) => {
      t.eliminate(4);
      expect([t.eliminated, t.out, t.active]).toEqual([[[0, 3], [4]], [4], [1, 2]]);
    });
    expect(game.view(0).eliminated).toEqual([[0, 3], [4]]);
    expect(eventsOf(game, 'eliminate')).toEqual([{ seat: 0 }, { seat: 3 }, { seat: 4 }]);
    game.undoTo(1);
    expect(game.position()).toMatchObject({ out: [3, 0], eliminated: [[0]] });
  });

  it('ends the game only with the round that leaves one seat', () => {
    const { game, run } = table(2);
    run((t) => t.eliminate(1));
    expect(game.result).toBe(null);
    run((t) => t.end([0, 9]));
    expect(game.result).toMatchObject({ ranking: [[0], [1]], winners: [0], scores: [0, 9] });
  });

  it('ranks below those who stay, above earlier ones, and within a round by the totals before it', () => {
    const rounds = [
      [[50, 1, 2, 0, 1], [0]],
      [
        [0, 30, 0, -9, 0],
        [1, 2, 4],
      ],
    ];
    expect(rankingAfter(5, rounds)).toEqual([[3], [2], [1, 4], [0]]);
    expect(rankingAfter(5, rounds, { best: 'lowest' })).toEqual([[3], [1, 4], [2], [0]]);
  });

  it('ranks last if playOn stops first, and by its total if all go at once', () => {
    expect(rankingAfter(3, [[[9, 1, 2], [0]]], { playOn: () => false })).toEqual([[2], [1], [0]]);
    expect(
      rankingAfter(2, [
        [[0, 1], []],
        [
          [5, 0],
          [0, 1],
        ],
      ]),
    ).toEqual([[1], [0]]);
  });

  it('ranks with its team, which lasts as long as one of them', () => {
    const first = [
      [0, 9, 0, 9],
      [0, 1],
    ];
    for (const teams of [{ teams: PAIRS }, { teamsFor: () => PAIRS }]) {
      expect(rankingAfter(4, [first], teams)).toBe(undefined);
      expect(rankingAfter(4, [first, [[0, 0, 0, 0], [3]]], teams)).toEqual(PAIRS);
    }
  });

  it('joins those of its round after a position', () => {
    const { game, run } = table(4, {}, { totals: [0, 1, 2, 9], out: [1], eliminated: [[3], [1]] });
    run((t) => (t.eliminate(2), t.end([0, 7, 0, 0])));
    expect(game.result.ranking).toEqual([[0], [2], [1], [3]]);
  });

  it.each([
    ['out', { out: [3] }],
    ['out', { out: [1, 1] }],
    ['eliminated', { eliminated: [1] }],
    ['eliminated', { eliminated: [[1], [1]] }],
    ['turn', { out: [1], turn: 1 }],
    ['waiting', { eliminated: [[1]], waiting: [0, 1] }],
    ['did you mean "eliminated"', { eliminate: [[1]] }],
  ])('is refused in a position, naming %s: %j', (cause, position) => {
    expect(refusal(() => table(3, {}, position))).toMatchObject({
      code: 'invalid-position',
      message: expect.stringContaining(cause),
    });
  });

  it('is what search avoids being, and makes of others, though the game goes on and nobody scores', () => {
    const rules = ruled(
      4,
      (move) => ({
        oust: move
          .seat('seat', (t) => t.active)
          .do((t, me, { seat }) => (t.eliminate(seat), t.end())),
        pass: move.do((t) => t.end()),
      }),
      { playOn: () => true },
    );
    const input = inputFor(createGame(rules));
    const bot = searchBot(rules, { iterations: 30 });
    const ousted = times(20, (seed) => bot({ ...input, random: createRandom(seed) }).seat);
    expect(new Set(ousted)).toEqual(new Set([1, 2, 3]));
  });

  it.each([
    ['highest', 100, -100],
    ['lowest', -100, 100],
  ])(
    'is what search avoids being at any price in points, where the %s total is best',
    (best, prize, fine) => {
      const moves = (move) => ({
        leave: move.do((t, me) => (t.score(me, prize), t.eliminate(me), t.end())),
        stay: move.do((t, me) => (t.score(me, fine), t.end())),
      });
      const rules = ruled(3, moves, { best, playOn: () => true });
      expect(searchBot(rules, { iterations: 8 })(inputFor(createGame(rules)))).toEqual({
        type: 'stay',
      });
    },
  );
});

describe('teamsFor', () => {
  // Seat 0 gives a point to any other seat.
  const rules = ruled(
    { min: 3, max: 4 },
    (move) => ({
      give: move
        .seat('seat', (t, me) => t.others(me))
        .do((t, me, { seat }) => (t.score(seat, 1), t.end())),
    }),
    {
      options: { defaults: { partner: 2 } },
      teamsFor: ({ players, options: { partner } }) =>
        players === 4 ? [[0, partner], [1, 2, 3].filter((seat) => seat !== partner)] : undefined,
    },
  );

  it.each([
    [3, 2, [2]],
    [4, 2, [0, 2]],
    [4, 1, [2, 3]],
  ])('decides the winners of %d seats with the partner %d', (players, partner, winners) => {
    const game = createGame(rules, { players, options: { partner } });
    game.play(0, { type: 'give', seat: 2 });
    expect([game.result.winners, rules.teams]).toEqual([winners, undefined]);
  });

  it('tells search and simulate who the partners are', async () => {
    const bot = searchBot(rules, { iterations: 12 });
    for (const partner of [1, 2, 3])
      expect(bot(inputFor(createGame(rules, { players: 4, options: { partner } }))).seat).toBe(
        partner,
      );
    const { seats } = await simulate(rules, {
      bots: times(4, () => bot),
      games: 4,
      seed: 1,
      options: { partner: 3 },
    });
    expect(seats.map(({ wins }) => wins)).toEqual([4, 0, 0, 4]);
  });

  it('must seat everyone', () => {
    expect(refusal(() => table(3, { teamsFor: () => PAIRS })).message).toBe(
      'sandbox, teamsFor: teams must have each seat from 0 to 2 once.',
    );
  });
});

it.each(['out', 'score', 'scores', 'active', 'eliminated', 'eliminate', 'sitOut'])(
  'a zone named %s shadows that member',
  (name) => {
    const zones = { stock: shared('nobody'), [name]: perSeat('all') };
    const { game, run } = sandbox(undefined, { zones, setup: (t) => t.stock.deal(2, t[name]) });
    run((t) => (t.waitFor(t.others(0)), (t.turn = t.next())));
    run((t) => t.end(t.seats.map((seat) => t[name](seat).size + seat)));
    expect(game.result.scores).toEqual([2, 3, 4]);
  },
);
