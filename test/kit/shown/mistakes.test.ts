import { describe, expect, it } from 'vitest';
import { refusal } from '../../support/helpers.js';
import { cardIn, catchReports, shown, toy } from './support.js';

describe('defineGame refuses', () => {
  it.each([
    [{ zones: { atack: {} } }, 'display.zones has "atack", which is not a zone', 'attack'],
    [{ moves: { rase: {} } }, 'display.moves has "rase", which is not a move', 'raise'],
    [{ sings: () => [] }, 'display has "sings", which is not a known field', 'signs'],
    [{ zones: { pile: { lable: 'a' } } }, 'display.zones.pile has "lable"', 'label'],
    [{ moves: { play: { promt: 'a' } } }, 'display.moves.play has "promt"', 'prompt'],
    [{ layout: [['stok']] }, 'display.layout has "stok"', 'stock'],
    [{ zones: { defence: { over: 'atack' } } }, 'display.zones.defence.over has', 'attack'],
    [{ zones: { pile: { shape: 'stak' } } }, 'which is not a shape', 'stack'],
    [{ moves: { call: { values: { sid: String } } } }, 'call.values has "sid"', 'side'],
    [{ moves: { play: { told: 'plays {crad}' } } }, 'play.told has "crad"', 'card'],
    [{ options: { sise: { meaning: 'a' } } }, 'which is not an option', 'size'],
    [{ options: { size: { meening: 'a' } } }, 'display.options.size has', 'meaning'],
    [{ presets: { bigg: 'a' } }, 'which is not a preset', 'big'],
  ])('the wrong name in %j', (display, problem, right) => {
    const { code, message } = refusal(() => toy(display));
    expect(code).toBe('invalid-rules');
    expect(message).toMatch(/^toy, definition: /);
    expect(message).toContain(problem);
    expect(message).toContain(`(did you mean "${right}"?)`);
  });

  it.each([
    [null, 'display must be an object'],
    [{ signs: ['a'] }, 'display.signs must be a function'],
    [{ layout: ['stock'] }, 'each row of display.layout must be a list'],
    [{ layout: [['hand']] }, 'lies at the seats'],
    [{ layout: [['pile'], ['pile']] }, '"pile" twice'],
    [{ unit: '{count} chips' }, 'display.unit has "count"'],
    [{ zones: { constructor: {} } }, 'not a zone'],
    [{ zones: { pile: { fan: 0 } } }, 'fan must be a whole number, 1 or more'],
    [{ zones: { pile: { hidden: 'yes' } } }, 'must be true, false or "empty"'],
    [{ zones: { pile: { over: 'attack' } } }, 'does not have the same seats and slots'],
    [{ zones: { pile: { over: 'pile' } } }, 'lies over a zone itself'],
    [{ moves: { stop: { told: true } } }, 'must be text or [message, params]'],
    [{ moves: { stop: { told: 'stops {' } } }, 'braces that do not match'],
    [{ moves: { stop: { label: ['{n}', { n: null }] } } }, 'cannot be shown, as it is null'],
    [{ options: { size: {} } }, 'display.options.size.meaning must be text'],
  ])('%j', (display, problem) => {
    expect(refusal(() => toy(display)).message).toContain(problem);
  });

  it.each(['outOfTurn', 'lastResort'])('auto for a move that is %s', (kind) => {
    const moves = (move) => ({ shout: move[kind]().do(() => {}) });
    expect(() => toy({ moves: { shout: { auto: true } } }, { moves })).toThrow(
      'display.moves.shout.auto cannot be set',
    );
  });
});

describe('a function of a display', () => {
  const displayWith = (field, value) =>
    field.split('.').reduceRight((inner, key) => ({ [key]: inner }), value);

  /** All that both readers are shown through a short game, but for functions. */
  function everythingOf(display) {
    const table = shown(display, { vars: {} });
    const { pick } = cardIn(table.draw(), 'KH').click;
    const seen = [table.draw(0), table.draw(1), table.draw(0, pick)];
    seen.push(table.play({ type: 'call', side: 'low' })(1));
    seen.push(table.play({ type: 'play', card: 'KH' })(1));
    table.play({ type: 'stop' });
    return JSON.parse(JSON.stringify([...seen, table.sheet(0), table.sheet(1)]));
  }

  const none = () => undefined;
  const usual = undefined;
  // With each field is what would have the same effect as its failing.
  const FIELDS = [
    ['signs', () => []],
    ['notes', () => []],
    ['dealer', none],
    ['suit', none],
    ['total', (t, seat) => t.totals[seat]],
    ['headline', usual],
    ['card', usual],
    ['zones.pile.label', usual],
    ['zones.pile.badge', usual],
    ['zones.pile.fan', usual],
    ['zones.hand.sort', usual],
    ['zones.pile.hidden', usual],
    ['moves.stop.label', usual],
    ['moves.play.prompt', usual],
    ['moves.call.values.side', usual],
    ['moves.stop.tap', usual],
    ['moves.play.drop', usual],
    ['moves.play.auto', usual],
  ];

  it.each(FIELDS)('%s that throws costs only itself, and is reported once', (field, instead) => {
    const reports = catchReports();
    const throwing = () => {
      throw new Error('oops');
    };
    expect(everythingOf(displayWith(field, throwing))).toEqual(
      everythingOf(displayWith(field, instead)),
    );
    expect(reports()).toEqual([`toy, display.${field}: it threw Error: oops`]);
  });

  it.each([
    ['signs', 'Trumps', 'must be a list'],
    ['dealer', 7, 'there is no seat 7'],
    ['suit', 'heart', 'a suit or { name, color }'],
    ['total', NaN, 'must give a number'],
    ['card', { name: 'Ace' }, 'its corner must be text'],
    ['card', { name: ['{n}'], corner: 'A' }, 'its name must be text or [message, params]'],
    ['zones.pile.fan', 0, 'must be a whole number, 1 or more'],
    ['zones.pile.badge', 7, 'takes text or [message, params]'],
    ['zones.hand.sort', [], 'each of the cards that it got, once'],
    ['moves.stop.tap', 'pile', 'expected a zone of this table'],
  ])('%s that gives %j is reported once', (field, value, problem) => {
    const reports = catchReports();
    everythingOf(displayWith(field, () => value));
    expect(reports()).toEqual([expect.stringContaining(problem)]);
  });

  it('keeps the good texts of a list', () => {
    const reports = catchReports();
    const { draw } = shown({ signs: (t) => ['One', ['{top}', { top: t.stock.top }], 'Three'] });
    expect(draw().signs).toEqual(['One', 'Three']);
    expect(reports()).toEqual([expect.stringContaining('the param "top"')]);
  });
});
