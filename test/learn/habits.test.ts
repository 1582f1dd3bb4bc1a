import { createRandom } from 'cardtable';
import { describe, expect, it } from 'vitest';
import { Habits } from '../../src/learn/train/habits.js';

const MIXED = [{ type: 'raise', to: 2 }, { type: 'raise', to: 4 }, { type: 'fold' }, undefined];

/** For each of 300 rounds, the logits of each seat after its habits, or null where they bear on nothing. */
function rounds(players, options) {
  const random = createRandom('habits');
  return Array.from({ length: 300 }, () => {
    const habits = new Habits(players, random);
    return Array.from({ length: players }, (_, seat) => {
      const logits = new Float64Array(options.length);
      return habits.sway(seat, options, logits) || logits.some(Boolean) ? [...logits] : null;
    });
  });
}

describe('habits in training', () => {
  it('spare one seat in some rounds, and every seat in the others', () => {
    const spared = rounds(3, MIXED).map((seats) => seats.filter((logits) => !logits).length);
    expect(new Set(spared)).toEqual(new Set([1, 3]));
  });

  it('lean to a type of move, and not to one move of it', () => {
    for (const [two, four, fold, pass] of rounds(3, MIXED).flat().filter(Boolean)) {
      expect(two).toBe(four);
      expect(new Set([two, fold, pass]).size).toBe(3);
    }
  });

  it('leave alone a lone player, and a choice among moves of one type', () => {
    expect(new Set(rounds(1, MIXED).flat())).toEqual(new Set([null]));
    expect(new Set(rounds(3, MIXED.slice(0, 2)).flat())).toEqual(new Set([null]));
  });
});
