import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { offer, type AnyBot } from '../../app/games/offered-game.js';
import { isCardGameError, type GameTypes, type Rules } from '../../index.js';
import { readModel, type Model } from '../../learn/model.js';
import type { Look } from '../../look/types.js';
import { models } from '../../models/index.js';
import { fileNameOf, readJsonFile, shown } from '../files.js';
import { UsageError, quoted } from '../output.js';

/** Where a game comes from. */
export interface Origin {
  /** For a bundler: the author's file, or an entry point of the library. */
  specifier: string;
  /** Its export there. */
  name: string;
  /** For a thread: the URL of the author's bundle. Ours have none. */
  bundle?: string;
  /** Where its model and its translations lie. */
  folder: string;
}

/** A game with all that the commands need to play it. */
export interface FoundGame extends Origin {
  rules: Rules<GameTypes>;
  look: Look;
  /** Idiot, Mau Mau and Cleaver have one of their own. */
  bot: AnyBot | undefined;
  model: (() => Promise<Model>) | undefined;
  /** Set if its model is the user's. */
  modelFile: string | undefined;
}

export const modelFileOf = ({ folder, rules }: Pick<FoundGame, 'folder' | 'rules'>): string =>
  join(folder, fileNameOf(rules.id, 'model.json'));

export function readModelFile(file: string, gameId: string): Model {
  const model = readJsonFile(file);
  try {
    readModel(model, gameId);
  } catch (error) {
    throw isCardGameError(error)
      ? new UsageError(`Cannot use ${quoted(shown(file))}: ${error.message}`)
      : error;
  }
  return model as Model;
}

export async function foundGame(rules: Rules<GameTypes>, origin: Origin): Promise<FoundGame> {
  const { look, bot } = await offer({ rules });
  const path = modelFileOf({ ...origin, rules });
  const modelFile = existsSync(path) ? path : undefined;
  // An author's game may have the id of one of ours, and quite other rules.
  const shipped = origin.bundle ? undefined : models[rules.id];
  const model = modelFile
    ? async (): Promise<Model> => readModelFile(modelFile, rules.id)
    : shipped;
  return { ...origin, rules, look, bot, model, modelFile };
}
