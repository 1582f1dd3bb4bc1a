import { Card, Joker } from 'cardtable';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { fewCards, oneOfRank } from '../../src/words/texts/common-texts.js';
import { Phrasebook } from '../../src/words/phrasebook.js';
import { fillIn, placeholdersIn, refusalText } from '../../src/words/placeholders.js';
import { secondPerson, thirdPerson } from '../../src/words/verbs.js';

/** With a language of its own, since a fault is reported once for each. */
const bookIn = (locale, texts = {}) => new Phrasebook({ locale, texts });
const english = new Phrasebook();
const readerAt = (seat, names = ['Fox', 'Owl']) => ({
  seat,
  seats: names.map((name) => ({ name })),
});

let reports;
beforeEach(() => {
  reports = vi.spyOn(console, 'error').mockImplementation(() => {}).mock.calls;
});

describe('a text', () => {
  it.each(['{n} and {', "it's '{x}' ''", '<b>#</b>', '{who} wins'])(
    '%s is never parsed if it is a plain string',
    (text) => {
      expect([english.say(text), bookIn('fr').say(text)]).toEqual([text, text]);
      expect(english.about(1, text, readerAt(0))).toBe(`Owl ${text}.`);
      expect(reports).toEqual([]);
    },
  );

  it.each(['{x}', '{n, plural, other {#}}', "'{", '$& $1', 'bob'])(
    'keeps the param %s as it is',
    (value) => {
      expect(english.say(['{a} and {x}', { a: value, x: 'y', n: 1 }])).toBe(`${value} and y`);
      expect(english.fill('{a} and {x}', { a: value, x: 'y' })).toBe(`${value} and y`);
    },
  );

  it.each(['{x}', 'hearts', 'bob', 'K', 'you'])('keeps a player named %s as they are', (name) => {
    const reader = readerAt(0, ['Fox', name]);
    const french = bookIn('fr', { hearts: 'cœur', you: 'vous', wins: 'gagne' });
    expect([
      english.say(['{who} won {x}.', { who: { seat: 1 }, x: 2 }], reader),
      english.say(['{all} won.', { all: { list: [{ seat: 1 }, { seat: 0 }] } }], reader),
      english.about(1, 'wins', reader),
      french.about(1, 'wins', reader),
    ]).toEqual([`${name} won 2.`, `${name} and you won.`, `${name} wins.`, `${name} gagne.`]);
  });

  it('has no tags', () => {
    expect(english.say(['<b>{n}</b> < 3', { n: 2 }])).toBe('<b>2</b> < 3');
  });

  it.each([
    ['{n} and {', '2 and {'],
    ['{n} and {m}', '2 and {m}'],
  ])('fills what it can of the faulty message %s, and reports it once', (message, shown) => {
    const book = bookIn('en');
    expect([book.say([message, { n: 2 }]), book.say([message, { n: 2 }])]).toEqual([shown, shown]);
    expect(reports).toEqual([[expect.stringContaining(message)]]);
  });
});

describe('a param', () => {
  it.each([
    [3, '3'],
    [-10, '−10'],
    [-0, '0'],
    [1000, '1000'],
    [25_000, '25,000'],
    [false, 'false'],
    ['', ''],
    ['hearts', '♥ hearts'],
    ['Q', 'queen'],
    ['7', '7'],
    [Card.of('QS'), 'Q♠'],
    [[Card.of('QS'), Card.of('2H')], 'Q♠ 2♥'],
    [Joker.red, 'red joker'],
    [{ card: 'QS' }, 'Q♠'],
    [{ card: '??' }, 'a card'],
    [{ cards: ['QS', '??'] }, '2 cards'],
    [{ cards: [] }, '0 cards'],
    [{ place: { zone: 'drawPile' } }, 'draw pile'],
    [{ seat: 0 }, 'you'],
    [{ seat: 1 }, 'Owl'],
    [{ text: '{n}' }, '{n}'],
    [{ text: 'a run of {n}', params: { n: 3 } }, 'a run of 3'],
    [oneOfRank('8'), 'an 8'],
    [oneOfRank('10'), 'a 10'],
    [oneOfRank('A'), 'an ace'],
  ])('%j is shown as "%s"', (value, shown) => {
    expect(english.say(['It is {value}.', { value }], readerAt(0))).toBe(`It is ${shown}.`);
  });

  it('is seen raw by select', () => {
    const message = '{x, select, hearts {red {x}} Q {the {x}} true {yes} other {no}}';
    const shown = ['hearts', 'Q', true, 'clubs', 'constructor'].map((x) =>
      english.say([message, { x }]),
    );
    expect(shown).toEqual(['red ♥ hearts', 'the queen', 'yes', 'no', 'no']);
  });

  it('is counted by plural if it is cards, whether they are named or not', () => {
    const message = '{cards, plural, one {one} other {#}}: {cards}';
    const shown = [['2C'], ['??'], ['2C', '3C'], Array(7).fill('2C')].map((codes) =>
      english.say([message, { cards: fewCards(codes) }]),
    );
    expect(shown).toEqual(['one: 2♣', 'one: a card', '2: 2♣ 3♣', '7: 7 cards']);
  });

  it('is a number to each of ICU’s formats', () => {
    const message =
      '{n, number} {n, plural, =12 {dozen} other {#}} {n, selectordinal, two {#nd} other {#th}} {n, number, percent}';
    expect(english.say([message, { n: 12 }])).toBe('12 dozen 12th 1,200%');
  });

  it('gets a capital at the start of a sentence if we worded it', () => {
    const message = ['{x} wins.', { x: 'A' }];
    expect([english.say(message), english.name(message)]).toEqual(['Ace wins.', 'ace wins.']);
  });
});

describe('a message about a seat', () => {
  const toldTo = (book, message) => [0, 1].map((seat) => book.about(1, message, readerAt(seat)));

  it('follows the name', () => {
    expect(toldTo(english, 'takes the trick')).toEqual([
      'Owl takes the trick.',
      'You take the trick.',
    ]);
    expect(toldTo(english, ['pegs {n} for a run', { n: 3 }])).toEqual([
      'Owl pegs 3 for a run.',
      'You peg 3 for a run.',
    ]);
  });

  it('is a whole sentence if it uses {who}', () => {
    expect(toldTo(english, ['The trick goes to {who}!', {}])).toEqual([
      'The trick goes to Owl!',
      'The trick goes to you!',
    ]);
  });

  it('has `you`, which is true for the reader', () => {
    const french = bookIn('fr', {
      'takes the trick': '{you, select, true {Vous prenez} other {{who} prend}} le pli.',
    });
    expect(toldTo(french, 'takes the trick')).toEqual(['Owl prend le pli.', 'Vous prenez le pli.']);
    expect(toldTo(english, ['{you, select, true {are} other {is}} out', {}])).toEqual([
      'Owl is out.',
      'You are out.',
    ]);
  });

  it.each([undefined, '{who} prend {', '{who} prend {pli}.'])(
    'is all in English if its translation is %s',
    (translation) => {
      const french = bookIn('fr', { you: 'vous', 'takes the trick': translation });
      expect(toldTo(french, 'takes the trick')).toEqual([
        'Owl takes the trick.',
        'You take the trick.',
      ]);
    },
  );

  it('invents no verb for the reader', () => {
    expect(toldTo(english, 'focuses')).toEqual(['Owl focuses.', 'You: focuses.']);
  });
});

describe('a language', () => {
  it('has a game’s texts first, then its shared texts, and then English', () => {
    const language = {
      locale: 'fr',
      texts: { Stock: 'Pioche', Hand: 'Main', Pile: 'Tas' },
      games: { hearts: { Stock: 'Talon', Pile: '' }, other: { Trick: 'Pli' } },
    };
    const book = new Phrasebook(language, 'hearts');
    expect(['Stock', 'Hand', 'Pile', 'Trick', 'toString'].map((text) => book.say(text))).toEqual([
      'Talon',
      'Main',
      'Tas',
      'Trick',
      'toString',
    ]);
    expect(new Phrasebook(language, 'constructor').say('name')).toBe('name');
  });

  it('has ICU messages even for plain strings', () => {
    const book = bookIn('fr', { Braces: "'{x}' d''ici" });
    expect([book.say('Braces'), book.phrase('Braces')]).toEqual(["{x} d'ici", "{x} d'ici"]);
  });

  it.each(['Pioche {', '{n, plural, one {x}}', 'Pioche {nothing}', 7])(
    'falls back from the translation %j, and reports it once',
    (translation) => {
      const language = { locale: 'fr', texts: { Stock: translation } };
      const books = [new Phrasebook(language, 'a'), new Phrasebook(language, 'b')];
      expect(books.flatMap((book) => [book.say('Stock'), book.phrase('Stock')])).toEqual(
        Array(4).fill('Stock'),
      );
      expect(reports).toHaveLength(1);
    },
  );

  it('has the plurals of its locale, and English ones where English stands', () => {
    const cards = '{n, plural, one {# card} other {# cards}}';
    const serbian = bookIn('sr-Latn', {
      [cards]: '{n, plural, one {# karta} few {# karte} other {# karata}}',
    });
    expect([1, 2, 5, 21].map((n) => serbian.say([cards, { n }]))).toEqual([
      '1 karta',
      '2 karte',
      '5 karata',
      '21 karta',
    ]);
    expect(bookIn('sr-Latn').say([cards, { n: 21 }])).toBe('21 cards');
  });

  it('has the lists and numbers of its locale', () => {
    const values = {
      all: { list: ['a', 'b', 'c'] },
      any: { list: ['a', 'b'], joint: 'or' },
      n: 25_000.5,
    };
    const message = ['{all}; {any}; {n}', values];
    expect(english.say(message)).toBe('a, b and c; a or b; 25,000.5');
    expect(bookIn('de', { [message[0]]: message[0] }).say(message)).toBe(
      'a, b und c; a oder b; 25.000,5',
    );
  });

  it('names suits, ranks and phrases within a phrase', () => {
    const book = bookIn('de', {
      '{a}, {b}, {c}': '{c}: {a}, {b}',
      hearts: 'Herz',
      queen: 'Dame',
      'a run': 'eine Folge',
    });
    expect(book.say(['{a}, {b}, {c}', { a: 'hearts', b: 'Q', c: { text: 'a run' } }])).toBe(
      'Eine Folge: ♥ Herz, Dame',
    );
  });

  it('completes its own phrase as ICU, and a user’s as plain text', () => {
    const book = bookIn('fr', {
      'Draw {n}': 'Piochez {n, plural, one {# carte} other {# cartes}}',
    });
    expect(book.fill(book.phrase('Draw {n}'), { n: 0 })).toBe('Piochez 0 carte');
    expect(book.fill("Tirez l'{n} {m} {", { n: 2 })).toBe("Tirez l'2 {m} {");
    expect(reports).toEqual([]);
  });
});

describe('the forms of verbs', () => {
  it.each([
    ['give up', 'gives up'],
    ['pass', 'passes'],
    ['go fish', 'goes fish'],
    ['bury', 'buries'],
    ['play', 'plays'],
    ['fish', 'fishes'],
  ])('turns "%s" into "%s" and back', (base, third) => {
    expect([thirdPerson(base), secondPerson(third)]).toEqual([third, base]);
  });

  it.each(['all in', 'nil', 'uno', 'gin', ''])('has no third person of "%s"', (action) => {
    expect(thirdPerson(action)).toBeUndefined();
  });

  it.each([
    ['is out', 'are out'],
    ['has gin', 'have gin'],
    ['lies', 'lie'],
    ['ties', 'tie'],
    ['carries on', 'carry on'],
    ['misses', 'miss'],
    ['scopas', 'scopa'],
    ['bonus round', 'bonus round'],
    ['went out', 'went out'],
    ['cannot play', 'cannot play'],
    ["doesn't play", "don't play"],
    ['isn’t in', 'aren’t in'],
    ['hasn’t a club', 'haven’t a club'],
    ["can't play", "can't play"],
    ['re-raises', 're-raise'],
    ['double-checks it', 'double-check it'],
    ['always passes', 'always pass'],
    ['then quietly folds', 'then quietly fold'],
    ['passes: no bid', 'pass: no bid'],
    ['focuses', undefined],
    ['echoes', undefined],
    ['unties', undefined],
    ['quizzes', undefined],
  ])('says "%s" to the reader as %j', (third, second) => {
    expect(secondPerson(third)).toBe(second);
  });
});

describe('what rules know of messages', () => {
  it('fills plain places once, and leaves the others', () => {
    expect(fillIn('{a} {b} {toString}', { a: '{b}', b: 0 })).toBe('{b} 0 {toString}');
  });

  it('gives a refusal text and params only if it has a value in it', () => {
    expect(refusalText('Bid {n}.', { n: 3 })).toEqual({
      message: 'Bid 3.',
      text: 'Bid {n}.',
      params: { n: 3 },
    });
    expect(refusalText('Bid.', { n: 3 })).toStrictEqual({ message: 'Bid.' });
  });

  it.each([
    ['{a} and { b }', ['a', 'b']],
    ['{n, plural, one {card} other {{m} cards}}', ['n', 'm']],
    ["'{a}' it''s {b}", ['b']],
    ['{a', null],
    ['a}{', null],
  ])('finds the params of %s', (message, names) => {
    expect(placeholdersIn(message)).toEqual(names);
  });
});
