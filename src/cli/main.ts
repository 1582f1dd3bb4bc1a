#!/usr/bin/env node
import { PACKAGE_ROOT } from './packages.js';
import { run } from './run.js';

// npm runs a clone's scripts in the clone's folder, but a path starts where its user typed it.
const { INIT_CWD, npm_lifecycle_event: script = '' } = process.env;
if (INIT_CWD && /^(start|example:)/.test(script) && process.cwd() === PACKAGE_ROOT)
  process.chdir(INIT_CWD);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

void run(process.argv.slice(2)).then((code) => (process.exitCode = code));
