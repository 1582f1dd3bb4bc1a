import { existsSync } from 'node:fs';
import { createGame, isCardGameError, type SavedGame } from '../../index.js';
import { checkRules, type Coverage } from '../../testing/index.js';
import { faultOf, linesOf, placeOf, type Fault } from '../faults.js';
import { fileNameOf, gameOfSave, readText, replaceFile, shown } from '../files.js';
import type { Flags } from '../flags.js';
import { findGames } from '../games/find-games.js';
import type { FoundGame } from '../games/found-game.js';
import { optionsOf } from '../games/table-flags.js';
import { textsToTranslate, translationsOf } from '../games/translations.js';
import {
  Failure,
  asArgument,
  counted,
  print,
  printJson,
  quoted,
  showProgress,
  warn,
} from '../output.js';
import { translationFaults } from '../games/translation-faults.js';

interface Setup {
  players: number;
  preset?: string;
  options: object;
}

interface Finding {
  game: string;
  /** The setups that were found sound. */
  sound: (Setup & { games: number; moves: number })[];
  warnings: string[];
  fault?: Fault & { setup: Setup; saveFile?: string };
}

/** What `checkRules` throws. */
interface Breach extends Error {
  check?: string;
  moves?: SavedGame['moves'];
  save?: SavedGame;
}

const nameOf = ({ players, preset }: Setup): string =>
  counted(players, 'player') + (preset === undefined ? '' : `, ${preset}`);

/** A preset need not fit every number of players. Options that fit none are refused. */
function setupsOf({ rules }: FoundGame, flags: Flags): Setup[] {
  const { min, max } = rules.players;
  const counts = flags.isOn('players')
    ? [flags.whole('players') as number]
    : Array.from({ length: max - min + 1 }, (_, more) => min + more);
  const presets = flags.isOn('preset')
    ? [flags.text('preset')]
    : [undefined, ...Object.keys(rules.options?.presets ?? {})];
  const refusals: unknown[] = [];
  const seen = new Set<string>();
  const setups = presets.flatMap((preset) =>
    counts.map((players) => ({ players, preset, options: optionsOf(rules, flags, preset) })),
  );
  const playable = setups.filter(({ players, options }) => {
    try {
      // A preset may only name the defaults.
      const key = JSON.stringify([
        players,
        createGame(rules, { players, options, seed: 0 }).options,
      ]);
      return !seen.has(key) && seen.add(key);
    } catch (error) {
      const isRefusal = isCardGameError(error) && error.code === 'invalid-options';
      if (isRefusal) refusals.push(error);
      return !isRefusal;
    }
  });
  if (playable.length === 0) throw refusals[0];
  return playable;
}

/** It replaces only an earlier save of the same game. */
function keepSave(save: SavedGame): string | undefined {
  for (let number = 1; ; number++) {
    const file = fileNameOf(save.game, `fault${number > 1 ? `-${number}` : ''}.save.json`);
    try {
      if (existsSync(file) && gameOfSave(readText(file)) !== save.game) continue;
    } catch {
      continue;
    }
    try {
      replaceFile(file, `${JSON.stringify(save)}\n`);
      return file;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return void warn(error.message);
    }
  }
}

function faultIn(error: Breach, setup: Setup): Finding['fault'] {
  const { check, moves = [], save } = error;
  // The save has the settings and the moves, which the message goes on to list.
  const fault = faultOf(error, check === undefined ? moves.at(-1) : undefined);
  const [told = ''] = fault.message.split('\nSettings: ');
  // A kit game's error names its move, and the hooks behind that are none of its author's.
  const message = told.replace(/^.*? threw in \w+: CardGameError: /, '');
  return {
    message,
    place: placeOf(fault),
    move: fault.move,
    setup,
    // With the move that threw, the workbench stops there and says why.
    saveFile:
      save && keepSave({ ...save, moves: [...save.moves, ...moves.slice(save.moves.length)] }),
  };
}

function unreached(coverages: readonly Coverage[], kind: keyof Coverage): string[] {
  const counts = coverages.flatMap((coverage) => Object.entries(coverage[kind]));
  return [...new Set(counts.map(([name]) => name))].filter(
    (name) => !counts.some(([other, count]) => other === name && count > 0),
  );
}

function languageWarnings(game: FoundGame): string[] {
  return translationsOf(game).flatMap(({ locale, file, texts }) => {
    const wanted = Object.entries(textsToTranslate(game, locale));
    const lacking = wanted.flatMap(([text, ours]) =>
      ours || (Object.hasOwn(texts, text) && texts[text]) ? [] : quoted(text),
    );
    const some = lacking.slice(0, 3).join(', ') + (lacking.length > 3 ? ' and more' : '');
    const lack =
      lacking.length > 0 ? [`lacks ${counted(lacking.length, 'text')} in ${locale}: ${some}`] : [];
    return [...lack, ...translationFaults(texts, locale)].map(
      (fault) => `${shown(file)} ${fault}.`,
    );
  });
}

function examine(game: FoundGame, flags: Flags): Finding {
  const { rules } = game;
  const finding: Finding = { game: rules.id, sound: [], warnings: [] };
  const coverages: Coverage[] = [];
  const settings = { games: flags.whole('games', 1), seed: flags.text('seed') };
  const setups = setupsOf(game, flags);
  for (const [index, setup] of setups.entries()) {
    showProgress(`${rules.id}, ${nameOf(setup)} (${index + 1} of ${setups.length})…`);
    try {
      const { games, moves, coverage } = checkRules(rules, {
        ...settings,
        players: setup.players,
        options: setup.options,
      });
      finding.sound.push({ ...setup, games, moves });
      coverages.push(coverage);
    } catch (error) {
      return { ...finding, fault: faultIn(error as Breach, setup) };
    } finally {
      showProgress('');
    }
  }
  finding.warnings = [
    ...unreached(coverages, 'moves').map((name) => `The move ${quoted(name)} was never made.`),
    ...unreached(coverages, 'rules').map(
      (text) => `The rule ${quoted(text)} never refused a move.`,
    ),
    ...languageWarnings(game),
  ];
  return finding;
}

function tell({ game, sound, warnings, fault }: Finding, flags: Flags): void {
  print(
    ...sound.map(
      (setup) =>
        `✓ ${game}, ${nameOf(setup)}: ${counted(setup.games, 'game')}, ${counted(setup.moves, 'move')}`,
    ),
  );
  print(...warnings.map((warning) => `Warning: ${warning}`));
  if (!fault) return;
  print(`✗ ${game}, ${nameOf(fault.setup)}`);
  warn(...linesOf(fault));
  const args = [...flags.positionals, '--save', fault.saveFile ?? ''].map(asArgument);
  if (fault.saveFile) warn('', `To see it at the table: npx cardtable dev ${args.join(' ')}`);
}

export async function command(flags: Flags): Promise<number> {
  const findings: Finding[] = [];
  for (const game of await findGames(flags)) {
    const finding = examine(game, flags);
    findings.push(finding);
    if (!flags.isOn('json')) tell(finding, flags);
    if (finding.fault) break;
  }
  const ok = findings.every(({ fault }) => !fault);
  if (flags.isOn('json')) printJson({ ok, games: findings });
  return ok ? 0 : 1;
}
