import { Card, createGame } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { auction } from '../../../examples/games/auction.js';
import { blackjack } from '../../../examples/games/blackjack.js';
import { cheat } from '../../../examples/games/cheat.js';
import { goFish } from '../../../examples/games/go-fish.js';
import { golf } from '../../../examples/games/golf.js';
import { klondike } from '../../../examples/games/klondike.js';
import { samplesOf } from '../../kit/sandbox.js';
import { after, codes, judge } from '../../support/helpers.js';
import { lastScores, table } from './table.js';

const zonesOf = (game) => game.position().zones;

describe('Go Fish', () => {
  const ask = (rank, hand = ['7C 7D 9C', '7H 7S 4D']) =>
    after(table(goFish, { stock: '2C', hand }), { type: 'ask', target: 1, rank });

  it('hands over a rank, lays down a book and keeps the turn', () => {
    expect(ask('7').position()).toMatchObject({
      turn: 0,
      zones: { hand: [['9C'], ['4D']], books: [codes('7C 7D 7H 7S'), []] },
    });
  });

  it('otherwise draws, passes the turn, and knows what the other lacks', () => {
    const game = ask('9');
    expect([game.turn, zonesOf(game).hand[0].at(-1)]).toEqual([1, '2C']);
    expect(
      samplesOf(goFish, game, 0)
        .flatMap(({ hand }) => hand[1])
        .filter((code) => code.startsWith('9')),
    ).toEqual([]);
  });

  it('ends with the last book', () => {
    const game = table(goFish, {
      hand: ['7C', '7D 7H 7S'],
      books: ['', '2C 2D 2H 2S 3C 3D 3H 3S'],
    });
    expect(after(game, { type: 'ask', target: 1, rank: '7' }).result).toMatchObject({
      scores: [1, 2],
      winners: [1],
    });
  });
});

describe('Cheat', () => {
  const claim = (cards, hand = 'AS AH 5C') =>
    after(table(cheat, { pile: '9D', hand: [hand, '2C', '3C'] }), {
      type: 'claim',
      cards: codes(cards),
    });
  const sizes = (game) => zonesOf(game).hand.map((hand) => hand.length);

  it('tells only how many cards were laid', () => {
    expect(claim('AS 5C').events(1).slice(1)).toMatchObject([
      { move: { cards: ['??', '??'] } },
      { cards: ['??', '??'] },
      { text: 'declares 2 × A' },
    ]);
  });

  it.each([
    ['AS 5C', [4, 1, 1]],
    ['AS AH', [1, 1, 4]],
  ])('after a challenge of %s leaves hands of %j', (cards, expected) => {
    const game = claim(cards);
    game.play(2, { type: 'challenge' });
    expect([sizes(game), game.turn, game.view(0).vars.rank]).toEqual([expected, 1, '2']);
  });

  it('is won by a last claim that everyone believes', () => {
    expect(
      after(claim('5C', '5C'), { type: 'believe' }, { type: 'believe' }).result.winners,
    ).toEqual([0]);
  });
});

describe('Klondike', () => {
  const build = (card, zone, slot) => ({ type: 'build', card, to: { zone, slot } });
  const faceUp = [
    [0, 1],
    [0, 2],
    [1, 0],
  ].map(([slot, index]) => ({ zone: 'column', slot, index }));
  const start = () =>
    table(klondike, { stock: 'KD AS', column: ['2D 8H 7C', '9S', '', '', '', '', ''] }, { faceUp });

  it('deals seven columns with their top cards up', () => {
    const { column, stock } = createGame(klondike).view(0).zones;
    expect([stock.length, column.map((cards) => cards.findIndex((code) => code !== '??'))]).toEqual(
      [24, [0, 1, 2, 3, 4, 5, 6]],
    );
  });

  it('moves a run onto the other colour, and turns up the card beneath', () => {
    expect(
      [build('7C', 'column', 1), build('8H', 'column', 2), build('2D', 'home', 0)].map((move) =>
        judge(start(), move),
      ),
    ).toEqual(['broken-rule', 'broken-rule', 'not-offered']);
    expect(
      after(start(), build('8H', 'column', 1))
        .view(0)
        .zones.column.slice(0, 2),
    ).toEqual([['2D'], codes('9S 8H 7C')]);
  });

  it('starts a home with an ace and a column with a king, and remembers the stock on a redeal', () => {
    const TURN = { type: 'turn' };
    expect(
      zonesOf(after(start(), TURN, build('AS', 'home', 2), TURN, build('KD', 'column', 4))),
    ).toMatchObject({ waste: [], home: [[], [], ['AS'], []] });
    const game = after(start(), TURN, TURN, { type: 'redeal' });
    expect(new Set(samplesOf(klondike, game, 0).map(({ stock }) => stock.join()))).toEqual(
      new Set(['KD,AS']),
    );
  });

  it('is won with all cards home, and lost by giving up', () => {
    const home = ['C', 'D', 'H', 'S'].map((suit) =>
      ['A', ...Card.all.filter((_, i) => i % 4 === 0 && i < 48).map(({ rank }) => rank)]
        .map((rank) => rank + suit)
        .join(' ')
        .replace(' KS', ''),
    );
    const ends = [build('KS', 'home', 3), { type: 'giveUp' }].map(
      (move) => after(table(klondike, { waste: 'KS', home }), move).result,
    );
    expect(ends).toMatchObject([
      { scores: [52], winners: [0] },
      { scores: [51], winners: [] },
    ]);
  });
});

describe('Blackjack', () => {
  /** The cards come in this order: the player's two, the dealer's two, then the rest. */
  const betTen = (cards) =>
    after(
      table(
        blackjack,
        { shoe: codes(cards).reverse().join(' ') },
        { waiting: [0], vars: { bets: [0] } },
        1,
      ),
      { type: 'bet', chips: 10 },
    );

  it.each([
    ['the higher hand', '10C 9C 10D 8D', ['stand'], 10],
    ['a tie', '10C 8C 10D 8D', ['stand'], 0],
    ['a dealer who draws to 17', '10C 8C 10D 6D 3D', ['stand'], -10],
    ['a dealer who stands on a soft 17', '10C 8C AD 6D 3D', ['stand'], 10],
    ['going over, though the dealer does too', '10C 6C 10D 6D KC KD', ['hit'], -10],
    ['an ace that drops to 1', 'AC 6C 10D 7D 9C 4C', ['hit', 'hit', 'stand'], 10],
    ['a double', '5C 6C 10D 7D 9C', ['double'], 20],
    ['a blackjack', 'AC KC 10D 5D 6D', [], 15],
    ['21 against a blackjack', '5C 6C AD KD KC', ['hit'], -10],
  ])('pays for %s', (_, cards, moves, won) => {
    expect(lastScores(after(betTen(cards), ...moves.map((type) => ({ type }))))).toEqual([won]);
  });

  it("hides the dealer's second card", () => {
    expect(betTen('10C 9C 10D 8D').view(0).zones.dealer).toEqual(['10D', '??']);
  });

  it('has a shoe that lasts, and a player who remembers what has left it', () => {
    const game = createGame(blackjack, { players: 1, seed: 1 });
    while (game.view(0).round < 3)
      game.play(
        0,
        game.legalMoves(0).find(({ type }) => type !== 'hit'),
      );
    const { used, shoe } = zonesOf(game);
    expect([used.length >= 12, used.length + shoe.length]).toEqual([true, 208]);
    for (const sample of samplesOf(blackjack, game, 0, 5)) expect(sample.used).toEqual(used);
  });
});

describe('Golf', () => {
  const at = (slot, seat = 0) => ({ zone: 'grid', seat, slot });
  const start = (rest) =>
    table(
      golf,
      {
        stock: '2C 3C KH',
        discards: 'AD',
        grid: [
          ['QS', '5S', '9S', 'AS'],
          ['KC', '4C', '10C', 'JC'],
        ],
      },
      rest,
      2,
    );

  it('lets only the owner remember a peek', () => {
    const game = after(start({ waiting: [0] }), { type: 'lookAt', first: at(0), second: at(3) });
    const guesses = (seat, slot) =>
      new Set(samplesOf(golf, game, seat).map(({ grid }) => grid[0][slot][0])).size;
    expect([guesses(0, 0), guesses(0, 3), guesses(0, 1) > 1, guesses(1, 0) > 1]).toEqual([
      1,
      1,
      true,
      true,
    ]);
    expect(game.view(0).zones.grid[0].flat()).toEqual(['??', '??', '??', '??']);
  });

  it('swaps a drawn card in unseen, and discards the old one', () => {
    const game = after(start(), { type: 'draw' }, { type: 'swap', place: at(0) });
    expect([
      zonesOf(game).grid[0][0],
      zonesOf(game).discards,
      JSON.stringify(game.events(1)).includes('KH'),
    ]).toEqual([['KH'], ['AD', 'QS'], false]);
  });

  it('gives the others one turn after a knock, and counts the cards', () => {
    expect(
      lastScores(after(start(), { type: 'knock' }, { type: 'takeDiscard', place: at(3, 1) })),
    ).toEqual([25, 15]);
  });
});

describe('Auction', () => {
  function bid(lots, coins) {
    const zones = {
      box: ['lot:1'],
      lots,
      purse: coins.map((value) => [`coin:${value}`, 'coin:12']),
    };
    const game = createGame(auction, { players: 3, position: { zones, waiting: [0, 1, 2] } });
    return after(game, ...coins.map((value) => ({ type: 'bid', coin: `coin:${value}` })));
  }

  it.each([
    ['the highest bid', ['lot:5'], [2, 9, 4], 1],
    ['the lowest bid, for a debt', ['lot:2', 'lot:-6'], [2, 9, 4], 0],
    ['the only bid that is not cancelled', ['lot:5'], [9, 9, 4], 2],
  ])('gives the lots to %s', (_, lots, coins, taker) => {
    expect(zonesOf(bid(lots, coins)).won[taker]).toEqual(lots);
  });

  it('keeps the lots when all bids cancel', () => {
    expect(zonesOf(bid(['lot:5'], [3, 3, 3])).lots).toEqual(['lot:5', 'lot:1']);
  });

  it('gives everyone the same purse, and tells nobody a bid early', () => {
    const [a, b] = ['coin:1', 'coin:6'].map((coin) =>
      after(createGame(auction, { players: 2, seed: 1, options: { preset: 'short' } }), {
        type: 'bid',
        coin,
      }),
    );
    expect(a.view(1).zones.purse[1]).toEqual([1, 2, 3, 4, 5, 6].map((value) => `coin:${value}`));
    expect([a.view(1), a.events(1)]).toEqual([b.view(1), b.events(1)]);
  });
});
