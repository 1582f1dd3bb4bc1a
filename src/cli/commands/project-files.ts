// The files of a new project.
import { packagesFor } from '../../online/peers.js';
import { VITE, ownManifest, partsOf } from '../packages.js';

/** A game's source, as the build of the library has kept it. */
export interface Template {
  /** The file that exports the game, the export's name, and the file that has its rules. */
  entry: string;
  name: string;
  rules: string;
  files: Record<string, string>;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const versionsOf = (wanted: readonly string[]): Record<string, string> =>
  Object.fromEntries(wanted.map(partsOf));

function manifestOf(folder: string, { entry, files }: Template, tarball: string): object {
  const usesSchemas = Object.values(files).some((code) => code.includes("from 'valibot'"));
  const commands = ['dev', 'check', 'simulate', 'train', 'play', 'build', 'serve'];
  return {
    name: folder
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '')
      .replace(/^(cardtable)?$/, 'card-game'),
    private: true,
    type: 'module',
    cardtable: entry,
    scripts: {
      ...Object.fromEntries(commands.map((name) => [name, `cardtable ${name}`])),
      test: 'vitest run',
    },
    // `serve` builds the app as it starts, so a server needs Vite too.
    dependencies: {
      cardtable: `file:${tarball}`,
      ...versionsOf([
        ...packagesFor('cardtable/server', 'cardtable/client', 'A store in a file'),
        VITE,
      ]),
      ...(usesSchemas && { valibot: ownManifest().dependencies.valibot }),
    },
    devDependencies: versionsOf(['typescript@6', 'vitest@4']),
  };
}

const testOf = ({
  entry,
  name,
}: Template): string => `import { checkRules } from 'cardtable/testing';
import { expect, it } from 'vitest';
import { ${name} } from './${entry.replace(/\.ts$/, '.js')}';

// "Copy as test" in the workbench gives more cases for this file.
it('never gets stuck, loses a card or leaks a secret', () => {
  expect(checkRules(${name}, { players: ${name}.players.min, games: 2 }).games).toBe(2);
}, 60_000);
`;

const readmeOf = ({ rules }: Template): string => `The rules of this card game are in \`${rules}\`.

\`\`\`sh
npx cardtable dev     # play it while you change it
npx cardtable check   # is it sound?
npx cardtable train   # teach its bot
npx cardtable serve   # play it with friends
npx cardtable --help  # and the rest
\`\`\`

The manual is in \`node_modules/cardtable/README.md\`. The library itself is in \`vendor\`, so keep that with the project.
`;

const COMPILER_OPTIONS = {
  target: 'ES2023',
  module: 'NodeNext',
  strict: true,
  noEmit: true,
  skipLibCheck: true,
};

export const projectFiles = (
  folder: string,
  template: Template,
  tarball: string,
): Record<string, string> => ({
  ...template.files,
  [`${template.entry.replace(/(\/index)?\.ts$/, '')}.test.ts`]: testOf(template),
  'package.json': json(manifestOf(folder, template, tarball)),
  'tsconfig.json': json({ compilerOptions: COMPILER_OPTIONS, exclude: ['dist', 'node_modules'] }),
  'README.md': readmeOf(template),
  '.gitignore': 'node_modules\ndist\ntables.db*\n*.save.json\n',
});
