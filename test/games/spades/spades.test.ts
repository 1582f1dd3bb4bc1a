import { RANKS, createGame, loadGame } from 'cardtable';
import { spades } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { spades as example } from '../../../examples/games/spades.js';
import { after, codes, inputFor, judge, refusal, times } from '../../support/helpers.js';
import { expectVersion1, lastScores, stacked, table, told } from '../support.js';

const bid = (tricks) => ({ type: 'bid', tricks });
const play = (card) => ({ type: 'play', card });
const [LOOK, BLIND] = [{ type: 'look' }, { type: 'blindNil' }];
const offered = (game) => game.legalMoves(game.turn).map(({ tricks, card }) => tricks ?? card);
const upTo = (most) => times(most + 1, (n) => n);

const LAST_TRICK = codes('2C AC 3C 4C');
const OTHER_CARDS = RANKS.flatMap((rank) => [...'CDHS'].map((suit) => rank + suit)).filter(
  (code) => !LAST_TRICK.includes(code),
);

/** Plays the last trick, which seat 1 takes, of a round in which the seats take so many in all. */
function finished(bids, tricks, { bags = [0, 0], blindSeat, rules = spades, ...rest } = {}) {
  const cards = [...OTHER_CARDS];
  const taken = tricks.map((n, seat) => cards.splice(0, 4 * (seat === 1 ? n - 1 : n)).join(' '));
  const vars = { bids, bags, ...(blindSeat !== undefined && { blindSeat }) };
  const start = table(rules, { hand: LAST_TRICK, taken }, { vars, ...rest });
  return after(loadGame(spades, start.save()), ...LAST_TRICK.map(play));
}
const scoreAndBags = (game) => [lastScores(game)[0], game.view(0).vars.bags[0]];

describe('bidding', () => {
  it.each([
    [9, upTo(4)],
    [13, [0]],
    [0, upTo(13)],
  ])('after a partner’s %i offers %j', (first, bids) => {
    const game = after(stacked(spades, ''), bid(first));
    expect(offered(game)).toEqual(upTo(13));
    expect(offered(after(game, bid(13)))).toEqual(bids);
    expect(judge(game, bid(bids.length))).toBe('not-offered');
  });

  it.each([0, 1, 2, 7])('and the first lead go round, in round %i', (round) => {
    const game = stacked(spades, '', { round });
    expect(game.turn).toBe(round % 4);
    after(game, bid(3), bid(3), bid(3), bid(3));
    expect([game.turn, game.legalMoves(game.turn)[0].type]).toEqual([round % 4, 'play']);
  });
});

describe('a blind nil', () => {
  const behind = (totals, round, blindNil = true) =>
    stacked(spades, 'AS KS', { totals, round, options: { blindNil } });
  const dealt = (game) => game.view(0).zones.hand[0].length;

  it('is offered only with its option, from 100 behind', () => {
    expect(behind([20, 120, 20, 120], 1).legalMoves(2)).toEqual([BLIND, LOOK]);
    expect(dealt(behind([21, 120, 21, 120], 1))).toBe(13);
    expect(dealt(behind([20, 120, 20, 120], 1, false))).toBe(13);
  });

  it('is asked about before the deal, which is not shuffled again', () => {
    const game = after(behind([20, 120, 20, 120], 1), LOOK);
    expect([game.turn, dealt(game), judge(game, bid(3))]).toEqual([0, 0, 'not-now']);
    after(game, LOOK);
    const [first, second] = game.position().zones.hand;
    expect([game.turn, first[0], second[0]]).toEqual([1, 'AS', 'KS']);
  });

  it.each([
    [
      [20, 120],
      [LOOK, BLIND],
      [1, 2, 3],
    ],
    [[20, 120], [BLIND], [1, 3, 0]],
    [[120, 20], [BLIND], [2, 3, 0]],
    [
      [120, 20],
      [LOOK, BLIND],
      [1, 2, 0],
    ],
  ])('at %j, after %j, leaves the bids to %j and the lead to seat 1', (totals, moves, seats) => {
    const game = after(behind([...totals, ...totals], 1), ...moves);
    for (const seat of seats) game.play(seat, bid(4));
    expect([game.turn, game.legalMoves(1)[0].type]).toEqual([1, 'play']);
  });

  it('wins or loses 200', () => {
    const score = (tricks) => lastScores(finished([0, 4, 5, 4], tricks, { blindSeat: 0 }))[0];
    expect([score([0, 4, 5, 4]), score([1, 4, 4, 4])]).toEqual([250, -150]);
  });
});

describe('a trick', () => {
  const playing = (hand, vars) =>
    table(spades, { hand }, { vars: { bids: [3, 0, 3, 3], ...vars } });
  const HANDS = ['AH 2S 5D', '3S 4D 6C', 'KH 7C 9S', '2H 8C 9C'];

  it('starts with a spade only once they are broken, or from a hand of spades', () => {
    expect(playing(HANDS).check(0, play('2S')).message).toBe('Spades are not broken.');
    expect(judge(playing(HANDS, { broken: true }), play('2S'))).toBe('ok');
    expect(judge(playing(['2S', '3C', '4C', '5C']), play('2S'))).toBe('ok');
  });

  it('must be followed, goes to a trump, and tells at once of a nil that fails', () => {
    const game = after(playing(HANDS), play('AH'), play('3S'));
    expect(offered(game)).toEqual(['KH']);
    expect(told(spades, after(game, play('KH')), 3, play('2H'), 1).slice(1)).toEqual([
      'You take the trick.',
      'Your nil has failed.',
    ]);
    expect(game.view(0)).toMatchObject({ turn: 1, vars: { broken: true, tricks: [0, 1, 0, 0] } });
  });
});

describe('a pair’s score', () => {
  it.each([
    [[4, 2, 3, 2], [5, 2, 4, 2], 8, true, [-28, 0]],
    [[4, 2, 3, 2], [3, 4, 3, 3], 8, true, [-70, 8]],
    [[0, 4, 4, 4], [2, 4, 3, 4], 0, true, [-59, 1]],
    [[0, 4, 4, 4], [2, 4, 3, 4], 0, false, [-138, 2]],
    [[0, 4, 4, 4], [0, 5, 3, 5], 0, true, [60, 0]],
    [[0, 4, 4, 4], [0, 5, 3, 5], 0, false, [60, 0]],
    [[0, 4, 0, 4], [2, 6, 0, 5], 0, true, [2, 2]],
    [[0, 4, 0, 4], [2, 6, 0, 5], 0, false, [2, 2]],
    [[0, 4, 4, 4], [2, 4, 3, 4], 9, false, [-238, 1]],
    [[1, 1, 0, 1], [12, 1, 0, 0], 9, true, [-79, 0]],
  ])(
    'for bids %j, tricks %j, %i bags and nilTricksCount %s is %j',
    (bids, tricks, bags, nilTricksCount, expected) => {
      const game = finished(bids, tricks, { bags: [bags, 0], options: { nilTricksCount } });
      expect(scoreAndBags(game)).toEqual(expected);
    },
  );

  it('is itemised, and goes whole to each partner', () => {
    const game = finished([0, 4, 4, 4], [0, 4, 6, 3], { bags: [8, 0] });
    const lines = game.events(null).filter(({ type }) => type === 'score');
    expect(lines.map(({ seats, points }) => `${seats}: ${points}`)).toEqual([
      '0,2: 40',
      '0,2: 2',
      '0,2: 100',
      '0,2: -100',
      '1,3: -80',
    ]);
    expect(lastScores(game)).toEqual([42, -80, 42, -80]);
  });
});

/** The winners after a round that leaves the pairs on these totals; undefined if the game goes on. */
function winnersAt([ours, theirs], rest) {
  const totals = [ours - 60, theirs - 70, ours - 60, theirs - 70];
  return finished([3, 4, 3, 3], [3, 4, 3, 3], { totals, ...rest }).result?.winners;
}

it.each([
  [[520, 520], {}, undefined],
  [[450, 480], {}, undefined],
  [[510, 505], {}, [0, 2]],
  [[499, 500], {}, [1, 3]],
  [[-200, -199], {}, [1, 3]],
  [[-200, -200], {}, undefined],
  [[100, 99], { options: { target: 100 } }, [0, 2]],
  [[100, 90], { round: 48 }, undefined],
  [[100, 90], { round: 49 }, [0, 2]],
  [[520, 520], { options: { maxDeals: 1 } }, [0, 1, 2, 3]],
])('at %j with %j, the winners are %j', (totals, rest, winners) => {
  expect(winnersAt(totals, rest)?.toSorted()).toEqual(winners);
});

describe('the quick move', () => {
  const quick = (diagram, bids, turn = 0) =>
    quickBot(spades)(inputFor(table(spades, diagram, { turn, vars: { bids } })));

  it.each([
    ['AH KD QS 2S 3S 4S 5S', null, 5],
    ['AH KD QS 2S 3S 4S 5S', 11, 2],
    ['QH 9S 2D', null, 0],
    ['QH 9S 2D', 0, 1],
    ['QH 10S 2D', null, 1],
  ])('with %s and a partner’s %s bids %i', (hand, partner, tricks) => {
    expect(quick({ hand: [hand, '', '', ''] }, [null, null, partner, null])).toEqual(bid(tricks));
  });

  it.each([
    ['', '3H KD 9C', [3, 3], 'KD'],
    ['', '3H KD 9C', [0, 3], '3H'],
    ['5H', '3H 9H AH', [3, 3], 'AH'],
    ['5H 4H 6H', '3H 9H AH', [3, 3], '9H'],
    ['5H', '3D 4S AS', [3, 3], '4S'],
    ['5H 8H 6H', '3H 9H AH', [3, 3], '3H'],
    ['5H 8H 6H', '3H 9H AH', [3, 0], '9H'],
    ['10H', '3H 9H AH', [0, 3], '9H'],
  ])('on "%s" from %s, with the pair’s bids %j, plays %s', (trick, hand, [mine, partner], card) => {
    expect(quick({ hand: [hand, '', '', ''], trick }, [mine, 3, partner, 3])).toEqual(play(card));
  });
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(spades).help(createGame(spades, { options }).options).join(' ');
  expect(help({ target: 300, blindNil: true })).toMatch(/blind nil.*has 300/);
  expect(help({})).not.toContain('blind');
});

it.each([{ target: 1001 }, { maxDeals: 0 }, { blindNil: 1 }, { nilTricksCount: 'no' }])(
  'names the bad option %j',
  (options) => {
    const { message } = refusal(() => createGame(spades, { options }));
    expect(message).toContain(`${Object.keys(options)} must be`);
  },
);

describe('version 1', () => {
  it('replays as the example plays', () => {
    expectVersion1(spades, example, { moves: 60, restartEvery: 27 });
  });

  it('ends on equal totals, and after twelve rounds', () => {
    expect(winnersAt([520, 520], { rules: example })).toHaveLength(4);
    expect(winnersAt([100, 90], { rules: example, round: 11 })).toEqual([0, 2]);
  });

  it('lets partners bid past 13, and is not touched by options', () => {
    const old = stacked(example, '', { totals: [0, 200, 0, 200] });
    const game = loadGame(spades, { ...old.save(), options: { blindNil: true } });
    expect(offered(after(game, bid(13), bid(1)))).toEqual(upTo(13));
  });
});
