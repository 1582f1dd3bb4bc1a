import type { GameTypes, Rules } from 'cardtable';
import { UsageError } from '../common/command-line.js';
import { games } from '../common/games.js';

export function findGame(id: string): Rules<GameTypes> {
  const rules = games.find((game) => game.id === id);
  if (rules) return rules as unknown as Rules<GameTypes>;
  const ids = games.map((game) => game.id).join(', ');
  throw new UsageError(`There is no game "${id.slice(0, 40)}". The games are: ${ids}.`);
}
