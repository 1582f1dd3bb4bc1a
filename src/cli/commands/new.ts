import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { didYouMean } from '../../spelling.js';
import { shown, withFile } from '../files.js';
import type { Flags } from '../flags.js';
import { Failure, UsageError, asArgument, print, quoted, warn } from '../output.js';
import { PACKAGE_ROOT, ownManifest } from '../packages.js';
import { projectFiles, type Template } from './project-files.js';

const USUAL = 'shed';

function templateOf(id: string): Template {
  const templates = JSON.parse(
    readFileSync(join(PACKAGE_ROOT, 'dist/templates.json'), 'utf8'),
  ) as Record<string, Template>;
  const ids = Object.keys(templates);
  if (ids.includes(id)) return templates[id] as Template;
  throw new UsageError(
    `There is no kit game ${quoted(id)}${didYouMean(id, ids)}. --from takes: ${ids.join(', ')}.`,
  );
}

/** Windows can start npm only through a shell, so no argument is a path. What npm says is no result, and goes to stderr. */
const npm = (args: string[], cwd: string, isQuiet = false): boolean =>
  spawnSync('npm', args, {
    cwd,
    shell: process.platform === 'win32',
    stdio: ['ignore', isQuiet ? 'ignore' : 2, 2],
  }).status === 0;

/** This very copy of the library, which may have come from a tarball that is gone, or lie in a cache. */
function packOwnCopy(): { name: string; bytes: Buffer } {
  const folder = mkdtempSync(join(tmpdir(), 'cardtable-'));
  try {
    // Its scripts would build it again, from sources that it lacks.
    const { scripts, devDependencies, ...manifest } = ownManifest();
    const shipped = manifest.files
      .filter((pattern) => !pattern.startsWith('!'))
      .map((pattern) => pattern.replace(/\/.*/, ''));
    for (const name of new Set([...shipped, 'README.md', 'LICENSE']))
      cpSync(join(PACKAGE_ROOT, name), join(folder, name), {
        recursive: true,
        filter: (path) => path !== join(PACKAGE_ROOT, 'docs/api'),
      });
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
    if (!npm(['pack', '--silent'], folder, true))
      throw new Failure('Cannot pack the library: npm pack failed.');
    const name = `cardtable-${manifest.version}.tgz`;
    return { name, bytes: readFileSync(join(folder, name)) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function command(flags: Flags): Promise<void> {
  const [folder] = flags.positionals;
  if (!folder) throw new UsageError('Name a folder for the project, as in: cardtable new shed');
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).length === 0))
    throw new UsageError(`${quoted(shown(folder))} is not an empty folder, so it is left alone.`);
  const template = templateOf(flags.text('from') ?? USUAL);

  const library = packOwnCopy();
  const tarball = `vendor/${library.name}`;
  const files = {
    ...projectFiles(basename(resolve(folder)), template, tarball),
    [tarball]: library.bytes,
  };
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    withFile(
      'write',
      path,
      () => (
        mkdirSync(dirname(path), { recursive: true }),
        writeFileSync(path, content, { flag: 'wx' })
      ),
    );
  }

  const installs = !flags.isOn('no-install');
  if (installs) warn('Installing its packages…');
  if (installs && !npm(['install', '--no-audit', '--no-fund', '--loglevel=error'], folder))
    throw new Failure(
      `The project is in ${shown(folder)}, but npm install failed there. Run it again when that is mended.`,
    );
  print(
    `The game is in ${join(shown(folder), template.rules)}. Next:`,
    '',
    `  cd ${asArgument(shown(folder))}`,
    ...(installs ? [] : ['  npm install']),
    '  npx cardtable dev',
  );
}
