import { Card, createGame } from 'cardtable';
import { defineGame } from 'cardtable/kit';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { refusal } from '../support/helpers.js';
import { ZONES, sandbox, zonesOf } from './sandbox.js';

const position = { zones: zonesOf({ stock: '2C', open: 'AH KH', hand: ['2S 3H', '4S', '5S'] }) };

function lastEvent(action, definition = {}, start = position) {
  const game = sandbox(start, definition).run(action);
  const { index, moveIndex, ...event } = game.events(null).at(-1);
  return event;
}

describe('a param', () => {
  it.each([
    ['a string', () => '{x}', '{x}'],
    ['a suit', () => 'hearts', 'hearts'],
    ['a number', () => 2.5, 2.5],
    ['zero', () => -0, 0],
    ['a boolean', () => false, false],
    ['a card', (t) => t.open.top, { card: 'KH' }],
    ['a list of cards', (t) => t.open.cards, { cards: ['AH', 'KH'] }],
    ['no cards', () => [], { cards: [] }],
    ['a zone in sight', (t) => t.open, { place: { zone: 'open' } }],
    ['a hand', (t) => t.hand(1), { place: { zone: 'hand', seat: 1 } }],
    ['a seat', () => ({ seat: 0 }), { seat: 0 }],
    ['a plain phrase', () => ({ text: 'a {run' }), { text: 'a {run' }],
    [
      'a phrase with params',
      (t) => ({ text: '{c} from {z}', params: { c: t.open.top, z: t.stock } }),
      { text: '{c} from {z}', params: { c: { card: 'KH' }, z: { place: { zone: 'stock' } } } },
    ],
  ])('may be %s', (_, param, x) => {
    const message = { text: 'has {x}', params: { x } };
    expect(lastEvent((t) => t.say(['has {x}', { x: param(t) }], 0))).toEqual({
      type: 'say',
      seat: 0,
      ...message,
    });
    expect(lastEvent((t) => t.score(1, 2, ['has {x}', { x: param(t) }]))).toEqual({
      type: 'score',
      seats: [1],
      points: 2,
      ...message,
    });
  });

  it("may be a card of the game's own, whatever its fields are called", () => {
    const card = { code: 'spy', text: 'Look at a hand', seat: 1, place: { zone: 'open' } };
    const say = (t) => t.say(['{x}', { x: t.open.top }]);
    expect(lastEvent(say, { deck: () => [card] }, { zones: { open: ['spy'] } }).params).toEqual({
      x: { card: 'spy' },
    });
  });
});

it('a plain string is never parsed', () => {
  expect(lastEvent((t) => t.say('} {x'))).toEqual({ type: 'say', text: '} {x' });
});

it.each([
  '{who} has {n, plural, one {# card} other {{n} cards}}',
  '{you, select, true {You win} other {{who} wins}}',
  "{who}'s crib has '{'{n}'}'",
])('a message about a seat may be %s', (text) => {
  expect(lastEvent((t) => t.say([text, { n: 1 }], 2)).text).toBe(text);
});

it.each([
  ['say has "crads", which is not one of its params (did you mean "cards"?)', '{crads}', []],
  ['say has "who"', '{who} won', 1],
  ['"card", which is not one of its params', '{cards, plural, other {{card}}}', 1],
  ['say has braces that do not match', '{cards', 1],
  ['the param "cards" of say must be text, a number', '{cards}', null],
  ['the param "cards" of say must be text, a number', '{cards}', NaN],
  [
    'the param "cards" of say has "saet", which is not a known field (did you mean "seat"?)',
    '{cards}',
    { saet: 1 },
  ],
  ['(did you mean "params"?)', '{cards}', { text: '{n}', parms: { n: 1 } }],
  ['the param "cards" of say has "zone"', '{cards}', { zone: 'hand', seat: 1 }],
  ['the param "cards" of say has "m"', '{cards}', { text: '{m}', params: { n: 1 } }],
  ['the param "cards" of say: there is no seat 3', '{cards}', { seat: 3 }],
  ['the param "cards" of say: 1 is not a card', '{cards}', [1, 2]],
])('a mistake in a message is named: %s', (cause, text, cards) => {
  expect(refusal(() => sandbox(position).run((t) => t.say([text, { cards }])))).toMatchObject({
    code: 'invalid-rules',
    message: expect.stringContaining(cause),
  });
});

describe('a rule with params', () => {
  const isSpade = (t, me, { card }) => card.suit === 'spades';
  const play = (move) => move.card('card', (t, me) => t.hand(me));
  const ruled = (chain) =>
    defineGame({
      id: 'ruled',
      players: 3,
      zones: ZONES,
      setup: (t) => t.stock.deal(3, t.hand),
      moves: (move) => ({ play: chain(move), pass: move.do((t) => t.end()) }),
    });
  const withMessage = (message) =>
    ruled((move) =>
      play(move)
        .rule(message, isSpade)
        .do((t) => t.end()),
    );
  const verdictOf = (rules) =>
    createGame(rules, { position }).check(0, { type: 'play', card: '3H' });
  const text = 'Not {suit}: {name} holds {n}, and {n} is enough.';
  const message = [
    text,
    (t, me, { card }) => ({ suit: card.suit, name: '{n}$&', n: t.hand(me).size }),
  ];

  it.each([
    ['rule', () => withMessage(message)],
    [
      'withRule',
      () =>
        ruled((move) =>
          play(move)
            .do(() => {})
            .withRule(message, isSpade),
        ),
    ],
  ])('is filled in by %s, and its params are not parsed', (_, rules) => {
    expect(verdictOf(rules())).toEqual({
      ok: false,
      code: 'illegal-move',
      reason: 'broken-rule',
      message: 'Not hearts: {n}$& holds 2, and 2 is enough.',
      text,
      params: { suit: 'hearts', name: '{n}$&', n: 2 },
    });
  });

  it.each([
    ['a card', (t) => t.stock.top.code],
    ['a suit', (t) => t.hand(t.next()).top.suit],
  ])('fails checkRules if it tells %s that the mover cannot see', (_, secret) => {
    const rules = withMessage(['Mind {x}.', (t) => ({ x: secret(t) })]);
    expect(() => checkRules(rules)).toThrow('fails the check "samples"');
  });

  it('passes checkRules if it tells what the mover holds', () => {
    expect(checkRules(withMessage(message), { games: 2 }).coverage.rules[text]).toBeGreaterThan(0);
  });

  it('leaves a plain message as it is', () => {
    const verdict = verdictOf(withMessage('No {suit}.'));
    expect([verdict.message, verdict.params]).toEqual(['No {suit}.', undefined]);
  });

  it.each([
    [
      '"siut", which is not one of its params (did you mean "suit"?)',
      ['{siut}', () => ({ suit: 1 })],
    ],
    [
      'the param "c" of the rule "{c}" must be text or a number',
      ['{c}', () => ({ c: Card.of('AS') })],
    ],
    ['needs an object of params', ['{n}', () => 1]],
    ['needs a function that gives its params', ['{n}', { n: 1 }]],
    ['only plain places', ['{n, plural, other {#}}', () => ({ n: 1 })]],
  ])('is a mistake that checkRules finds too: %s', (cause, wrong) => {
    const attempt = () =>
      createGame(withMessage(wrong), { position }).play(0, { type: 'play', card: '3H' });
    expect(refusal(attempt).message).toContain(cause);
    expect(() => checkRules(withMessage(wrong), { games: 3 })).toThrow(cause);
  });
});

describe('checkRules', () => {
  const telling = (tell, setup = () => {}) =>
    defineGame({
      id: 'telling',
      players: 2,
      zones: ZONES,
      playOn: ({ rounds }) => rounds < 2,
      setup: (t) => (t.stock.deal(2, t.hand), setup(t)),
      moves: (move) => ({ tell: move.do((t) => (tell(t), t.end())) }),
    });
  const say = (t, x) => t.say(['{x}', { x }]);

  it.each([
    ['a card of the stock', (t) => say(t, t.stock.top)],
    ["the mover's hand", (t) => say(t, t.hand(0).cards)],
    ['a code', (t) => say(t, t.stock.top.code)],
    ['a card in a phrase', (t) => say(t, { text: '{c}', params: { c: t.stock.top } })],
    ['a card in a score', (t) => t.score(0, 1, ['{c}', { c: t.hand(0).top }])],
    [
      'a card that only the players saw',
      (t) => (t.stock.show(t.stock.top, [0, 1]), say(t, t.stock.top)),
    ],
  ])('fails a param that names %s', (_, tell) => {
    for (const rules of [telling(tell), telling(() => {}, tell)])
      expect(() => checkRules(rules, { games: 1 })).toThrow('fails the check "secrets"');
  });

  it.each([
    ['a hidden zone', (t) => say(t, t.hand(0))],
    ['a hand that is shown', (t) => (t.hand(0).show(t.hand(0)), say(t, t.hand(0).cards))],
    ['cards that were shown on their way', (t) => say(t, t.stock.draw(2, t.pile, 'shown'))],
  ])('passes a param that names %s, as the round ends', (_, tell) => {
    expect(checkRules(telling(tell), { games: 2 }).moves).toBe(4);
  });

  it('passes cards that all saw go face down in an earlier move', () => {
    const rules = telling(
      (t) => say(t, t.pile.cards),
      (t) => (t.stock.draw(2, t.open), t.open.moveAll(t.pile)),
    );
    expect(checkRules(rules, { games: 2 }).moves).toBe(4);
  });
});
