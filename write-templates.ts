// What `cardtable new` starts a project from: the README's game, and the source of each kit game as a user would write it.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Template } from './src/cli/commands/project-files.js';

const GAMES = 'src/games';

const ENTRY_POINTS: Record<string, string> = {
  '../index.js': 'cardtable',
  '../kit/index.js': 'cardtable/kit',
  'poker-hand/index.js': 'cardtable/games',
};

/** Adds a file and all that it imports. Paths are from the folder of the games. */
function gather(path: string, files: Template['files']): Template['files'] {
  if (path in files) return files;
  files[path] = '';
  files[path] = readFileSync(`${GAMES}/${path}`, 'utf8').replace(
    /(?<=from ')\.[^']+/g,
    (specifier) => {
      const target = posix.join(posix.dirname(path), specifier);
      if (!ENTRY_POINTS[target]) gather(target.replace(/\.js$/, '.ts'), files);
      return ENTRY_POINTS[target] ?? specifier;
    },
  );
  return files;
}

function templateOf(id: string): [string, Template][] {
  const entry = `${id}/index.ts`;
  const code = existsSync(`${GAMES}/${entry}`) ? readFileSync(`${GAMES}/${entry}`, 'utf8') : '';
  const [, name] = /export const (\w+) = defineGame/.exec(code) ?? [];
  return name ? [[id, { entry, name, rules: `${id}/rules.ts`, files: gather(entry, {}) }]] : [];
}

export function writeTemplates(): void {
  const [, shed = ''] = /^\/\/ shed\.ts\n(.*?)^```/ms.exec(readFileSync('README.md', 'utf8')) ?? [];
  const templates = {
    shed: { entry: 'shed.ts', name: 'shed', rules: 'shed.ts', files: { 'shed.ts': shed } },
    ...Object.fromEntries(readdirSync(GAMES).flatMap(templateOf)),
  };
  writeFileSync('dist/templates.json', JSON.stringify(templates));
}
