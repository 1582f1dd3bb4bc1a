import {
  Deck,
  Hand,
  Pile,
  createRandom,
  cutWithGifts,
  dealRounds,
  drawWithRecycling,
  parseCards,
} from 'cardtable';
import { describe, expect, it } from 'vitest';
import { refusal, times } from '../support/helpers.js';

const deckOf = (text) => new Deck(parseCards(text));

describe('dealRounds', () => {
  it('passes over a full hand', () => {
    const hands = [new Hand(), new Hand(parseCards('AS')), new Hand()];
    const order = [];
    dealRounds(deckOf('2C 3C 4C 5C 6C'), hands, 2, (_, hand) => order.push(hand));
    expect(hands.join('|')).toBe('6♣ 3♣|A♠ 5♣|4♣ 2♣');
    expect(order).toEqual([0, 1, 2, 0, 2]);
  });

  it('deals nothing if it cannot deal all', () => {
    const [deck, hand] = [deckOf('2C'), new Hand()];
    expect(refusal(() => dealRounds(deck, [hand], 2)).code).toBe('not-enough-cards');
    expect([deck.size, hand.size]).toEqual([1, 0]);
  });
});

describe('cutWithGifts', () => {
  const cutOneCard = { int: () => 0 };
  const isGift = (card) => card.rank === 'A';

  it.each([
    ['AS 2C 3C', '', false, '3♣ A♠ 2♣'],
    ['2C AS AH 3C', 'A♥ A♠', false, '3♣ 2♣'],
    ['AD AS AH 3C', 'A♥ A♠', true, '3♣ A♦'],
  ])('cuts %s for the gifts "%s"', (text, gifts, tooMany, rest) => {
    const deck = deckOf(text);
    const cut = cutWithGifts(deck, cutOneCard, { limit: 2, isGift });
    expect([cut.gifts.join(' '), cut.tooMany, `${deck}`]).toEqual([gifts, tooMany, rest]);
  });

  it('leaves a card on each side', () => {
    const random = createRandom('cuts');
    const depths = times(
      100,
      () => cutWithGifts(deckOf('2C 3C 4C 5C'), random, { limit: 0, isGift }).depth,
    );
    expect(new Set(depths)).toEqual(new Set([1, 2, 3]));
  });
});

describe('drawWithRecycling', () => {
  it.each([
    [1, 'K♠', '2♣ 3♣ 4♣'],
    [2, 'K♠ 2♣', '4♣'],
    [9, 'K♠ 2♣ 3♣', '4♣'],
  ])('draws %i, the old stock first, and keeps the top card', (count, drawn, left) => {
    const pile = new Pile(parseCards('2C 3C 4C'));
    const shuffler = (items) => void items.reverse();
    const cards = drawWithRecycling(deckOf('KS'), pile, count, {
      random: createRandom(1),
      shuffler,
    });
    expect([cards.join(' '), `${pile}`]).toEqual([drawn, left]);
  });
});
