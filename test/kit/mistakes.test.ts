import { Card, createGame } from 'cardtable';
import { defineGame, perSeat, several, shared } from 'cardtable/kit';
import { describe, expect, it } from 'vitest';
import { everything } from '../support/games.js';
import { refusal } from '../support/helpers.js';
import { ZONES, zonesOf } from './sandbox.js';

const position = { zones: zonesOf({ stock: '2C 3C', hand: ['2S', '4H'] }) };
const nothing = () => {};
const SOUND = {
  id: 'snap',
  players: 2,
  zones: ZONES,
  vars: { n: 0 },
  setup() {},
  moves: (move) => ({ go: move.do(nothing) }),
};

describe('a mistake in an action names the game, the move and the cause, and leaves the game whole', () => {
  it.each([
    ['AS is not in hand(0)', (t) => t.hand(0).move('AS', t.pile)],
    ['2S is not in hand(0) that many times', (t) => t.hand(0).move(['2S', '2S'], t.pile)],
    ['undefined is not a card', (t) => t.pile.move(t.pile.top, t.open)],
    ['hand has no seat 2', (t) => t.hand(2)],
    ['there is no seat -1', (t) => (t.turn = -1)],
    ['there is no seat 5', (t) => t.waitFor([5])],
    ['there is no seat 2', (t) => t.end([0, 0], [2])],
    ['end needs 2 scores', (t) => t.end([1])],
    ['scores must be numbers, not NaN', (t) => t.end([1, NaN])],
    ['end was called twice', (t) => [t.end([1, 0]), t.end([1, 0])]],
    ['seat 1 is to move next, but has no move (go fails a when)', (t) => (t.turn = 1)],
    ['seat 1 is to move next, but has no move', (t) => t.waitFor([0, 1])],
    ['lacks is false: hand(1) has 4H', (t) => t.hand(1).lacks((card) => card.color === 'red')],
    [
      'holds is false: hand(0) has no such card',
      (t) => t.hand(0).holds((card) => card.color === 'red'),
    ],
    ['call it with a seat', (t) => t.stock.draw(1, t.hand)],
    ['deal needs a zone that each seat has', (t) => t.stock.deal(1, t.pile)],
    ['draw takes a number of cards, not -1', (t) => t.stock.draw(-1, t.pile)],
    ['not "up"', (t) => t.stock.draw(1, t.pile, 'up')],
    ['vars.n must be plain JSON', (t) => (t.vars.n = NaN)],
    ['vars.n.0 must be plain JSON', (t) => (t.vars.n = [t.stock.top])],
    ['vars.m is not declared', (t) => (t.vars.m = 1)],
    ['vars.n is missing', (t) => (t.vars = {})],
    ['must not be async', async () => {}],
    ['it threw TypeError', (t) => t.stok.size],
  ])('%s', (cause, action) => {
    const moves = (move) => ({
      go: move
        .when((t, me) => me === 0)
        .do((t) => (t.stock.draw(1, t.open), t.vars.n++, action(t))),
    });
    const game = createGame(defineGame({ ...SOUND, moves }), { position });
    const before = everything(game);
    const { code, message } = refusal(() => game.play(0, { type: 'go' }));
    expect([code, message.startsWith('snap, move "go": '), message]).toEqual([
      'invalid-rules',
      true,
      expect.stringContaining(cause),
    ]);
    expect(everything(game)).toBe(before);
  });
});

describe('a mistake in a choice or a test', () => {
  it.each([
    ['offers a card that seat 0 cannot see', (move) => move.card('card', (t) => t.stock)],
    [
      'offers a card that seat 0 cannot see',
      (move) => move.group('cards', (t) => [t.hand(1).cards]),
    ],
    ['there is no seat 7', (move) => move.seat('seat', () => [7])],
    ['not an object', (move) => move.choose('what', () => [Card.of('AS')])],
    ['must be a list, not undefined', (move) => move.zone('where', nothing)],
    ['shuffle changes the table', (move) => move.when((t) => t.stock.shuffle())],
    ["read only property 'n'", (move) => move.when((t) => (t.vars.n = 5))],
    ['may use t.random', (move) => move.when((t) => t.random.int(2))],
  ])('%s', (cause, chain) => {
    const rules = defineGame({
      ...SOUND,
      moves: (move) => ({ go: move.do(nothing), bad: chain(move).do(nothing) }),
    });
    const { code, message } = refusal(() => createGame(rules, { position }).legalMoves(0));
    expect([code, message.startsWith('snap, move "bad": '), message]).toEqual([
      'invalid-rules',
      true,
      expect.stringContaining(cause),
    ]);
    expect(message).not.toMatch(/[23]C|4H/);
  });
});

it.each([
  ['setup: hand has no seat 9', { setup: (t) => t.hand(9) }],
  ['setup: it ended 1000 rounds in a row', { setup: (t) => t.end([0, 0]), playOn: () => true }],
  ['deck: card 0 must be an object with a code', { deck: () => ['AS'] }],
])('names a mistake in %s', (cause, change) => {
  expect(refusal(() => createGame(defineGame({ ...SOUND, ...change }))).message).toContain(
    `snap, ${cause}`,
  );
});

it.each([
  ['"turn"', { zones: { turn: shared('all') } }],
  ['"stock" cannot be seen by "owner"', { zones: { stock: shared('owner') } }],
  ['"hand" must be made by', { zones: { hand: perSeat } }],
  ['"row" must have a count', { zones: { row: several(0, 'all') } }],
  ['"type"', { moves: (move) => ({ go: move.choose('type', [1]).do(nothing) }) }],
  [
    'two choices named "n"',
    { moves: (move) => ({ go: move.choose('n', [1]).choose('n', [2]).do(nothing) }) },
  ],
  ['"go" must be a chain that ends with .do', { moves: (move) => ({ go: move.when(nothing) }) }],
  ['sealed and outOfTurn', { moves: (move) => ({ go: move.sealed().outOfTurn().do(nothing) }) }],
  ['3 to 1 cards', { moves: (move) => ({ go: move.cards('cards', [3, 1], nothing).do(nothing) }) }],
  ['at least one move', { moves: () => ({}) }],
  ['vars.seen', { vars: { seen: new Set() } }],
  ['vars.best.0', { vars: { best: [Infinity] } }],
  ['vars.trump', { vars: { trump: undefined } }],
  ['"m"', { keep: { vars: ['m'] } }],
  ['teams', { teams: [[0], [0]] }],
  ['players', { players: { min: 3, max: 2 } }],
  ['best', { best: 'high' }],
  ['"playon"', { playon: nothing }],
  ['setup', { setup: undefined }],
])('refuses a definition at once, naming %s', (cause, change) => {
  expect(refusal(() => defineGame({ ...SOUND, ...change }))).toMatchObject({
    code: 'invalid-rules',
    message: expect.stringContaining(cause),
  });
});

it.each([
  ['teamsFor', { teamFor: nothing }],
  ['lowest', { best: 'lowst' }],
  ['nobody', { zones: { stock: shared('nobdy') } }],
  ['column', { zones: { stock: shared('all', 'colum') } }],
  ['cards', { keep: { card: true } }],
  ['n', { keep: { vars: ['N'] } }],
  ['max', { players: { min: 2, mx: 4 } }],
  ['defaults', { options: { default: {} } }],
  ['lastResort', { moves: (move) => ({ go: move.lastresort().do(nothing) }) }],
  ['withRule', { moves: (move) => ({ go: move.do(nothing).withRules('No.', nothing) }) }],
  ['face-up', { setup: (t) => t.stock.draw(1, t.pile, 'faceUp') }],
  ['n', { setup: (t) => (t.vars.N = 1) }],
])('offers the nearest right spelling, %s', (right, change) => {
  expect(refusal(() => createGame(defineGame({ ...SOUND, ...change }))).message).toContain(
    `(did you mean "${right}"?)`,
  );
});
