// Our translations, against the English that they translate.
import { readFileSync } from 'node:fs';
import { cleaver } from 'cardtable/cleaver';
import { hearts } from 'cardtable/games';
import { idiot, idiotWithJokers } from 'cardtable/idiot';
import { mauMau, mauMauMatch } from 'cardtable/mau-mau';
import { textsOf } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { LANGUAGES, entriesOf, isLiteral, partsOf, wordsOfMessage } from './support.js';

/** The short games of `textsOf` reach no moon and no target, and have the J♦ off. */
const RARE_IN_HEARTS = [
  'Add 26 to the others',
  'Score the moon',
  'Take 26 off yours',
  'gets the J♦',
  'shoots the moon',
  'the J♦',
  'the moon',
  '{who} {you, select, true {have} other {has}} reached {target}, and the lowest total wins.',
];

const OF_TABLE = textsOf();
const OF_GAMES = {
  idiot: [idiot, idiotWithJokers].flatMap((game) => textsOf(game)),
  'mau-mau': [mauMau, mauMauMatch].flatMap((game) => textsOf(game)),
  cleaver: textsOf(cleaver),
  hearts: [...textsOf(hearts), ...RARE_IN_HEARTS],
};

const paramsOf = (message) =>
  partsOf(message).flatMap((part) => (isLiteral(part) ? [] : (part.value ?? [])));

/** In Hearts, these are said of a seat. */
const FOLLOWS_A_NAME = /^(gets|passes|plays|shoots|takes) /;

/** The params that come along with another. */
const COMPANIONS = { who: ['you'], players: ['you'], winners: ['you'], names: ['you', 'count'] };

/** Those that are the same word in the language, or a name. */
const AS_IN_ENGLISH = {
  french: [
    'six',
    'Lynx',
    'D',
    'Total',
    'Scores',
    'Normal',
    'Options',
    'Menu',
    'Jokers',
    'Barricades',
    '{count, plural, one {# minute} other {# minutes}}',
    '{n, plural, one {# point} other {# points}}',
  ],
  german: [
    'Otter',
    'Wolf',
    'Normal',
    'Standard',
    'Bots',
    'Chat',
    'Team {n}',
    'Hand',
    'Hearts',
    'Balkan',
  ],
  serbian: ['D', 'bot', 'partner', 'Mau-mau!', 'mau-mau!'],
};
const NAMES = ['Idiot', 'Shithead', 'Cleaver', '{count} s'];

it('still has the rare texts of Hearts', () => {
  const source = ['hearts/rules', 'hearts/display', 'common/endings']
    .map((file) => readFileSync(`src/games/${file}.ts`, 'utf8'))
    .join('');
  expect(RARE_IN_HEARTS.filter((text) => !source.includes(`'${text}'`))).toEqual([]);
});

describe.each(LANGUAGES)('%s', (name, language) => {
  const { texts, games } = language;
  const entries = entriesOf(language);

  it('lacks no text', () => {
    const ofGames = Object.entries(OF_GAMES).flatMap(([id, english]) =>
      english.filter((text) => !texts[text] && !games[id][text]),
    );
    expect([...OF_TABLE.filter((text) => !texts[text]), ...ofGames]).toEqual([]);
  });

  it('has no text that is no longer shown', () => {
    const all = [OF_TABLE, ...Object.values(OF_GAMES)].flat();
    const ofGames = Object.entries(games).flatMap(([id, own]) =>
      Object.keys(own).filter((text) => !OF_GAMES[id].includes(text)),
    );
    expect([...Object.keys(texts).filter((text) => !all.includes(text)), ...ofGames]).toEqual([]);
  });

  it('has messages that parse, with no apostrophe that could be an escape', () => {
    for (const [, message] of entries) {
      expect(() => partsOf(message), message).not.toThrow();
      expect(message).not.toContain("'");
    }
  });

  it('uses the params of the English, and no others', () => {
    for (const [text, message] of entries) {
      const english = [
        ...paramsOf(text),
        ...(FOLLOWS_A_NAME.test(text) && text in games.hearts ? ['who'] : []),
      ];
      const given = english.flatMap((param) => [param, ...(COMPANIONS[param] ?? [])]);
      const used = paramsOf(message);
      const unknown = used.filter((param) => !given.includes(param));
      // One that the English only selects by is for its own grammar.
      const shown = partsOf(text).flatMap(({ value, options }) => (options ? [] : value));
      const lost = english.filter((param) => shown.includes(param) && !used.includes(param));
      expect({ unknown, lost }, message).toEqual({ unknown: [], lost: [] });
    }
  });

  it('has each form of a plural that whole numbers need', () => {
    const rules = new Intl.PluralRules(language.locale);
    const forms = [...new Set([1, 2, 5, 21].map((n) => rules.select(n)))];
    for (const [, message] of entries) {
      for (const { pluralType, options } of partsOf(message)) {
        // "=1" beside "other" tells one from several, where no figure is shown.
        if (pluralType !== 'cardinal' || Object.keys(options).join() === '=1,other') continue;
        expect(Object.keys(options), message).toEqual(expect.arrayContaining(forms));
      }
    }
  });

  it('leaves no text in English', () => {
    const same = entries.filter(
      ([text, message]) => text === message && wordsOfMessage(text).length > 0,
    );
    expect(same.map(([text]) => text).sort()).toEqual([...AS_IN_ENGLISH[name], ...NAMES].sort());
    const hasEnglish = (word) => /^(the|you|your|and|of|is|not|with|cards?|play|game)$/.test(word);
    expect(entries.filter(([, message]) => wordsOfMessage(message).some(hasEnglish))).toEqual([]);
  });
});
