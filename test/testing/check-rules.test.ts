import { Card, Deck, createGame, sampleCards } from 'cardtable';
import { checkRules } from 'cardtable/testing';
import { expect, it } from 'vitest';
import { refusal } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

const sound = {
  ...highCard,
  allCards: ({ deck, cards }) => [...deck, ...cards],
  hiddenCards: ({ deck, cards }, reader) => [
    ...deck,
    ...cards.filter((_, seat) => seat !== reader),
  ],
};

function sample({ card, turn }, { seat, random }) {
  const fill = sampleCards(Card.all, [card], random);
  const cards = fill([0, 1, 2].map((other) => (other === seat ? card : '??')));
  return { deck: new Deck(fill(Array(49).fill('??'))), cards, turn };
}

const afterMove = (action) => ({
  apply(state, seat, move, context) {
    highCard.apply(state, seat, move, context);
    action(state, context);
  },
});
const inView = (extra) => ({
  view: (state, seat) => ({ ...highCard.view(state, seat), extra: extra(state, seat) }),
});
const inResult = (change) => ({
  result: (state) => highCard.result(state) && { ...highCard.result(state), ...change },
});

function breachOf(hooks) {
  try {
    checkRules({ ...sound, ...hooks }, { players: 3, maxMoves: 300 });
  } catch (error) {
    return error;
  }
  return expect.unreachable('The breach was missed.');
}

it('passes a module with only the required hooks, and says what it skipped', () => {
  expect(checkRules(highCard, { players: 3 })).toEqual({
    games: 20,
    moves: 60,
    coverage: { moves: { keep: expect.any(Number), swap: expect.any(Number) }, rules: {} },
    skipped: ['cards', 'secrets', 'positions', 'samples', 'quick-moves'],
  });
  expect(checkRules({ ...sound, sample }, { players: 3 }).skipped).toEqual([
    'positions',
    'quick-moves',
  ]);
});

let outsideMemory = 0;

it.each([
  ['cards', 'a card lost', afterMove(({ deck }) => deck.draw())],
  ['cards', 'a card doubled', afterMove(({ deck }) => deck.addCard(deck.topCard()))],
  ['moves', 'a listed move refused', { check: () => ({ reason: 'no', message: 'No.' }) }],
  ['moves', 'a move listed twice', { legalMoves: () => [{ type: 'keep' }, { type: 'keep' }] }],
  [
    'moves',
    'a seat to move with no move',
    { legalMoves: (_, seat) => (seat === 0 ? [{ type: 'keep' }] : []) },
  ],
  [
    'moves',
    'an unlisted move accepted',
    {
      legalMoves: (state, seat) => highCard.legalMoves(state, seat).slice(seat % 2),
      check: () => null,
    },
  ],
  ['moves', 'an unknown type accepted', { check: () => null }],
  [
    'moves',
    "a type accepted with another type's fields",
    {
      legalMoves: (state, seat) =>
        seat === state.turn ? [{ type: 'keep' }, { type: 'bet', amount: 1 }] : [],
      check: (_state, _seat, { type }) =>
        ['keep', 'bet'].includes(type) ? null : { reason: 'no', message: 'No.' },
    },
  ],
  ['result', 'a flat ranking', inResult({ ranking: [0, 1, 2] })],
  [
    'json',
    'no event for some readers',
    afterMove((_, { emit }) => emit((reader) => (reader === 0 ? { type: 'tick' } : null))),
  ],
  [
    'json',
    'an event with an index of its own',
    afterMove((_, { emit }) => emit({ type: 'tick', index: 1 })),
  ],
  [
    'secrets',
    'a card that is hidden by its code',
    { ...inView(({ deck }) => deck.topCard().code), hiddenCards: ({ deck }) => deck.codes },
  ],
  [
    'samples',
    'a sample that doubles a card',
    {
      sample: (...args) => {
        const state = sample(...args);
        state.deck.addCard(state.cards[0]);
        return state;
      },
    },
  ],
  [
    'samples',
    'a refusal that tells a secret',
    {
      sample,
      legalMoves: (state, seat) => highCard.legalMoves(state, seat).slice(seat % 2),
      check: ({ deck }, seat, { type }) =>
        (seat % 2 && type === 'keep') || !['keep', 'swap'].includes(type)
          ? { reason: 'no', message: `Next is ${deck.topCard()}.` }
          : null,
    },
  ],
  ['moves', 'a turn that is no seat', { turn: () => 7 }],
  ['moves', 'a new state returned', { apply: (state) => ({ ...state, turn: state.turn + 1 }) }],
  ['ending', 'a game that does not end', afterMove((state) => (state.turn %= 3))],
  ['result', 'a seat not ranked', inResult({ ranking: [[0], [1]] })],
  ['result', 'a seat not scored', inResult({ scores: [1] })],
  [
    'replay',
    'outside memory in the state',
    afterMove((state) => state.cards.push(...state.cards.splice(0, outsideMemory++ % 3))),
  ],
  [
    'replay',
    'outside memory in an event',
    afterMove((_, { emit }) => emit({ type: 'tick', at: outsideMemory++ })),
  ],
  ['json', 'a Set in a view', inView(() => new Set())],
  ['json', 'a Card in a view', inView((state, seat) => state.cards[seat] ?? null)],
  ['json', 'a hole in a move', { legalMoves: () => [{ type: 'keep', list: [undefined] }] }],
  ['json', 'NaN in an event', afterMove((_, { emit }) => emit({ type: 'tick', at: NaN }))],
  ['json', 'Infinity in a result', inResult({ scores: [0, 0, Infinity] })],
  ['secrets', 'the stock in a view', inView(({ deck }) => deck.topCard().code)],
  ['secrets', 'a card as a key', inView(({ deck }) => ({ [deck.topCard().code]: 1 }))],
  ['secrets', 'a card in a sentence', inView(({ deck }) => `Next is ${deck.topCard().code}.`)],
  ['secrets', 'a hand shown to spectators', inView(({ cards }, seat) => cards[seat ?? 0].code)],
  [
    'secrets',
    'a hand in an event',
    afterMove(({ cards }, { emit }) => emit({ type: 'oops', card: cards[0].code })),
  ],
  [
    'secrets',
    'a hand in the deal',
    {
      setup: (context) => {
        const state = highCard.setup(context);
        context.emit({ type: 'oops', card: state.cards[0].code });
        return state;
      },
    },
  ],
  [
    'positions',
    'a position that loses the turn',
    { toPosition: ({ turn }) => ({ turn }), fromPosition: (_, context) => highCard.setup(context) },
  ],
  [
    'samples',
    'a sample that ignores the view',
    { sample: (_, { random }) => highCard.setup({ players: 3, random }) },
  ],
  ['quick-moves', 'an illegal quick move', { quickMove: () => ({ type: 'fold' }) }],
])('fails the check "%s" for %s', (check, _, hooks) => {
  expect(breachOf(hooks)).toMatchObject({ check, message: expect.stringContaining(`"${check}"`) });
});

it('refuses an unknown type even where unlisted moves are allowed', () => {
  const rules = {
    ...highCard,
    legalMoves: () => [{ type: 'play', card: '2C' }],
    check: () => null,
  };
  expect(() => checkRules(rules, { players: 2, allowUnlistedMoves: true })).toThrow(
    '{"type":"banana","card":"2C"}',
  );
});

it('gives a seed and moves that lead to the breach', () => {
  const hooks = afterMove((state) => state.turn === 2 && state.deck.draw());
  const { seed, moves, message } = breachOf(hooks);
  expect([moves.length, message.includes(seed), message.includes(JSON.stringify(moves))]).toEqual([
    2,
    true,
    true,
  ]);
  const game = createGame(
    { ...sound, ...hooks, view: ({ deck }) => deck.size },
    { players: 3, seed },
  );
  for (const { seat, move } of moves) game.play(seat, move);
  expect(game.view(0)).toBe(52 - 3 - 1);
});

it('passes on what a hook threw, and refuses bad settings', () => {
  expect(breachOf(afterMove((state) => state.missing.field))).toMatchObject({
    seed: 'check/0',
    message: expect.stringContaining('threw in apply'),
    cause: expect.any(TypeError),
  });
  expect(refusal(() => checkRules(sound, { players: 3, games: 0 })).code).toBe('invalid-options');
});
