import { vi } from 'vitest';
import { run } from '../../../src/cli/run.js';

/** Calls the command in this process, and gives what a process would have given. */
export async function call(...args) {
  const output = { stdout: '', stderr: '' };
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => ((output[name] += text), true)),
  );
  try {
    return { status: await run(args), ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
