import { createGame, loadGame } from 'cardtable';
import { klondike } from 'cardtable/games';
import { kitWords, quickBot } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { klondike as example } from '../../../examples/games/klondike.js';
import { after, codes, inputFor, judge, refusal, times } from '../../support/helpers.js';
import { build, column, home, padded, upTo } from '../patience.js';
import { shown } from '../shown.js';
import { expectVersion1, stacked, table, told } from '../support.js';

const [TURN, REDEAL, GIVE_UP] = ['turn', 'redeal', 'giveUp'].map((type) => ({ type }));

/** In a column, the cards before a `|` lie face down. */
function laid({ column: columns = [], home: homes = [], ...rest }, settings, rules = klondike) {
  const faceUp = columns.flatMap((text, slot) => {
    const [up, down] = text.split('|').reverse().map(codes);
    return up.map((_, index) => ({ ...column(slot), index: index + (down?.length ?? 0) }));
  });
  const texts = columns.map((text) => text.replace('|', ' '));
  const zones = { ...rest, column: padded(texts, 7), home: padded(homes, 4) };
  return table(rules, zones, { faceUp, ...settings });
}
const zonesOf = (game) => game.view(0).zones;
const placesFor = (game, card) =>
  game.legalMoves(0).flatMap((move) => (move.card === card ? move.to : []));

it('deals each column whole, with its last card face up', () => {
  const game = stacked(klondike, 'AS 2S 3S 4S 5S 6S');
  const { stock, column: columns } = zonesOf(game);
  expect(game.position().zones.column.slice(0, 3)).toEqual(['AS', '2S 3S', '4S 5S 6S'].map(codes));
  expect(columns[2]).toEqual(['??', '??', '6S']);
  expect([stock.length, ...columns.map(({ length }) => length)]).toEqual([24, 1, 2, 3, 4, 5, 6, 7]);
});

describe('the stock', () => {
  it('turns by threes, or what is left, and comes round in the same order', () => {
    const game = laid({ stock: 'KD 4S 9H 5C' }, { options: { draw: 3 } });
    expect(told(klondike, game, 0, TURN)).toEqual(['You turn up 5♣ 9♥ 4♠.']);
    expect(zonesOf(after(game, TURN)).waste).toEqual(codes('5C 9H 4S KD'));
    expect(zonesOf(after(game, REDEAL)).waste).toEqual([]);
    expect(zonesOf(after(game, TURN)).waste).toEqual(codes('5C 9H 4S'));
  });

  it.each([
    [3, 72, 2],
    [1, 24, 0],
  ])('with %i passes allows %i turns and %i redeals', (passes, turns, redeals) => {
    const game = createGame(klondike, { seed: 1, options: { passes } });
    const made = { turn: 0, redeal: 0 };
    const next = () => [REDEAL, TURN].find((move) => judge(game, move) === 'ok');
    for (let move = next(); move; move = next()) {
      game.play(0, move);
      made[move.type]++;
    }
    expect([made, game.result]).toEqual([{ turn: turns, redeal: redeals }, null]);
  });

  it('with no limit comes back to the same position', () => {
    const game = laid({ stock: '5C 9H' });
    const start = game.position();
    times(10, () => after(game, TURN, TURN, REDEAL));
    expect(game.position()).toEqual(start);
  });

  it('offers only the top of the waste, and then each card under it', () => {
    const game = laid({ waste: '4C 3C 2C AC' }, { options: { draw: 3 } });
    expect(judge(game, build('2C', home(0)))).toBe('not-offered');
    after(game, ...codes('AC 2C 3C 4C').map((card) => build(card, home(0))));
    expect(zonesOf(game).home[0]).toEqual(codes('AC 2C 3C 4C'));
  });
});

describe('a build', () => {
  it('takes an ace to any home, and no further', () => {
    const game = laid({ waste: 'AD' });
    expect(placesFor(game, 'AD')).toEqual(times(4, home));
    expect(after(game, build('AD', home(2))).legalMoves(0)).toEqual([GIVE_UP]);
    expect(game.result).toBeNull();
  });

  it('takes a king to any empty column', () => {
    const game = laid({ column: ['2C | KH QS', 'AS'] });
    expect(placesFor(game, 'KH')).toEqual([2, 3, 4, 5, 6].map(column));
  });

  it('moves any part of a run, and turns up the card that it uncovers', () => {
    const game = laid({ column: ['2C 3C | 9H 8S 7D', '8C', '10S'] });
    after(game, build('7D', column(1)));
    expect(zonesOf(game).column[0]).toEqual(['??', '??', '9H', '8S']);
    expect(told(klondike, game, 0, build('9H', column(2)))).toEqual([
      'You move 9♥ to column 3.',
      'Column 1 turns up 3♣.',
    ]);
    expect(zonesOf(game).column.slice(0, 3)).toEqual([
      ['??', '3C'],
      codes('8C 7D'),
      codes('10S 9H 8S'),
    ]);
  });

  it.each([
    ['7D', column(1), 'other colour'],
    ['7D', column(2), 'one rank higher'],
    ['KD', column(5), 'one rank higher'],
    ['7D', column(6), 'Only a king'],
    ['7D', home(1), 'starts with an ace'],
    ['2H', home(0), 'in its suit'],
    ['2C', home(0), 'uncovered'],
    ['AC', home(1), 'one home to another'],
  ])('of %s to %j is refused with "%s"', (card, to, why) => {
    const columns = ['7D', '8H', '9S', '2C AH', '2H', 'AS'];
    const game = laid({ waste: 'KD', home: ['AC'], column: columns });
    expect(game.check(0, build(card, to)).message).toContain(why);
  });

  it('brings a card back from home only with fromHome', () => {
    const zones = { home: [upTo('5H')], column: ['6S'], waste: '4C' };
    const game = after(laid(zones), build('5H', column(0)), build('4C', column(0)));
    expect(zonesOf(game).column[0]).toEqual(codes('6S 5H 4C'));
    expect(after(game, GIVE_UP).result).toMatchObject({ scores: [4], winners: [] });
    expect(laid(zones, { options: { fromHome: false } }).legalMoves(0)).toEqual([REDEAL, GIVE_UP]);
  });

  it('brings a king back to an empty column', () => {
    expect(placesFor(laid({ home: [upTo('KH')] }), 'KH')).toEqual(times(7, column));
  });

  it('wins with the last card', () => {
    const game = laid({ home: codes('KC KD KH QS').map(upTo), waste: 'KS' });
    expect(told(klondike, game, 0, build('KS', home(3)))).toEqual(['You move K♠ home.']);
    expect(game.result).toMatchObject({ scores: [52], winners: [0] });
  });
});

describe('the table', () => {
  it.each([
    [0, {}, 'Redeal'],
    [3, {}, '2 redeals'],
    [3, { redeals: 1 }, '1 redeal'],
    [1, {}, 'No redeal'],
  ])('with %i passes and %j marks the empty stock "%s"', (passes, vars, badge) => {
    const game = laid({ waste: '9C' }, { options: { passes }, vars });
    expect(shown(klondike, game).zoneAt({ zone: 'stock' }).badge).toBe(badge);
  });

  it('finishes by itself, lowest card first, once nothing is hidden or in the waste', () => {
    const homes = codes('QC QD 10H QS').map(upTo);
    const auto = (zones) => shown(klondike, laid({ home: homes, ...zones })).auto;
    expect(auto({ column: ['KC QH', 'KD', 'KH', 'KS', 'JH'] })).toEqual(build('JH', home(2)));
    expect(auto({ column: ['KC QH', 'KD', 'KH', 'KS | JH'] })).toBeUndefined();
    expect(auto({ column: ['KC QH', 'KD', 'KH', 'JH'], waste: 'KS' })).toBeUndefined();
  });
});

it.each([
  ['sends an ace home first', { waste: 'AD', column: ['2C | 9H', '10S'] }, build('AD', home(0))],
  [
    'digs where most is hidden',
    { column: ['2C | 9H', '3C 4C | 9D', '10S'] },
    build('9D', column(2)),
  ],
  [
    'digs before a 3 goes home',
    { home: ['AC 2C'], column: ['3C', '4C | 9D', '10S'] },
    build('9D', column(2)),
  ],
  [
    'goes home before a column',
    { home: ['AC 2C'], waste: '3C', column: ['4H'] },
    build('3C', home(0)),
  ],
  [
    'plays the waste before a column',
    { waste: '9D', column: ['9H', '10S'] },
    build('9D', column(1)),
  ],
  ['empties a column', { stock: '2C', column: ['9H', '10S'] }, build('9H', column(1))],
  ['leaves a king and a home alone', { stock: '9C', home: ['AH 2H'], column: ['KD', '3S'] }, TURN],
  ['redeals for a card that fits', { waste: '9H 4C', column: ['10S'] }, REDEAL],
  ['gives up when none does', { waste: '8H 4C', column: ['10S'] }, GIVE_UP],
  ['frees a card for home', { home: ['AC 2C'], column: ['3C 2H', '3S'] }, build('2H', column(1))],
])('the quick move %s', (_, zones, move) => {
  expect(quickBot(klondike)(inputFor(laid(zones)))).toEqual(move);
});

it('teaches the options that were chosen', () => {
  const help = (options) =>
    kitWords(klondike).help(createGame(klondike, { options }).options).join(' ');
  expect(help({})).toMatch(/one card at a time.*as often as you like.*may come back/);
  expect(help({ draw: 3, passes: 3, fromHome: false })).toMatch(
    /three cards.*3 times.*stays there/,
  );
});

it.each([{ draw: 2 }, { passes: 10 }, { passes: -1 }, { fromHome: 1 }])(
  'names the bad option %j',
  (options) => {
    const { message } = refusal(() => createGame(klondike, { options }));
    expect(message).toContain(`${Object.keys(options)} must be`);
  },
);

describe('version 1', () => {
  const loaded = (zones) =>
    loadGame(klondike, { ...laid(zones, {}, example).save(), options: { draw: 3, passes: 9 } });

  it('replays as the example plays', () => {
    expectVersion1(klondike, example, { moves: 40, restartEvery: 17 });
  });

  it('turns one card whatever the options', () => {
    expect(zonesOf(after(loaded({ stock: '2C 3C 4C' }), TURN)).waste).toEqual(['4C']);
  });

  it('redeals an empty waste twice, and takes nothing back from a home', () => {
    const game = loaded({ home: ['AH'], column: ['2S'] });
    expect(after(game, REDEAL, REDEAL).legalMoves(0)).toEqual([GIVE_UP]);
  });
});
