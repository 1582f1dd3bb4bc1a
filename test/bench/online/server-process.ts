import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';

export interface Usage {
  cpuSeconds: number;
  /** The most resident memory so far. */
  mostMegabytes: number;
  /** With `--expose-gc`: what is alive, and the longest that the event loop has stood since the last question, in milliseconds. */
  heapMegabytes: number;
  longestBlock: number;
}

export interface ServerProcess {
  url: string;
  usage(): Promise<Usage>;
  stop(): Promise<unknown>;
}

/** Compiled beforehand, so that no TypeScript loader is counted in the server's memory. */
async function compiledServer(): Promise<string> {
  const outfile = '.scratch/bench-server.mjs';
  await build({
    entryPoints: ['test/bench/online/server.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    packages: 'external',
    format: 'esm',
    tsconfigRaw: {},
  });
  return outfile;
}

export async function startServer(
  which: 'ours' | 'peer' | 'endless',
  store: string,
  nodeFlags: string[],
): Promise<ServerProcess> {
  const child = fork(await compiledServer(), [which, store], { execArgv: nodeFlags });
  const [url] = await once(child, 'message');
  return {
    url,
    usage: async () => (child.send('?'), (await once(child, 'message'))[0]),
    stop: () => (child.disconnect(), once(child, 'exit')),
  };
}

/** Gives the action the path of a store, which is deleted afterwards. */
export async function withStore<Value>(action: (store: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
  return action(join(folder, 'tables.db')).finally(() => rmSync(folder, { recursive: true }));
}
