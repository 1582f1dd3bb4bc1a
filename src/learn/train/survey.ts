// Before training, a few games of quick or random moves show which variables hold seats, how long a round is, and how
// large its scores are.
import { createRandom } from '../../index.js';
import type { CompiledGame } from '../../kit/define-game.js';
import type { Conditions } from '../../kit/definition/setting.js';
import { ITEM, isNumbered, type SeatPaths } from '../features/variables.js';
import { PracticeMatch, type Player } from './practice-match.js';
import { quickPlayer } from './quick-player.js';
import { trainingError } from './training-error.js';

const MATCHES = 24;
const ENOUGH_MOVES = 20_000;

/** The survey and the trials play no more of a match than this. */
export const ROUNDS_OF_A_MATCH = 4;

/** A game never ends if none of its first few rounds does within so many moves. */
const ENDLESS = { rounds: 3, moves: 10_000 };

export interface Survey {
  paths: SeatPaths;
  /** The mean of a round. */
  moves: number;
  /** The mean number of rounds that it played of a match. */
  rounds: number;
  /** The standard deviation of a seat's lead in a round. */
  scale: number;
}

/** What has been seen at one path of the variables. */
interface Seen {
  /** Whether every number could be a seat, and which they were. */
  allAreSeats: boolean;
  numbers: Set<number>;
  /** Whether every list or record could have an item for each seat, and one did. */
  allAreBySeat: boolean;
  wasBySeat: boolean;
}

class SeatFinder {
  readonly #byPath = new Map<string, Seen>();

  note(path: string, value: unknown, players: number): void {
    const seen = this.#byPath.get(path) ?? {
      allAreSeats: true,
      numbers: new Set(),
      allAreBySeat: true,
      wasBySeat: false,
    };
    this.#byPath.set(path, seen);
    const isSeat = (item: unknown): boolean =>
      Number.isInteger(item) && (item as number) >= 0 && (item as number) < players;

    if (typeof value === 'number') {
      // Some games say −1 for nobody.
      seen.allAreSeats &&= value === -1 || isSeat(value);
      if (isSeat(value)) seen.numbers.add(value);
    }
    if (typeof value !== 'object' || value === null) return;
    const fields = Object.entries(value);
    if (Array.isArray(value)) {
      // Every seat once is an order of seats, such as that of finishing.
      const isOrder = value.every(isSeat) && new Set(value).size === players;
      seen.allAreBySeat &&= value.length === 0 || value.length === players;
      seen.wasBySeat ||= value.length > 0 && !isOrder;
    } else {
      seen.allAreBySeat &&= fields.every(([name]) => isNumbered(name) && isSeat(Number(name)));
      seen.wasBySeat ||= fields.length > 0;
    }
    for (const [name, item] of fields) {
      const step = isNumbered(name) ? ITEM : name;
      this.note(path ? `${path}.${step}` : step, item, players);
    }
  }

  get paths(): SeatPaths {
    const where = (test: (seen: Seen) => boolean): string[] =>
      [...this.#byPath].filter(([path, seen]) => path && test(seen)).map(([path]) => path);
    return {
      seats: where(({ allAreSeats, numbers }) => allAreSeats && numbers.size > 1),
      bySeat: where(({ allAreBySeat, wasBySeat }) => allAreBySeat && wasBySeat),
    };
  }
}

export function survey(game: CompiledGame, tables: readonly Conditions[], seed: string): Survey {
  const random = createRandom(`${seed}/survey`);
  const finder = new SeatFinder();
  const quick = quickPlayer();
  const player: Player = (question, repeats) => {
    const { vars, setting } = question.position.state;
    finder.note('', vars, setting.players);
    return quick(question, repeats);
  };

  let [matches, ended, endless, moves, squares] = [0, 0, 0, 0, 0];
  for (; matches < tables.length || (matches < MATCHES && moves < ENOUGH_MOVES); matches++) {
    const conditions = tables[matches % tables.length] as Conditions;
    const match = new PracticeMatch(game, conditions, `${seed}/survey/${matches}`);
    for (let round = 0; round < ROUNDS_OF_A_MATCH && (round === 0 || match.goesOn); round++) {
      const result = match.playRound(player, random, ENDLESS.moves);
      if (result) {
        ended++;
        moves += match.movesInRound;
        squares += result.lead(matches % conditions.players) ** 2;
      } else if (++endless >= ENDLESS.rounds && ended === 0) {
        throw trainingError(
          `${game.id} never ends: ${endless} rounds each went on for 10,000 moves. The error's save has the last.`,
          match.save,
        );
      }
    }
  }
  return {
    paths: finder.paths,
    moves: moves / ended,
    rounds: (ended + endless) / matches,
    scale: Math.sqrt(squares / ended) || 1,
  };
}
