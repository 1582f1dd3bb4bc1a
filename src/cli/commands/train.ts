import { existsSync } from 'node:fs';
import { loadGame, type SavedGame } from '../../index.js';
import {
  trainBot,
  type TrainingError,
  type TrainingProgress,
  type TrainingReport,
} from '../../learn/train/index.js';
import type { Estimate } from '../../learn/train/trials/report.js';
import { GameFault, faultOf, placeOf } from '../faults.js';
import { readJsonFile, replaceFile, requireWritable, shown } from '../files.js';
import type { Flags } from '../flags.js';
import { findGame } from '../games/find-games.js';
import { modelFileOf, readModelFile, type FoundGame } from '../games/found-game.js';
import { givenOptions } from '../games/table-flags.js';
import { UsageError, print, printJson, quoted, showProgress, warn } from '../output.js';
import { urlOfEntry } from '../packages.js';
import { bar, percent, sparkline } from '../terminal/charts.js';

const signed = (number: number): string =>
  `${number < 0 ? '−' : '+'}${Math.abs(number).toFixed(2)}`;
const leadOf = ({ mean, interval }: Estimate): string =>
  `${signed(mean)} (${interval.map(signed).join(' to ')})`;
const rateOf = ({ mean, interval }: Estimate): string =>
  `${percent(mean)}% (${interval.map(percent).join('–')})`;

/** It replaces only a model of the same game. */
function requireOwn(file: string, gameId: string): void {
  requireWritable(file);
  if (!existsSync(file)) return;
  const { game, weights } = Object(readJsonFile(file)) as Record<string, unknown>;
  if (game !== gameId || typeof weights !== 'string')
    throw new UsageError(
      `${quoted(shown(file))} is not a model of ${gameId}, so it is left alone. Give another --out.`,
    );
}

/** Each trial gets a line, and a terminal also has a bar with the curve so far. */
function progressTeller(): (progress: TrainingProgress) => void {
  let told = 0;
  return ({ fraction, rounds, curve }) => {
    showProgress('');
    for (const trial of curve.slice(told))
      warn(
        `After ${trial.rounds} rounds: ${leadOf(trial.lead)} points a round${trial.kept ? ', kept' : ''}`,
      );
    told = curve.length;
    showProgress(
      `${bar(fraction)} ${rounds} rounds ${sparkline(curve.map(({ lead }) => lead.mean))}`,
    );
  };
}

/** An error from another thread has lost its stack. Its save leads to the same throw here. */
function throwAgain({ rules }: FoundGame, save: SavedGame): unknown {
  try {
    const game = loadGame(rules, save);
    for (let seat = 0; seat < game.players; seat++) {
      for (const move of game.legalMoves(seat)) {
        game.play(seat, move);
        game.undo();
      }
    }
  } catch (error) {
    return error;
  }
  return undefined;
}

function faultIn(error: TrainingError, game: FoundGame): unknown {
  if (error.code !== 'invalid-rules') return error;
  const fault = faultOf(error);
  const place = placeOf(fault) ?? (error.save && placeOf(faultOf(throwAgain(game, error.save))));
  // The command's user has no error to look into.
  const message = fault.message
    .replace(" in the error's save", '')
    .replace(/ The error's save .*/, '');
  return new GameFault({ message, place });
}

const linesOf = ({ rounds, lead, winRate, improved }: TrainingReport): string[] => [
  `It learnt from ${rounds} rounds. Against the quick move, with 95% intervals:`,
  `  points a round  ${leadOf(lead)}`,
  `  wins            ${rateOf(winRate)}`,
  improved
    ? 'It is clearly the better player.'
    : 'It is not clearly better. Give it more --seconds, or go on --from this model.',
];

export async function command(flags: Flags): Promise<void> {
  const [seconds, players] = [flags.number('seconds', 0.1), flags.whole('players')];
  const game = await findGame(flags);
  const { rules, bundle, specifier, name } = game;
  const file = flags.text('out') ?? modelFileOf(game);
  requireOwn(file, rules.id);
  const from = flags.isOn('from')
    ? readModelFile(flags.text('from') as string, rules.id)
    : undefined;

  const stopping = new AbortController();
  // npx passes a terminal's Ctrl-C on, so one may come twice.
  const stop = (): void => stopping.abort();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const settings = {
    seconds,
    players,
    from,
    options: givenOptions(flags),
    seed: flags.text('seed'),
  };
  const { model, report } = await trainBot(
    { module: bundle ?? urlOfEntry(specifier), name },
    { ...settings, signal: stopping.signal, onProgress: progressTeller() },
  )
    .catch((error: TrainingError) =>
      Promise.reject(
        stopping.signal.reason === error
          ? new UsageError('It was stopped before it began.')
          : faultIn(error, game),
      ),
    )
    .finally(() => showProgress(''));
  replaceFile(file, `${JSON.stringify(model)}\n`);
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (flags.isOn('json')) printJson({ file: shown(file), ...report });
  else print(...linesOf(report), `The model is in ${shown(file)}.`);
}
