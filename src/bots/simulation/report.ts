import { SETTINGS, refuseAt } from '../../engine/input/read.js';
import { sameJson } from '../../engine/json.js';
import type { Seed } from '../../random/seed.js';

/** How often a bot, or a seat, won. */
export interface WinRate {
  /** Games won, with a win shared among k seats or teams counting 1/k. */
  wins: number;
  /** `wins` as a share of all games, from 0 to 1. */
  rate: number;
  /** The 95% Wilson interval of `rate`. */
  interval: [low: number, high: number];
  /** Games won alone, won with one other, with two others, and so on. */
  winsBySharers: number[];
}

/** How many moves the games had. */
export interface GameLengths {
  /** The average. */
  mean: number;
  /** The middle length; of two, the lower. */
  median: number;
  /** The shortest. */
  min: number;
  /** The longest. */
  max: number;
  /** How many games had each length. */
  counts: Record<number, number>;
}

/** What {@link simulate} found, as plain JSON. */
export interface SimulationReport {
  /** The rule module's `id`. */
  game: string;
  /** The seed that was given or made. Game n has the seed `${seed}/${n}`. */
  seed: Seed;
  /** The options, with every value filled in. */
  options: object;
  /** The length at which a game was stopped. */
  maxMoves: number;
  /** The numbers of the games played, as runs from `first` up to but without `end`. */
  ranges: [first: number, end: number][];
  /** How many games were played. */
  games: number;
  /** By bot, in the order given. */
  bots: WinRate[];
  /** By seat, whichever bot sat there. */
  seats: WinRate[];
  /** How long the games were. */
  lengths: GameLengths;
  /** How many games ended for each `reason`. One stopped at `maxMoves` counts as `'max-moves'`. */
  endings: Record<string, number>;
}

/** A report's whole numbers, from which the rest follows. They add up exactly, in any order. */
export interface Tally {
  bots: number[][];
  seats: number[][];
  lengths: Map<string, number>;
  endings: Map<string, number>;
}

type Heading = Pick<SimulationReport, 'game' | 'seed' | 'options' | 'maxMoves' | 'ranges'>;

const Z_95 = 1.959964;

export function emptyTally(players: number): Tally {
  const table = (): number[][] => Array.from({ length: players }, () => Array(players).fill(0));
  return { bots: table(), seats: table(), lengths: new Map(), endings: new Map() };
}

export function addCount(counts: Map<string, number>, key: string, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export function addWins(row: number[] = [], sharers: number, count: number): void {
  row[sharers] = (row[sharers] ?? 0) + count;
}

function winRate(winsBySharers: number[], games: number): WinRate {
  const wins = winsBySharers.reduce((sum, count, sharers) => sum + count / (sharers + 1), 0);
  const weight = games + Z_95 ** 2;
  const middle = (wins + Z_95 ** 2 / 2) / weight;
  const margin = (Z_95 / weight) * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  const low = wins === 0 ? 0 : middle - margin;
  const high = wins === games ? 1 : middle + margin;
  return { wins, rate: wins / games, interval: [low, high], winsBySharers };
}

function gameLengths(byLength: Map<string, number>, games: number): GameLengths {
  const counts = [...byLength]
    .map(([length, count]) => [Number(length), count] as const)
    .sort(([a], [b]) => a - b);
  let shorter = 0;
  const [median = 0] = counts.find(([, count]) => (shorter += count) >= games / 2) ?? [];
  return {
    mean: counts.reduce((sum, [length, count]) => sum + length * count, 0) / games,
    median,
    min: counts[0]?.[0] ?? 0,
    max: counts.at(-1)?.[0] ?? 0,
    counts: Object.fromEntries(counts),
  };
}

export function toReport(
  { game, seed, options, maxMoves, ranges }: Heading,
  tally: Tally,
): SimulationReport {
  const games = ranges.reduce((sum, [first, end]) => sum + end - first, 0);
  return {
    game,
    seed,
    options,
    maxMoves,
    ranges,
    games,
    bots: tally.bots.map((row) => winRate(row, games)),
    seats: tally.seats.map((row) => winRate(row, games)),
    lengths: gameLengths(tally.lengths, games),
    endings: Object.fromEntries([...tally.endings].sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}

/**
 * Joins the reports of a run that was split with `first`. The result is exactly the report of the
 * whole run, whatever the order of the parts. It cannot tell if the parts had other bots.
 *
 * @throws A {@link CardGameError}, `invalid-options`, for reports of different runs or that overlap.
 *
 * @example
 * ```ts
 * import { mergeReports, simulate } from 'cardtable';
 * import { cleaver, cleaverBot } from 'cardtable/cleaver';
 *
 * const run = { bots: [cleaverBot, cleaverBot], seed: 'study', games: 10 };
 * const parts = [await simulate(cleaver, run), await simulate(cleaver, { ...run, first: 10 })];
 * mergeReports(parts).games; // => 20
 * ```
 */
export function mergeReports(reports: readonly SimulationReport[]): SimulationReport {
  if (!Array.isArray(reports) || reports.length === 0 || ![...reports].every(isReport)) {
    refuseAt(SETTINGS, ['reports'], 'must be a list of one or more reports from simulate');
  }
  const [model] = reports as [SimulationReport];
  const tally = emptyTally(model.bots.length);
  reports.forEach((report: SimulationReport, index) => {
    const [ours, theirs] = [runOf(model), runOf(report)];
    const difference = Object.keys(ours).find((key) => !sameJson(ours[key], theirs[key]));
    if (difference)
      refuseAt(SETTINGS, ['reports', index], `is of another run: it differs in ${difference}`);
    for (const side of ['bots', 'seats'] as const) {
      report[side].forEach(({ winsBySharers }, i) =>
        winsBySharers.forEach((count, sharers) => addWins(tally[side][i], sharers, count)),
      );
    }
    for (const [length, count] of Object.entries(report.lengths.counts))
      addCount(tally.lengths, length, count);
    for (const [ending, count] of Object.entries(report.endings))
      addCount(tally.endings, ending, count);
  });
  return toReport(
    { ...model, ranges: joinRanges(reports.flatMap((report) => report.ranges)) },
    tally,
  );
}

function isReport(report: Partial<SimulationReport> | undefined): boolean {
  const { bots, seats, ranges, lengths, endings } = report ?? {};
  return [bots, seats, ranges].every(Array.isArray) && Boolean(lengths?.counts && endings);
}

function runOf({ game, seed, options, maxMoves, bots }: SimulationReport): Record<string, unknown> {
  return { game, seed: String(seed), options, maxMoves, players: bots.length };
}

function joinRanges(ranges: SimulationReport['ranges']): SimulationReport['ranges'] {
  const joined: SimulationReport['ranges'] = [];
  for (const [first, end] of ranges.sort(([a], [b]) => a - b)) {
    const last = joined.at(-1);
    if (last && first < last[1])
      refuseAt(SETTINGS, ['reports'], `overlap: game ${first} is in two of them`);
    if (last?.[1] === first) last[1] = end;
    else joined.push([first, end]);
  }
  return joined;
}
