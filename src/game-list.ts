// The list of games that the app offers and that a server hosts.
import { SETTINGS, refuseAt } from './engine/input/read.js';
import { requireRules } from './engine/start.js';
import type { AnyRules, Bot, GameTypes, Rules } from './index.js';
import type { Look } from './look/types.js';

/** A game with parts that its rule module does not have. */
export interface GameEntry<T extends GameTypes = GameTypes> {
  /** The rule module. */
  rules: Rules<T>;
  /** How the app draws it. By default, as a table draws its rule module. A server does not use it. */
  look?: NoInfer<Look<T>>;
  /** The normal opponent where there is no `model`. By default they search. */
  bot?: NoInfer<Bot<T['view'], T['move']>>;
  /**
   * A kit game's model, by which the app, a server and `botFor` play at every level; or a function that loads it, such as
   * `() => import('cardtable/models/hearts')`. A module stands for its default export.
   */
  model?: object | (() => Promise<unknown>) | undefined;
}

/** An item of a list in a variable, where the compiler no longer knows which game has which place. */
type AnyGame =
  | AnyRules
  | {
      rules: AnyRules;
      look?: object;
      bot?: (...given: never[]) => unknown;
      model?: GameEntry['model'];
    };

/** Rule modules, or entries. Where the list is written out, the parts of each entry must belong to one game. */
export type GameList<Games extends readonly GameTypes[]> = {
  readonly [K in keyof Games]:
    Rules<Games[K]> | GameEntry<Games[K]> | (number extends Games['length'] ? AnyGame : never);
};

/** Reads a rule module or an entry. `path` is its place in the settings. */
export function readGameEntry(item: unknown, path: readonly PropertyKey[]): GameEntry {
  const { rules = item as Rules<GameTypes>, look, bot, model } = Object(item) as Partial<GameEntry>;
  requireRules(rules);
  if (bot && typeof bot !== 'function') refuseAt(SETTINGS, [...path, 'bot'], 'must be a function');
  if (look && !(typeof look.draw === 'function' && typeof look.words?.help === 'function'))
    refuseAt(SETTINGS, [...path, 'look'], 'must be a Look with draw and words');
  if (model && Object(model) !== model)
    refuseAt(SETTINGS, [...path, 'model'], 'must be a model, or a function that loads one');
  return { rules, look, bot, model };
}

export function readGameList(given: readonly unknown[]): GameEntry[] {
  if (!Array.isArray(given)) refuseAt(SETTINGS, ['games'], 'must be a list');
  if (given.length === 0) refuseAt(SETTINGS, ['games'], 'must have a game');
  const ids = new Set<string>();
  return Array.from(given, (item: unknown, index) => {
    const entry = readGameEntry(item, ['games', index]);
    const { id } = entry.rules;
    if (ids.has(id)) refuseAt(SETTINGS, ['games', index], `is a second "${id}"`);
    ids.add(id);
    return entry;
  });
}
