import { createRandom, fisherYates, randomBot, randomSwaps, riffle, simulate } from 'cardtable';
import { idiot } from 'cardtable/idiot';

function order(shuffler, size) {
  const items = [...Array(size).keys()];
  shuffler(items, createRandom(`order of ${size}`));
  return items.join(' ');
}

/** What seeds give outside a save. `seeded-results.json` has them as release 0.1.0 gave them. */
export async function seededResults() {
  const { int, next } = createRandom('numbers');
  return {
    fisherYates: [2, 3, 52, 127, 128, 129, 130, 416].map((size) => order(fisherYates, size)),
    riffleOnce: [5, 52].map((size) => order(riffle(1), size)),
    riffleSevenTimes: [52, 208].map((size) => order(riffle(7), size)),
    randomSwaps: [52, 104].map((size) => order(randomSwaps(1000), size)),
    numbers: [6, 65_536, 65_537, 2 ** 32].flatMap((n) => [int(n), next(), int(n)]),
    longSeed: createRandom('🂡'.repeat(200)).fork('é'.repeat(200)).next(),
    twoBots: await simulate(idiot, {
      bots: [randomBot, ({ legalMoves }) => legalMoves[0]],
      games: 20,
      seed: 'two bots',
    }).then(({ bots, seats, lengths, endings }) => ({ bots, seats, lengths, endings })),
  };
}
