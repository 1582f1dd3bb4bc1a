import { Card, createGame, createRandom, fisherYates } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { GAMES, gameInProgress } from '../support/games.js';
import { times } from '../support/helpers.js';

/** The places in a position that the seat's view hides and that no public fact pins down. */
function hiddenPlaces(position, view) {
  const places = [];
  const visit = (truth, shown, pinned = []) => {
    for (const key of Object.keys(shown ?? {})) {
      if (shown[key] === '??' && !pinned.includes(truth[key])) places.push([truth, key]);
      else if (typeof shown[key] === 'object' && key in truth)
        visit(truth[key], shown[key], truth.known);
    }
  };
  const withoutCallers = view.hands?.map((hand, seat) =>
    view.calls?.[seat] === 'mau-mau' ? [] : hand,
  );
  visit(position, { ...view, hands: withoutCallers });
  return places;
}

/** The same game for all that the seat can tell, with the hidden cards lying elsewhere. */
function lookalike(rules, game, seat) {
  const position = game.position();
  const places = hiddenPlaces(position, game.view(seat));
  // In Cleaver a card's colour tells its owner, so cards change places only within a colour.
  for (const colour of ['red', 'black']) {
    const group = places.filter(([list, key]) => Card.of(list[key]).color === colour);
    const cards = group.map(([list, key]) => list[key]);
    fisherYates(cards, createRandom(colour));
    group.forEach(([list, key], index) => (list[key] = cards[index]));
  }
  return createGame(rules, { players: game.players, options: game.options, position });
}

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
    return [game, lookalike(rules, game, game.turn)];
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
