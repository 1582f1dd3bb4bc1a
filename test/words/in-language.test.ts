import { createGame, createHost } from 'cardtable';
import { cleaver, cleaverWords } from 'cardtable/cleaver';
import { idiot, idiotWithJokers, idiotWords } from 'cardtable/idiot';
import { mauMau, mauMauMatch, mauMauWords } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { idiotLook } from '../../src/games/idiot/look.js';
import { mauMauLook } from '../../src/games/mau-mau/look.js';
import { refusal } from '../support/helpers.js';

const french = {
  locale: 'fr',
  texts: { Stock: 'Pioche', Hand: 'Main', Packs: 'Jeux', one: 'un', hearts: 'cœur' },
  games: {
    idiot: { Stock: 'Talon', Standard: 'Classique', 'Play {cards}': 'Jouer {cards}', out: 'sorti' },
    'mau-mau': {
      'The wish is {suit}.':
        'On demande {suit, select, hearts {du rouge} other {autre chose}} : {suit}.',
      'Penalty: {count}': '{count, plural, one {# carte} other {# cartes}} à piocher',
      'There is nothing to draw.': 'Il n’y a rien à piocher.',
      '{who} won the round.': '{you, select, true {Vous gagnez} other {{who} gagne}}.',
      '{winners} won the round.': '{winners} {you, select, true {gagnez} other {gagnent}}.',
      you: 'vous',
    },
  },
};
const german = { locale: 'de', texts: { Stock: 'Stapel', Hand: 'Blatt' } };

function sceneOf(game) {
  const host = createHost(game);
  const { snapshot } = host.connect(0);
  host.close();
  return { ...snapshot, picked: [] };
}

const mauMauAt = (position, rules = mauMau) =>
  createGame(rules, {
    players: 2,
    position: { hands: [['KS', '4C'], ['9D']], pile: ['JS'], stock: ['2C'], ...position },
  });

describe('Words.in', () => {
  it('translates each part, and leaves the English as it was', () => {
    const scene = sceneOf(createGame(idiot, { players: 2 }));
    const partsOf = (words) => [
      words.phrases.stock,
      words.phrases.hand,
      words.phrases.pile,
      words.presets.idiot,
      words.options.packs.label,
      words.options.packs.choices[1],
      words.options.stalemateAfter.min,
      words.move({ type: 'play', cards: ['QS'] }, scene),
      words.score(0),
    ];
    expect(partsOf(idiotWords.in(french))).toEqual([
      'Talon',
      'Main',
      'Pile',
      'Classique',
      'Jeux',
      'un',
      1,
      'Jouer Q♠',
      'sorti',
    ]);
    expect(partsOf(idiotWords)).toEqual([
      'Stock',
      'Hand',
      'Pile',
      'Standard',
      'Packs',
      'one',
      1,
      'Play Q♠',
      'out',
    ]);
  });

  it('keeps what a spread has replaced, from one language to the next', () => {
    const score = () => 'mine';
    const packs = { meaning: 'Mine' };
    const mine = {
      ...idiotWords,
      title: 'Palace',
      score,
      phrases: { ...idiotWords.phrases, stock: 'Deck' },
      options: { ...idiotWords.options, packs },
    };
    const kept = { title: 'Palace', score, options: { packs } };
    expect(mine.in(french)).toMatchObject({ ...kept, phrases: { stock: 'Deck', hand: 'Main' } });
    expect(mine.in(french).in(german)).toMatchObject({
      ...kept,
      phrases: { stock: 'Deck', hand: 'Blatt' },
    });
  });

  it('starts from the English each time', () => {
    expect(idiotWords.in(french).in(german).score(0)).toBe('out');
  });

  it.each([
    [undefined, 'language must be an object'],
    ['fr', 'language must be an object'],
    [{}, 'language.locale must be a language tag'],
    [{ locale: 'fr_FR' }, 'language.locale must be a language tag'],
    [{ locale: ['fr'] }, 'language.locale must be a language tag'],
    [{ locale: 'fr', text: {} }, 'language.text is not a known key'],
    [{ locale: 'fr', texts: [] }, 'language.texts must be an object'],
    [{ locale: 'fr', games: 'idiot' }, 'language.games must be an object'],
    [{ locale: 'fr', games: { Stock: 'Talon' } }, 'language.games.Stock must be an object'],
  ])('refuses %j', (language, problem) => {
    expect(refusal(() => idiotWords.in(language))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(problem),
    });
  });

  it('tells a translation whether the reader is among the winners of a round', () => {
    const scene = {
      ...sceneOf(mauMauAt({}, mauMauMatch)),
      seats: ['Fox', 'bob', 'Owl'].map((name) => ({ name })),
    };
    const told = [[0], [1], [1, 0], [1, 2]].map((winners) => {
      const event = { type: 'round-end', reason: 'finished', winners, totals: [], moveIndex: 0 };
      return mauMauWords.in(french).story([event], scene)[0].split('.')[0];
    });
    expect(told).toEqual(['Vous gagnez', 'bob gagne', 'bob et vous gagnez', 'bob et Owl gagnent']);
  });
});

describe('a look', () => {
  it.each([mauMau, mauMauMatch])('of $id completes a translated phrase', (rules) => {
    const scene = sceneOf(mauMauAt({ pile: ['7S'], penalty: 2 }, rules));
    expect(mauMauLook.draw(scene, mauMauWords.in(french)).signs).toContain('2 cartes à piocher');
  });

  it('completes a phrase that a user replaced, with other phrases as they are', () => {
    const phrases = { ...mauMauWords.phrases, wish: "L'{suit} {", hearts: 'hearts' };
    const scene = sceneOf(mauMauAt({ wish: 'hearts' }));
    const wish = { type: 'wish', seat: 0, suit: 'hearts', moveIndex: 0 };
    expect(mauMauLook.callouts([wish], scene, { ...mauMauWords, phrases })).toEqual([
      { text: "L'hearts {" },
    ]);
  });

  it('draws with words that a user wrote from nothing', () => {
    const words = { move: () => '', phrases: { ...idiotWords.phrases, keep: 'Garder {cards}' } };
    const seats = [
      { hand: ['2C', '3C', '4C'], faceUp: ['5C', '6C', '7C'], faceDown: ['8C', '9C', 'JC'] },
      { hand: ['2D', '3D', '4D'], faceUp: ['5D', '6D', '7D'], faceDown: ['8D', '9D', 'JD'] },
    ];
    const scene = sceneOf(
      createGame(idiot, { players: 2, position: { seats, arranging: [0, 1] } }),
    );
    expect(idiotLook.draw(scene, words).buttons[0].label).toBe('Garder 5♣ 6♣ 7♣');
  });
});

describe('a refusal', () => {
  const wrongSuit = mauMauAt({ wish: 'hearts' }).check(0, { type: 'play', card: 'KS' });

  it('with a value has its text and params', () => {
    const position = { pile: ['KS'], seats: [{ hand: ['3C'] }, { hand: ['4D'] }] };
    expect(
      createGame(idiot, { players: 2, position }).check(0, { type: 'play', cards: ['3C'] }),
    ).toMatchObject({
      message: '3♣ is too low to go on K♠.',
      text: '{card} is too low to go on {top}.',
      params: { card: '3♣', top: 'K♠' },
    });
    const game = createGame(cleaver, { options: { barricades: 1 } });
    game.play(0, { type: 'barricade', cell: 'a3' });
    expect(game.check(1, { type: 'barricade', cell: 'a3' })).toMatchObject({
      message: 'a3 is barricaded.',
      text: '{cell} is barricaded.',
      params: { cell: 'a3' },
    });
    expect(wrongSuit).toMatchObject({ text: 'The wish is {suit}.', params: { suit: 'hearts' } });
  });

  it('with no value has neither', () => {
    const verdicts = [
      createGame(idiot, { players: 2 }).check(0, { type: 'chance' }),
      createGame(cleaver).check(0, { type: 'barricade', cell: 'a3' }),
      mauMauAt({ pile: ['6S'] }).check(0, { type: 'pass' }),
    ];
    expect(verdicts.map(Object.keys)).toEqual(Array(3).fill(['ok', 'code', 'reason', 'message']));
  });

  it('is translated by its text, or else by its message', () => {
    const words = mauMauWords.in(french);
    expect(words.refusal(wrongSuit)).toBe('On demande du rouge : ♥ cœur.');
    expect(words.refusal({ message: 'There is nothing to draw.' })).toBe(
      'Il n’y a rien à piocher.',
    );
  });

  it('is the rules’ own message where English stands', () => {
    for (const words of [mauMauWords, mauMauWords.in(german)])
      expect(words.refusal(wrongSuit)).toBe('The wish is hearts.');
  });
});

describe.each([
  [idiotWithJokers, idiotWords],
  [cleaver, cleaverWords],
  [mauMauMatch, mauMauWords],
])('the form of $id', (rules, words) => {
  it('has a name for each preset and each option', () => {
    expect(Object.keys(words.presets)).toEqual(Object.keys(rules.options.presets));
    const labelled = Object.keys(words.options).filter((name) => words.options[name].label);
    expect(labelled.sort()).toEqual(Object.keys(rules.options.defaults).sort());
  });

  it('gives each number a range that the rules accept, or else named choices', () => {
    const accepts = (name, n) => {
      const value = name === 'points' ? { J: n } : n;
      return !rules.options.schema['~standard'].validate({
        ...rules.options.defaults,
        [name]: value,
      }).issues;
    };
    for (const [name, { min, max, choices }] of Object.entries(words.options)) {
      if (choices || ![1, 5].some((n) => accepts(name, n))) continue;
      const verdicts = [min - 1, min, max].map((n) => accepts(name, n));
      expect([typeof max, ...verdicts], name).toEqual(['number', false, true, true]);
    }
  });

  it("has a player's words, and few options that are not rare", () => {
    const options = Object.values(words.options);
    const texts = options.flatMap(({ label, meaning, choices }) => [
      label,
      meaning,
      ...Object.values(choices ?? {}),
    ]);
    expect([...texts, ...Object.values(words.presets)].join()).not.toMatch(
      /2008|prsi|from 0|lowest-card/,
    );
    expect(options.filter(({ rare }) => !rare).length).toBeLessThanOrEqual(8);
  });
});
