import { RANKS, createGame } from 'cardtable';
import { durak } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { after, codes, inputFor, judge, refusal } from '../../support/helpers.js';
import { stacked, table, told } from '../support.js';

const attack = (card) => ({ type: 'attack', card });
const defend = (card, slot = 0) => ({ type: 'defend', card, on: { zone: 'attack', slot } });
const transfer = (card) => ({ type: 'transfer', card });
const [DONE, TAKE] = [{ type: 'done' }, { type: 'take' }];

const offered = (game) => game.legalMoves(game.turn);
const hands = (game) => game.position().zones.hand;
const sizes = (game) => hands(game).map(({ length }) => length);
const attacks = (game) => game.position().zones.attack.flat();
const roles = (game) => [game.view(0).vars.attacker, game.view(0).vars.defender];

/** Spades are trumps, and seat 0 is about to attack seat 1. */
function bout(hand, { stock = '', options, vars } = {}) {
  const limit = Math.min(6, codes(hand[1]).length);
  return table(durak, { hand, stock }, { options, vars: { trump: 'spades', limit, ...vars } });
}

/** The seats that are asked while each says `done`, until the bout ends. */
function askedToThrow(game) {
  const asked = [];
  while (attacks(game).length > 0) {
    asked.push(game.turn);
    after(game, DONE);
  }
  return asked;
}

const packFrom = (rank) =>
  RANKS.slice(RANKS.indexOf(rank)).flatMap((each) => [...'CDHS'].map((suit) => each + suit));

/** A game of two that is dealt these hands, and turns up that card. */
function dealt(first, second, turned, options) {
  const inRounds = codes(first).flatMap((card, at) => [card, codes(second)[at]]);
  return stacked(durak, [...inRounds, turned], { players: 2, options });
}

describe('the deal', () => {
  it('turns up the next card under the stock, and the lowest trump attacks', () => {
    const game = dealt('6C 7C 8C 9C 10C 9H', '6D 7D 8D 9D AH 8H', '6H');
    const { zones, vars } = game.view(0);
    expect(zones.hand[0]).toEqual(codes('6C 7C 8C 9C 10C 9H'));
    expect(zones.stock).toEqual(['6H', ...Array(23).fill('??')]);
    expect([vars.trump, game.turn, roles(game)]).toEqual(['hearts', 1, [1, 0]]);
  });

  it('lets seat 0 attack if nobody has a trump', () => {
    expect(dealt('7C 8C 9C 10C JC QC', '6D 7D 8D 9D 10D JD', '6H').turn).toBe(0);
  });

  it.each([
    [6, 36, '6', 3],
    [4, 24, '9', 3],
  ])('of %i hands from %i cards shows the last card', (players, packSize, lowest, first) => {
    const game = stacked(durak, packFrom(lowest), { players, options: { packSize } });
    const shown = game.events(0).find(({ type }) => type === 'show');
    expect(shown).toMatchObject({ cards: ['AS'], seats: null });
    expect(hands(game).at(-1)).toContain('AS');
    expect([game.view(0).vars.trump, game.turn]).toEqual(['spades', first]);
  });

  it.each([
    [24, '9'],
    [36, '6'],
    [52, '2'],
  ])('has %i cards, from the %s up', (packSize, lowest) => {
    const { zones } = createGame(durak, { players: 2, options: { packSize } }).position();
    expect(Object.values(zones).flat(2).sort()).toEqual(packFrom(lowest).sort());
  });
});

describe('a bout', () => {
  const THREE = ['8H 8C 10D KC', '10H 6S 7H 9D', '8D QC'];

  it('is led with any card, and never with `done`', () => {
    expect(offered(bout(THREE))).toEqual(codes('8H 8C 10D KC').map(attack));
  });

  it('asks the attacker again after each defence, and the defender then attacks', () => {
    const game = after(bout(THREE), attack('8H'));
    expect(offered(game)).toEqual([defend('10H'), defend('6S'), TAKE]);
    expect(judge(game, attack('8C'), 0)).not.toBe('ok');
    after(game, defend('10H'));
    expect(offered(game)).toEqual([attack('8C'), attack('10D'), DONE]);
    after(game, DONE, attack('8D'));
    expect(judge(game, defend('6S', 0))).toBe('not-offered');
    after(game, defend('9D', 1));
    expect(askedToThrow(game)).toEqual([0, 2]);
    expect([game.turn, roles(game), sizes(game)]).toEqual([1, [1, 2], [3, 2, 1]]);
  });

  it('goes on after a take, which costs the defender its attack', () => {
    const game = after(bout(THREE), attack('8H'), TAKE, attack('8C'));
    expect([game.turn, offered(game)]).toEqual([0, [DONE]]);
    after(game, DONE, attack('8D'));
    expect([game.turn, attacks(game)]).toEqual([2, codes('8H 8C 8D')]);
    after(game, DONE);
    expect([game.turn, roles(game), sizes(game)]).toEqual([2, [2, 0], [2, 7, 1]]);
  });

  it('asks everyone anew after a take, and hands over the defences too', () => {
    const game = after(bout(THREE), attack('8H'), defend('10H'), DONE, attack('8D'), TAKE);
    expect(askedToThrow(game)).toEqual([0, 2]);
    expect(hands(game)[1].sort()).toEqual(codes('6S 7H 9D 8H 10H 8D').sort());
  });

  it('lets only a higher trump beat a trump', () => {
    const game = after(bout(['9S 6C', '8S AH 10S']), attack('9S'));
    expect(offered(game)).toEqual([defend('10S'), TAKE]);
  });

  it('has no more attacks than the defender had cards', () => {
    const game = after(bout(['9C 9D 9H', '6C 7C']), attack('9C'), TAKE, attack('9D'));
    expect([attacks(game), sizes(game)]).toEqual([[], [1, 4]]);
  });

  describe('at its longest', () => {
    const start = (options) => dealt('6C 6D 6H 7D 7H 7S', '7C 8C 9C 10C JC QC', 'AS', options);
    const FIVE = [attack('6C'), defend('7C'), attack('6D'), TAKE, ...codes('6H 7D 7H').map(attack)];

    it('has six attacks, or five with `fiveFirst`', () => {
      expect(attacks(after(start(), ...FIVE))).toHaveLength(5);
      expect(attacks(after(start(), ...FIVE, attack('7S')))).toEqual([]);
      expect(attacks(after(start({ fiveFirst: true }), ...FIVE))).toEqual([]);
    });

    it('has six against a larger hand, and with `fiveFirst` once a bout is beaten off', () => {
      const limit = (game) => game.view(0).vars.limit;
      expect(limit(after(start(), attack('6C'), TAKE, DONE))).toBe(6);
      expect(limit(after(start({ fiveFirst: true }), attack('6C'), TAKE, DONE))).toBe(5);
      expect(limit(after(start({ fiveFirst: true }), attack('6C'), defend('7C'), DONE))).toBe(6);
    });
  });

  it.each([
    [false, '8C', [0, 2, 3, 4]],
    [true, '8C', [0, 2]],
    [false, '', [0, 3, 4]],
    [true, '', [0]],
  ])('with neighboursOnly %s, and "%s" at seat 2, asks %j', (neighboursOnly, third, asked) => {
    const game = bout(['6H 7C', 'AC AD AH', `6D ${third}`, '9C', '10C'], {
      options: { neighboursOnly },
    });
    after(game, attack('6H'), defend('AH'), DONE, attack('6D'), defend('AD', 1));
    expect(askedToThrow(game)).toEqual(asked);
  });
});

describe('a transfer', () => {
  const options = { transfer: true };
  const passedOn = (first) =>
    after(bout([first, '7C 9C 10C', 'AH 8S 7D'], { options }), attack('7H'), transfer('7C'));

  it('makes the next seat the defender, and the one that made it the attacker', () => {
    const game = passedOn('7H JD QD');
    expect(offered(game)).toEqual([defend('AH'), defend('8S'), defend('8S', 1), TAKE]);
    expect(askedToThrow(after(game, TAKE))).toEqual([1, 0]);
    expect([roles(game), game.view(0).vars.bouts]).toEqual([[0, 1], 1]);
  });

  it('needs a next seat with a card for each attack', () => {
    expect(judge(passedOn('7H JD QD'), transfer('7D'))).toBe('broken-rule');
    expect(roles(after(passedOn('7H JD QD KD'), transfer('7D')))).toEqual([2, 0]);
  });

  it('needs the option, the rank, and that nothing is beaten', () => {
    const hand = ['7H 7D JD QD KD', '7C 9H 8S'];
    expect(judge(after(bout(hand), attack('7H')), transfer('7C'))).toBe('not-now');
    const game = after(bout(hand, { options }), attack('7H'));
    expect(judge(game, transfer('8S'))).toBe('broken-rule');
    expect(judge(after(game, defend('9H'), attack('7D')), transfer('7C'))).toBe('not-now');
  });

  it('may use the last card, and sets the limit anew', () => {
    const game = bout(['7H 7D 7S', '7C', '8C 9C 10C'], { options });
    after(game, attack('7H'), transfer('7C'), TAKE);
    expect([game.turn, game.view(0).out]).toEqual([0, undefined]);
    after(game, attack('7D'));
    expect([sizes(game), roles(game)]).toEqual([
      [1, 0, 6],
      [0, 2],
    ]);
  });

  it('lets the seat that made it draw first', () => {
    const game = bout(['7H 6D', '7C 6C', '8C 9C'], { options, stock: 'AS KS' });
    expect(sizes(after(game, attack('7H'), transfer('7C'), TAKE))).toEqual([1, 3, 4]);
  });
});

describe('after a bout', () => {
  it('the attacker draws first, and a seat that gets nothing is out', () => {
    const game = bout(['6H', '9H', '7C 8C 10C JC QC'], { stock: 'AS KS QS' });
    after(game, attack('6H'), defend('9H'));
    expect([sizes(game), game.view(0).out, roles(game)]).toEqual([[3, 0, 5], [1], [2, 0]]);
  });

  it('the defender draws last, after those who may not throw in', () => {
    const game = bout(['6H 6C 7C 8C 9C 10C', '9H', '6D 7D 8D 9D 10D', '6S 7S 8S 9S 10S'], {
      stock: 'AS KS QS JS',
      options: { neighboursOnly: true },
    });
    after(game, attack('6H'), defend('9H'));
    expect(hands(game).map((hand) => hand.at(-1))).toEqual(codes('JS AS QS KS'));
  });

  it('the log tells who picked up the cards', () => {
    const game = after(bout(['9C 9D 9H', '6C 7C']), attack('9C'), TAKE);
    expect(told(durak, game, 0, attack('9D'))).toEqual([
      'You throw in 9♦.',
      'Owl picks up 2 cards.',
    ]);
  });
});

describe('the end', () => {
  it.each([
    [defend('9H'), [0, 0], [0, 1]],
    [TAKE, [0, -1], [0]],
  ])('after %j on the last card has the scores %j', (answer, scores, winners) => {
    const game = after(bout(['6H', '9H']), attack('6H'), answer);
    expect(game.result).toMatchObject({ scores, winners });
  });

  it('comes with the 300th bout', () => {
    const ending = (bouts) =>
      after(bout(['6H', '9H', '7C'], { vars: { bouts } }), attack('6H'), TAKE).result;
    expect(ending(298)).toBeNull();
    expect(ending(299).scores).toEqual([0, -1, -1]);
  });
});

describe('the quick move', () => {
  const quick = (game) => quickBot(durak)(inputFor(game));
  const options = { transfer: true };

  it('leads the cheapest card', () => {
    expect(quick(bout(['6S AH QC', '7C']))).toEqual(attack('QC'));
  });

  it.each([
    ['6S KH 9H', defend('9H')],
    ['9S 6S AC', defend('6S')],
    ['8C 9H', transfer('8C')],
    ['8S 9H', defend('9H')],
    ['7H AC', TAKE],
  ])('answers 8♥ from %s with %j', (hand, move) => {
    expect(quick(after(bout(['8H 6D 7D', hand], { options }), attack('8H')))).toEqual(move);
  });

  it('takes at once if one attack of two cannot be beaten', () => {
    const game = bout(['7H 6D', '7C 6C', '8S 9D'], { options });
    expect(quick(after(game, attack('7H'), transfer('7C')))).toEqual(TAKE);
  });

  it.each([
    ['8H', '8S 8C', '6D', attack('8C')],
    ['8H', '8S', '6D', DONE],
    ['KH', 'KC', '6D', DONE],
    ['KH', 'KC', '', attack('KC')],
  ])('after %s, from %s with the stock "%s", says %j', (lead, rest, stock, move) => {
    const game = bout([`${lead} ${rest}`, '6C 7C'], { stock });
    expect(quick(after(game, attack(lead), TAKE))).toEqual(move);
  });
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(durak)
      .help(createGame(durak, { players: 2, options }).options)
      .join(' ');
  expect(help({ packSize: 24, fiveFirst: true, transfer: true })).toMatch(
    /from the 9 .*five until.*pass the whole attack on/,
  );
  expect(help({})).not.toMatch(/five|pass/);
});

it.each([{ packSize: 32 }, { packSize: 24 }, { transfer: 1 }, { fiveFirst: 'yes' }])(
  'names the bad option %j for five players',
  (options) => {
    const { message } = refusal(() => createGame(durak, { players: 5, options }));
    expect(message).toContain(`${Object.keys(options)} must be`);
  },
);
