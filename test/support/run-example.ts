import { spawnSync } from 'node:child_process';

/** Runs an example to its end, with no terminal. */
export const runExample = (name, flags) =>
  spawnSync(process.execPath, ['--import', 'tsx', `examples/${name}/main.ts`, ...flags], {
    encoding: 'utf8',
  });
