// Redis and PostgreSQL for one test file, each on a free loopback port and in a folder of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { freePort } from '../online/support/servers.js';

/** Debian keeps PostgreSQL's programs off the PATH. */
function postgresProgram(name) {
  const versions = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  return versions.length > 0 ? join('/usr/lib/postgresql', versions.at(-1), 'bin', name) : name;
}

/** PostgreSQL will not run as root. */
function userForPostgres() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
}

function service(url, folder, [program, ...args], options, readyText, crashSignal) {
  let child;
  async function stop() {
    if (child?.exitCode !== null || child.signalCode) return;
    child.kill(crashSignal);
    await once(child, 'exit');
  }
  const start = () =>
    new Promise((resolve, reject) => {
      let log = '';
      child = spawn(program, args, { cwd: folder, ...options });
      child.on('error', reject).on('exit', () => reject(new Error(log)));
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (data) => (log += data).includes(readyText) && resolve());
    });
  return { url, start, stop, remove: () => stop().then(() => rmSync(folder, { recursive: true })) };
}

export async function newRedis(...flags) {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), 'cardtable-'))];
  const command = ['redis-server', '--bind', '127.0.0.1', '--port', `${port}`, '--save', ''];
  return service(
    `redis://127.0.0.1:${port}`,
    folder,
    [...command, ...flags],
    {},
    'Ready to accept',
    'SIGKILL',
  );
}

export async function newPostgres() {
  const [port, folder, user] = [
    await freePort(),
    mkdtempSync(join(tmpdir(), 'cardtable-')),
    userForPostgres(),
  ];
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(
    postgresProgram('initdb'),
    ['-D', folder, '-U', 'cards', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const command = [
    postgresProgram('postgres'),
    '-D',
    folder,
    '-h',
    '127.0.0.1',
    '-p',
    `${port}`,
    '-k',
    folder,
  ];
  // SIGQUIT stops it and its children at once, as in a crash.
  return service(
    `postgres://cards@127.0.0.1:${port}/postgres`,
    folder,
    command,
    options,
    'ready to accept',
    'SIGQUIT',
  );
}

/** A connection to PostgreSQL that ends with its test. */
export async function connectTo({ url }) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}
