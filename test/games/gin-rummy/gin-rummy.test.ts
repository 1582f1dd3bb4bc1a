import { createGame, loadGame } from 'cardtable';
import { ginRummy } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { ginRummy as example } from '../../../examples/games/gin-rummy.js';
import { after, codes, inputFor, judge, refusal } from '../../support/helpers.js';
import { discard, headlineOf, layoutOf, take } from '../melds/support.js';
import { expectVersion1, lastScores, stacked, table, told } from '../support.js';

const knock = (card) => ({ type: 'knock', card });
const [PASS, BIG_GIN, FINISH] = ['pass', 'bigGin', 'finish'].map((type) => ({ type }));
const [STOCK, UPCARD] = [take('stock'), take('discards')];

const MELDED = '4C 5C 6C 9D 9H 9S JH QH KH';
const DEFENDER = '7C 7D 7H 7S 2D 3D 4D 8C AS 3S';

/** Seat 0 has taken a card, and holds these and the K♦. */
function holding(hand, defender = DEFENDER, { rules = ginRummy, vars, ...rest } = {}) {
  const diagram = { hand: [`${hand} KD`, defender], stock: '10C JC QC', discards: '10D' };
  const start = table(rules, diagram, { vars: { phase: 'discard', ...vars }, ...rest });
  return loadGame(ginRummy, start.save());
}
const knocked = (...settings) => after(holding(...settings), knock('KD'));

/** A first round in which seat 0 is dealt `hand`, with these cards next: the upcard, and then the stock. */
function dealt(hand, next, options) {
  const cards = codes(hand).flatMap((code, at) => [code, codes(DEFENDER)[at]]);
  return stacked(ginRummy, [...cards, ...codes(next)], { options });
}

describe('the first upcard', () => {
  it.each([0, 1, 2])('is offered first to the seat that did not deal round %i', (round) => {
    const game = stacked(ginRummy, '', { round });
    const { hand, discards, stock } = game.position().zones;
    expect([...hand, discards, stock].map((cards) => cards.length)).toEqual([10, 10, 1, 31]);
    expect([game.turn, game.legalMoves(round % 2)]).toEqual([round % 2, [UPCARD, PASS]]);
    expect(after(game, PASS).legalMoves(1 - (round % 2))).toEqual([UPCARD, PASS]);
    expect(after(game, PASS).legalMoves(round % 2)).toEqual([STOCK]);
  });

  it('leaves both piles on offer once a turn has been played', () => {
    const start = () => after(dealt(`${MELDED} 8S`, 'KD'), PASS);
    expect(after(start(), UPCARD, discard('AS')).legalMoves(0)).toEqual([STOCK, UPCARD]);
    expect(after(start(), PASS, STOCK, discard('8S')).legalMoves(1)).toEqual([STOCK, UPCARD]);
  });

  it('may be taken for a knock at once', () => {
    expect(lastScores(after(dealt(`${MELDED} 8S`, '3C'), UPCARD, knock('8S')))).toEqual([37, 0]);
  });
});

it('keeps a card from the discards for the turn, but not one from the stock', () => {
  const game = after(dealt(`${MELDED} 8S`, 'KD'), UPCARD);
  expect([judge(game, discard('KD')), judge(game, knock('KD'))]).toEqual([
    'broken-rule',
    'broken-rule',
  ]);
  expect(judge(after(game, discard('8S'), STOCK, discard('AS'), STOCK), discard('KD'))).toBe('ok');

  const drawn = after(dealt(`${MELDED} 8S`, 'KD KS'), PASS, PASS, STOCK);
  expect(judge(drawn, discard('KS'))).toBe('ok');
  expect(JSON.stringify([drawn.view(1), drawn.events(1)])).not.toContain('"KS"');
});

describe('a knock', () => {
  it('needs 10 or less', () => {
    expect(judge(holding(`${MELDED} 10S`), knock('KD'))).toBe('ok');
    expect(holding('4C 5C 6C 9C 9D 9H 9S 8S AH 2H').check(0, knock('KD')).message).toBe(
      'You need 10 or less in deadwood.',
    );
  });

  it('is laid out so that the defender is left the most', () => {
    const hand = ['7C 7D 7H 7S 4H 5H 6H AD AS 2C 9C', 'KC KD KH 10S JS QS 8H 9H 2D AC'];
    const game = table(ginRummy, { hand }, { vars: { phase: 'discard' } });
    expect(lastScores(after(game, knock('9C')))).toEqual([16, 0]);
  });

  it.each([
    ['8S', {}, [0, 29]],
    ['4S', {}, [0, 25]],
    ['2S', {}, [2, 0]],
    ['3C', {}, [37, 0]],
    ['8S', { undercutBonus: 10 }, [0, 14]],
    ['3C', { ginBonus: 20 }, [32, 0]],
  ])('with the %s and %j scores %j', (card, options, scores) => {
    expect(lastScores(knocked(`${MELDED} ${card}`, DEFENDER, { options }))).toEqual(scores);
  });

  it('breaks up a meld of the defender’s for two lay-offs, and tells it all', () => {
    const game = holding(`${MELDED} 8S`, DEFENDER, { options: { target: 1 } });
    expect(told(ginRummy, game, 0, knock('KD'))).toEqual(
      expect.arrayContaining([
        'You knock with 8.',
        'Owl melds 7♦ 7♥ 7♠.',
        'Owl lays off 7♣ 8♣.',
        'Owl is left with 4 in deadwood.',
        'Owl scores 4 points (the difference).',
        'Owl scores 25 points (the undercut).',
      ]),
    );
    expect(game.view(null).zones.hand.map((cards) => cards.toSorted())).toEqual([
      ['8S'],
      ['3S', 'AS'],
    ]);
    expect(layoutOf(ginRummy, game, 0).seats[1].notes).toEqual(
      expect.arrayContaining(['Deadwood 4', 'Laid off 7♣ 8♣']),
    );
    expect(headlineOf(ginRummy, game, 0)).toBe('Owl undercuts the knock!');
  });

  it('lets a card that fits a set and a run go where another can follow', () => {
    const game = knocked('7D 7H 7S 4C 5C 6C JH QH KH AH', '7C 8C 2D 3D 4D 10S JS QS 2S 3H');
    expect(lastScores(game)).toEqual([4, 0]);
  });

  it('never lets the knocker lay off', () => {
    expect(lastScores(knocked(`${MELDED} 5D`))).toEqual([0, 26]);
  });

  it('with gin beats a defender who has no deadwood either', () => {
    const game = holding(`${MELDED} 3C`, '7C 7D 7H 7S 2D 3D 4D AS 2S 3S');
    expect(told(ginRummy, game, 0, knock('KD'))).toContain('You go gin.');
    expect(lastScores(game)).toEqual([25, 0]);
  });
});

describe('big gin', () => {
  const eleven = (card, bigGin) => after(dealt(`${MELDED} 3C`, card, { bigGin }), UPCARD);

  it('needs its option, a take and eleven cards in melds', () => {
    expect(judge(eleven('2C', false), BIG_GIN)).toBe('not-now');
    expect(judge(dealt(`${MELDED} 3C`, '2C', { bigGin: true }), BIG_GIN)).toBe('not-now');
    expect(judge(eleven('AC', true), BIG_GIN)).toBe('broken-rule');
  });

  it('scores 6 more than gin, and may be passed up', () => {
    const game = eleven('2C', true);
    expect([judge(game, discard('6C')), judge(game, knock('6C'))]).toEqual(['ok', 'ok']);
    expect(lastScores(after(game, BIG_GIN))).toEqual([43, 0]);
    expect(headlineOf(ginRummy, game, 0)).toBe('You go big gin!');
  });
});

it.each([
  ['6D', '6S', true, 'ok'],
  ['6D', '8S', true, 'broken-rule'],
  ['6D', '8S', false, 'ok'],
  ['QS', '10S', true, 'ok'],
  ['AD', 'AH', true, 'broken-rule'],
  ['AD', '3C', true, 'ok'],
])(
  'after an upcard of %s, a knock that keeps %s with oklahoma %s is %s',
  (upcard, card, oklahoma, verdict) => {
    const game = dealt(`${MELDED} ${card}`, `${upcard} KC KS KD`, { oklahoma });
    after(game, PASS, PASS, STOCK, discard('KC'), STOCK, discard('KS'), STOCK);
    expect(judge(game, knock('KD'))).toBe(verdict);
  },
);

it('keeps the limit of oklahoma after the upcard is taken, and doubles nothing for a spade', () => {
  const game = after(dealt(`${MELDED} KD`, '6S', { oklahoma: true }), UPCARD);
  expect(lastScores(after(game, knock('KD')))).toEqual([0, 27]);
  const seven = after(dealt('3C 4C 5C 6C 9C 9D 9H 9S AH KD', '6D', { oklahoma: true }), UPCARD);
  expect(seven.check(0, knock('KD')).message).toBe('You need 6 or less in deadwood.');
});

describe('a dead deal', () => {
  const lastDraw = (rest) =>
    table(ginRummy, { hand: [`${MELDED} 2S`, DEFENDER], stock: 'JC QC KD', discards: '10D' }, rest);

  it('follows a discard with two cards in the stock, but not a knock', () => {
    const game = after(lastDraw(), STOCK, discard('KD'));
    expect(lastScores(game)).toEqual([0, 0]);
    expect(headlineOf(ginRummy, game, 0)).toBe('A dead deal: nobody scores.');
    expect(lastScores(after(lastDraw(), STOCK, knock('KD')))).toEqual([2, 0]);
    expect(lastScores(after(lastDraw(), UPCARD, discard('2S')))).toBeUndefined();
  });

  it('follows the 200th discard, but not a knock in its place', () => {
    const scores = (discardsMade, move) =>
      lastScores(after(holding(`${MELDED} 2S`, DEFENDER, { vars: { discardsMade } }), move));
    expect(scores(198, discard('KD'))).toBeUndefined();
    expect(scores(199, discard('KD'))).toEqual([0, 0]);
    expect(scores(199, knock('KD'))).toEqual([2, 0]);
  });
});

it.each([
  ['2S', { totals: [97, 99] }, undefined],
  ['2S', { totals: [98, 99] }, [0]],
  ['2S', { options: { target: 2 } }, [0]],
  ['2S', { round: 30, vars: { scorelessRounds: 9 } }, undefined],
  ['4S', { options: { undercutBonus: 0 }, vars: { scorelessRounds: 8 } }, undefined],
  ['4S', { options: { undercutBonus: 0 }, vars: { scorelessRounds: 9 } }, [0, 1]],
  ['4S', { options: { undercutBonus: 0 }, vars: { scorelessRounds: 9 }, totals: [3, 4] }, [1]],
])('after a knock with the %s from %j, the winners are %j', (card, rest, winners) => {
  expect(knocked(`${MELDED} ${card}`, DEFENDER, rest).result?.winners).toEqual(winners);
});

describe('the quick move', () => {
  const quick = (game) => quickBot(ginRummy)(inputFor(game));
  const FAR = '4C 5C 6C 9D 9H 2H 5S JH QS KC';

  it.each([
    ['9S', UPCARD],
    ['3C', UPCARD],
    ['AH', PASS],
  ])('answers an upcard of %s with %j', (card, move) => {
    expect(quick(dealt(FAR, card))).toEqual(move);
  });

  it('draws from the stock when the discard makes no meld', () => {
    const diagram = { hand: [FAR, DEFENDER], stock: 'JC QC KD', discards: 'AH' };
    expect(quick(table(ginRummy, diagram))).toEqual(STOCK);
  });

  it('discards the highest loose card, knocks when it may, and takes big gin', () => {
    expect(quick(after(dealt(FAR, '9S'), UPCARD))).toEqual(discard('KC'));
    expect(quick(holding(`${MELDED} 10S`))).toEqual(knock('KD'));
    expect(quick(after(dealt(`${MELDED} 3C`, '2C', { bigGin: true }), UPCARD))).toEqual(BIG_GIN);
  });

  it('finds the best defence in version 1', () => {
    const game = knocked(`${MELDED} 8S`, DEFENDER, { rules: example });
    while (!lastScores(game)) after(game, quick(game));
    expect(lastScores(game)).toEqual([0, 29]);
  });
});

it('shows the melds, the deadwood, the limit and what the other seat took', () => {
  const game = dealt('KH 8S 4C 5C 6C 9D 9H 9S AH 2S', '6D', { oklahoma: true });
  const { signs, seats } = layoutOf(ginRummy, game, 0);
  expect(signs.slice(1)).toEqual(['Upcard on offer', 'Knock limit 6']);
  expect(seats[0].notes).toContain('Deadwood 21');
  expect(seats[0].zones[0].cards.slice(6).map(({ code }) => code)).toEqual(codes('AH 2S 8S KH'));
  after(game, PASS, UPCARD, discard('8C'));
  expect(layoutOf(ginRummy, game, 0).seats[1]).toMatchObject({
    dealer: true,
    notes: ['0 points', 'Took 6♦'],
  });
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(ginRummy).help(createGame(ginRummy, { options }).options).join(' ');
  expect(
    help({ target: 250, oklahoma: true, undercutBonus: 11, ginBonus: 22, bigGin: true }),
  ).toMatch(/250 points.*first upcard counts.*11 more.*22 more.*big gin/);
  expect(help({})).not.toMatch(/big gin|upcard counts/);
});

it.each([
  { target: 501 },
  { ginBonus: -1 },
  { undercutBonus: 51 },
  { oklahoma: 1 },
  { bigGin: 'yes' },
])('names the bad option %j', (options) => {
  const { message } = refusal(() => createGame(ginRummy, { options }));
  expect(message).toContain(`${Object.keys(options)} must be`);
});

describe('version 1', () => {
  it('replays as the example plays', () => {
    expectVersion1(ginRummy, example, { moves: 30, restartEvery: 13 });
  });

  it('leaves the defender to lay out its own hand', () => {
    const game = knocked(`${MELDED} 8S`, DEFENDER, { rules: example });
    after(game, { type: 'meld', cards: codes('7C 7D 7H 7S') }, FINISH);
    expect(lastScores(game)).toEqual([13, 0]);
  });

  it('ends after ten deals', () => {
    const result = (round) =>
      after(knocked(`${MELDED} 8S`, DEFENDER, { rules: example, round }), FINISH).result;
    expect([result(8), result(9).winners]).toEqual([null, [0]]);
  });

  it('has no offer of the upcard, and is not touched by options', () => {
    const old = stacked(example, '');
    const game = loadGame(ginRummy, { ...old.save(), options: { oklahoma: true, target: 1 } });
    expect(game.legalMoves(0)).toEqual([STOCK, UPCARD]);

    const save = holding(`${MELDED} 3C`, DEFENDER, { rules: example }).save();
    const gin = loadGame(ginRummy, { ...save, options: { ginBonus: 0, target: 1 } });
    expect([lastScores(after(gin, knock('KD'), FINISH)), gin.result]).toEqual([[74, 0], null]);
  });
});
