// Sentences whose form depends on the reader or on a number.
import { CardGameError, createGame, createHost } from 'cardtable';
import { hearts } from 'cardtable/games';
import { idiot, idiotWords } from 'cardtable/idiot';
import { kitWords } from 'cardtable/kit';
import { french, german, serbian } from 'cardtable/languages';
import { mauMau, mauMauWords } from 'cardtable/mau-mau';
import { expect, it, vi } from 'vitest';
import { inPlayersWords } from '../../../src/app/games/deal.js';
import { speaker } from '../../../src/app/language.js';
import { problemOf } from '../../../src/app/online/problems.js';
import { Phrasebook, english } from '../../../src/words/phrasebook.js';
import { explain } from '../../../src/words/texts/server-texts.js';
import { refusal } from '../../support/helpers.js';

const readerOf = (rules, players, seat, names) =>
  createHost(createGame(rules, { players }), { names }).connect(seat).snapshot;

const drawn = (seat, count) => ({
  type: 'cards',
  cause: 'draw',
  from: { zone: 'stock' },
  to: { zone: 'hand', seat },
  cards: Array(count).fill('??'),
  moveIndex: count,
});

it('counts cards in the Serbian accusative', () => {
  const events = [1, 2, 5, 12, 21, 22].map((count) => drawn(1, count));
  expect(idiotWords.in(serbian).story(events, readerOf(idiot, 2, 0))).toEqual(
    ['kartu', '2 karte', '5 karata', '12 karata', '21 kartu', '22 karte'].map(
      (cards) => `Sova vuče ${cards}.`,
    ),
  );
});

it('translates the names that seats have by default, and no name that a player gave', () => {
  const reader = readerOf(idiot, 4, 0, [null, null, 'Bear', 'you']);
  const events = [0, 1, 2, 3].map((seat) => drawn(seat, 2));
  expect(idiotWords.in(french).story(events, reader)).toEqual([
    'Vous piochez 2 cartes.',
    'Hibou pioche 2 cartes.',
    'Bear pioche 2 cartes.',
    'you pioche 2 cartes.',
  ]);
  expect(new Phrasebook(german).seatName(10, 'Player 11')).toBe('Spieler 11');
});

it('speaks to a reader who is any one of several that score', () => {
  const event = { type: 'score', seats: [1, 2, 3], points: 26, text: 'the moon', moveIndex: 0 };
  const toldTo = (seat) =>
    kitWords(hearts)
      .in(german)
      .story([event], readerOf(hearts, 4, seat));
  expect([0, 2].flatMap(toldTo)).toEqual([
    'Eule, Hase und Luchs bekommen 26 Punkte (Durchmarsch).',
    'Eule, du und Luchs bekommt 26 Punkte (Durchmarsch).',
  ]);
});

it('gives a capital to "you" where a later sentence begins, but not to a name, nor after an ordinal', () => {
  const say = (text, seat) =>
    english().say([text, { who: { seat } }], { seat: 0, seats: [{ name: 'al' }, { name: 'bo' }] });
  expect([
    say('Snap! {who} won.', 0),
    say('It ends. {who} won.', 0),
    say('Snap! {who} won.', 1),
    say('1. {who}', 0),
  ]).toEqual(['Snap! You won.', 'It ends. You won.', 'Snap! bo won.', '1. you']);
});

it('says why options do not go together, or else which one does not fit', () => {
  const whyNot = (options, language) => {
    const { message } = refusal(() => createGame(mauMau, { players: 2, options }));
    return inPlayersWords(message, mauMauWords.in(language), speaker(new Phrasebook(language)));
  };
  expect([
    whyNot({ jumpIn: true, packs: 1 }, german),
    whyNot({ dealer: 5 }, german),
    whyNot({ dealer: 5 }, { locale: 'it' }),
  ]).toEqual([
    'Diese Hausregeln gehen nicht. Zum Dazwischenwerfen braucht man zwei Kartenspiele.',
    'Diese Hausregeln gehen nicht. Der Wert von „Geber“ passt nicht zu den anderen Einstellungen oder zur Spielerzahl.',
    'These house rules do not work: “Dealer” must be a seat below 2.',
  ]);
});

it('tells the problems of a server by their kind, and in English by their own message', () => {
  const problems = [
    { code: 'limit-reached', message: 'A table may have 50 spectators at most.' },
    { differs: 'move', message: 'Move 3 is not the one that you made.' },
    { code: 'invalid-model', message: 'It is damaged.' },
  ];
  expect(problems.map((problem) => explain(problem, new Phrasebook(french)))).toEqual([
    'Une limite du serveur est atteinte.',
    'La preuve ne correspond pas à la partie qui vous a été montrée.',
    'It is damaged.',
  ]);
  for (const problem of problems) expect(explain(problem, english())).toBe(problem.message);
});

it('does not tell a player what the site must install', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const [error, book] = [new CardGameError('missing-package', 'Run: npm install'), english()];
  expect(problemOf(error, { book, say: speaker(book) })).toBe('The server cannot be reached.');
});
