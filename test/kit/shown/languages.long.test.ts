import { kitWords } from 'cardtable/kit';
import { textsOf } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { catchReports, labelsIn, only, tableOf, toy, zoneIn } from './support.js';

const CHIPS = '{n, plural, one {# chip} other {# chips}}';
const rules = toy(
  {
    unit: CHIPS,
    total: () => 0,
    signs: (t) => [['Trumps: {suit}', { suit: t.vars.trump }]],
    notes: (t, seat) => [seat === 1 && 'defends'],
    suit: () => ({ name: 'Green' }),
    headline: () => 'All over',
    options: { size: { meaning: 'Cards each' } },
    presets: { big: 'Big hands' },
    zones: { stock: { label: 'Talon', badge: () => 'full {' } },
    moves: {
      play: { prompt: 'Attack.', told: 'attacks with {card}' },
      call: { values: { side: (side) => (side === 'high' ? 'over' : 'under') } },
      stop: { label: 'Enough' },
    },
  },
  { moves: only('play', 'call', 'stop') },
);

const own = {
  [CHIPS]: '{n, plural, one {# jeton} other {# jetons}}',
  'Trumps: {suit}': 'Atout : {suit}',
  defends: 'défend',
  Green: 'Vert',
  'All over': 'Fini',
  'Cards each': 'Cartes par joueur',
  'Big hands': 'Grandes mains',
  Talon: 'Pioche',
  'full {': 'pleine',
  'Attack.': 'Attaquez.',
  'attacks with {card}': '{you, select, true {Vous attaquez} other {{who} attaque}} avec {card}.',
  Call: 'Annoncer',
  over: 'dessus',
  under: 'dessous',
  Enough: 'Assez',
};
const french = { locale: 'fr', texts: { hearts: 'cœur', Enough: 'Suffit' }, games: { toy: own } };

describe('in another language', () => {
  it('each text of a display is translated, by the game’s own texts first', () => {
    const table = tableOf(rules, undefined, french);
    const layout = table.draw();
    expect(layout).toMatchObject({
      signs: ['Atout : ♥ cœur'],
      suit: { name: 'Vert' },
      prompt: 'Attaquez.',
      // In French, 0 is singular.
      seats: [{ notes: ['0 jeton'] }, { notes: ['0 jeton', 'défend'] }],
    });
    expect(zoneIn(layout, 'stock')).toMatchObject({ label: 'Pioche', badge: 'pleine' });
    expect(zoneIn(layout, 'pile').label).toBe('Pile');
    expect(labelsIn(layout)).toEqual(['Annoncer dessus', 'Annoncer dessous', 'Assez']);
    expect(table.words).toMatchObject({
      options: { size: { meaning: 'Cartes par joueur' } },
      presets: { big: 'Grandes mains' },
    });
    const lines = table.play({ type: 'play', card: 'KH' });
    expect([0, 1].flatMap(lines)).toEqual(['Vous attaquez avec K♥.', 'Fox attaque avec K♥.']);
    table.play({ type: 'stop' });
    expect(table.sheet().headline).toBe('Fini');
  });

  it('a move with no told is its label and its choices', () => {
    const { play } = tableOf(rules, undefined, french);
    expect(play({ type: 'call', side: 'low' })(1)).toEqual(['Fox: Annoncer dessous.']);
    expect(play({ type: 'stop' })(1)).toEqual(['Fox: Assez.']);
  });

  it('a translation that does not parse gives English, and is reported once', () => {
    const reports = catchReports();
    const broken = { locale: 'fr', texts: { 'attacks with {card}': 'attaque avec {card' } };
    const lines = tableOf(rules, undefined, broken).play({ type: 'play', card: 'KH' });
    expect([0, 1].flatMap(lines)).toEqual(['You attack with K♥.', 'Fox attacks with K♥.']);
    expect(reports()).toEqual([expect.stringContaining('attaque avec {card')]);
  });

  it('the parts that a spread has replaced are kept', () => {
    const words = { ...kitWords(rules), title: 'Mine' }.in(french);
    expect([words.title, words.score(2)]).toEqual(['Mine', '2 jetons']);
  });
});

describe('textsOf', () => {
  it('has each text of a display once, sorted, and reports nothing', () => {
    const reports = catchReports();
    const texts = textsOf(rules);
    expect(texts).toEqual(expect.arrayContaining([...Object.keys(own), 'hearts', 'queen', 'Toy']));
    expect(texts).toEqual([...new Set(texts)].sort());
    expect(reports()).toEqual([]);
  });

  it('has the name of a card that no game ever shows', () => {
    const card = ({ code }) => ({ name: `the ${code}`, corner: code });
    const deck = () => [{ code: 'dragon' }, { code: 'knight' }];
    const texts = textsOf(toy({ card }, { deck, setup() {}, moves: only('stop') }));
    expect(texts).toEqual(expect.arrayContaining(['the dragon', 'the knight']));
  });
});
