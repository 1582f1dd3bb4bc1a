import { createGame, loadGame } from 'cardtable';
import { mauMau, mauMauBot, mauMauMatch } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { after, codes, inputFor, judge, refusal } from '../../support/helpers.js';
import { DRAW, PASS, handSizes, play, table } from './table.js';

const botMove = (game, seat) => mauMauBot(inputFor(game, seat));

it.each([
  [{ packSize: 40 }, 'packSize'],
  [{ effects: { 2: 'draw-six' } }, 'effects'],
  [{ drawUntilFit: 1 }, 'drawUntilFit'],
  [{ forgottenCall: 0 }, 'forgottenCall'],
  [{ jumpIn: true, packs: 1 }, 'jumpIn'],
  [{ stalemateAfter: 0 }, 'stalemateAfter'],
  [{ openingWild: 'any' }, 'openingWild'],
  [{ forPlaces: 1 }, 'forPlaces'],
  [{ maxRounds: 1.5 }, 'maxRounds'],
])('refuses %j and names %s', (options, key) => {
  expect(refusal(() => createGame(mauMauMatch, { players: 2, options }))).toMatchObject({
    code: 'invalid-options',
    message: expect.stringContaining(`options.${key}`),
  });
});

describe('larger penalties', () => {
  const effects = {
    2: 'draw-two',
    3: 'draw-three',
    4: 'draw-four',
    KH: 'draw-five',
    KS: 'draw-four',
    J: 'wild',
  };
  const facing = (pile, options) =>
    table(
      { hands: ['2D 3H 3S KS KH JC 9H', '9S'], pile, penalty: 2, stock: '' },
      { effects, ...options },
    );
  const answers = (game) =>
    game
      .legalMoves(0)
      .flatMap(({ card }) => card ?? [])
      .join(' ');

  it.each([
    ['2H', '2D 3H KH'],
    ['3C', '3H 3S'],
    ['4D', '2D KS'],
    ['9C', '2D 3H 3S KS KH'],
  ])('on %s are answered by effect, suit or rank: %s', (pile, expected) => {
    expect(answers(facing(pile))).toBe(expected);
  });

  it('are answered by rank alone, and not at all without stackPenalties', () => {
    expect(
      judge(table({ hands: ['KS 9H', '9S'], pile: 'KH', penalty: 5 }, { effects }), play('KS')),
    ).toBe('ok');
    expect([
      answers(facing('2H', { stackPenalties: false })),
      judge(facing('2H'), play('3S')),
    ]).toEqual(['', 'facing-penalty']);
  });

  it('add up', () => {
    const stock = '5C 6C 7C 8C 9C 10C QC KC AC';
    const game = after(
      table({ hands: ['3H 9D 9S', 'KH 8D 8S'], pile: '9H', stock }, { effects }),
      play('3H'),
      play('KH'),
    );
    expect([game.position().penalty, handSizes(after(game, DRAW))]).toEqual([8, [10, 2]]);
  });
});

it('deals from six to ace with a pack of 36', () => {
  const { stock, pile, hands } = createGame(mauMau, {
    players: 2,
    options: { packSize: 36 },
  }).position();
  const cards = [stock, pile, hands].flat(2);
  expect([new Set(cards).size, cards.length, cards.filter((code) => /^[2-5]/.test(code))]).toEqual([
    36,
    36,
    [],
  ]);
});

describe('drawUntilFit', () => {
  const drawFrom = (stock, options, pile = '9H') =>
    after(
      table({ hands: ['KS', 'KD'], pile, stock }, { drawUntilFit: true, ...options }),
      DRAW,
    ).position();

  it('stops at the first card that fits, which is the drawn one', () => {
    expect(drawFrom('2H 9S 3C 4C')).toMatchObject({
      hands: [codes('KS 4C 3C 9S'), ['KD']],
      drawn: '9S',
      turn: 0,
      stock: ['2H'],
    });
    expect(drawFrom('2H JS 3C', { afterDraw: 'end-turn' })).toMatchObject({
      drawn: null,
      turn: 1,
      stock: ['2H'],
    });
  });

  it('goes on through a reshuffle, and stops when there are none', () => {
    expect(drawFrom('3C', {}, '4C 9H')).toMatchObject({
      hands: [codes('KS 3C 4C'), ['KD']],
      drawn: '4C',
      pile: ['9H'],
    });
  });

  it('leaves a penalty as it is, and holds for a last ace', () => {
    expect(
      handSizes(
        after(table({ hands: ['KS', 'KD'], pile: '7H', penalty: 2 }, { drawUntilFit: true }), DRAW),
      ),
    ).toEqual([3, 1]);
    const game = table(
      { hands: ['AH', 'KD'], pile: '9H', stock: '5C 2H 3C' },
      { drawUntilFit: true },
    );
    expect(after(game, play('AH')).position().hands[0]).toEqual(['3C', '2H']);
  });

  it('makes the bot spend a wild card rather than draw', () => {
    const choice = (drawUntilFit) =>
      botMove(table({ hands: ['JS 2S 3S 4S', 'KD QD 2D'], pile: '9H' }, { drawUntilFit }), 0).type;
    expect([choice(false), choice(true)]).toEqual(['draw', 'play']);
  });
});

it('makes a forgotten call cost forgottenCall cards', () => {
  const game = table(
    { hands: ['9S', 'KD'], pile: '9H', calls: ['forgotten', null] },
    { forgottenCall: 3 },
  );
  expect(handSizes(after(game, play('9S')))).toEqual([3, 1]);
});

describe('jumpIn', () => {
  const start = (third, pile, rest, options) =>
    table(
      { hands: ['KS QS', 'KD QD', third, '2D 3D'], pile, ...rest },
      { jumpIn: true, ...options },
    );

  it('makes two packs the default', () => {
    expect(createGame(mauMau, { players: 2, options: { jumpIn: true } }).options.packs).toBe(2);
  });

  it('lets a seat play the twin, with its call, and goes on from there', () => {
    const game = start('9H 5H', '9H');
    expect([game.legalMoves(1), game.legalMoves(2), botMove(game, 2)]).toEqual([
      [],
      [play('9H'), play('9H', { call: 'last' })],
      play('9H', { call: 'last' }),
    ]);
    expect([play('5H'), DRAW].map((move) => judge(game, move, 2))).toEqual([
      'not-twin',
      'not-twin',
    ]);
    game.play(2, play('9H'));
    expect(game.position()).toMatchObject({ turn: 3, calls: [null, null, 'forgotten', null] });
  });

  it.each([
    ['8H 5H 6H', '8H', { turn: 0 }],
    ['QH 5H 6H', 'QH', { turn: 1, direction: -1 }],
    ['7H 5H 6H', '7H', { turn: 3, penalty: 2 }],
    ['AH', 'AH', { turn: 2, drawn: '3C' }],
    ['9H', '9H', { turn: null }],
  ])('with %s on %s acts as in turn', (hand, pile, expected) => {
    const game = start(hand, pile);
    game.play(2, play(pile));
    expect(game.position()).toMatchObject(expected);
  });

  it.each([
    ['a wild card', 'JH', {}],
    ['a penalty', '7H', { penalty: 2 }],
    ['a skip', '8H', { skip: true }],
    ['a drawn card', '9H', { drawn: 'KS' }],
  ])('is not allowed on %s', (_, card, rest) => {
    expect(start(`${card} 5H`, card, rest, { skipDefence: true }).legalMoves(2)).toEqual([]);
  });
});

describe('stalemateAfter', () => {
  const start = (options, rest) => table({ hands: ['9S', 'KD 2D'], pile: '9H', ...rest }, options);

  it('ends a round of so many moves as blocked, even after a draw', () => {
    const game = after(start({ stalemateAfter: 3 }), DRAW, PASS);
    expect([game.result, game.view(1).moveCount]).toEqual([null, 2]);
    // 9♠ and 3♣ against K♦, 2♦ and 4♣.
    expect(after(game, DRAW).result).toMatchObject({
      reason: 'blocked',
      scores: [12, 16],
      winners: [0],
    });
    expect(
      createGame(mauMau, { players: 2, options: game.options, position: game.position() }).result,
    ).toEqual(game.result);
  });

  it('lets the last move win', () => {
    expect(after(start({ stalemateAfter: 5 }, { moveCount: 4 }), play('9S')).result.reason).toBe(
      'finished',
    );
  });

  it('counts moves only under a limit', () => {
    const game = after(start({}), DRAW);
    expect(['moveCount' in game.position(), 'moveCount' in game.view(0)]).toEqual([false, false]);
    expect(refusal(() => start({}, { moveCount: 3 })).message).toContain('position.moveCount');
  });

  it('is no limit on a save from before it existed', () => {
    // With nothing to draw, two nines go back and forth for ever.
    const game = table(
      { hands: ['9D 2S 3S', '4S 5S'], pile: '9C', stock: '' },
      { afterDraw: 'end-turn' },
    );
    while (game.moveCount < 6000)
      after(
        game,
        game
          .legalMoves(game.turn)
          .find(({ type, card }) => type !== 'play' || card.startsWith('9')),
      );
    const { drawUntilFit, forgottenCall, jumpIn, stalemateAfter, ...released } = game.options;
    const loaded = loadGame(mauMau, { ...game.save(), options: released });
    expect([loaded.result, loaded.position()]).toEqual([null, game.position()]);
  });
});

describe('maxRounds', () => {
  const start = (options) =>
    table(
      { hands: ['9S', 'KD', '2D', ''], pile: '9H', rounds: [[30, -10, 5, 90]] },
      options,
      mauMauMatch,
    );

  it('ends the match, with the seats still in ranked by their totals', () => {
    expect(after(start({ maxRounds: 3 }), play('9S')).result).toBeNull();
    const game = after(start({ maxRounds: 2 }), play('9S'));
    expect(game.result).toEqual({
      reason: 'finished',
      scores: [20, 0, 7, 90],
      ranking: [[1], [2], [0], [3]],
      winners: [1],
    });
    expect(
      createGame(mauMauMatch, { players: 4, options: game.options, position: game.position() })
        .result,
    ).toEqual(game.result);
  });

  it('refuses a position with a round too many', () => {
    const position = { hands: ['9S', 'KD'], pile: '9H', rounds: [[30, -10]] };
    expect(refusal(() => table(position, { maxRounds: 1 }, mauMauMatch)).message).toContain(
      'position.rounds',
    );
  });

  it('allows points with which no total can rise', () => {
    const points = Object.fromEntries(
      '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ').map((rank) => [rank, 0]),
    );
    expect(createGame(mauMauMatch, { players: 2, options: { points, maxRounds: 2 } }).turn).toBe(1);
  });
});
