import { readdirSync } from 'node:fs';

const files = readdirSync('examples/games').filter((name) => name.endsWith('.ts'));
const modules = await Promise.all(
  files.map((name) => import(`../../../examples/games/${name.slice(0, -3)}.ts`)),
);

/** Every game in `examples/games`. */
export const KIT_GAMES = modules
  .flatMap((module) => Object.values(module))
  .map((rules) => ({ id: rules.id, rules }));
