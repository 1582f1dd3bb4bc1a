import { Card } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { GAMES, gameInProgress, lookalike } from '../support/games.js';
import { times } from '../support/helpers.js';

const probes = Card.all.flatMap(({ code }) => [
  { type: 'play', cards: [code] },
  { type: 'arrange', faceUp: [code, code, code] },
  { type: 'pickUp', faceUp: code },
  { type: 'play', card: code },
  { type: 'place', card: code, cell: 'c3' },
]);

describe.each(GAMES)('in $id', ({ rules, randomSettings }) => {
  const pairs = times(20, (seed) => {
    const game = gameInProgress(rules, randomSettings(seed), seed * 2);
    return [game, lookalike(rules, game)];
  });

  it('positions that a seat cannot tell apart give it the same view, moves and refusals', () => {
    expect(
      pairs.filter(([a, b]) => JSON.stringify(a.position()) !== JSON.stringify(b.position()))
        .length,
    ).toBeGreaterThan(15);
    for (const [game, other] of pairs) {
      const seat = game.turn;
      const answers = (of) => [
        of.view(seat),
        of.legalMoves(seat),
        probes.map((move) => of.check(seat, move)),
      ];
      expect(answers(other)).toEqual(answers(game));
    }
  });
});
