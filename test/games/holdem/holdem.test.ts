import { createGame, createHost } from 'cardtable';
import { holdem } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { kitLook } from '../../../src/kit/look/kit-look.js';
import { after, codes, inputFor, judge, refusal } from '../../support/helpers.js';
import { lastScores, stacked, told } from '../support.js';

const [fold, call, check] = ['fold', 'call', 'check'].map((type) => ({ type }));
const bet = (to) => ({ type: 'bet', to });
const raise = (to) => ({ type: 'raise', to });
const checks = (count) => Array(count).fill(check);

const [ACES, KINGS, QUEENS, RAGS] = ['AS AH', 'KS KH', 'QS QH', '4S 2H'];
const BOARD = '3C 7D 8C JD 10H';

/** A first hand with blinds of 5 and 10. `hands` are by seat, and the earlier seats have the better ones by default. */
function deal(chips, { hands = [ACES, KINGS, QUEENS, RAGS], board = BOARD, ...rest } = {}) {
  const order = chips.map((_, seat) => codes(hands[(seat + 1) % chips.length]));
  const cards = [...order.map(([first]) => first), ...order.map(([, second]) => second)];
  return stacked(holdem, [...cards, ...codes(board)], {
    players: chips.length,
    totals: chips.map((count) => count - 200),
    ...rest,
    options: { smallBlind: 5, ...rest.options },
  });
}
const three = (rest) => deal([200, 200, 200], rest);

/** The seat to move and its moves, with a wager's range. */
function offer(game) {
  const moves = game.legalMoves(game.turn);
  const amounts = moves.flatMap(({ to }) => to ?? []);
  const range = amounts.length > 0 ? ` ${Math.min(...amounts)}-${Math.max(...amounts)}` : '';
  return `${game.turn}: ${[...new Set(moves.map(({ type }) => type))].join(' ')}${range}`;
}
const betsOf = (game) => game.view(null).vars.bets;
const potsTaken = (game) =>
  game
    .events(null)
    .flatMap(({ type, seats, points }) => (type === 'score' ? [[...seats, points]] : []));

describe('the deal and the blinds', () => {
  it('deals from the first after the button, and burns nothing', () => {
    const game = stacked(holdem, '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC', { players: 3 });
    expect(game.position().zones.hand).toEqual(['4C 7C', '2C 5C', '3C 6C'].map(codes));
    after(game, call, call, check, ...checks(6));
    expect(game.view(null).zones.board).toEqual(codes('8C 9C 10C JC QC'));
  });

  it('moves the button on, past a seat that is out', () => {
    const game = after(deal([200, 10, 200, 200]), fold, call, call, check, ...checks(6));
    expect([game.view(null).eliminated, game.view(null).vars.button]).toEqual([[[1]], 2]);
    expect([betsOf(game), game.turn]).toEqual([[10, 0, 0, 5], 2]);
  });

  it('has the button post the small blind of two seats, and move last after the flop', () => {
    const game = deal([200, 200]);
    expect([betsOf(game), game.turn]).toEqual([[5, 10], 0]);
    expect(offer(after(game, call, check))).toBe('1: check bet 10-190');
    after(game, bet(10), fold);
    expect([betsOf(game), game.turn]).toEqual([[10, 5], 1]);
  });

  it.each([
    [0, [RAGS, ACES, KINGS], [0, 10, 5]],
    [1, [ACES, RAGS, KINGS], [10, 0, 5]],
    [2, [ACES, KINGS, RAGS], [10, 5, 0]],
  ])('passes the big blind on when seat %i leaves two', (short, hands, bets) => {
    const game = deal([200, 200, 200].with(short, 20), { hands });
    expect(betsOf(after(game, raise(20), call, call, ...checks(6)))).toEqual(bets);
  });

  it.each([
    [9, 5],
    [10, 10],
    [25, 20],
  ])('in round %i has a small blind of %i', (round, small) => {
    expect(betsOf(three({ round }))).toEqual([0, small, 2 * small]);
  });

  it('stops the small blind at all the chips in the game', () => {
    const game = deal([5000, 5000], { round: 499 });
    expect(betsOf(game)).toEqual([400, 800]);
  });

  it('leaves out a seat that begins with no chips', () => {
    const game = stacked(holdem, '2C 3C 4C 5C', { players: 3, totals: [-200, 100, 100] });
    expect(game.position().zones.hand).toEqual(['', '3C 5C', '2C 4C'].map(codes));
    expect(lastScores(after(game, fold))).toEqual([0, -1, 1]);
    const alone = stacked(holdem, '2C', { players: 2, totals: [-200, 200] });
    expect(alone.result.ranking).toEqual([[1], [0]]);
  });

  it('can end a hand in its deal', () => {
    expect(deal([200, 5]).result.scores).toEqual([5, -200]);
  });
});

describe('betting', () => {
  it('raises by at least the last raise, and gives the pot unseen to the last seat in', () => {
    const game = three();
    expect(offer(game)).toBe('0: fold call raise 20-200');
    expect([19, 37, 201].map((to) => judge(game, raise(to)))).toEqual([
      'not-offered',
      'ok',
      'not-offered',
    ]);
    expect(offer(after(game, raise(35)))).toBe('1: fold call raise 60-200');
    expect(lastScores(after(game, fold, fold))).toEqual([15, -5, -10]);
    expect(JSON.stringify(game.events(null))).not.toMatch(/"[AKQ][SH]"/);
  });

  it('lets the big blind raise, and starts the step afresh on each street', () => {
    const game = after(three(), call, call);
    expect(offer(game)).toBe('2: check raise 20-200');
    expect(offer(after(game, raise(60), call, call))).toBe('1: check bet 10-140');
  });

  it('reopens after several short all-ins, but not after one', () => {
    const flop = (chips) => after(deal(chips), call, call, call, check, bet(20));
    const one = flop([200, 200, 40, 200]);
    expect(offer(one)).toBe('2: fold call raise 30-30');
    expect(offer(after(one, raise(30), call, call))).toBe('1: fold call');
    const two = after(flop([200, 200, 40, 55]), raise(30), raise(45), call);
    expect(offer(two)).toBe('1: fold call raise 65-190');
    const exactly = after(flop([200, 200, 40, 50]), raise(30), raise(40), call);
    expect(offer(exactly)).toBe('1: fold call raise 60-190');
  });

  it('does not reopen to a seat that checked before a short all-in', () => {
    const game = after(deal([200, 200, 14]), call, call, check, check, bet(4));
    expect(offer(game)).toBe('0: fold call raise 14-190');
    expect(offer(after(game, call))).toBe('1: fold call');
  });

  it('asks the full big blind though less was posted, and no move of a seat that covers it', () => {
    const game = deal([200, 200, 4], { hands: [RAGS, KINGS, ACES] });
    expect(offer(game)).toBe('0: fold call raise 20-200');
    expect(betsOf(after(deal([200, 200, 4]), call))).toEqual([10, 5, 4]);
    expect(lastScores(after(game, fold))).toEqual([0, -4, 4]);
  });

  it('suggests half the pot, the pot and all in', () => {
    const amounts = (game) => game.legalMoves(game.turn).flatMap(({ to }) => to ?? []);
    expect(amounts(three())).toEqual([20, 23, 35, 200]);
    expect(amounts(after(three(), call, call, check))).toEqual([10, 15, 30, 190]);
  });
});

describe('the showdown', () => {
  const allIn = (hands) => after(deal([50, 120, 200], { hands }), raise(50), raise(120));

  it('makes a side pot', () => {
    const game = allIn([ACES, KINGS, RAGS]);
    expect(offer(game)).toBe('2: fold call');
    expect(lastScores(after(game, call))).toEqual([100, 20, -120]);
    expect(potsTaken(game)).toEqual([
      [0, 150],
      [1, 140],
    ]);
  });

  it('ranks those who go out together by the chips that they began with', () => {
    expect(after(allIn([KINGS, RAGS, ACES]), call).result.ranking).toEqual([[2], [1], [0]]);
    const equals = after(deal([200, 50, 50]), raise(50), call, call);
    expect(equals.result.ranking).toEqual([[0], [1, 2]]);
  });

  it('gives an uncalled bet back', () => {
    const game = after(deal([200, 50], { hands: [RAGS, ACES] }), raise(200));
    expect(told(holdem, game, 1, call)).toContain('You score 150 chips (an uncalled bet).');
    expect(lastScores(game)).toEqual([-50, 50]);
  });

  it('gives an odd chip to the first winner after the button, and shows no folded hand', () => {
    const game = three({ hands: [ACES, KINGS, 'AC AD'] });
    expect(lastScores(after(game, call, fold, check, ...checks(6)))).toEqual([2, -5, 3]);
    const seen = JSON.stringify(game.events(null));
    expect(['AS', 'AD', 'KS'].map((code) => seen.includes(`"${code}"`))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('splits each pot on its own', () => {
    const game = deal([200, 200, 200, 11, 22], { hands: [ACES, KINGS, 'AC AD', RAGS, QUEENS] });
    after(game, raise(11), raise(22), raise(33), call, call, ...checks(9));
    // The pots are 55, 44 and 33, so seat 2 gets two odd chips.
    expect(lastScores(game)).toEqual([32, -33, 34, -11, -22]);
  });

  it('counts 5-4-3-2-A as the lowest straight', () => {
    const hands = ['5S 6S', '5D KS', 'AH AD'];
    const game = deal([50, 120, 200], { hands, board: 'AS 2D 3C 4H KD' });
    expect(lastScores(after(game, raise(50), raise(120), call))).toEqual([100, 20, -120]);
  });

  it('ends the game after maxHands, by the totals', () => {
    const game = after(three({ options: { maxHands: 1 } }), fold, fold);
    expect(game.result).toMatchObject({ scores: [0, -5, 5], ranking: [[2], [0], [1]] });
  });
});

describe('the quick move', () => {
  const quick = (game) => quickBot(holdem)(inputFor(game));
  const holding = (hand, chips = 200) =>
    deal([chips, 200], { hands: [hand, '2S 3S'], board: 'QC 9C 4D' });

  it.each([
    ['8S 8H', 200, raise(30)],
    ['10S JH', 200, raise(30)],
    ['7S 7H', 200, call],
    ['AS 5H', 200, call],
    ['KS 9H', 200, fold],
    ['AS 5H', 99, raise(99)],
  ])('before the flop, with %s and %i chips, is %j', (hand, chips, move) => {
    expect(quick(holding(hand, chips))).toEqual(move);
  });

  it.each([
    ['QS 5H', check, bet(13)],
    ['KS KH', check, bet(13)],
    ['9S 5H', check, check],
    ['9S 5H', bet(10), call],
    ['9S 5H', bet(100), fold],
    ['6C 2C', bet(10), call],
    ['JS 10H', bet(10), call],
    ['AS 7H', bet(10), fold],
    ['9S 9H', bet(10), raise(37)],
  ])('on Q♣ 9♣ 4♦, with %s after %j, is %j', (hand, before, move) => {
    expect(quick(after(holding(hand), call, check, before))).toEqual(move);
  });
});

describe('the table', () => {
  function layoutOf(game, seat) {
    const host = createHost(game);
    const { snapshot } = host.connect(seat);
    host.close();
    const look = kitLook(holdem);
    return look.draw({ ...snapshot, picked: [] }, look.words);
  }

  it('shows the pots, the blinds, the bets and the cost of a call', () => {
    const game = after(deal([50, 120, 200, 200]), fold, raise(50), raise(120));
    expect(layoutOf(game, 2).buttons.map(({ label }) => label)).toEqual(['Fold', 'Call 110']);
    const betting = after(deal([50, 200, 200, 200]), fold, raise(50), raise(120), call);
    const { signs, seats } = layoutOf(after(betting, bet(10)), 2);
    expect(signs.slice(1)).toEqual([
      'Main pot 150',
      'Side pot 1: 150',
      'Blinds 5/10, rising in 10 hands',
    ]);
    expect(seats.map(({ notes }) => notes)).toEqual([
      ['0 chips', 'all in'],
      ['70 chips', 'bet 10'],
      ['80 chips', 'a pair of queens'],
      ['200 chips', 'folded'],
    ]);
  });

  it('tells the board, each hand and each pot', () => {
    const hands = ['KS 5H', 'AS 9H', '4S 3H'];
    const game = deal([50, 120, 200], { hands, board: 'KD 5C 9C JD 2H' });
    expect(told(holdem, after(game, raise(50), raise(120)), 2, call)).toEqual(
      expect.arrayContaining([
        'The flop is K♦ 5♣ 9♣.',
        'The river is 2♥.',
        'You have two pairs, kings and fives: K♠ K♦ 5♥ 5♣ J♦.',
        expect.stringMatching(/ has king high: K♦ J♦ 9♣ 5♣ 4♠\.$/),
        'You score 150 chips (the main pot).',
        expect.stringMatching(/ scores 140 chips \(side pot 1\)\.$/),
      ]),
    );
  });

  it('teaches the options that were chosen', () => {
    const { options } = createGame(holdem, { players: 2, options: { stack: 500, smallBlind: 7 } });
    expect(kitWords(holdem).help(options).join(' ')).toMatch(/with 500,.*big blind of 14/);
  });
});

it.each([
  ['stack', 9, '10 to 100000'],
  ['smallBlind', 1001, '1 to 1000'],
  ['handsPerLevel', 0, '1 to 100'],
  ['maxHands', 1.5, '1 to 1000'],
])('names a bad %s', (name, value, range) => {
  const { message } = refusal(() => createGame(holdem, { players: 2, options: { [name]: value } }));
  expect(message).toContain(`${name} must be a whole number from ${range}`);
});
