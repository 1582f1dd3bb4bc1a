import { createGame, createHost, playGame } from 'cardtable';
import { cleaver, cleaverWords } from 'cardtable/cleaver';
import { idiot, idiotWords } from 'cardtable/idiot';
import { kitWords } from 'cardtable/kit';
import { mauMau, mauMauMatch, mauMauWords } from 'cardtable/mau-mau';
import { mauMauLook } from 'cardtable/ui';
import { describe, expect, it } from 'vitest';
import { offerings, usualPlayers } from '../support/offerings.js';
import { ginRummy } from '../../examples/games/gin-rummy.js';
import { hearts } from '../../examples/games/hearts.js';

function snapshotOf(game, seat = 0) {
  const host = createHost(game);
  const { snapshot } = host.connect(seat);
  host.close();
  return snapshot;
}

/** What `reader` is told of one move of the seat whose turn it is. */
function storyOf(game, words, move, reader = 0) {
  const told = game.eventCount;
  game.play(game.turn, move);
  return words.story(game.events(reader, told), snapshotOf(game, reader)).join(' ');
}

const helpOf = (rules, words, options) =>
  words.help(createGame(rules, { players: 2, options }).options).join(' ');

const mauMauWith = (hand, rest = {}, options = {}) =>
  createGame(mauMau, {
    players: 2,
    options,
    position: { hands: [hand, ['9D', '4D']], pile: ['6S'], stock: ['2C', '3D', '4C'], ...rest },
  });

it.each(offerings.map((offering) => [offering.rules.id, offering]))(
  'tells a game of %s in sentences with no code in them',
  async (_, offering) => {
    const { rules, look, quickBot } = offering;
    const game = createGame(rules, { players: usualPlayers(offering), seed: 'words' });
    await playGame(game, Array(game.players).fill(quickBot), { maxMoves: 150 });
    const snapshot = snapshotOf(game);
    const lines = [
      ...look.words.story(snapshot.events, snapshot),
      ...look.words.help(game.options),
    ];
    expect(lines.length).toBeGreaterThan(10);
    const isFaulty = (line) =>
      !/^[A-Z\d].*[.!?]$/.test(line) ||
      /undefined|null|NaN|object|\?\?|[a-z][A-Z]|Seat \d/.test(line);
    expect(lines.filter(isFaulty)).toEqual([]);
  },
);

it.each([
  [idiot, idiotWords, { chance: 'never' }, { chance: 'always' }, 'take a chance'],
  [mauMau, mauMauWords, { lastCardCall: false }, { lastCardCall: true }, '"last card"'],
  [mauMau, mauMauWords, { wildFinish: 'plain' }, { wildFinish: 'lay-down' }, 'lay them all down'],
  [cleaver, cleaverWords, {}, { barricades: 2 }, '2 barricades'],
  [cleaver, cleaverWords, {}, { seer: true }, 'seer'],
  [cleaver, cleaverWords, { whenBlocked: 'pass' }, {}, 'at once when a player is blocked'],
])('has help %# that follows the options', (rules, words, without, withIt, text) => {
  expect(helpOf(rules, words, withIt)).toContain(text);
  expect(helpOf(rules, words, without)).not.toContain(text);
});

describe('Mau Mau', () => {
  it('says why an ace could not win', () => {
    const game = mauMauWith(['AS'], { calls: ['last', null] });
    expect(storyOf(game, mauMauWords, { type: 'play', card: 'AS' })).toContain(
      'A♠ gives another turn and so cannot win: you drew',
    );
  });

  it('says what a penalty was for', () => {
    const game = mauMauWith(['KS'], { calls: ['forgotten', null] });
    expect(storyOf(game, mauMauWords, { type: 'play', card: 'KS' }, 1)).toContain(
      'Fox drew 2 cards for not calling "last card".',
    );
  });

  it('blames the drawn card alone when a held one would fit', () => {
    const game = mauMauWith(['KS', 'QS'], { stock: ['3D'] });
    game.play(0, { type: 'draw' });
    const { prompt } = mauMauLook.draw({ ...snapshotOf(game), picked: [] }, mauMauLook.words);
    expect(prompt).toBe('The drawn 3♦ does not fit, so pass.');
  });

  it('calls missing a turn the same in a refusal as on the button', () => {
    const game = mauMauWith(['KS', '8H'], { pile: ['8S'], skip: true }, { skipDefence: true });
    expect(mauMauWords.move({ type: 'pass' }, snapshotOf(game))).toBe('Miss the turn');
    for (const move of [{ type: 'draw' }, { type: 'play', card: 'KS' }])
      expect(game.check(0, move).message).toContain('miss the turn');
  });

  it.each([mauMau, mauMauMatch])('shows the cards left in $id only under showHands', (rules) => {
    const shownBy = (showHands) => {
      const position = { hands: [['KS'], ['9D', 'QD']], pile: ['6S'], calls: ['last', null] };
      const game = createGame(rules, { players: 2, options: { showHands }, position });
      game.play(0, { type: 'play', card: 'KS' });
      return game.events(null).flatMap(({ shown }) => shown ?? []);
    };
    expect([shownBy(false), shownBy(true)]).toEqual([
      [],
      [{ hands: [[], ['9D', 'QD']], points: [[], [9, 10]], multiplier: 1 }],
    ]);
  });
});

it('tells a chance from a blind flip in Idiot', () => {
  const story = (seat, stock, move) => {
    const position = { pile: ['KS'], stock, seats: [seat, { hand: ['4D'] }] };
    return storyOf(createGame(idiot, { players: 2, position }), idiotWords, move);
  };
  expect(story({ hand: ['3C'] }, ['4H'], { type: 'chance' })).toContain(
    'You took a chance and turned 4♥, which does not fit.',
  );
  expect(story({ faceDown: ['4H'] }, [], { type: 'flip', index: 0 })).toContain(
    'You flipped the face-down 4♥, which does not fit.',
  );
});

describe('a kit game', () => {
  it('is told to each reader with the cards that it saw', () => {
    const take = { type: 'take', from: { zone: 'stock' } };
    const position = { zones: { stock: ['2C', '3C', '4C', '7H'], hand: [['AS'], ['KS']] } };
    const story = (reader) =>
      storyOf(createGame(ginRummy, { position }), kitWords(ginRummy), take, reader);
    expect([story(0), story(1)]).toEqual([
      'You take 7♥ from the stock.',
      'Fox takes a card from the stock.',
    ]);
  });

  it('gives the next choice of a move, or what is wrong with it', () => {
    const position = { zones: { hand: [['2C', '3H'], ['4C'], ['5C'], ['6C']] } };
    const view = createGame(hearts, { position }).view(0);
    const begun = [
      {},
      { type: 'play' },
      { type: 'play', card: '3H' },
      { type: 'play', card: '2C' },
    ];
    expect(begun.map((move) => hearts.nextChoice(view, move))).toEqual([
      { kind: 'choose', name: 'type', values: ['pass', 'play'] },
      { kind: 'card', name: 'card', values: ['2C', '3H'] },
      { reason: 'broken-rule', message: 'Lead the 2♣.' },
      null,
    ]);
  });
});
