import { createGame, createRandom } from 'cardtable';
import { mauMau, mauMauBot, mauMauMatch, mauMauWords as words } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { mauMauLook as look } from '../../../src/games/mau-mau/look.js';
import { after, times } from '../../support/helpers.js';
import { calloutsAfter, sceneOf } from '../../support/scenes.js';
import { DRAW, PASS, play, table } from './table.js';

const layoutOf = (game, picked = []) => look.draw(sceneOf(game, 0, picked), words);
const sheetsOf = (scene) => scene.events.flatMap((end) => look.roundEnd(end, scene, words) ?? []);

describe('a drag', () => {
  const game = table({ hands: ['2C 9H JS', '4D 5D'], pile: '5H' });
  function lifting(code) {
    const { click } = layoutOf(game).seats[0].zones[0].cards.find((card) => card.code === code);
    const layout = layoutOf(game, click.drag);
    const [stock, pile] = layout.middle[0].map((zone) => zone.click);
    return { ...layout, stock, pile };
  }

  it('plays a card on the pile, and cannot draw from the stock', () => {
    const { stock, pile, buttons } = lifting('9H');
    expect([stock, pile]).toEqual([{ pick: [] }, { play: play('9H'), offered: true }]);
    expect(buttons).toEqual(layoutOf(game).buttons);
  });

  it('of a wild card goes on to the wish', () => {
    const { pile } = lifting('JS');
    expect(pile.offered).toBe(true);
    expect(layoutOf(game, pile.pick).prompt).toBe('Wish for a suit.');
  });

  it('of a card that does not fit gets the reason', () => {
    const { pile } = lifting('2C');
    expect([pile.offered, game.check(0, pile.play).reason]).toEqual([undefined, 'no-match']);
  });
});

it('shows the wished suit, and who dealt', () => {
  const diagram = { hands: ['2C', '4D', '5D'], pile: 'JS', wish: 'hearts' };
  const round = layoutOf(table(diagram, { dealer: 1 }));
  const match = layoutOf(table({ ...diagram, dealer: 2 }, {}, mauMauMatch));
  expect(round.suit).toEqual({ name: '♥ hearts' });
  expect([round, match].map(({ seats }) => seats.findIndex(({ dealer }) => dealer))).toEqual([
    1, 2,
  ]);
});

it.each([
  ['9H 2C', play('9H', { call: 'last' }), [{ text: 'Last card!', seat: 0 }]],
  ['9H 2C', play('9H'), [{ text: 'Forgot to call!', seat: 0 }]],
  ['JH 2C 2D', play('JH', { suit: 'clubs' }), [{ text: 'Wish: ♣ clubs', seat: 0 }]],
  ['8H 2C 2D', play('8H'), [{ text: 'Skipped!', seat: 1 }]],
  ['7H 2C 2D', play('7H'), [{ text: 'Draw 2!', seat: 0 }]],
  ['QH 2C 2D', play('QH'), [{ text: 'Play turns round!' }]],
  ['9H 2C 2D', DRAW, []],
  ['JH', play('JH', { suit: 'clubs' }), []],
])('with %s, calls out what %j does', (hand, move, expected) => {
  const game = table({ hands: [hand, '4D 5D', '4S 5S'], pile: '5H' });
  expect(calloutsAfter(look, game, move)).toEqual(expected);
});

const [FINISH, WON] = [{ hands: ['9H', 'KD 5S', '2S'], pile: '5H' }, [play('9H')]];
const STUCK = { hands: ['2C', '2S'], pile: '5H', stock: '' };
it.each([
  ['You went out first.', FINISH, {}, mauMau, WON],
  [
    'Only B had cards left.',
    { ...FINISH, hands: ['9H', 'KD', ''] },
    { forPlaces: true },
    mauMau,
    WON,
  ],
  ['Everyone passed, with nothing left to draw.', STUCK, {}, mauMau, [PASS, PASS]],
  ['The round reached its limit of 1 move.', STUCK, { stalemateAfter: 1 }, mauMau, [PASS]],
  ['Only you stayed within the limit of 1 point.', FINISH, { limit: 1 }, mauMauMatch, WON],
  ['Everyone went over the limit of 1 point.', STUCK, { limit: 1 }, mauMauMatch, [PASS, PASS]],
  ['The match reached its limit of 1 round.', FINISH, { maxRounds: 1 }, mauMauMatch, WON],
])('ends with "%s"', (ending, diagram, options, rules, moves) => {
  const game = table(diagram, options, rules);
  expect(layoutOf(game).ending).toBeUndefined();
  expect(layoutOf(after(game, ...moves)).ending).toBe(ending);
});

describe('the sheet', () => {
  const linesOf = (options) => {
    const game = table({ hands: ['JH', 'KD 5S'], pile: '5H' }, options);
    const [{ lines }] = sheetsOf(sceneOf(after(game, play('JH', { suit: 'clubs' }))));
    return lines.map(({ seats, why, points }) => [...seats, why, points]);
  };

  it('has a line for the cards, and one for a wild finish', () => {
    expect(linesOf({ showHands: true })).toEqual([
      [0, 'Went out', -10],
      [0, 'Wild finish, × 2', -10],
      [1, 'Cards left: K♦\u00a010 + 5♠\u00a05', 15],
      [1, 'Wild finish, × 2', 15],
    ]);
  });

  it('names no card that was not shown', () => {
    expect(linesOf({})).toEqual([
      [0, 'Went out', -20],
      [1, 'Cards left', 30],
    ]);
  });

  it('says who went over the limit, and has their plate out', () => {
    const game = table({ ...FINISH, calls: ['last', null, 'last'] }, { limit: 10 }, mauMauMatch);
    const before = sceneOf(game, 1);
    const scene = sceneOf(after(game, play('9H')), 1);
    const end = scene.events.find(({ type }) => type === 'round-end');
    const { headline, view } = look.roundEnd(end, scene, words, before);
    expect(headline).toBe('A won the round. You went over the limit and left.');
    expect(look.draw({ ...scene, view }, words).seats).toMatchObject([
      { notes: ['-10 of 10'], out: false },
      { notes: ['15 of 10'], out: true },
      { notes: ['2 of 10'], out: false },
    ]);
  });

  it.each(times(6, (seed) => seed))('of every round of match %i can be opened later', (seed) => {
    const options = {
      showHands: seed % 2 === 0,
      forPlaces: seed % 3 === 0,
      limit: 60,
      maxRounds: 30,
    };
    const game = createGame(mauMauMatch, { players: 4, seed, options });
    const random = createRandom(seed);
    const atTheTime = [];
    while (!game.result) {
      const { turn: seat } = game;
      game.play(
        seat,
        mauMauBot({ seat, view: game.view(seat), legalMoves: game.legalMoves(seat), random }),
      );
      if (game.view(0).rounds.length > atTheTime.length)
        atTheTime.push(sheetsOf(sceneOf(game, 0)).at(-1));
    }
    const scene = sceneOf(game, 0);
    const drawn = (sheet) => ({
      ...sheet,
      view: look.draw({ ...scene, result: null, view: sheet.view }, words),
    });
    const sheets = sheetsOf(JSON.parse(JSON.stringify(scene))).map(drawn);
    expect(sheets.length).toBeGreaterThan(1);
    expect(sheets).toEqual(atTheTime.map(drawn));

    sheets.forEach(({ scores, totals, lines, view }, round) => {
      expect(view.signs[0]).toBe(`Round ${round + 1}`);
      view.seats.forEach(({ notes, out }, seat) => {
        const own = lines.filter(({ seats }) => seats.includes(seat));
        const sum = own.length > 0 ? own.reduce((all, { points }) => all + points, 0) : null;
        expect([notes[0], out, sum]).toEqual([
          `${totals[seat]} of 60`,
          totals[seat] > 60,
          scores[seat],
        ]);
        expect(scores[seat] === null).toBe(sheets[round - 1]?.totals[seat] > 60);
      });
    });
  });
});
