import { Card, createGame, createRandom, type GameTypes, type Rules } from 'cardtable';
import { defineGame, perSeat } from 'cardtable/kit';
import { goFish as byHand } from '../../examples/custom-game/go-fish.js';
import { goFish as byKit } from '../../examples/games/go-fish.js';
import { heapInUse, heapRow } from './memory.js';
import { row } from './print.js';
import { pick, race } from './race.js';
import { median } from './statistics.js';

const random = createRandom('kit');

function randomGame<T extends GameTypes>(
  rules: Rules<T>,
  players: number,
  seed: number,
  onMove?: (view: T['view'], seat: number) => void,
): number {
  const game = createGame(rules, { players, seed });
  for (let seat = game.turn; seat !== null; seat = game.turn) {
    onMove?.(game.view(seat), seat);
    game.play(seat, pick(game.legalMoves(seat)));
  }
  return game.moveCount;
}

/** A job that samples views from whole games, each `repeats` times in a row. */
function sampling<T extends GameTypes>(
  rules: Rules<T>,
  players: number,
  repeats: number,
): (call: number) => number {
  const views: { view: T['view']; seat: number }[] = [];
  for (let seed = 0; seed < 10; seed++)
    randomGame(rules, players, seed, (view, seat) => views.push({ view, seat }));
  return (call) => {
    const { view, seat } = views[call % views.length] as (typeof views)[number];
    for (let i = 0; i < repeats; i++) rules.sample?.(view, { seat, random });
    return repeats;
  };
}

function compare(
  name: string,
  kit: (call: number) => number,
  hand: (call: number) => number,
): void {
  const timings = race({ kit, hand }, 10, 15);
  const [ours, theirs] = [timings.kit.perSecond, timings.hand.perSecond];
  const figure = `${Math.round(ours).toLocaleString('en')}/s against ${Math.round(theirs).toLocaleString('en')}/s by hand`;
  row(name, figure, 'as fast', ours >= theirs);
}

export function kitSpeed(): void {
  for (const players of [2, 4]) {
    compare(
      `Go Fish for ${players}, random moves`,
      (seed) => randomGame(byKit, players, seed),
      (seed) => randomGame(byHand, players, seed),
    );
    compare(
      '  the same, with a view for each',
      (seed) => randomGame(byKit, players, seed, () => {}),
      (seed) => randomGame(byHand, players, seed, () => {}),
    );
    compare(
      '  samples, 100 of each view',
      sampling(byKit, players, 100),
      sampling(byHand, players, 100),
    );
    compare(
      '  samples, one of each view',
      sampling(byKit, players, 1),
      sampling(byHand, players, 1),
    );
  }
}

export function kitListing(): void {
  const rules = defineGame({
    id: 'big-hand',
    players: 1,
    deck: () => Card.all.slice(0, 45),
    zones: { hand: perSeat('owner') },
    setup() {},
    moves: (move) => ({ lay: move.cards('cards', [1, 8], (t, me) => t.hand(me)).do(() => {}) }),
  });
  const times = Array.from({ length: 50 }, (_, seed) => {
    const game = createGame(rules, { seed });
    const start = performance.now();
    game.legalMoves(0);
    return performance.now() - start;
  });
  const figure = `median ${median(times).toFixed(1)} ms, the first ${times[0]?.toFixed(1)} ms`;
  row('listing up to 8 of 45 cards', figure, '20 ms', median(times) < 20);
}

export function kitNumbers(): void {
  const checking = (max: number): ((call: number) => number) => {
    const game = createGame(
      defineGame({
        id: 'bet',
        players: 1,
        zones: {},
        setup() {},
        moves: (move) => ({ bet: move.number('chips', () => ({ min: 1, max })).do(() => {}) }),
      }),
    );
    return (call) => Number(game.check(0, { type: 'bet', chips: 1 + ((call * 7919) % max) }).ok);
  };
  const { ten, billion } = race({ ten: checking(10), billion: checking(1e9) }, 1000, 15);
  const [small, large] = [ten, billion].map(({ perSecond }) => 1e6 / perSecond) as [number, number];
  const figure = `${large.toFixed(2)} µs for a range of a billion, ${small.toFixed(2)} µs for one of ten`;
  row('check of a number', figure, 'no slower', large <= 1.1 * small);
}

export function kitMemory(): void {
  const megabytes: number[] = [];
  for (let seed = 1; seed <= 100_000; seed++) {
    // Every tenth game is viewed, so that memories are made too.
    randomGame(byKit, 3, seed, seed % 10 === 0 ? () => {} : undefined);
    if (seed % 10_000 === 0) megabytes.push(heapInUse() / 1e6);
  }
  heapRow('100,000 games of Go Fish', megabytes, 10_000);
}
