import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The path of a browser: from a variable such as CHROMIUM, or else from the PATH. */
export function findProgram(name: string, variable: string): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`Put ${name} on the PATH, or name it in ${variable}.`);
  return path;
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: findProgram('chromium', 'CHROMIUM'),
    args: ['--disable-quic'],
  });
