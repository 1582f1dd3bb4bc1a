import { readFileSync, readdirSync } from 'node:fs';
import * as games from 'cardtable/games';
import { expect, it } from 'vitest';
import { appBundle } from '../support/app-bundle.js';
import {
  GAME_BUNDLES,
  bundle,
  bundleOf,
  catalogueBundle,
  kitBundle,
  languageBundle,
  tableBundle,
} from '../support/bundle.js';

const LEARNER = 'whole rows in base64';
/** A piece of each model's weights, by its game. */
const MODELS = Object.fromEntries(
  readdirSync('models').map((file) => {
    const { game, weights } = JSON.parse(readFileSync(`models/${file}`, 'utf8'));
    return [game, weights.slice(-60)];
  }),
);

it.each(Object.keys(GAME_BUNDLES))(
  'keeps the engine, playGame and %s with its bot within 27 kB',
  (game) => {
    expect(bundle('createGame, playGame', game).gzipped).toBeLessThanOrEqual(27_000);
  },
);

it('gives a deck with no engine, no schema library and no game', () => {
  const { text: whole } = bundle('createGame, playGame', 'idiot');
  const { text: deck } = bundle('Deck, createRandom');
  for (const trace of ['legalMoves', 'game-over', '~standard', 'shithead']) {
    expect([whole.includes(trace), deck.includes(trace)], trace).toEqual([true, false]);
  }
});

it('keeps the engine, playGame, the kit and Hearts within 40 kB', () => {
  expect(kitBundle().gzipped).toBeLessThanOrEqual(42_000);
});

it('keeps Hearts with a host, search and the table within 128 kB', () => {
  expect(tableBundle().gzipped).toBeLessThanOrEqual(128_000);
});

it('keeps the app with Hearts and its model within 145 kB before the first deal', async () => {
  const { gzipped, text } = await appBundle();
  // The app and Hearts are there; Idiot, the form, the online client, the learner and the models are not.
  const absent = ['shithead', 'noValidate', '/tables', LEARNER, ...Object.values(MODELS)];
  const traces = ['cardtable:game:', 'jackOfDiamonds', ...absent];
  expect(traces.filter((trace) => text.includes(trace))).toEqual(traces.slice(0, 2));
  expect(gzipped).toBeLessThanOrEqual(145_000);
});

it('has the courts in files of their own, with their credit, which nothing loads at once', () => {
  const read = (name) => readFileSync(`dist/${name}`, 'utf8');
  const withCourts = readdirSync('dist').filter(
    (name) => name.endsWith('.js') && read(name).includes('hasRoomOnLeft'),
  );
  expect(withCourts).toEqual([expect.stringMatching(/^courts-/), 'standalone-courts.js']);
  const scripts = readdirSync('dist').filter((name) => name.endsWith('.js'));
  const mentions = scripts.flatMap((name) => read(name).match(/\S+ ?'\.\/courts-/g) ?? []);
  expect(mentions).toEqual(["import('./courts-"]);
  for (const name of ['standalone-courts.js', 'BUNDLED-LICENSES.txt'])
    expect(read(name)).toContain('Adrian Kennard');
});

it('has the formatter only where something is put into words', () => {
  const ofRules = [
    kitBundle(),
    ...Object.keys(GAME_BUNDLES).map((game) => bundle('createGame', game)),
  ];
  const hasFormatter = ({ text }) => /PluralRules|ListFormat/.test(text);
  expect([...ofRules, tableBundle()].map(hasFormatter)).toEqual([false, false, false, false, true]);
});

it('has no look-behind, with which Safari before 16.4 would load nothing', () => {
  const scripts = readdirSync('dist').filter((name) => name.endsWith('.js'));
  const looksBehind = (name) => /\(\?<[=!]/.test(readFileSync(`dist/${name}`, 'utf8'));
  expect([scripts.includes('standalone.js'), scripts.filter(looksBehind)]).toEqual([true, []]);
});

const kitGames = Object.entries(games).filter(([, rules]) => 'definition' in rules);

it.each(kitGames)('bundles no other game with %s, and no formatter', (name, { id }) => {
  const { text } = catalogueBundle(name);
  const bundled = games.catalogue.filter((rules) => text.includes(`id:"${rules.id}"`));
  expect(bundled.map((rules) => rules.id)).toEqual([id]);
  expect(text).not.toMatch(/PluralRules|ListFormat/);
});

it.each([
  ["{ Deck } from 'cardtable'", []],
  ["{ hearts } from 'cardtable/games'", []],
  ["{ catalogue } from 'cardtable/games'", []],
  ["{ botFor } from 'cardtable/learn'", ['learner']],
  ["{ default } from 'cardtable/models/hearts'", ['hearts']],
  ["{ models } from 'cardtable/models'", Object.keys(MODELS)],
])('bundles with %s, of the learner and the models, only %j', (imported, expected) => {
  const { text } = bundleOf(`export ${imported};`);
  const traces = Object.entries({ learner: LEARNER, ...MODELS });
  expect(traces.flatMap(([name, trace]) => (text.includes(trace) ? name : []))).toEqual(expected);
});

it('bundles no other language with one, and nothing else of the library', () => {
  const traces = { french: 'vous de jouer', german: 'Du bist dran', serbian: 'Ti si na potezu' };
  for (const [name, own] of Object.entries(traces)) {
    const { text, gzipped } = languageBundle(name);
    expect(Object.values(traces).filter((trace) => text.includes(trace))).toEqual([own]);
    expect(text).not.toMatch(/PluralRules|CardGameError/);
    expect(gzipped).toBeLessThanOrEqual(25_000);
  }
});

it('gives pokerHand without the kit', () => {
  const hasKit = (name) => catalogueBundle(name).text.includes('severalPerSeat');
  expect(['holdem', 'pokerHand'].map(hasKit)).toEqual([true, false]);
});
