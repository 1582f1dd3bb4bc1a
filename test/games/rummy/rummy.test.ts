import { createGame } from 'cardtable';
import { rummy } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { after, codes, inputFor, judge, refusal } from '../../support/helpers.js';
import { discard, headlineOf, layoutOf, take } from '../melds/support.js';
import { lastScores, stacked, table, told } from '../support.js';

const [STOCK, DISCARDS] = [take('stock'), take('discards')];
const meld = (cards) => ({ type: 'meld', cards: codes(cards) });
const layOff = (card, slot = 0) => ({ type: 'layOff', card, onto: { zone: 'meld', slot } });
const slots = (...melds) => Array.from({ length: 17 }, (_, slot) => melds[slot] ?? '');

/** Seat 0 is to take, and the others hold 14 and 10. */
function before(hand, { melds = [], ...zones } = {}, rest = {}) {
  const piles = { stock: 'JC 10C 3H 10H', discards: '9C', meld: slots(...melds) };
  return table(rummy, { hand: [hand, 'KC 4C', 'AH 9H'], ...piles, ...zones }, rest);
}

/** Seat 0 has taken a card from the stock. */
const holding = (hand, zones, { vars, ...rest } = {}) =>
  before(hand, zones, { vars: { phase: 'discard', ...vars }, ...rest });

describe('the deal', () => {
  it.each([
    [2, 10],
    [3, 7],
    [4, 7],
    [5, 6],
    [6, 6],
  ])('gives %i players %i cards each, and turns up the next', (players, size) => {
    const game = stacked(rummy, 'AS KH', { players });
    const { hand, discards, stock } = game.position().zones;
    expect(hand.map((cards) => cards.length)).toEqual(Array(players).fill(size));
    expect([hand[0][0], hand[1][0], discards.length, stock.length]).toEqual([
      'AS',
      'KH',
      1,
      51 - players * size,
    ]);
    expect(game.legalMoves(0)).toEqual([STOCK, DISCARDS]);
  });

  it.each([
    [1, 1, 2],
    [2, 2, 0],
    [3, 0, 1],
  ])('of round %i is played by seat %i and then seat %i', (round, first, second) => {
    const game = stacked(rummy, '', { players: 3, round });
    expect(game.turn).toBe(first);
    after(game, STOCK);
    expect(after(game, game.legalMoves(first).at(-1)).turn).toBe(second);
  });
});

it('has one take, before anything else', () => {
  const game = before('5H 6H 7H 7D', { melds: ['4D 5D 6D'] });
  const verdicts = () =>
    [STOCK, meld('5H 6H 7H'), layOff('7D'), discard('7D')].map((move) => judge(game, move));
  expect(verdicts()).toEqual(['ok', 'not-now', 'not-now', 'not-now']);
  after(game, STOCK);
  expect(verdicts()).toEqual(['not-now', 'ok', 'ok', 'ok']);
  expect(JSON.stringify([game.view(1), game.events(1)])).not.toContain('"10H"');
});

describe('a meld', () => {
  it.each([
    ['8S 8H 7H 6H 5H 8C', false, ['5H 6H 7H', '5H 6H 7H 8H', '6H 7H 8H', '8C 8H 8S']],
    ['AS KS QS 2S', false, []],
    ['AS KS QS 2S', true, ['QS KS AS']],
    ['3S 2S AS', true, ['AS 2S 3S']],
    ['2S 2H 2D 2C', false, ['2C 2D 2H', '2C 2D 2H 2S', '2C 2D 2S', '2C 2H 2S', '2D 2H 2S']],
  ])('from %s, with aceHigh %s, is one of %j', (hand, aceHigh, melds) => {
    const moves = holding(hand, {}, { options: { aceHigh } }).legalMoves(0);
    expect(moves.flatMap(({ cards }) => cards?.join(' ') ?? []).sort()).toEqual(melds);
  });

  it('goes to the lowest empty slot, in order', () => {
    const game = holding('7H 5H 6H 2S', { melds: ['4D 5D 6D', '', 'QC QD QH'] });
    expect(after(game, meld('7H 6H 5H')).view(1).zones.meld[1]).toEqual(codes('5H 6H 7H'));
  });
});

describe('a lay-off', () => {
  it('must leave a meld, so that one may need another first', () => {
    const game = holding('7D 8D QS 2S', { melds: ['4D 5D 6D', 'QC QD QH'] });
    expect(game.legalMoves(0).filter(({ onto }) => onto)).toEqual([layOff('7D'), layOff('QS', 1)]);
    expect(judge(after(game, layOff('7D')), layOff('8D'))).toBe('ok');
  });

  it.each([
    [false, 'broken-rule'],
    [true, 'ok'],
  ])('of an ace onto a king, with aceHigh %s, is %s', (aceHigh, verdict) => {
    const game = holding('AS 2S', { melds: ['JS QS KS'] }, { options: { aceHigh } });
    expect(judge(game, layOff('AS'))).toBe(verdict);
  });

  it('waits for a meld of the seat’s own with meldFirst', () => {
    const zones = { hand: ['5H 6H 7H 8H 7D 3D 2S', 'KC 8D'], melds: ['4D 5D 6D'] };
    const game = holding('', zones, { options: { meldFirst: true } });
    expect(game.check(0, layOff('7D')).message).toBe('Make a meld of your own before you lay off.');
    after(game, meld('5H 6H 7H'), layOff('8H', 1), layOff('7D'), discard('2S'), STOCK);
    expect(judge(game, layOff('8D'))).toBe('broken-rule');
    expect(judge(after(game, discard('KC'), STOCK), layOff('3D'))).toBe('ok');
  });
});

it('keeps a card from the discards for the turn, unless it is the last', () => {
  const start = () => after(before('2D', { melds: ['3D 4D 5D'] }), DISCARDS);
  expect(start().legalMoves(0)).toEqual([layOff('2D'), discard('2D')]);
  expect(lastScores(after(start(), layOff('2D'), discard('9C')))).toEqual([48, 0, 0]);
  const later = after(start(), discard('2D'), STOCK, discard('KC'), STOCK, discard('9H'), STOCK);
  expect(judge(later, discard('9C'))).toBe('ok');
});

describe('going out', () => {
  const ROUND_THE_TABLE = [discard('2S'), STOCK, discard('10H'), STOCK, discard('3H'), STOCK];

  it.each([
    ['a meld', '5H 6H 7H', [meld('5H 6H 7H')]],
    ['a lay-off', '5H 6H 7H 8H', [meld('5H 6H 7H'), layOff('8H')]],
    ['a discard', '5H 6H 7H 2S', [meld('5H 6H 7H'), discard('2S')]],
  ])('by %s, all in one turn, is going rummy', (_, hand, moves) => {
    expect(lastScores(after(holding(hand), ...moves))).toEqual([48, 0, 0]);
    const aceHigh = holding(hand, {}, { options: { aceHigh: true } });
    expect(lastScores(after(aceHigh, ...moves))).toEqual([76, 0, 0]);
  });

  it.each([
    ['5H 6H 7H', [meld('5H 6H 7H')], false, 24],
    ['5H 6H 7H', [meld('5H 6H 7H')], true, 38],
    ['7D', [layOff('7D')], false, 24],
    ['', [], false, 48],
  ])('after "%s" was laid down a turn before', (cards, moves, aceHigh, score) => {
    const game = holding(`${cards} 2S 10D 10S`, { melds: ['4D 5D 6D'] }, { options: { aceHigh } });
    after(game, ...moves, ...ROUND_THE_TABLE, meld('10C 10D 10S'));
    expect(lastScores(game)).toEqual([score, 0, 0]);
  });

  it('is announced, and shows every hand with its count', () => {
    const game = holding('5H 6H 7H', {}, { options: { target: 1 } });
    expect(told(rummy, game, 0, meld('5H 6H 7H'))).toEqual(
      expect.arrayContaining(['You go rummy.', 'You score 24 points (going rummy).']),
    );
    expect(headlineOf(rummy, game, 1)).toBe('Fox goes rummy, for double!');
    const { seats } = layoutOf(rummy, game, 0);
    expect(seats.slice(1).map(({ notes }) => notes.at(-1))).toEqual([
      'Hand counts 14',
      'Hand counts 10',
    ]);
  });

  it('comes before a block', () => {
    const game = holding(
      '2S',
      { stock: '' },
      { options: { turnovers: 0 }, vars: { discardsMade: 199 } },
    );
    expect(lastScores(after(game, discard('2S')))).toEqual([48, 0, 0]);
  });
});

describe('an empty stock', () => {
  it('is made anew from all but the top discard, with the bottom one first', () => {
    const game = after(holding('KH 2S', { stock: '', discards: '3C 8D JS' }), discard('KH'));
    expect(game.position().zones).toMatchObject({ discards: ['KH'], stock: codes('JS 8D 3C') });
    expect(after(game, STOCK).view(1).zones.hand[1]).toContain('3C');
  });

  it.each([0, 1, 2, 3])('blocks the round after %i turnovers', (turnovers) => {
    const game = before('2S', { stock: 'JC' }, { options: { turnovers } });
    let turns = 0;
    for (; !lastScores(game); turns++) after(game, STOCK, discard(turns % 2 === 0 ? 'JC' : '9C'));
    expect(turns).toBe(turnovers + 1);
  });
});

describe('a blocked round', () => {
  it.each([
    [['5H KH', '10S 2S', 'QS JS'], [22, 0, 0], 'Blocked: you have the lowest hand.'],
    [['QS JS KH', '10S 2S', '5H'], [0, 0, 22], 'Blocked: Hare has the lowest hand.'],
    [['5H KH', '3S 2S', 'QS JS'], [0, 0, 0], 'Blocked, with a tie for the lowest hand.'],
  ])('with %j scores %j', (hand, scores, headline) => {
    const game = holding('', { hand, stock: '' }, { options: { turnovers: 0 } });
    expect(lastScores(after(game, discard('KH')))).toEqual(scores);
    expect(headlineOf(rummy, game, 0)).toBe(headline);
  });

  it('follows the 200th discard, even with a turnover left', () => {
    const scores = (discardsMade) =>
      lastScores(after(holding('2S KH', { stock: '' }, { vars: { discardsMade } }), discard('KH')));
    expect([scores(198), scores(199)]).toEqual([undefined, [20, 0, 0]]);
  });
});

it.each([
  [{ totals: [51, 99, 0] }, undefined],
  [{ totals: [52, 99, 99] }, [[0], [1, 2]]],
  [{ options: { target: 48 } }, [[0], [1, 2]]],
  [{ round: 28 }, undefined],
  [{ round: 29, totals: [0, 48, 60] }, [[2], [0, 1]]],
])('after 48 points from %j, the ranking is %j', (rest, ranking) => {
  expect(after(holding('5H 6H 7H', {}, rest), meld('5H 6H 7H')).result?.ranking).toEqual(ranking);
});

describe('the quick move', () => {
  const quick = (game) => quickBot(rummy)(inputFor(game));

  it.each([
    ['9D 9S 2S', [], false, DISCARDS],
    ['9D 8C 2S', [], false, STOCK],
    ['2S', ['6C 7C 8C'], false, DISCARDS],
    ['2S', ['6C 7C 8C'], true, STOCK],
    ['2S 3S 4S', ['6C 7C 8C'], true, DISCARDS],
  ])(
    'with %s, melds %j and meldFirst %s, answers the 9♣ with %j',
    (hand, melds, meldFirst, move) => {
      expect(quick(before(hand, { melds }, { options: { meldFirst } }))).toEqual(move);
    },
  );

  it.each([
    ['5H 6H 7H 8H 8C 8S', meld('5H 6H 7H 8H')],
    ['7D KS', layOff('7D')],
    ['KS KH QD JD 8S 2S', discard('8S')],
    ['KS QS 2S 2H', discard('KS')],
  ])('with %s makes %j', (hand, move) => {
    expect(quick(holding(hand, { melds: ['4D 5D 6D'] }))).toEqual(move);
  });
});

it('shows what to do, the turnovers left, and what another seat took', () => {
  const game = before('2S', {}, { options: { turnovers: 2 } });
  expect(layoutOf(rummy, game, 0).prompt).toBe('Take a card from the stock or the discards.');
  expect(layoutOf(rummy, after(game, DISCARDS), 0).prompt).toBe('Choose a card to discard.');
  const { signs, seats } = layoutOf(rummy, after(game, discard('2S')), 1);
  expect([signs.at(-1), seats[0].notes.at(-1)]).toEqual(['2 turnovers left', 'Took 9♣']);
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(rummy)
      .help(createGame(rummy, { players: 2, options }).options)
      .join(' ');
  expect(help({ target: 250, aceHigh: true, meldFirst: true, turnovers: 3 })).toMatch(
    /250 points.*or high.*meld of your own.*ace counts 15.*up to 3 times/,
  );
  expect(help({ turnovers: 0 })).not.toMatch(/or high|of your own|turned over/);
});

it.each([{ target: 0 }, { aceHigh: 1 }, { meldFirst: 'no' }, { turnovers: 4 }])(
  'names the bad option %j',
  (options) => {
    const { message } = refusal(() => createGame(rummy, { players: 2, options }));
    expect(message).toContain(`${Object.keys(options)} must be`);
  },
);
