import { createGame, isCardGameError, loadGame, parseCards } from 'cardtable';
import { mauMau } from 'cardtable/mau-mau';
import { row } from './print.js';

function milliseconds(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

const refused = (action: () => unknown) => (): void => {
  try {
    action();
  } catch (error) {
    if (isCardGameError(error)) return;
  }
  throw new Error('Expected a coded refusal.');
};

export function limits(): void {
  // With nothing to draw, two seats can pass a pair of nines back and forth for ever.
  const position = {
    pile: ['9C' as const],
    hands: [
      ['9D' as const, '2S' as const, '3S' as const],
      ['4S' as const, '5S' as const],
    ],
  };
  const start = createGame(mauMau, {
    players: 2,
    position,
    options: { afterDraw: 'end-turn' },
  }).save();
  const saveOf = (length: number): string => {
    const game = loadGame(mauMau, start);
    while (game.moveCount < length) {
      const seat = game.turn ?? 0;
      const moves = game.legalMoves(seat);
      game.play(
        seat,
        moves.find((move) => move.type !== 'play' || move.card.startsWith('9')) ?? { type: 'pass' },
      );
    }
    return JSON.stringify(game.save());
  };
  for (const length of [5000, 50_000, 500_000]) {
    const text = saveOf(length);
    row(`loading ${length} moves`, `${milliseconds(() => loadGame(mauMau, text)).toFixed(0)} ms`);
  }

  const game = loadGame(mauMau, saveOf(2000));
  game.events(0);
  const undoing = milliseconds(() => {
    for (let i = 0; i < 1000; i++) {
      game.undo();
      game.events(0);
    }
  });
  row('1,000 undos, each with a read', `${undoing.toFixed(0)} ms`);

  const tooManyMoves = `{"moves":[${'{},'.repeat(10_000_000)}`;
  const [tooDeep, tooLong] = ['['.repeat(30_000_000), ' '.repeat(32_000_001)];
  const refusals = {
    'refusing too many moves': () => loadGame(mauMau, tooManyMoves),
    'refusing too deep a save': () => loadGame(mauMau, tooDeep),
    'refusing too long a save': () => loadGame(mauMau, tooLong),
    'refusing too long card text': () => parseCards(tooLong),
  };
  for (const [name, action] of Object.entries(refusals)) {
    const time = milliseconds(refused(action));
    row(name, `${time.toFixed(0)} ms`, '1 s', time < 1000);
  }
}
