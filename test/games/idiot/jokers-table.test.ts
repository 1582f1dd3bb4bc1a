import { createGame } from 'cardtable';
import { idiot, idiotWithJokers, idiotWords } from 'cardtable/idiot';
import { textsOf } from 'cardtable/testing';
import { idiotLook } from 'cardtable/ui';
import { describe, expect, it } from 'vitest';
import { after, inputFor } from '../../support/helpers.js';
import { JOKER_VALUES } from './settings.js';
import { CHANCE, arrange, codes, flip, jokerTable, play, table } from './table.js';

const SEATS = ['Fox', 'Owl', 'Hare'].map((name) => ({ name }));
const sceneOf = (game, seat = 0) => ({
  ...inputFor(game, seat),
  seats: SEATS,
  turn: game.turn,
  picked: [],
});
const layoutOf = (game) => idiotLook.draw(sceneOf(game), idiotWords);
const codesIn = ({ cards }) => cards.map(({ code }) => code);

describe('the look', () => {
  it('names both modules, so that a deal of either can be checked', () => {
    expect(idiotLook.games).toEqual([idiot, idiotWithJokers]);
  });

  it('sorts jokers last, red before black', () => {
    const [, faceUp, hand] = layoutOf(
      jokerTable({ seats: ['BJ AS RJ 2C / RJ 3C', '4C'] }, { packs: 2 }),
    ).seats[0].zones;
    expect([codesIn(hand), codesIn(faceUp)]).toEqual([codes('2C AS RJ BJ'), codes('3C RJ')]);
  });

  it('lets jokers of both colours be picked together', () => {
    const scene = sceneOf(jokerTable({ seats: ['RJ BJ 6C', '4C'], pile: 'KS' }));
    const pick = (picked, place) =>
      idiotLook.draw({ ...scene, picked }, idiotWords).seats[0].zones[2].cards[place].click.pick;
    expect(
      idiotLook.draw({ ...scene, picked: pick(pick([], 1), 2) }, idiotWords).buttons,
    ).toMatchObject([
      { label: 'Play a red joker and a black joker', click: { play: play('RJ BJ') } },
    ]);
  });

  it.each([
    ['4C KS RJ BJ RJ', '4C KS RJ BJ RJ'],
    ['4C KS RJ 3C BJ 3D', '4C RJ KS 3C BJ 3D'],
    ['KS KS 3H RJ 3C BJ 3D', 'KS 3H RJ KS 3C BJ 3D'],
    ['3H RJ 3C BJ 3D', '3H RJ 3C BJ 3D'],
  ])('keeps the card to beat among the top four of %s', (pile, shown) => {
    const game = jokerTable(
      { seats: ['6C', '7C'], pile },
      { packs: 2, effects: { 3: 'transparent' } },
    );
    expect(codesIn(layoutOf(game).middle[0][2])).toEqual(codes(shown));
  });

  it('leaves the pile of a game without jokers as it lies', () => {
    const pile = 'KS 3C 3D 4C 4D';
    const game = table(
      { seats: ['6C', '7C'], pile },
      { effects: { 3: 'transparent', 4: 'transparent' } },
    );
    expect(codesIn(layoutOf(game).middle[0][2])).toEqual(codes(pile));
  });

  it('shows that a joker has reversed the order', () => {
    const game = jokerTable({ seats: ['RJ 6C', '7C', '8C'] });
    expect(layoutOf(game).signs).toEqual([]);
    expect(layoutOf(after(game, play('RJ'))).signs).toEqual(['Order reversed']);
  });

  it('gives a hint in either module', async () => {
    const hintIn = (game) => idiotLook.hint(inputFor(game), new AbortController().signal);
    expect(await hintIn(jokerTable({ seats: ['RJ', '7C'] }))).toEqual(play('RJ'));
    expect(await hintIn(table({ seats: ['3C', '7C'] }))).toEqual(play('3C'));
  });
});

describe('the words', () => {
  const helpOf = (rules, options) =>
    idiotWords.help(createGame(rules, { players: 2, options }).options);
  const storyOf = (game, reader = 0) =>
    idiotWords.story(game.events(reader), sceneOf(game, reader)).join(' ');
  const forcing = (hand, pile) =>
    jokerTable({ seats: [`${hand} 6C`, 'KS', '7H'], pile }, { joker: 'pick-up', packs: 2 });

  it.each([
    ['reverse', 'turns the order of play round'],
    ['transparent', 'is seen through'],
    ['skip', 'miss a turn'],
    ['burn', 'burns the pile'],
    ['pick-up', 'must pick up'],
  ])('say in the help what a joker does under %s', (joker, text) => {
    const added = helpOf(idiotWithJokers, { joker }).filter(
      (line) => !helpOf(idiot).includes(line),
    );
    expect(added).toEqual([expect.stringContaining(text)]);
  });

  it('have no joker in the help of idiot', () => {
    expect(helpOf(idiot).join()).not.toMatch(/joker/i);
  });

  it('name each value for a form, and list their texts for a translator', () => {
    const { choices } = idiotWords.options.joker;
    expect(Object.keys(choices)).toEqual(JOKER_VALUES);
    expect(textsOf(idiotWithJokers)).toEqual(
      expect.arrayContaining([
        ...Object.values(choices),
        'a red joker',
        'You do not have that joker.',
      ]),
    );
  });

  it('say who was made to pick up', () => {
    const game = after(forcing('BJ', '4C 9D'), play('BJ'));
    expect([storyOf(game), storyOf(game, 1)]).toEqual([
      'You played a black joker. The joker left the game. Owl was made to pick up 4♣ 9♦.',
      'Fox played a black joker. The joker left the game. You were made to pick up 4♣ 9♦.',
    ]);
    expect(storyOf(after(forcing('RJ BJ', ''), play('RJ BJ')))).toContain(
      'The jokers left the game. Owl was made to pick up, but the pile was empty.',
    );
  });

  it('say that the pile burned only when it did', () => {
    expect(storyOf(after(forcing('RJ RJ BJ BJ', ''), play('RJ RJ BJ BJ')))).toContain(
      'The pile burned, with 4 cards.',
    );
    expect(
      storyOf(after(jokerTable({ seats: ['RJ 6C', 'KS'] }, { joker: 'burn' }), play('RJ'))),
    ).toContain('The pile burned, with 1 card.');
  });

  it('name a joker in good English wherever it turns up', () => {
    const blind = (cards, stock, move) =>
      storyOf(after(jokerTable({ seats: [cards, '4C'], pile: 'KS', stock }), move));
    expect(blind('3C', 'RJ', CHANCE)).toContain('turned a red joker, which fits.');
    expect(blind('/ / BJ 3C', '', flip(0))).toContain(
      'flipped the face-down black joker, which fits.',
    );
    expect(idiotWords.move(arrange('10C AS RJ'), sceneOf(forcing('RJ', '')))).toBe(
      'Lay 10♣, A♠ and a red joker face up',
    );
  });

  it('do not name a joker that another seat drew', () => {
    const game = after(jokerTable({ seats: ['3C 4C 6C', '7C'], stock: 'RJ' }), play('3C'));
    expect([storyOf(game), storyOf(game, 1)]).toEqual([
      'You played 3♣. You drew a red joker.',
      'Fox played 3♣. Fox drew a card.',
    ]);
  });
});
