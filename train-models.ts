// Trains the models that the package ships: `npm run models -- [--seconds 600] [--workers 2] [--more] [hearts spades]`. A game keeps
// a model only if that clearly beats its quick move. With `--more`, each goes on from the model that it has.
// src/models/index.ts must then list the files that there are.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import * as games from 'cardtable/games';
import { trainBot, type TrainingReport } from 'cardtable/train';

const { values, positionals } = parseArgs({
  options: {
    seconds: { type: 'string', default: '600' },
    workers: { type: 'string' },
    more: { type: 'boolean' },
  },
  allowPositionals: true,
});

/** The names of the kit games' exports, by id. */
const NAMES = new Map(
  Object.entries(games).flatMap(([name, game]) => ('definition' in game ? [[game.id, name]] : [])),
);

const unknown = positionals.find((id) => !NAMES.has(id));
if (unknown) {
  console.error(`There is no kit game "${unknown}". They are: ${[...NAMES.keys()].join(', ')}.`);
  process.exit(2);
}

const inWords = ({ mean, interval }: TrainingReport['lead']): string =>
  `${mean.toFixed(3)} (${interval.map((end) => end.toFixed(3)).join(' to ')})`;

for (const id of positionals.length > 0 ? positionals : NAMES.keys()) {
  const file = new URL(`models/${id}.json`, import.meta.url);
  const from = values.more && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  const { model, report } = await trainBot(
    { module: 'cardtable/games', name: NAMES.get(id) },
    {
      seconds: Number(values.seconds),
      workers: Number(values.workers ?? availableParallelism()),
      from,
    },
  );
  if (report.improved) writeFileSync(file, `${JSON.stringify(model)}\n`);
  else rmSync(file, { force: true });
  console.log(
    `${id}: ${report.rounds} rounds, lead ${inWords(report.lead)}, wins ${inWords(report.winRate)}:`,
    report.improved ? 'kept' : 'no better than the quick move',
  );
}
