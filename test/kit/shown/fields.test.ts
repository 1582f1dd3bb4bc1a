// The fields of `display` for the game and for its zones.
import { byRank } from 'cardtable';
import { kitWords, perSeat, severalPerSeat, shared } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { zonesOf } from '../sandbox.js';
import { ZONES, cardIn, codesIn, keysIn, only, shown, tableOf, toy, zoneIn } from './support.js';

const notesIn = ({ seats }) => seats.map(({ notes }) => notes);
const slots = (name) => [0, 1, 2, 3].map((slot) => `${name}-${slot}`);

describe('the t of a display', () => {
  function seenBy(reader) {
    let seen;
    shown({ signs: (t, me) => ((seen = { t, me }), []) }).draw(reader);
    return seen;
  }

  it('has true sizes, and only the cards that the reader sees', () => {
    const { t, me } = seenBy(1);
    const zones = [t.stock, t.pile, t.hand(0), t.hand(1)];
    expect(me).toBe(1);
    expect(zones.map(({ size }) => size)).toEqual([3, 1, 3, 2]);
    expect(zones.map(codesIn)).toEqual([[], ['5D'], [], ['QD', '8C']]);
    expect(zones.map(({ top }) => top?.code)).toEqual([undefined, '5D', undefined, '8C']);
    expect(t.hand(0).has('KH')).toBe(false);
    expect([t.vars.trump, t.options.size, t.turn, t.next()]).toEqual(['hearts', 3, 0, 1]);
  });

  it('has null for a spectator, who sees no hand', () => {
    const { t, me } = seenBy(null);
    expect([me, t.hand(0).cards, t.hand(1).cards]).toEqual([null, [], []]);
  });

  it('cannot be changed', () => {
    const { t } = seenBy(0);
    expect(() => t.pile.moveAll(t.stock)).toThrow('only setup and do may');
    expect(() => (t.vars.trump = 'clubs')).toThrow(TypeError);
  });
});

describe('the game', () => {
  it('layout gives rows and gaps, and a last row for the rest', () => {
    const { middle } = shown({ layout: [['pile', '', '', 'stock'], ['defence']] }).draw();
    expect(middle.map(keysIn)).toEqual([['pile', 'stock'], slots('defence'), slots('attack')]);
    expect(middle[0].map(({ gaps }) => gaps)).toEqual([undefined, 2]);
  });

  it('shows the variables where there are no signs or notes', () => {
    const layout = shown({}).draw();
    expect([layout.signs, notesIn(layout)]).toEqual([['Trump: ♥ hearts'], [[], ['dealer']]]);
  });

  it('signs drop false and null, and no variable is shown by itself', () => {
    const layout = shown({
      signs: (t) => [false, ['Trumps: {suit}', { suit: t.vars.trump }], null, 'Plain {x}'],
    }).draw();
    expect(layout.signs).toEqual(['Trumps: ♥ hearts', 'Plain {x}']);
    expect(notesIn(layout)).toEqual([[], []]);
  });

  it('notes are for each seat and reader, and hide the variables too', () => {
    const { draw } = shown({
      notes: (t, seat, me) => [seat === 0 && 'leads', seat === me && 'me'],
    });
    expect(notesIn(draw(1))).toEqual([['leads'], ['me']]);
    expect(notesIn(draw(null))).toEqual([['leads'], []]);
    expect(draw().signs ?? []).toEqual([]);
  });

  it('round names the round, in a game that has several', () => {
    const signsOf = (changes) =>
      shown(
        { round: (t) => ['Hole {n}', { n: t.round + 1 }], signs: () => ['Par 3'] },
        changes,
      ).draw().signs;
    expect([signsOf({ playOn: () => true }), signsOf()]).toEqual([['Hole 1', 'Par 3'], ['Par 3']]);
  });

  it('dealer marks one seat, once', () => {
    const marksOf = (display) =>
      shown(display)
        .draw()
        .seats.map(({ dealer, notes }) => [dealer, ...notes]);
    expect(marksOf({ dealer: () => 0, signs: () => [] })).toEqual([[true], [undefined]]);
    expect(marksOf({ dealer: (t) => t.vars.dealer })).toEqual([[undefined], [true]]);
    expect(marksOf({ dealer: () => null })).toEqual([[undefined], [undefined]]);
  });

  it('ending says why the game has ended, once it has', () => {
    const ending = (t, me) => ['{n} cards were left for seat {me}.', { n: t.stock.size, me }];
    const table = tableOf(toy({ ending }));
    expect(table.draw().ending).toBeUndefined();
    table.play({ type: 'stop' });
    expect(table.draw().ending).toBe('3 cards were left for seat 0.');
  });

  it.each([
    ['spades', { name: '♠ spades' }],
    [
      { name: 'Green', color: '#0a0' },
      { name: 'Green', color: '#0a0' },
    ],
    [null, undefined],
  ])('suit shows %j', (suit, expected) => {
    expect(shown({ suit: () => suit }).draw().suit).toEqual(expected);
  });

  it('total is on the plates and the sheet, in the unit', () => {
    const table = shown({
      total: (t, seat) => t.totals[seat] * 10 + seat,
      unit: '{n, plural, one {# chip} other {# chips}}',
      signs: () => [],
    });
    expect(notesIn(table.draw())).toEqual([['0 chips'], ['1 chip']]);
    table.play({ type: 'stop' });
    expect(table.sheet()).toMatchObject({ scores: [3, 1], totals: [30, 11] });
  });

  it('total is by default the total plus the round’s scores', () => {
    const moves = (move) => ({ peg: move.do((t, me) => t.score(me, 2, 'a pair')) });
    const table = tableOf(toy({ signs: () => [] }, { moves }), {
      position: { zones: {}, totals: [5, 1] },
    });
    expect(table.play({ type: 'peg' })(1)).toContain('Fox scores 2 points (a pair).');
    expect(notesIn(table.draw())).toEqual([['7 points'], ['1 point']]);
  });

  it('headline gets the scores, the reader, and the round that ended', () => {
    const headline = (t, scores, me) => [
      '{n} for you in round {round}, with {top} on top',
      { n: scores[me], round: t.round + 1, top: t.pile.top },
    ];
    const table = shown({ headline }, { playOn: () => true });
    table.play({ type: 'stop' });
    expect(table.sheet(1).headline).toBe('1 for you in round 1, with 5♦ on top');
  });

  it('card gives a face, and the name in the log', () => {
    const face = { name: 'the dragon', corner: 'D', centre: '🐉', color: 'red', image: 'd.png' };
    const table = tableOf(
      toy(
        { card: ({ code }) => (code === 'dragon' ? face : undefined) },
        { deck: () => [{ code: 'dragon' }, { code: 'n4', power: 4 }] },
      ),
      { position: { zones: { hand: [['dragon'], ['n4']] } } },
    );
    const { view } = table.snapshot();
    expect(table.look.face('dragon', view)).toEqual(face);
    expect(table.look.face('n4', view).corner).toBe('4');
    expect(table.play({ type: 'play', card: 'dragon' })(1)).toEqual(['Fox plays the dragon.']);
  });

  it('options and presets are given out by the words', () => {
    const size = { meaning: 'Cards each', label: 'Size', min: 1, max: 9, rare: true };
    const words = kitWords(toy({ options: { size }, presets: { big: 'Big hands' } }));
    expect([words.options, words.presets]).toEqual([{ size }, { big: 'Big hands' }]);
  });
});

describe('a zone', () => {
  const drawn = (zones, reader = 0) => shown({ zones }).draw(reader);

  it('label is fixed, with the slot after it, or a function of the zone', () => {
    const layout = drawn({
      stock: { label: 'Talon' },
      attack: { label: 'Front' },
      hand: { label: (t, zone) => ['Hand of {n}', { n: zone.size }] },
    });
    const labels = ['stock', 'attack-2', 'hand-1'].map((key) => zoneIn(layout, key).label);
    expect(labels).toEqual(['Talon', 'Front 3', 'Hand of 2']);
  });

  it('a fixed label is used in the log', () => {
    const lines = shown({ zones: { stock: { label: 'Talon' } } }).play({ type: 'draw' });
    expect(lines(1)).toEqual(['Fox draws a card from the talon.']);
  });

  it('badge is fixed or a function, which may give none', () => {
    const layout = drawn({
      pile: { badge: 'pot' },
      hand: { badge: (t, zone) => zone.size > 2 && ['{n}!', { n: zone.size }] },
    });
    const badges = ['pile', 'hand-0', 'hand-1'].map((key) => zoneIn(layout, key).badge);
    expect(badges).toEqual(['pot', '3!', undefined]);
  });

  it.each(['stack', 'row', 'column', 'hand', 'trick'])('shape can be %s', (shape) => {
    expect(zoneIn(drawn({ pile: { shape } }), 'pile').shape).toBe(shape);
  });

  it('a trick of any name has each card in front of its player', () => {
    const table = tableOf(toy({ zones: { pile: { shape: 'trick' } } }), {
      position: { zones: zonesOf({ hand: ZONES.hand }), turn: 1 },
    });
    table.play({ type: 'play', card: 'QD' });
    expect(cardIn(table.draw(), 'QD').by).toBe(1);
  });

  it('a stated hand takes the place of the guessed one', () => {
    const zones = { stock: shared('nobody'), kept: perSeat('owner'), hand: perSeat('owner') };
    const rules = toy({ zones: { hand: { shape: 'hand' } } }, { zones });
    const [own] = tableOf(rules, {}).draw().seats;
    expect(own.zones.map(({ shape }) => shape)).toEqual(['row', 'hand']);
  });

  it('sort gives an order, and leaves the backs as they are', () => {
    const layout = drawn({ hand: { sort: (t, cards) => cards.sort(byRank).reverse() } });
    expect(codesIn(zoneIn(layout, 'hand-0'))).toEqual(['KH', '9H', '7S']);
    expect(codesIn(zoneIn(layout, 'hand-1'))).toEqual(['??', '??']);
  });

  it('sort gives groups, of which the empty ones are dropped', () => {
    const sort = (t, cards) =>
      ['clubs', 'spades', 'hearts'].map((suit) => cards.filter((card) => card.suit === suit));
    const { cards } = zoneIn(drawn({ hand: { sort } }), 'hand-0');
    expect(cards.map(({ code, startsGroup }) => [code, startsGroup])).toEqual([
      ['7S', undefined],
      ['KH', true],
      ['9H', undefined],
    ]);
  });

  it('fan widens a stack by a step for each further card', () => {
    const widthOf = (fan) => zoneIn(drawn({ pile: { fan } }), 'pile').width;
    expect([widthOf(undefined), widthOf(1), widthOf(3)]).toEqual([undefined, 1, 1.7]);
  });

  it('fan may be a function, and gives a row its places', () => {
    const fan = (t, zone) => t.options.size + zone.size;
    expect(zoneIn(drawn({ pile: { fan } }), 'pile').width).toBeCloseTo(1 + 3 * 0.35);
    expect(zoneIn(drawn({ pile: { fan, shape: 'row' } }), 'pile').places).toBe(4);
  });

  it('columns break the slots into rows, in the middle and at a seat', () => {
    const { middle } = shown({ layout: [['attack']], zones: { attack: { columns: 3 } } }).draw();
    expect(middle.slice(0, 2).map(keysIn)).toEqual([slots('attack').slice(0, 3), ['attack-3']]);

    const zones = { stock: shared('nobody'), grid: severalPerSeat(4, 'nobody') };
    const changes = { zones, setup() {}, moves: only('stop') };
    const [own] = tableOf(toy({ zones: { grid: { columns: 2 } } }, changes), {}).draw().seats;
    expect(own.zones.map(({ startsRow = false }) => startsRow)).toEqual([
      false,
      false,
      true,
      false,
    ]);
  });

  it('over lays each slot across the same slot of another zone', () => {
    const { middle } = shown({
      layout: [['attack']],
      zones: { defence: { over: 'attack' } },
    }).draw();
    expect(keysIn(middle[0])).toEqual([0, 1, 2, 3].flatMap((n) => [`attack-${n}`, `defence-${n}`]));
    expect(keysIn(middle[0].filter(({ overlays }) => overlays))).toEqual(slots('defence'));
    expect(keysIn(middle[1])).toEqual(['stock', 'pile']);
  });

  it('hidden is true, "empty", false or a function', () => {
    const layout = drawn({
      pile: { hidden: true },
      attack: { hidden: 'empty' },
      stock: { hidden: false },
      defence: { hidden: (t, { place }) => place.slot > 0 },
    });
    expect(keysIn(layout.middle.flat())).toEqual(['stock', ...slots('attack'), 'defence-0']);
    expect(keysIn(layout.middle.flat().filter(({ optional }) => optional))).toEqual(
      slots('attack'),
    );
  });

  it.each([true, 'empty'])(
    'a slot that is hidden by %j shows while a card can go there',
    (hidden) => {
      const moves = (move) => ({
        lay: move
          .card('card', (t, me) => t.hand(me))
          .zone('to', (t) => [t.attack(1), t.attack(2)])
          .do(() => {}),
      });
      const { draw } = shown({ zones: { attack: { hidden } } }, { moves });
      const showing = (layout) =>
        slots('attack').filter((key) => {
          const zone = zoneIn(layout, key);
          return zone && (!zone.optional || zone.click);
        });
      expect(showing(draw())).toEqual([]);
      expect(showing(draw(0, cardIn(draw(), 'KH').click.pick))).toEqual(['attack-1', 'attack-2']);
    },
  );
});
