import { createGame, parseCards } from 'cardtable';
import { scopa } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { napolaOf, primieraOf } from '../../../src/games/scopa/values.js';
import { after, codes, inputFor, judge, refusal, times } from '../../support/helpers.js';
import { lastScores, stacked, table, told } from '../support.js';

const capture = (card, cards) => ({ type: 'capture', card, cards: codes(cards) });
const place = (card) => ({ type: 'place', card });
const scopas = (game) => game.view(0).vars.scopas;

/** Seat 0 is to play, and seat 1 still has a card. */
const playing = (hand, cards, options) =>
  table(scopa, { hand: [hand, 'KS'], table: cards }, { options });

/** What seat 0 can take with its one card, and "nothing" if it is to be placed. */
const catches = (...args) =>
  playing(...args)
    .legalMoves(0)
    .map(({ cards }) => cards?.join(' ') ?? 'nothing')
    .toSorted();

/** Ends a round with these piles. Seat 0's last card, the Q♠, is placed and goes to nobody. */
function finished(pile, rest) {
  const hand = pile.map((_, seat) => (seat === 0 ? 'QS' : ''));
  return after(table(scopa, { hand, pile }, rest), place('QS'));
}

describe('the deal', () => {
  it('has forty cards, the table first', () => {
    const game = stacked(scopa, 'KC KD 2H 3H AC 4C AD 4D AH 4H', { players: 2 });
    const { zones } = game.position();
    expect(zones.table).toEqual(codes('KC KD 2H 3H'));
    expect(zones.hand).toEqual([codes('AC AD AH'), codes('4C 4D 4H')]);
    expect(zones.stock).toHaveLength(30);
    expect(zones.stock.filter((code) => /^(8|9|10)/.test(code))).toEqual([]);
  });

  it.each(['KC KD 2H KH', 'KC KD KH KS'])('of %s is made again, within the round', (cards) => {
    const game = stacked(scopa, cards, { players: 2 });
    const { zones, round } = game.position();
    expect(zones.table.filter((code) => code[0] === 'K').length).toBeLessThan(3);
    expect([zones.table.length, zones.stock.length, round]).toEqual([4, 30, 0]);
  });

  it.each([
    [2, 1, 1],
    [3, 5, 2],
    [4, 4, 0],
  ])('for %i in round %i gives seat %i the first turn', (players, round, seat) => {
    expect(stacked(scopa, '', { players, round }).turn).toBe(seat);
  });

  it('goes on when the hands are empty, with none to the table', () => {
    const zones = { hand: ['2C', ''], table: 'KH', stock: 'AC AD 3C 3D 4C 4D' };
    const game = after(table(scopa, zones), place('2C'));
    expect(game.position().zones).toMatchObject({
      hand: [codes('4D 3D AD'), codes('4C 3C AC')],
      table: codes('KH 2C'),
    });
    expect(game.turn).toBe(1);
  });
});

describe('a turn', () => {
  const TABLE = 'AC 3D 4S 5H JC';

  it.each([
    ['JH', TABLE, ['JC']],
    ['QH', TABLE, ['4S 5H', 'AC 3D 5H', 'AC JC']],
    ['2H', TABLE, ['nothing']],
    ['5C', '5H 2C 3C 5D', ['5D', '5H']],
    ['KH', '6C AD 3H', ['6C AD 3H']],
    ['AS', '5H KC', ['nothing']],
    ['7C', '', ['nothing']],
  ])('with %s on "%s" takes %j', (card, cards, expected) => {
    expect(catches(card, cards)).toEqual(expected);
  });

  it('must capture with a card that can, but may be made with another', () => {
    const game = playing('JH 2H', TABLE);
    const why = (move) => game.check(0, move).message;
    expect(why(place('JH'))).toBe('A card that can capture must do so.');
    expect(why(capture('JH', '3D 5H'))).toMatch(/must take that and not a sum/);
    expect(why(capture('2H', 'AC'))).toBe('That card can capture nothing.');
    expect(judge(game, capture('JH', '5H'))).toBe('not-offered');
    expect(judge(game, place('2H'))).toBe('ok');
  });

  it('puts the card and its catch in the pile that partners share', () => {
    const zones = { hand: ['2C', '2H', '7C', '2S'], table: '3D 4S' };
    const game = table(scopa, zones, { turn: 2 });
    expect(told(scopa, game, 2, capture('7C', '4S 3D'), 2)).toEqual([
      'You take 3♦ 4♠ with 7♣.',
      'Scopa! You sweep the table.',
    ]);
    expect(game.position().zones.pile).toEqual([codes('3D 4S 7C'), [], [], []]);
    expect([scopas(game)[0], game.turn]).toEqual([1, 3]);
  });

  it('is no scopa with the round’s last card, but is with the last of an earlier hand', () => {
    const swept = (stock) =>
      after(table(scopa, { hand: ['7C', ''], table: '3D 4S', stock }), capture('7C', '3D 4S'));
    expect(scopas(swept('AC AD AH AS 2C 2D'))[0]).toBe(1);
    // The most cards and the most diamonds.
    expect(lastScores(swept(''))).toEqual([2, 0]);
  });

  it('leaves the last of the table to whoever captured last, for no scopa', () => {
    const game = after(table(scopa, { hand: ['2C', 'KS'], table: '2H 7D' }), capture('2C', '2H'));
    expect(told(scopa, game, 1, place('KS'))[1]).toBe('You get 7♦ K♠, for capturing last.');
    // Cards, diamonds, the settebello and the primiera.
    expect(lastScores(game)).toEqual([4, 0]);
  });
});

describe('with aceTakesAll, an ace', () => {
  const options = { aceTakesAll: true };

  it.each([
    ['5H KC', ['5H KC']],
    ['AC 5H', ['AC']],
    ['', ['nothing']],
  ])('on "%s" takes %j', (cards, expected) => {
    expect(catches('AS', cards, options)).toEqual(expected);
  });

  it.each([
    ['5H KC', 0],
    ['AC', 1],
  ])('that takes %s makes %i scopas', (cards, count) => {
    expect(scopas(after(playing('AS', cards, options), capture('AS', cards)))[0]).toBe(count);
  });
});

describe('the score', () => {
  it.each([
    ['7D 7C 6H KS', 70],
    ['7H 7S 6D AC', 76],
    ['7C 7D 7H', 0],
    ['JC QD KH KS', 40],
    ['5C 4D 3H 2S KC JS', 54],
  ])('has for %s a primiera of %i', (cards, worth) => {
    expect(primieraOf(parseCards(cards))).toBe(worth);
  });

  it('for twenty cards each is 3 and 1, and goes whole to each partner', () => {
    // The primieras are 21 + 15 + 15 + 15 and 18 + 21 + 21 + 21.
    const ours = '7D 2D 3D 4D 5D JD 2C 3C 4C 5C JC 2H 3H 4H 5H JH 2S 3S 4S 5S';
    const theirs = 'AD 6D QD KD AC 6C 7C QC KC AH 6H 7H QH KH AS 6S 7S JS KS';
    const vars = { scopas: [1, 0, 0], lastCapturer: 1 };
    expect(lastScores(finished([ours, theirs], { vars }))).toEqual([3, 1]);
    expect(lastScores(finished([ours, theirs, '', ''], { vars }))).toEqual([3, 1, 3, 1]);
  });

  it.each([
    ['four court cards beat three sevens', ['7C 7H 7S 2C', 'JC QD KH KS'], [0, 2]],
    ['a tie gives nobody the point', ['JC JD JH JS', 'KC KD KH KS'], [0, 0]],
    ['no side may have a primiera', ['7C', '2H'], [0, 0]],
    ['more than each other side is enough', ['2D 3D 2C', '4D 3C', '5D 4C'], [2, 0, 0]],
    ['a tie for most gives the third nothing', ['2D 3D', '4D 5D', '7D'], [0, 0, 1]],
  ])('shows that %s', (_, piles, scores) => {
    expect(lastScores(finished(piles))).toEqual(scores);
  });

  it.each([
    ['AD 2D 3D 4D 6D', 4],
    ['AD 2D 4D', 0],
    ['AD 2D 3C', 0],
    ['3D 2D AD', 3],
    ['AD 2D 3D 4D 5D 6D 7D JD QD KD', 10],
  ])('has for %s a napola of %i', (cards, points) => {
    expect(napolaOf(parseCards(cards))).toBe(points);
  });

  it.each([
    [{}, [2, 0]],
    [{ napola: true }, [6, 0]],
    [{ reBello: true }, [2, 1]],
  ])('with %j is %j', (options, scores) => {
    expect(lastScores(finished(['AD 2D 3D 4D 6D', 'KD'], { options }))).toEqual(scores);
  });

  it('is itemised, so that the sides can be compared', () => {
    const zones = { hand: ['QS', ''], pile: ['7D 7C 6H KS', '2D 3D'] };
    const game = table(scopa, zones, { vars: { scopas: [0, 2, 0] } });
    expect(told(scopa, game, 0, place('QS')).slice(1, 9)).toEqual([
      'You score 1 point (4 cards).',
      'You score 0 points (1 diamond).',
      'You score 1 point (70 in primiera).',
      'You score 1 point (the settebello).',
      'Owl scores 0 points (2 cards).',
      'Owl scores 1 point (2 diamonds).',
      'Owl scores 0 points (no primiera).',
      'Owl scores 2 points (2 scopas).',
    ]);
  });
});

it.each([
  [[11, 11], {}, undefined],
  [[12, 11], {}, [0]],
  [[10, 0], {}, undefined],
  [[0, 11], {}, [1]],
  [[12, 12, 11], {}, undefined],
  [[6, 3, 6, 3], {}, undefined],
  [[3, 11, 3, 11], {}, [1, 3]],
  [[1, 0], { options: { target: 1 } }, [0]],
  [[5, 4], { round: 48 }, undefined],
  [[5, 4], { round: 49 }, [0]],
  [[11, 11, 2], { round: 49 }, [0, 1]],
])('at %j with %j, the winners are %j', (totals, rest, winners) => {
  const game = finished(
    times(totals.length, () => ''),
    { totals, ...rest },
  );
  expect(game.result?.winners.toSorted()).toEqual(winners);
});

it('goes on to the round’s end after a scopa that would reach the target', () => {
  const game = after(playing('7C', '3D 4S', { target: 1 }), capture('7C', '3D 4S'));
  expect([game.result, game.turn]).toEqual([null, 1]);
});

it.each([
  ['7C KH', '7D 3S', capture('KH', '7D 3S')],
  ['7C KH', '7D KC QS', capture('7C', '7D')],
  ['4C', '4H 4D KC QS', capture('4C', '4D')],
  ['2C KH', '2H KC 3S', capture('2C', '2H')],
  ['7C 2D 3H', 'KC', place('3H')],
  ['2C QH', '4S', place('QH')],
])('the quick move from %s on %s is %j', (hand, cards, move) => {
  expect(quickBot(scopa)(inputFor(playing(hand, cards)))).toEqual(move);
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(scopa)
      .help(createGame(scopa, { players: 2, options }).options)
      .join(' ');
  expect(help({ target: 21, napola: true, reBello: true, aceTakesAll: true })).toMatch(
    /21 or more.*whole table.*napola.*re bello/,
  );
  expect(help({})).not.toMatch(/whole table|napola|re bello/);
});

it.each([{ target: 0 }, { target: 32 }, { napola: 1 }, { reBello: 'yes' }, { aceTakesAll: 0 }])(
  'names the bad option %j',
  (options) => {
    const { message } = refusal(() => createGame(scopa, { players: 2, options }));
    expect(message).toContain(`${Object.keys(options)} must be`);
  },
);
