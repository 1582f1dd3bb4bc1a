// Search plays for the right thing.
import { createGame, defineRules, rankSeats, searchBot, simulate } from 'cardtable';
import { defineGame } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { inputFor, times } from '../support/helpers.js';

/** What search chooses, with the choices listed one way round and the other. */
function choices(makeRules, values, players) {
  return [values, [...values].reverse()].map((list) => {
    const rules = makeRules(list);
    const move = searchBot(rules, { iterations: 400 })(inputFor(createGame(rules, { players }), 0));
    return move.value ?? move;
  });
}

const kitGame = (players, action, rest) => (values) =>
  defineGame({
    id: 'offer',
    players,
    zones: {},
    setup() {},
    moves: (move) => ({
      take: move.choose('value', values).do((t, _, { value }) => action(t, value)),
    }),
    ...rest,
  });

describe('in a kit game', () => {
  it.each([
    ['alone', 1, (t, chips) => t.end([chips]), {}, 100],
    ['alone, where less is better', 1, (t, chips) => t.end([chips]), { best: 'lowest' }, 1],
    ['when it wins either way', 2, (t, chips) => t.end([chips, 0]), {}, 100],
    ['when it loses either way', 2, (t, chips) => t.end([chips, 500]), {}, 100],
    [
      'when luck decides the winner',
      2,
      (t, chips) => t.end([chips, 1000 * t.random.int(2)]),
      {},
      100,
    ],
    [
      'for its partner',
      4,
      (t, chips) => t.end([0, 0, chips, 0]),
      {
        teams: [
          [0, 2],
          [1, 3],
        ],
      },
      100,
    ],
    ['against a rival', 4, (t, chips) => t.end([0, 500, chips, 0]), {}, 1],
  ])('scores count %s', (_, players, action, rest, best) => {
    expect(choices(kitGame(players, action, rest), [1, 100])).toEqual([best, best]);
  });

  const gamble = (t, value) =>
    t.end(value === 'safe' ? [1, 0] : t.random.int(2) ? [100, 0] : [0, 1]);

  it('a sure win beats a likely rich one in the last round, but not in a round of a long match', () => {
    expect(choices(kitGame(2, gamble), ['safe', 'rich'])).toEqual(['safe', 'safe']);
    expect(
      choices(kitGame(2, gamble, { playOn: ({ rounds }) => rounds < 50 }), ['safe', 'rich']),
    ).toEqual(['rich', 'rich']);
  });

  it('a lead is over the mean of the rivals, and not their sum', () => {
    // Taking 3 is a lead of 3. Taking 5 with 1 for each of three rivals is one of 4.
    const take = (t, chips) =>
      t.end(t.seats.map((seat) => (seat === 0 ? chips : Number(chips === 5))));
    expect(choices(kitGame(4, take), [3, 5])).toEqual([5, 5]);
  });

  it('a playout ends with the round', () => {
    const rounds = new Set();
    choices(
      kitGame(2, (t) => (rounds.add(t.round), t.end([0, 0])), { playOn: () => true }),
      [1, 2],
    );
    expect([...rounds]).toEqual([0]);
  });
});

describe('in a module', () => {
  const moduleOf = (outcomeOf, rest) => (values) =>
    defineRules({
      id: 'offer',
      players: { min: 1, max: 2 },
      setup: () => ({ taken: null }),
      sample: () => ({ taken: null }),
      turn: () => 0,
      legalMoves: (_, seat) => (seat === 0 ? values : []),
      apply: (state, _, value) => void (state.taken = value),
      result: ({ taken }) => (taken === null ? null : { reason: 'finished', ...outcomeOf(taken) }),
      view: () => null,
      ...rest,
    });
  const ranked = (scores, best) => ({ scores, ranking: rankSeats(scores, best) });

  it.each([
    ['high scores are best, if nothing says otherwise', 1, (chips) => ranked([chips]), {}, 100],
    ['best says which way scores count', 1, (chips) => ranked([chips]), { best: 'lowest' }, 1],
    ['or else the ranking does', 2, (points) => ranked([points, 500], 'lowest'), {}, 1],
    [
      'only scores count in an unfinished match',
      2,
      (chips) => ({
        scores: [chips, 0],
        ranking: chips > 1 ? [[1], [0]] : [[0], [1]],
        unfinished: true,
      }),
      { best: 'highest' },
      100,
    ],
    [
      'an estimate ends a playout',
      2,
      () => null,
      { result: () => null, estimate: ({ taken }) => 1 / taken },
      1,
    ],
  ])('%s', (_, players, outcomeOf, rest, best) => {
    expect(choices(moduleOf(outcomeOf, rest), [1, 100], players)).toEqual([best, best]);
  });
});

describe('simulate, in a game with teams', () => {
  it.each([
    [
      [
        [0, 2],
        [1, 3],
      ],
    ],
    [
      [
        [0, 1],
        [2, 3],
      ],
    ],
  ])('keeps the partners of %j together, and gives each the whole win', async (teams) => {
    const rules = defineGame({
      id: 'pairs',
      players: 4,
      teams,
      zones: {},
      vars: { named: [] },
      setup() {},
      moves: (move) => ({
        name: move
          .choose('n', [0, 1])
          .do((t, _, { n }) =>
            t.vars.named.push(n) === 4 ? t.end(t.vars.named) : (t.turn = t.next()),
          ),
      }),
    });
    const bots = times(4, (index) => () => ({ type: 'name', n: Number(teams[0].includes(index)) }));
    const report = await simulate(rules, { bots, games: 16 });
    expect(report.bots.map(({ wins }) => wins)).toEqual(
      times(4, (index) => (teams[0].includes(index) ? 16 : 0)),
    );
    expect(report.seats.map(({ wins }) => wins)).toEqual([8, 8, 8, 8]);

    const drawn = await simulate(rules, {
      bots: Array(4).fill(() => ({ type: 'name', n: 1 })),
      games: 4,
    });
    expect(drawn.bots.map(({ wins }) => wins)).toEqual([2, 2, 2, 2]);
  });
});
