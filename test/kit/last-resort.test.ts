import {
  asyncSearchBot,
  createGame,
  createHost,
  createRandom,
  defineRules,
  playGame,
  randomBot,
  searchBot,
} from 'cardtable';
import { defineGame, quickBot, several, shared } from 'cardtable/kit';
import { describe, expect, it, vi } from 'vitest';
import { inputFor, times } from '../support/helpers.js';

const zones = { stock: shared('nobody'), cell: several(4, 'all') };
const position = { zones: { cell: [['AS'], [], [], []] } };
const cellOf = (t) => [0, 1, 2, 3].find((slot) => t.cell(slot).size > 0);
/** The card goes round four cells. */
const step = (move) => move.do((t) => t.cell(cellOf(t)).moveAll(t.cell((cellOf(t) + 1) % 4)));

// Giving up is all that scores, so a search that weighed it would make it at once.
const patience = (chain = step, definition = {}) =>
  defineGame({
    id: 'patience',
    players: 1,
    zones,
    vars: { n: 0 },
    setup() {},
    moves: (move) => ({ giveUp: move.lastResort().do((t) => t.end([1])), go: chain(move) }),
    ...definition,
  });
const made = (game) => game.save().moves.map(({ move }) => move.type);
const UNTIL_IT_REPEATS = ['go', 'go', 'go', 'giveUp'];

it('isLastResort knows the move', () => {
  const { isLastResort } = patience();
  expect(['giveUp', 'go', 'other'].map((type) => isLastResort({ type }))).toEqual([
    true,
    false,
    false,
  ]);
});

it('randomBot gives up like anything else', () => {
  const input = inputFor(createGame(patience(), { position }));
  expect(new Set(times(20, () => randomBot(input).type))).toEqual(new Set(['giveUp', 'go']));
});

describe.each([
  ['quickBot', quickBot],
  ['searchBot', (rules) => searchBot(rules, { iterations: 4 })],
  ['asyncSearchBot', (rules) => asyncSearchBot(rules, { iterations: 1 })],
])('%s', (_, botFor) => {
  async function played(rules, settings = {}) {
    const game = createGame(rules, { position, seed: 1, ...settings });
    await playGame(
      game,
      times(game.players, () => botFor(rules)),
      { maxMoves: 150, outOfTurn: true },
    );
    return made(game);
  }

  it('gives up only when the other move leads to zones that the round has had', async () => {
    expect(await played(patience())).toEqual(UNTIL_IT_REPEATS);
    expect(await played(patience(step, { quickMove: () => ({ type: 'go' }) }))).toEqual(
      UNTIL_IT_REPEATS,
    );
    expect(await played(patience((move) => move.do(() => {})))).toEqual(['giveUp']);
  });

  it('gives up when quickMove does', async () => {
    const quickMove = (t) => ({ type: cellOf(t) === 1 ? 'giveUp' : 'go' });
    expect(await played(patience(step, { quickMove }))).toEqual(['go', 'giveUp']);
  });

  it('goes once through a stock that it turns over and over', async () => {
    const turn = (move) =>
      move.do((t) => (t.stock.size > 0 ? t.stock.draw(1, t.cell(0)) : t.cell(0).draw(3, t.stock)));
    const start = { position: { zones: { stock: ['AS', '2S', '3S'] } } };
    expect(await played(patience(turn), start)).toEqual(UNTIL_IT_REPEATS);
  });

  it('goes once through cards that it puts under', async () => {
    const turn = (move) => move.do((t) => t.cell(0).draw(1, t.cell(0).under));
    const start = { position: { zones: { cell: [['AS', '2S', '3S', '4S'], [], [], []] } } };
    expect(await played(patience(turn), start)).toEqual(UNTIL_IT_REPEATS);
  });

  it('begins afresh in each round', async () => {
    const rules = patience(step, { keep: { cards: true }, playOn: ({ rounds }) => rounds < 2 });
    expect(await played(rules)).toEqual([...UNTIL_IT_REPEATS, ...UNTIL_IT_REPEATS]);
  });

  it('forgets what was undone', async () => {
    const rules = patience();
    const [game, bots] = [createGame(rules, { position }), [botFor(rules)]];
    await playGame(game, bots);
    game.undoTo(1);
    await playGame(game, bots);
    expect(made(game)).toEqual(UNTIL_IT_REPEATS);
  });

  it('does not resign, in turn or out of it, while the bidding goes on', async () => {
    const moves = (move) => ({
      resign: move
        .outOfTurn()
        .lastResort()
        .do((t, me) => (t.score(me, 1), t.end())),
      bid: move.do((t) => (++t.vars.n === 5 ? t.end() : (t.turn = t.next()))),
    });
    expect(await played(patience(step, { players: 2, moves }))).toEqual(times(5, () => 'bid'));
  });

  it('plays the same for a host', async () => {
    const rules = patience();
    const game = createGame(rules, { position });
    const host = createHost(game, { bots: [botFor(rules)] });
    await vi.waitUntil(() => game.result, { interval: 2, timeout: 20_000 });
    host.close();
    expect(made(game)).toEqual(UNTIL_IT_REPEATS);
  });
});

it('quickBot takes the one move of many that gets somewhere new', () => {
  const rules = patience((move) =>
    move.choose('to', [0, 1, 2]).do((t, _, { to }) => t.cell(cellOf(t)).moveAll(t.cell(to))),
  );
  const game = createGame(rules, { position });
  game.play(0, { type: 'go', to: 1 });
  const input = { ...inputFor(game), events: game.events(0) };
  const picks = times(10, (seed) => quickBot(rules)({ ...input, random: createRandom(seed) }).to);
  expect(new Set(picks)).toEqual(new Set([2]));
});

it.each([
  ['quickBot', quickBot],
  ['searchBot', (rules) => searchBot(rules, { iterations: 4 })],
])('%s gives up a hand-written game only when it has no other move', async (_, botFor) => {
  const rules = defineRules({
    id: 'three-steps',
    players: { min: 1, max: 1 },
    setup: () => ({ steps: 0, isOver: false }),
    turn: () => 0,
    legalMoves: ({ steps }) => [{ type: 'giveUp' }, ...(steps < 3 ? [{ type: 'go' }] : [])],
    apply: (state, seat, { type }) => void (type === 'go' ? state.steps++ : (state.isOver = true)),
    view: (state) => ({ ...state }),
    sample: (view) => ({ ...view }),
    result: ({ steps, isOver }) =>
      isOver ? { reason: 'given-up', ranking: [[0]], scores: [-steps] } : null,
    isLastResort: ({ type }) => type === 'giveUp',
  });
  const game = createGame(rules);
  await playGame(game, [botFor(rules)]);
  expect(made(game)).toEqual(['go', 'go', 'go', 'giveUp']);
});
