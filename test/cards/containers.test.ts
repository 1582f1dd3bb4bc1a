import { Card, Deck, Hand, Joker, Pile, bySuit, createRandom, parseCards } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { codes, refusal } from '../support/helpers.js';

const deckOf = (text) => new Deck(parseCards(text));

describe('a container', () => {
  it('runs from bottom to top', () => {
    const pile = new Pile(parseCards('2C 3C')).addCard(Card.of('4C')).addCards(parseCards('5C 6C'));
    expect([pile.size, `${pile.topCard()}`, `${pile.at(0)}`, pile.at(5), pile.at(-6)]).toEqual([
      5,
      '6♣',
      '2♣',
      undefined,
      undefined,
    ]);
    expect([0, 2, 9].map((count) => pile.topCards(count).length)).toEqual([0, 2, 5]);
    expect(JSON.stringify(pile)).toBe('["2C","3C","4C","5C","6C"]');
  });

  it('matches by code, and removes one copy at a time', () => {
    const hand = new Hand(parseCards('AS KH AS'));
    expect(hand.removeCard({ code: 'AS' })).toBe(Card.of('AS'));
    expect(hand.codes).toEqual(['AS', 'KH']);
  });

  it('shares no list with its user', () => {
    const given = parseCards('AS KH QD');
    const hand = new Hand(given);
    given.pop();
    hand.cards.pop();
    expect(hand.size).toBe(3);
    for (const card of hand) hand.removeCard(card);
    expect(hand.size).toBe(0);
  });

  it.each([
    ['not-enough-cards', (deck) => deck.draw(4)],
    ['not-enough-cards', (deck) => deck.cut(4)],
    ['not-enough-cards', (deck) => deck.deal(2, 2)],
    ['not-enough-cards', (deck) => deck.removeCard('AS')],
    ['not-enough-cards', (deck) => deck.removeCards(['2C', '2C'])],
    ['invalid-options', (deck) => deck.draw(-1)],
    ['invalid-options', (deck) => deck.draw(1.5)],
    ['invalid-options', (deck) => deck.shuffle()],
    ['invalid-card', (deck) => deck.addCard('AS')],
    ['invalid-card', (deck) => deck.addCards([Card.of('AS'), null])],
  ])('refuses with %s and changes nothing: %s', (code, action) => {
    const deck = deckOf('2C 3C 4C');
    expect(refusal(() => action(deck)).code).toBe(code);
    expect(deck.codes).toEqual(codes('2C 3C 4C'));
  });
});

describe('a deck', () => {
  it('is built from packs, ranks and jokers', () => {
    expect(Deck.standard().cards).toEqual(Card.all);
    expect(Deck.standard({ ranks: ['A', '7'] }).codes).toEqual(codes('7C 7D 7H 7S AC AD AH AS'));
    const deck = Deck.standard({ packs: 2, jokers: true });
    expect([deck.size, ...deck.draw(2)]).toEqual([108, Joker.black, Joker.red]);
    expect(Deck.standard().size).toBe(52);
  });

  it.each([{ packs: 0 }, { packs: 1e9 }, { ranks: ['1'] }, { jokers: -1 }, { pack: 2 }, null])(
    'refuses %j',
    (options) => {
      expect(refusal(() => Deck.standard(options)).code).toBe('invalid-options');
    },
  );

  it('draws from the top, and takes none when asked for none', () => {
    const deck = deckOf('2C 3C 4C 5C');
    expect([deck.draw(0), deck.draw(), deck.draw(2)]).toEqual([
      [],
      Card.of('5C'),
      parseCards('4C 3C'),
    ]);
  });

  it('cuts and deals', () => {
    expect(deckOf('2C 3C 4C').cut(1).codes).toEqual(codes('4C 2C 3C'));
    expect(deckOf('2C 3C 4C').cut(0).cut(3).codes).toEqual(codes('2C 3C 4C'));
    expect(deckOf('2C 3C 4C 5C 6C').deal(2, 2).join('|')).toBe('6♣ 4♣|5♣ 3♣');
  });

  it('is left as it was by a shuffler that throws', () => {
    const deck = deckOf('2C 3C');
    const clumsy = (items) => {
      items.pop();
      throw new Error('dropped');
    };
    expect(() => deck.shuffle(createRandom(1), clumsy)).toThrow('dropped');
    expect(deck.size).toBe(2);
  });
});

describe('a hand', () => {
  it('sorts, with jokers last', () => {
    const hand = new Hand(parseCards('RJ AC 10H 2S 2H', { jokers: true }));
    expect(`${hand.sort()}`).toBe('2♥ 2♠ 10♥ A♣ RJ');
    expect(`${hand.sort(bySuit)}`).toBe('A♣ 2♥ 10♥ 2♠ RJ');
  });

  it('groups', () => {
    const groups = new Hand(parseCards('2S KH 2H')).groupBy((card) => card.rank);
    expect([...groups]).toEqual([
      ['2', parseCards('2S 2H')],
      ['K', parseCards('KH')],
    ]);
  });
});
