import { availableParallelism } from 'node:os';
import { nearestPlayers } from '../../engine/setting-up/usual.js';
import { createGame, type SimulationReport } from '../../index.js';
import type { Flags } from '../flags.js';
import { findGame } from '../games/find-games.js';
import { optionsOf } from '../games/table-flags.js';
import { UsageError, counted, print, printJson } from '../output.js';
import { lengthChart, winChart } from '../terminal/charts.js';
import { runStudy } from '../simulation/run-study.js';

function linesOf(
  title: string,
  report: SimulationReport,
  bots: readonly string[],
  longest: number,
): string[] {
  const { games, lengths, endings } = report;
  return [
    `${title}: ${counted(games, 'game')}`,
    'Wins by bot, with 95% intervals',
    ...winChart(report.bots, (index) => `${index + 1}. ${bots[index]}`),
    'Wins by seat',
    ...winChart(report.seats, (seat) => `seat ${seat}`),
    `Moves a game: mean ${lengths.mean.toFixed(1)}, median ${lengths.median}, from ${lengths.min} to ${lengths.max}`,
    ...lengthChart(lengths, games, longest),
    `Endings: ${Object.entries(endings)
      .sort()
      .map(([reason, count]) => `${count} ${reason}`)
      .join(', ')}`,
    '',
  ];
}

function botsOf(flags: Flags, usual: number): string[] {
  const players = flags.whole('players', 1, 1000);
  const named = flags
    .text('bots')
    ?.split(',')
    .map((name) => name.trim());
  if (named && players !== undefined && named.length !== players)
    throw new UsageError(
      `--bots names ${counted(named.length, 'bot')}, and there must be one for each of ${players} seats.`,
    );
  return named ?? Array<string>(players ?? usual).fill('quick');
}

export async function command(flags: Flags): Promise<void> {
  const games = flags.whole('games', 1) ?? 2000;
  const threads = flags.whole('workers', 1, 256) ?? availableParallelism();
  const game = await findGame(flags);
  const { rules, specifier, name, bundle, folder } = game;
  const bots = botsOf(flags, nearestPlayers(rules));
  const usual = optionsOf(rules, flags);
  const changed = flags.isOn('compare') ? { ...usual, ...flags.pairs('compare') } : undefined;
  // Wrong options are found before any game is played.
  for (const options of [usual, changed ?? usual])
    createGame(rules, { players: bots.length, options });

  const seed = flags.text('seed') ?? 'study';
  const study = (options: object): Promise<SimulationReport> =>
    runStudy(
      game,
      { origin: { specifier, name, bundle, folder }, bots, options, seed },
      games,
      threads,
    );
  const report = await study(usual);
  const { mean } = report.lengths;
  if (flags.isOn('json'))
    return printJson({ ...report, compared: changed && (await study(changed)) });
  print(...linesOf(rules.id, report, bots, 2 * mean));
  if (!changed) return;
  const compared = await study(changed);
  print(
    ...linesOf(`${rules.id} with ${flags.list('compare').join(' ')}`, compared, bots, 2 * mean),
    `The house rule takes the mean length from ${mean.toFixed(1)} to ${compared.lengths.mean.toFixed(1)} moves.`,
  );
}
