import { createGame, loadGame } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { GAMES, everything, gameInProgress } from '../support/games.js';
import { after, refusal, times } from '../support/helpers.js';
import { highCard } from '../support/high-card.js';

/** A game of 100 moves with one event each, whose events have been read. It counts what it does. */
function countedGame() {
  const counts = { applied: 0, told: 0 };
  const rules = {
    ...highCard,
    apply(_state, _seat, _move, { emit }) {
      counts.applied++;
      emit((reader) => ((counts.told += Number(reader === null)), { type: 'tick' }));
    },
  };
  const game = after(createGame(rules, { players: 2 }), ...times(100, () => ({ type: 'keep' })));
  game.events(0);
  return { game, counts: Object.assign(counts, { applied: 0, told: 0 }) };
}

describe('undoTo', () => {
  it.each(GAMES)('leaves $id as it was after so many moves', ({ rules }) => {
    const settings = { players: 2, seed: 'history' };
    const game = gameInProgress(rules, settings, 20);
    const { moves } = game;
    for (const moveCount of [11, 10, 0, 3]) {
      while (game.moveCount < moveCount + 2)
        game.play(moves[game.moveCount].seat, moves[game.moveCount].move);
      game.events(1);
      game.undoTo(moveCount);
      expect(everything(game)).toBe(everything(gameInProgress(rules, settings, moveCount)));
    }
  });

  it('costs one replay, and raises the revision', () => {
    const { game, counts } = countedGame();
    game.undoTo(30);
    expect([game.turn, game.eventCount, game.revision, counts]).toEqual([
      0,
      30,
      101,
      { applied: 30, told: 0 },
    ]);
  });

  it.each([-1, 101, 1.5, '3', null])('refuses %j', (moveCount) => {
    const { game } = countedGame();
    expect([refusal(() => game.undoTo(moveCount)).code, game.moveCount]).toEqual([
      'invalid-options',
      100,
    ]);
  });
});

it('reads events after an undo without making again those that stand', () => {
  const { game, counts } = countedGame();
  const [first] = game.events(0);
  const lengths = times(50, () => (game.undo(), game.events(0).length));
  expect([lengths, counts]).toEqual([times(50, (undone) => 99 - undone), { applied: 0, told: 0 }]);

  expect(after(game, { type: 'keep' }).events(0).at(-1)).toEqual({
    type: 'tick',
    index: 50,
    moveIndex: 50,
  });
  expect(counts.told).toBe(1);
  expect(game.events(0)[0]).toBe(first);
});

it('throws each time that an event cannot be told, and has the true history once it can', () => {
  let isBroken = true;
  const apply = (state, seat, move, { emit }) => {
    state.turn++;
    emit({ type: 'before' });
    emit((reader) => {
      if (isBroken && seat === 1 && reader === 1) throw new Error('bug');
      return { type: 'after' };
    });
  };
  const game = after(
    createGame({ ...highCard, apply }, { players: 3 }),
    { type: 'keep' },
    { type: 'keep' },
  );
  for (const reader of [0, 0, 1, null]) expect(() => game.events(reader)).toThrow('bug');

  isBroken = false;
  for (const reader of [0, 1, 2, null]) {
    expect(
      game.events(reader).map(({ index, moveIndex, type }) => `${index} ${moveIndex} ${type}`),
    ).toEqual(['0 0 before', '1 0 after', '2 1 before', '3 1 after']);
  }
});

it('lists its moves, frozen, and the same list until the game changes', () => {
  const game = after(createGame(highCard, { players: 3 }), { type: 'keep' }, { type: 'swap' });
  const { moves } = game;
  expect(moves).toEqual([
    { seat: 0, move: { type: 'keep' } },
    { seat: 1, move: { type: 'swap' } },
  ]);
  expect([game.moves === moves, [moves, moves[0], moves[0].move].every(Object.isFrozen)]).toEqual([
    true,
    true,
  ]);
  expect(loadGame(highCard, game.save()).moves).toEqual(moves);
  game.undo();
  expect([game.moves.length, moves.length]).toEqual([1, 2]);
});
