import { fisherYates } from '../../cards/shufflers.js';
import { createRandom } from '../../random/random.js';
import type { Seed } from '../../random/seed.js';

/**
 * Which bot sits in each seat in one game of a simulation.
 *
 * Sitting after a weak player is worth a lot, so rotating one order round the table is not fair.
 * Games come in blocks of twice as many as there are seats. A block has a random order of the bots,
 * and plays it from each seat, first one way round and then the other. So in every block each bot
 * has each seat twice, and sits before any other as often as after it.
 */
export function seatingOf(players: number, seed: Seed, gameNumber: number): number[] {
  const rotations = Math.floor(gameNumber / players);
  const others = Array.from({ length: players - 1 }, (_, index) => index + 1);
  fisherYates(others, createRandom(seed).fork(`seating ${Math.floor(rotations / 2)}`));
  if (rotations % 2 === 1) others.reverse();

  const order = [0, ...others];
  const seatOfFirstBot = gameNumber % players;
  return order.map((_, seat) => order[(seat + players - seatOfFirstBot) % players] as number);
}

/** The same for a game with teams. Teams of one size take each other's seats in turn, and then partners change places. */
export function teamSeatingOf(teams: readonly (readonly number[])[], gameNumber: number): number[] {
  const seating: number[] = [];
  for (const team of teams) {
    const alike = teams.filter((other) => other.length === team.length);
    const seats = alike[(alike.indexOf(team) + gameNumber) % alike.length] as number[];
    // Each team changes at its own pace, so that everyone meets every neighbour.
    const shift = Math.floor(gameNumber / alike.length / team.length ** alike.indexOf(team));
    team.forEach((bot, index) => (seating[seats[(index + shift) % seats.length] as number] = bot));
  }
  return seating;
}
