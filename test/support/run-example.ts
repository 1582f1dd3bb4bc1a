import { spawnSync } from 'node:child_process';
import { vi } from 'vitest';
import { exitCodeOf } from '../../examples/common/command-line.js';

/** The arguments that make Node run an example. */
export const nodeArguments = (name, flags) => [
  '--import',
  'tsx',
  `examples/${name}/main.ts`,
  ...flags,
];

/** Runs an example to its end as a process, with no terminal. */
export const runExample = (name, flags) =>
  spawnSync(process.execPath, nodeArguments(name, flags), { encoding: 'utf8' });

/** Calls an example's command in this process, and gives what a process would have given. */
export async function callExample(command, flags) {
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((text) => (output.stdout += `${text}\n`)),
    vi.spyOn(console, 'error').mockImplementation((text) => (output.stderr += `${text}\n`)),
  ];
  try {
    return { status: await exitCodeOf(command, flags), ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
