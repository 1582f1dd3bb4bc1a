import {
  Card,
  CardContainer,
  Deck,
  Hand,
  Joker,
  Pile,
  bySuit,
  createRandom,
  parseCards,
} from 'cardtable';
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

  it('takes the twin that is asked for by its place', () => {
    const [low, high] = [0, -1].map((index) => {
      const hand = new Hand(parseCards('AS KH AS'));
      return `${hand.removeAt(index)}: ${hand}`;
    });
    expect([low, high]).toEqual(['A♠: K♥ A♠', 'A♠: A♠ K♥']);
  });

  it('adds one card or several at the bottom', () => {
    expect(`${deckOf('2C').addToBottom(Card.of('3C')).addToBottom(deckOf('4C 5C'))}`).toBe(
      '4♣ 5♣ 3♣ 2♣',
    );
  });

  it.each([Deck, Hand, Pile, CardContainer])(
    'is copied, and restored from JSON, as its own class',
    (Class) => {
      const original = new Class(parseCards('AS KH AS'));
      for (const copy of [
        original.clone(),
        Class.fromJSON(original.toJSON()),
        Class.fromJSON(JSON.stringify(original)),
      ]) {
        expect([copy.constructor, `${copy}`]).toEqual([Class, 'A♠ K♥ A♠']);
        copy.removeAt(0);
      }
      expect(original.size).toBe(3);
    },
  );

  it('restores jokers and custom cards from their pack', () => {
    const arcana = [
      { code: 'fool', power: 0 },
      { code: 'tower', power: 16 },
    ];
    expect(Deck.fromJSON(['tower', 'tower', 'fool'], arcana).cards).toEqual([
      arcana[1],
      arcana[1],
      arcana[0],
    ]);
    expect(Hand.fromJSON(['RJ'], Deck.standard({ jokers: true })).topCard()).toBe(Joker.red);
  });

  it.each([[['RJ']], [['AS', null]], ['AS KH'], ['"AS"'], [{}], [null]])(
    'refuses to restore %j',
    (json) => {
      expect(refusal(() => Deck.fromJSON(json)).code).toBe('invalid-card');
    },
  );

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
    ['invalid-options', (deck) => deck.shuffle('seed')],
    ['not-enough-cards', (deck) => deck.removeAt(3)],
    ['not-enough-cards', (deck) => deck.removeAt(-4)],
    ['not-enough-cards', (deck) => deck.drawFromBottom(4)],
    ['not-enough-cards', (deck) => deck.deal(2, [1, 1])],
    ['invalid-options', (deck) => deck.deal(1, [1, -1])],
    ['invalid-options', (deck) => deck.dealAll(0)],
    ['invalid-options', (deck) => deck.removeAt(0.5)],
    ['invalid-card', (deck) => deck.addToBottom('AS')],
    ['invalid-card', (deck) => deck.addToBottom([Card.of('AS'), null])],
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

  it('draws from the bottom', () => {
    const deck = deckOf('2C 3C 4C 5C');
    expect(`${deck.drawFromBottom()} | ${deck.drawFromBottom(2).join(' ')} | ${deck}`).toBe(
      '2♣ | 3♣ 4♣ | 5♣',
    );
  });

  it('deals in packets, and deals out every card', () => {
    expect(deckOf('2C 3C 4C 5C 6C 7C 8C').deal(2, [2, 1]).join('|')).toBe('8♣ 7♣ 4♣|6♣ 5♣ 3♣');
    const deck = deckOf('2C 3C 4C 5C 6C');
    expect([deck.dealAll(3).join('|'), deck.size]).toEqual(['6♣ 3♣|5♣ 2♣|4♣', 0]);
  });

  it('shuffles with no argument, each time to another order', () => {
    const [a, b] = [Deck.standard().shuffle(), Deck.standard().shuffle()];
    expect(a.codes).not.toEqual(b.codes);
    expect(new Hand(a).sort().cards).toEqual(Card.all);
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
