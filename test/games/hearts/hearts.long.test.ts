import { SUITS } from 'cardtable';
import { hearts } from 'cardtable/games';
import { defineGame } from 'cardtable/kit';
import { expect, it } from 'vitest';
import { hearts as example } from '../../../examples/games/hearts.js';
import { expectVersion1, uncovered } from '../support.js';

const invariant = ({ zones }) => new Set(Object.values(zones).flat(2)).size === 52;

it('conforms, with every rule refusing, and every move made but the moon', () => {
  const others = { firstTrickPoints: true, queenBreaks: true, jackOfDiamonds: true };
  const settings = [
    { invariant, games: 1 },
    { invariant, games: 2, options: { ...others, target: 30, moon: 'subtract' } },
  ];
  expect(uncovered(hearts, settings)).toEqual(['moon']);
});

it('conforms when every round is a moon, which random play all but never shoots', () => {
  const aSuitEach = defineGame({
    ...hearts.definition,
    setup(t) {
      for (const seat of t.seats) {
        const cards = t.stock.filter(({ suit }) => suit === SUITS[seat]);
        t.stock.move(cards, t.hand(seat));
      }
    },
  });
  const settings = { invariant, games: 2, options: { moon: 'choose', target: 30 } };
  expect(uncovered(aSuitEach, [settings])).not.toContain('moon');
});

it.each([1, 2, 3])('replays a whole game of version 1 with the seed %i', (seed) => {
  expectVersion1(hearts, example, { seed, moves: 2000, restartEvery: seed === 1 ? 37 : undefined });
});
