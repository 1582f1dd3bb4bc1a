import { createGame, createHost, createRandom, loadGame } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { GAMES, everything, gameInProgress } from '../support/games.js';
import { times } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

/** Changes every part of a value that lets itself be changed. */
function vandalise(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    vandalise(value[key]);
    Reflect.set(value, key, 'spoiled');
  }
  Reflect.set(value, 'length', 0);
}

describe.each(GAMES)('$id', ({ rules, randomSettings }) => {
  const cases = times(12, randomSettings);

  it.each(cases)('is unmoved by changes to what it handed out, game $seed', (settings) => {
    const [game, twin] = times(2, () => gameInProgress(rules, settings, settings.seed * 9));
    const before = everything(game);
    const seat = game.turn;
    vandalise([
      game.options,
      game.view(seat),
      game.legalMoves(seat),
      game.events(0),
      game.position(),
      game.save(),
      game.check(seat, 1),
      rules.options.presets,
    ]);
    const later = gameInProgress(rules, settings, settings.seed * 9);
    expect([game, twin, later].map(everything)).toEqual([before, before, before]);
  });

  it.each(cases)('is unmoved by changes to what it was handed, game $seed', (settings) => {
    const given = structuredClone({
      ...settings,
      position: gameInProgress(rules, settings, 5).position(),
    });
    const game = createGame(rules, given);
    const record = { seat: game.turn, move: structuredClone(game.legalMoves(game.turn)[0]) };
    game.play(record.seat, record.move);
    const saved = game.save();
    const [loaded, before, again] = [
      loadGame(rules, saved),
      everything(game),
      structuredClone(record),
    ];
    vandalise([given, record, saved]);
    for (const copy of [game, loaded]) {
      expect(everything(copy)).toBe(before);
      copy.undo();
      copy.play(again.seat, again.move);
      expect(everything(copy)).toBe(before);
    }
  });

  it.each(cases)('is the same after each undo and the same move again, game $seed', (settings) => {
    const straight = gameInProgress(rules, settings, 120);
    const game = createGame(rules, settings);
    const random = createRandom('detours');
    for (const { seat, move } of straight.save().moves) {
      for (const detour of [random.pick(game.legalMoves(seat)), move]) {
        game.play(seat, detour);
        game.undo();
      }
      game.play(seat, move);
    }
    expect(everything(game)).toBe(everything(straight));
  });
});

it('undoes a reshuffle as if it had never been', () => {
  const position = { pile: ['2C', '3C', '4C', '5C', '6C', '9C', '10C'], hands: [['KH'], ['KS']] };
  const game = createGame(GAMES[2].rules, { players: 2, seed: 1, position });
  game.play(0, { type: 'draw' });
  const shuffled = everything(game);
  expect([game.position().stock.length, game.undo(), game.position().pile]).toEqual([
    5,
    true,
    position.pile,
  ]);
  game.play(0, { type: 'draw' });
  expect(everything(game)).toBe(shuffled);
});

it('copies what a module shares with its own state, its result too', () => {
  const sharing = {
    ...highCard,
    setup: () => ({ turn: 0, cards: [], moves: [{ list: [1] }], scores: [1, 2] }),
    legalMoves: ({ moves }) => moves,
    apply: (state) => void state.turn++,
    view: (state) => state,
    result: ({ turn, scores }) =>
      turn > 0 ? { reason: 'finished', ranking: [[0, 1]], scores } : null,
  };
  const game = createGame(sharing, { players: 2 });
  vandalise([game.view(0), game.legalMoves(0)]);
  game.play(0, { list: [1] });
  vandalise(game.result);
  expect(game.view(0)).toEqual({ ...sharing.setup(), turn: 1 });
});

it('copies a list in a view that is frozen only at its top', () => {
  const list = Object.freeze([{ count: 1 }]);
  const game = createGame({ ...highCard, view: () => ({ list }) }, { players: 2 });
  vandalise(game.view(0));
  expect([game.view(0), Object.isFrozen(list[0])]).toEqual([{ list: [{ count: 1 }] }, false]);
});

it('walks a frozen list once, however many views and snapshots have it', () => {
  let reads = 0;
  const list = new Proxy(Object.freeze([1]), { get: (target, key) => (reads++, target[key]) });
  const game = createGame({ ...highCard, view: () => ({ list }) }, { players: 2 });
  game.view(0);
  const firstReads = reads;
  const host = createHost(game);
  const views = [game.view(1), host.connect(0).snapshot.view];
  host.close();
  expect([views.map((view) => view.list === list), reads]).toEqual([[true, true], firstReads]);
});
