import { setImmediate } from 'node:timers/promises';
import { createGame, type SimulationReport } from 'cardtable';
import { findBot, findOffering } from '../common/catalogue.js';
import { parseFlags, plain, readOptions, wholeNumber } from '../common/command-line.js';
import { lengthChart, progressBar, winChart } from './charts.js';
import type { Study } from './study.js';
import { runSplit } from './workers.js';

const HELP = `Usage: npm run example:simulate -- [flags]

  --game NAME          idiot (the default), cleaver, mau-mau or mau-mau-match
  --bots A,B,…         one for each seat: random, quick or strong (default: quick,quick)
  --preset NAME        the set of rules
  --option KEY=VALUE   a house rule; may be repeated
  --compare KEY=VALUE  run again with this house rule as well; may be repeated
  --games N            how many games (default: 2000)
  --seed TEXT          the same seed gives the same report (default: study)
  --workers N          how many threads (default: 1); the report is the same

Which bot is stronger?          --game cleaver --bots strong,quick --games 40
What is the first move worth?   --game cleaver
What is the cut worth?          --game mau-mau --bots quick,quick,quick,quick --compare cutGifts=0
Does a rule make games longer?  --game idiot --compare chance=never`;

function describe(
  title: string,
  report: SimulationReport,
  { bots }: Study,
  longest: number,
): string[] {
  const { games, lengths, endings } = report;
  return [
    `${plain(title)}: ${games} games`,
    'Wins by bot, with 95% intervals',
    ...winChart(report.bots, (index) => `${index + 1}. ${bots[index]}`),
    'Wins by seat',
    ...winChart(report.seats, (seat) => `seat ${seat}`),
    `Moves a game: mean ${lengths.mean.toFixed(1)}, median ${lengths.median}, from ${lengths.min} to ${lengths.max}`,
    ...lengthChart(lengths, games, longest),
    `Endings: ${Object.entries(endings)
      .map(([reason, count]) => `${count} ${reason}`)
      .join(', ')}`,
    '',
  ];
}

export async function command(args: string[]): Promise<void> {
  const flags = parseFlags(args, {
    game: { type: 'string', default: 'idiot' },
    bots: { type: 'string', default: 'quick,quick' },
    preset: { type: 'string' },
    option: { type: 'string', multiple: true },
    compare: { type: 'string', multiple: true },
    games: { type: 'string', default: '2000' },
    seed: { type: 'string', default: 'study' },
    workers: { type: 'string', default: '1' },
    help: { type: 'boolean', short: 'h' },
  });
  if (flags.help) return console.log(HELP);
  const games = wholeNumber('games', flags.games, 1);
  const workers = wholeNumber('workers', flags.workers, 1, 64);
  const offering = findOffering(flags.game);
  const options = { ...offering.limits, preset: flags.preset, ...readOptions(flags.option) };
  const base: Study = {
    game: flags.game,
    bots: flags.bots.split(',').map((name) => name.trim()),
    options,
    seed: flags.seed,
  };
  const studies = new Map([[flags.game, base]]);
  if (flags.compare) {
    studies.set(`${flags.game} with ${flags.compare.join(' ')}`, {
      ...base,
      options: { ...options, ...readOptions(flags.compare) },
    });
  }

  // Mistakes are found here, before any thread starts or any game is played.
  for (const name of base.bots) findBot(offering, name);
  for (const study of studies.values())
    createGame(offering.rules, { players: base.bots.length, options: study.options });

  let baseMean: number | undefined;
  for (const [title, study] of studies) {
    const report = await runSplit(new URL('study.ts', import.meta.url), study, {
      games,
      workers,
      onProgress: progressBar(games),
    });
    const { mean } = report.lengths;
    console.log(describe(title, report, study, 2 * (baseMean ?? mean)).join('\n'));
    if (baseMean)
      console.log(
        `The house rule takes the mean length from ${baseMean.toFixed(1)} to ${mean.toFixed(1)} moves.`,
      );
    baseMean = mean;
    // If the reader has closed the pipe, this lets the process hear of it and end.
    await setImmediate();
  }
}
