import { Card, Joker, parseCard, parseCards } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { codes, refusal } from '../support/helpers.js';

const ONE = [
  ['QS', 'QS'],
  ['qs', 'QS'],
  ['Qs', 'QS'],
  [' QS\r\n', 'QS'],
  ['10H', '10H'],
  ['10c', '10C'],
  ['Th', '10H'],
  ['0H', '10H'],
  ['Q♠', 'QS'],
  ['♠Q', 'QS'],
  ['10♥️', '10H'],
  ['A♢', 'AD'],
  ['A❤️', 'AH'],
  ['7 ♣', '7C'],
  ['SQ', 'QS'],
  ['H10', '10H'],
  ['h14', 'AH'],
  ['h1', 'AH'],
  ['s12', 'QS'],
  ['🂭', 'QS'],
  ['🃁', 'AD'],
  ['queen of spades', 'QS'],
  ['Ten of Hearts', '10H'],
  ['7 of clubs', '7C'],
  ['ace_of_diamonds', 'AD'],
];

const MANY = [
  ['AS KH 10D', ['AS', 'KH', '10D']],
  ['AS,KH, 10D', ['AS', 'KH', '10D']],
  ['as;kh\ttd\r\n\r\n2c\n', ['AS', 'KH', '10D', '2C']],
  ['Jc3d5c', ['JC', '3D', '5C']],
  ['10♥J♥Q♥', ['10H', 'JH', 'QH']],
  ['[Ah Kd]', ['AH', 'KD']],
  ['ace of spades, two of hearts', ['AS', '2H']],
  ['AS AS', ['AS', 'AS']],
  ['', []],
];

describe('card text', () => {
  it.each(ONE)('reads %j as %s', (text, code) => {
    for (const form of [text, text.toUpperCase(), text.toLowerCase(), `\ufeff${text}\u00a0\r\n`]) {
      expect(parseCard(form).code).toBe(code);
    }
  });

  it.each(MANY)('reads the list %j', (text, expected) => {
    for (const space of [' ', '\t', '\u00a0', '\u2009', '\u3000', '   ']) {
      expect(codes(`\ufeff${text.replaceAll(' ', space)}`)).toEqual(expected);
    }
  });

  it('reads every card in every form that a card gives, joined in every way', () => {
    const forms = [
      (card) => card.code,
      (card) => `${card}`,
      (card) => `${card}\ufe0f`,
      (card) => card.name,
      (card) => card.name.replaceAll(' ', '-'),
      (card) => card.suit[0] + card.rank,
    ];
    for (const form of forms) {
      for (const joint of ['', ' ', ',', '\n', '\r', '\r\n', ' | ', '\u2028']) {
        expect(parseCards(Card.all.map(form).join(joint))).toEqual(Card.all);
      }
    }
    expect(parseCards(JSON.stringify(Card.all))).toEqual(Card.all);
  });

  it('reads the Unicode pictures, which have a knight that is no card of ours', () => {
    expect(codes('🂡🂪🂫🂭🂮 🂲 🃉 🃞')).toEqual(['AS', '10S', 'JS', 'QS', 'KS', '2H', '9D', 'KC']);
  });

  it.each([
    ...['Q', 'QX', '15H', 'nothing', 'AS KX', '7с', '🂬'],
    'kings',
    'h15',
    '100H',
    '🂠',
    'Q\nS',
  ])('refuses %j and quotes the fault', (text) => {
    const fault = { 'AS KX': 'KX', 'Q\nS': 'Q' }[text] ?? text;
    for (const parse of [parseCard, parseCards]) {
      const error = refusal(() => parse(text));
      expect(error.code).toBe('invalid-card');
      expect(error.message).toContain(`"${fault}"`);
    }
  });

  it.each([
    ['♠ Q 6 ♥ 4 ♦ 9 ♣', 'QS 6S 4H 9D'],
    ['♠Q6 ♥4 ♦9 ♣', 'QS 6S 4H 9D'],
    ['♠Q6♥4♦9♣', 'QS 6S 4H 9D'],
    ['♠ —\n♥ A 10 2\n♦ -\n♣ KT', 'AH 10H 2H KC 10C'],
    ['♠️AK ❤️Q', 'AS KS QH'],
    ['♠ Q, 6 ♥ 4, 3', 'QS 6S 4H 3H'],
    ['K7.T..A3', 'KS 7S 10H AC 3C'],
    ['...aq102\n', 'AC QC 10C 2C'],
    ['SAKHQD2C3', 'AS KS QH 2D 3C'],
    [' sakhqd2c3\n', 'AS KS QH 2D 3C'],
    ['S2389JHTQD2KC456T', '2S 3S 8S 9S JS 10H QH 2D KD 4C 5C 6C 10C'],
    ['SHAK10D32C', 'AH KH 10H 3D 2D'],
    ['HAKQC2', 'AH KH QH 2C'],
    ['S12H3', 'QS 3H'],
    ['N:AK.Q.2.3', 'AS KS QH 2D 3C'],
    ['s:.AK..3', 'AH KH 3C'],
    ['HA.SK', 'AH KS'],
    ['CJ.DT.H7|S9.SQ', 'JC 10D 7H 9S QS'],
    ['10♥.🂭', '10H QS'],
    ['♠Q 6♥, h7 7 of clubs', 'QS 6H 7H 7C'],
  ])('reads %j as %s', (text, expected) => {
    expect(codes(text).join(' ')).toBe(expected);
  });

  it.each(['S Q 6 H 4 D 9 C', '♠ Q 6 ♥', '♠', '...', 'K7.T.A3', 'K7.T..A3.2', 'KK...', 'K7.X..A3'])(
    'refuses the hand %j',
    (text) => {
      expect(refusal(() => parseCards(text)).code).toBe('invalid-card');
    },
  );

  it.each([
    ['SAKHQD2C', 'it may be A♠ K♠ Q♥ 2♦, or A♠ K♥ Q♦ 2♣'],
    ['SAKHD2C3', 'its king may be a spade or a heart'],
    ['SAKQH', 'it is cut off'],
    ['SAAKHQ', 'it has a card twice'],
    ['SAKQHQS2', 'it has a suit twice'],
    ['cat', 'it is a word'],
    ['X:AK.Q.2.3', 'X is no seat'],
    ['N:AK.Q.2.3 QJ.A.3.4', 'it is two hands'],
    ['HA..SK', 'a card is missing'],
    ['HA.', 'it is cut off'],
    ['.HA', 'it is cut off'],
    ['2.5H', '2 is no card'],
  ])('refuses %j, since %s', (text) => {
    expect(refusal(() => parseCards(text)).code).toBe('invalid-card');
  });

  it('quotes the one fault among cards that are joined by dots', () => {
    expect(refusal(() => parseCards('HA.SX')).message).toBe('"SX" is not a card.');
  });

  it("reads the Deck of Cards API's jokers, and Unicode's white one", () => {
    expect(parseCards('0S,X1,X2', { jokers: true }).map((card) => card.code)).toEqual([
      '10S',
      'BJ',
      'RJ',
    ]);
    expect(parseCard('🃟', { jokers: true })).toBeInstanceOf(Joker);
    expect(refusal(() => parseCards('0S,X1')).message).toContain('joker');
  });

  it('wants exactly one card from parseCard', () => {
    expect(refusal(() => parseCard('')).code).toBe('invalid-card');
    expect(refusal(() => parseCard('AS KH')).message).toContain('2 cards');
  });

  it('gives jokers only when asked', () => {
    expect(parseCards('RJ black joker 🃏', { jokers: true })).toEqual([
      Joker.red,
      Joker.black,
      Joker.black,
    ]);
    expect(refusal(() => parseCard('RJ')).message).toContain('joker');
  });

  it('keeps terminal escapes out of its messages', () => {
    expect(refusal(() => parseCard('\u001b[2J')).message).not.toContain('\u001b');
  });
});
