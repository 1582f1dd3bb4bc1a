import { readFileSync } from 'node:fs';
import { createGame, createHost, loadGame } from 'cardtable';
import { blackjack } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { blackjack as example } from '../../../examples/games/blackjack.js';
import { kitLook } from '../../../src/kit/look/kit-look.js';
import { after, codes, inputFor, refusal } from '../../support/helpers.js';
import { expectVersion1, lastScores, stacked, table, told } from '../support.js';

const [hit, stand, double, split, surrender, insure, decline] =
  'hit stand double split surrender insure decline'.split(' ').map((type) => ({ type }));
const bet = (chips) => ({ type: 'bet', chips });

/** A game whose first deal gives these hands, and then the cards of `shoe`. The dealer's face-up card is the first. */
function arranged(hands, dealer, shoe = '', options = {}, rules = blackjack) {
  const seats = [hands].flat().map(codes);
  const cards = [0, 1].flatMap((index) => seats.map((hand) => hand[index]));
  return stacked(rules, [...cards, ...codes(`${dealer} ${shoe}`)], {
    players: seats.length,
    options,
  });
}
/** The same, once every seat has bet 10. */
function dealt(...settings) {
  const game = arranged(...settings);
  return after(game, ...Array(game.players).fill(bet(10)));
}

const offered = (game, seat = game.turn) =>
  game
    .legalMoves(seat)
    .map(({ type }) => type)
    .join(' ');
const handsOf = (game, seat = 0) => {
  const { hand, splitHand } = game.view(null).zones;
  return [hand[seat], ...splitHand[seat]].map((cards) => cards.join(' ')).filter(Boolean);
};
const lastDealer = (game) =>
  game
    .events(null)
    .findLast(({ type }) => type === 'round')
    .zones.dealer.join(' ');

describe('the peek', () => {
  it('ends the round with the bet, and only a blackjack ties', () => {
    const game = dealt(['6C 5D', 'AC QD'], 'KS AH');
    expect([lastScores(game), lastDealer(game)]).toEqual([[-10, 0], 'KS AH']);
  });

  it('comes at once against an ace without insurance', () => {
    expect(lastScores(dealt('6C 5D', 'AS KH', '', { insurance: false }))).toEqual([-10]);
  });

  it('is told if it finds nothing, and keeps the card hidden', () => {
    const game = arranged('AC 6D', 'KS 7H');
    expect(told(blackjack, game, 0, bet(10))).toEqual(
      expect.arrayContaining([
        'You have A♣ 6♦ (soft 17).',
        'The dealer shows K♠.',
        'The dealer peeks, and has no blackjack.',
      ]),
    );
    expect(JSON.stringify(game.events(0))).not.toContain('7H');
    expect(told(blackjack, arranged('AC 6D', '9S 7H'), 0, bet(10)).join()).not.toContain('peek');
  });
});

describe('insurance', () => {
  it('pays two for one, or is lost', () => {
    expect(lastScores(after(dealt('10C 9D', 'AS KH'), insure))).toEqual([0]);
    expect(lastScores(after(dealt('10C 9D', 'AS 7H'), insure, stand))).toEqual([5]);
  });

  it.each(['AS KH', 'AS 5H'])('makes a blackjack score 10 against %s', (dealer) => {
    expect(lastScores(after(dealt('AC KD', dealer), insure))).toEqual([10]);
  });

  it('is half of the first bet, even after a double', () => {
    expect(lastScores(after(dealt('6C 5D', 'AS 7H', 'KC'), insure, double))).toEqual([15]);
  });

  it('waits for every seat, in any order', () => {
    const game = dealt(['AC KD', '9C 9D'], 'AS KH');
    expect([offered(game, 0), offered(game, 1)]).toEqual(['insure decline', 'insure decline']);
    game.play(1, insure);
    expect(game.view(0).zones.dealer).toEqual(['AS', '??']);
    expect(lastScores(after(game, decline))).toEqual([0, 0]);
  });
});

describe('splitting', () => {
  it('draws to the old hand and then the new, and doubles one alone', () => {
    const game = after(dealt('8C 8D', '10S 7H', '3C 9D KC'), split);
    expect(handsOf(game)).toEqual(['8C 3C', '8D 9D']);
    expect(lastScores(after(game, double, stand))).toEqual([20]);
  });

  it('finishes split aces, whose 21 is no blackjack', () => {
    const game = after(dealt('AC AD', '10S 9H', 'KC AH'), split);
    const points = game.events(null).flatMap((event) => event.points ?? []);
    expect([points, lastScores(game)]).toEqual([[10, -10], [0]]);
  });

  it('needs two cards of equal value', () => {
    expect(offered(dealt('KC 10D', '9S 9H'))).toBe('hit stand double split');
    expect(offered(dealt('9C 10D', '9S 9H'))).toBe('hit stand double');
    expect(offered(after(dealt('2C 2D', '9S 9H', '2H'), hit))).toBe('hit stand');
  });

  it('puts each new hand last, up to four', () => {
    const game = after(dealt('8C 8D', '9S 9H', '8H 2C 8S 3C 8C 4C'), split, split, split);
    expect(handsOf(game)).toEqual(['8C 8C', '8D 2C', '8H 3C', '8S 4C']);
    expect(offered(game)).toBe('hit stand double');
  });

  it('bets the first chips again after a double, and passes over a 21', () => {
    const game = dealt('KC QD', '9S 9H', '2C JD 7C AC 9C');
    after(game, split, double, split, stand);
    expect(lastScores(game)).toEqual([20 + 10 + 10]);
  });

  it('plays all of a seat’s hands before the next seat, and clears them in that order', () => {
    const game = after(dealt(['8C 8D', '5C 5D'], '9S 9H', '2C 3C'), split, stand);
    expect([game.turn, after(game, stand).turn]).toEqual([0, 1]);
    expect(after(game, stand).position().zones.used).toEqual(codes('9S 9H 8C 2C 8D 3C 5C 5D'));
  });
});

describe('surrender', () => {
  it('is offered with its option, on two cards of a seat that has not split', () => {
    const game = () => dealt('4C 4D', '9S 5H', '2C 3C', { surrender: true });
    expect(offered(game())).toBe('hit stand double split surrender');
    expect(offered(after(game(), hit))).toBe('hit stand');
    expect(offered(after(game(), split))).toBe('hit stand double');
  });

  it('loses half, and leaves the dealer nothing to draw for', () => {
    const game = arranged(['10C 6D', '10D 6C'], '9S 5H', 'KC', { rounds: 1, surrender: true });
    after(game, bet(10), bet(50), hit, surrender);
    expect(lastDealer(game)).toBe('9S 5H');
    expect(game.result).toMatchObject({ scores: [-10, -25], ranking: [[0], [1]], winners: [] });
  });
});

describe('the dealer', () => {
  it('draws nothing against a blackjack', () => {
    const game = dealt('AC KD', '9S 5H');
    expect([lastScores(game), lastDealer(game)]).toEqual([[15], '9S 5H']);
  });

  it.each([
    [false, 10],
    [true, -10],
  ])('on a soft 17, with hitSoft17 %s, pays %i', (hitSoft17, score) => {
    expect(lastScores(after(dealt('10C 8D', '6S AH', '4C', { hitSoft17 }), stand))).toEqual([
      score,
    ]);
  });

  it('stands on a hard 17 and a soft 18 with hitSoft17', () => {
    for (const dealer of ['10S 7H', '7S AH'])
      expect(lastDealer(after(dealt('10C 8D', dealer, '', { hitSoft17: true }), stand))).toBe(
        dealer,
      );
  });

  it('pays a hand that stands, but not one that went bust first', () => {
    const game = after(dealt(['10C 6D', '10D 2C'], '9S 5H', 'KC QC'), hit);
    expect(told(blackjack, game, 1, stand, 1)).toEqual(
      expect.arrayContaining([
        'The dealer draws Q♣ (24).',
        expect.stringMatching(/ scores −10 chips \(bust\)\.$/),
        'You score 10 chips (10♦ 2♣ wins).',
      ]),
    );
  });
});

describe('the shoe', () => {
  it('is refilled when it runs out in a round', () => {
    const zones = { hand: ['2C 3C'], dealer: '9S 9H', used: '4C 4D' };
    const game = after(table(blackjack, zones, { vars: { bets: [10] } }), hit);
    expect(game.position().zones).toMatchObject({ used: [], shoe: [expect.stringMatching(/^4/)] });
    expect(handsOf(game)[0]).toMatch(/^2C 3C 4.$/);
  });

  it('is shuffled before a round when it has fewer than 52 cards', () => {
    const sizeAfterRound = (packs) =>
      dealt('AC KD', '9S 5H', '', { packs }).position().zones.shoe.length;
    expect([sizeAfterRound(1), sizeAfterRound(2)]).toEqual([52, 100]);
  });
});

it.each([
  [
    ['10C 10D', '10H 10S', '10C 7D'],
    [0, 1],
  ],
  [['10C 8D'], []],
  [['10C 8D', '10H 7S'], []],
])('with %j against 18, has the winners %j', (hands, winners) => {
  const game = after(dealt(hands, '9S 9H', '', { rounds: 1 }), ...hands.map(() => stand));
  expect(game.result.winners).toEqual(winners);
});

it.each([
  ['8C 8D', '10S', split],
  ['AC AD', '6S', split],
  ['10C 6D', '9S', surrender],
  ['10C 6D', '8S', hit],
  ['10C 2D', '6S', stand],
  ['6C 5D', '10S', double],
  ['6C 4D', '10S', hit],
  ['6C 5D', 'AS', hit],
  ['AC 6D', '2S', hit],
  ['AC 7D', '10S', stand],
])('has a quick move for %s against %s: %j', (hand, shown, move) => {
  const game = dealt(hand, `${shown} 5H`, '', { surrender: true, insurance: false });
  expect(quickBot(blackjack)(inputFor(game))).toEqual(move);
});

describe('the table', () => {
  const look = kitLook(blackjack);
  function snapshotOf(game) {
    const host = createHost(game);
    const { snapshot } = host.connect(0);
    host.close();
    return snapshot;
  }
  const badgesOf = (game) =>
    look
      .draw({ ...snapshotOf(game), picked: [] }, look.words)
      .seats[0].zones.map(({ badge }) => badge);

  it('marks the hand in play, and ends with each outcome', () => {
    const game = after(dealt('6C 6D', '10S 9H', 'AC 5D 7C', { rounds: 1 }), split);
    expect(badgesOf(game)).toEqual(['▶ soft 17, bet 10', '11, bet 10']);
    expect(badgesOf(after(game, stand, double))).toEqual(['soft 17 loses, −10', '18 loses, −20']);
    const snapshot = snapshotOf(game);
    const end = snapshot.events.findLast(({ type }) => type === 'round');
    expect(look.roundEnd(end, snapshot).headline).toBe('The dealer has 19. The house wins.');
  });

  it('teaches the options that were chosen', () => {
    const help = (options) =>
      kitWords(blackjack)
        .help(createGame(blackjack, { players: 1, options }).options)
        .join(' ');
    expect(help({ surrender: true, hitSoft17: true })).toMatch(/insurance.*surrender.*soft 17/);
    expect(help({ insurance: false })).not.toMatch(/insurance|surrender|soft 17/);
  });
});

it.each([
  [{ rounds: 101 }, /rounds must be a whole number from 1 to 100/],
  [{ packs: 9 }, /packs must be a whole number from 1 to 8/],
  [{ packs: 1 }, /packs must be 2 or more for 3 players/],
  [{ surrender: 'yes' }, /surrender/],
])('names the bad option in %j', (options, message) => {
  expect(refusal(() => createGame(blackjack, { players: 3, options })).message).toMatch(message);
});

describe('version 1', () => {
  it('replays as the example plays', () => {
    expectVersion1(blackjack, example, { players: 2, moves: 25, restartEvery: 9 });
  });

  it('replays a stored save', () => {
    const { save, end, result } = JSON.parse(readFileSync('test/saves/kit/blackjack.json', 'utf8'));
    const game = loadGame(blackjack, save);
    expect(game.position()).toMatchObject(end);
    expect(game.result).toEqual(result);
  });

  it('has no insurance, peek, split or surrender, whatever its options', () => {
    const old = dealt('8C 8D', 'AS KH', '2C', {}, example);
    const game = loadGame(blackjack, { ...old.save(), options: { surrender: true, rounds: 1 } });
    expect(offered(game)).toBe('hit stand double');
    expect([lastScores(after(game, double)), game.result]).toEqual([[-20], null]);
  });

  it('has positions from which today’s game goes on', () => {
    const position = after(
      dealt(['9C 9D', '8C 8D'], '9S 8H', 'KC 9H', {}, example),
      stand,
    ).position();
    const game = createGame(blackjack, { players: 2, position });
    expect(lastScores(after(game, split, stand, stand))).toEqual([10, 10]);
  });
});
