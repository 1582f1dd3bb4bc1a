import { createGame } from 'cardtable';
import { mauMau, mauMauMatch, mauMauWords as words } from 'cardtable/mau-mau';
import { textsOf } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { mauMauLook as look } from '../../../src/games/mau-mau/look.js';
import { after } from '../../support/helpers.js';
import { sceneOf } from '../../support/scenes.js';
import { LAY_DOWN, PASS, play, table } from './table.js';

const round = (diagram, options, rules) =>
  table({ pile: '9C', stock: '6D 5D', ...diagram }, { forPlaces: true, ...options }, rules);
const storyOf = (game, reader = null, from = 0) =>
  words.story(game.events(reader, from), sceneOf(game, reader));

function detailsOf(game, before) {
  const scene = sceneOf(game);
  return scene.events.flatMap((event) => look.roundEnd(event, scene, words, before) ?? []).at(-1)
    .details;
}

describe('a seat that is out', () => {
  const diagram = { hands: ['', '2H', '', '3H'], out: [2, 0], turn: 1 };
  const seatsOf = (game) =>
    look
      .draw(sceneOf(game, 0), words)
      .seats.map(({ notes, out, sitsOut = false }) => [notes.at(-1), out, sitsOut]);

  it('shows its place, and has no more part in a lone round', () => {
    expect(seatsOf(round(diagram))).toEqual([
      ['2nd place', true, false],
      [undefined, false, false],
      ['1st place', true, false],
      [undefined, false, false],
    ]);
  });

  it('only sits out in a match, unlike one that has left', () => {
    const game = round(
      { hands: ['', '2H', '', '3H'], turn: 1, rounds: [[0, 0, 90, 0]] },
      {},
      mauMauMatch,
    );
    expect(seatsOf(game)).toEqual([
      ['1st place', false, true],
      ['0 of 81', false, false],
      ['90 of 81', true, false],
      ['0 of 81', false, false],
    ]);
  });
});

it('asks for the wish of a last card, unless that ends the round', () => {
  const clickWith = (hands) =>
    look.draw(sceneOf(round({ hands }), 0), words).seats[0].zones[0].cards[0].click;
  expect(clickWith(['JC', '2H', '3H']).pick).toEqual(['JC']);
  expect(clickWith(['JC', '', '3H']).play).toMatchObject({ card: 'JC' });
});

describe('the log', () => {
  it.each([mauMau, mauMauMatch])(
    'of $id gives each place, move by move or all at once',
    (rules) => {
      const game = round({ hands: ['2C', '3C', '4C', 'KD'] }, {}, rules);
      const expected = [
        'You played 2♣. You went out in 1st place.',
        'B played 3♣. B went out in 2nd place.',
        'C played 4♣. C went out in 3rd place.',
      ];
      const lines = ['2C', '3C', '4C'].map((card) => {
        const told = game.eventCount;
        return storyOf(after(game, play(card)), 0, told)[0];
      });
      expect([lines, storyOf(game, 0).slice(0, 3)]).toEqual([expected, expected]);
    },
  );

  it('names no place where it cannot know one', () => {
    const game = round({ hands: ['2C', '3C', '4C', ''] }, { stalemateAfter: 1 }, mauMauMatch);
    expect(storyOf(after(game, play('2C')))[0]).toBe('A played 2♣. A went out.');
  });

  it('tells a lay-down, which does not win', () => {
    const game = round({ hands: ['JS JH', '2H', '3H'], calls: ['mau-mau', null, null] });
    expect(words.move(LAY_DOWN, sceneOf(game, 0))).toBe('Lay down and go out');
    expect(storyOf(after(game, LAY_DOWN))).toEqual([
      'A laid down J♠ J♥. A went out in 1st place.',
      'The top card made the wish ♥ hearts.',
    ]);
  });

  it('says why an ace does not go out', () => {
    expect(storyOf(after(round({ hands: ['AC', '2H', '3H'] }), play('AC')))[1]).toBe(
      'A♣ gives another turn, so nobody goes out with it: A drew a card.',
    );
  });
});

describe('the end of a round', () => {
  it.each([mauMau, mauMauMatch])('of $id lists the places, with any sums', (rules) => {
    const game = round(
      { hands: ['9H', '', 'KD 5S'], pile: '2H', multiplier: 2 },
      { showHands: true },
      rules,
    );
    const before = sceneOf(game);
    expect(detailsOf(after(game, play('9H')), before)).toEqual([
      '2nd place',
      '1st place: winner × 2',
      '3rd place: (K♦\u00a010 + 5♠\u00a05) × 2',
    ]);
  });

  it('lists shared places, and none for a seat that has left', () => {
    const diagram = { hands: ['5S', '5H', '', 'KS', ''], stock: '', rounds: [[0, 0, 0, 0, 90]] };
    const game = after(round(diagram, { maxRounds: 2 }, mauMauMatch), PASS, PASS, PASS);
    expect(detailsOf(game)).toEqual(['2nd place', '2nd place', '1st place', '4th place', '']);
  });

  it('finds the places in the events, with no snapshot from before', () => {
    const options = { forPlaces: true, handSize: 1, limit: 1000 };
    const game = createGame(mauMauMatch, { players: 3, seed: 1, options });
    const out = [];
    while (game.position().rounds.length === 0) {
      const { turn, eventCount } = game;
      const moves = game.legalMoves(turn);
      game.play(turn, moves.find(({ call }) => call) ?? moves[0]);
      if (game.events(null, eventCount)[0].out) out.push(turn);
    }
    expect(out.map((seat) => detailsOf(game)[seat])).toEqual(['1st place', '2nd place']);
  });
});

it('has help that speaks of going out, and texts to translate', () => {
  const help = (forPlaces) =>
    words.help(createGame(mauMau, { players: 3, options: { forPlaces } }).options).join(' ');
  for (const text of [
    'play on for places',
    'down and go out',
    'does not take you out',
    'goes out later scores nothing',
  ])
    expect([help(true).includes(text), help(false).includes(text)], text).toEqual([true, false]);
  expect(help(true)).not.toMatch(/and win|not win/);
  expect(textsOf(mauMau)).toEqual(
    expect.arrayContaining([
      '{who} went out in {place}.',
      'Any suit may follow',
      'Play for places',
    ]),
  );
});
