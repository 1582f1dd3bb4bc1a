import { existsSync } from 'node:fs';
import * as prompts from '@clack/prompts';
import type { Game } from '../../index.js';
import { replaceFile, shown } from '../files.js';
import { Failure, plain } from '../output.js';
import { answered } from './menus.js';

const DEFAULT_FILE = 'game.save.json';

/** Asks for a file, and saves to it. `source` is the file of an author's game. */
export async function askAndSave(game: Game, source: string | undefined): Promise<void> {
  const question = {
    message: 'Save to which file?',
    placeholder: DEFAULT_FILE,
    defaultValue: DEFAULT_FILE,
  };
  const file = answered(await prompts.text(question));
  const replace = { message: `Replace ${plain(file)}?`, initialValue: false };
  if (existsSync(file) && !answered(await prompts.confirm(replace))) return;
  try {
    replaceFile(file, `${JSON.stringify(game.save())}\n`);
    const flags = `${source ? `--game ${JSON.stringify(shown(source))} ` : ''}--load ${JSON.stringify(file)}`;
    prompts.log.success(plain(`Saved. To resume, add: ${flags}`));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    prompts.log.error(plain(error.message));
  }
}
