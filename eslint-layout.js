// Two ESLint rules that hold the layout of src: what each folder may import, and that no files import each other in a
// circle. Both count imports of types, which the usual plugins pass over.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { URL, fileURLToPath } from 'node:url';
import ts from 'typescript';

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

/** A file's path within src, without its ending, such as `kit/moves/list`. */
const nameOf = (file) =>
  relative(SOURCE, file)
    .replaceAll(sep, '/')
    .replace(/\.[jt]sx?$/, '');
const resolve = (from, path) => nameOf(join(SOURCE, dirname(from), path));
const isWithin = (name, place) => name === place || name.startsWith(`${place}/`);

/** Calls `check` with each import of a file: a name within src, or a package. */
function eachImport(context, check) {
  const file = nameOf(context.filename);
  const visit = ({ source }) => {
    if (typeof source?.value !== 'string') return;
    const isOwn = source.value.startsWith('.');
    const problem = check(file, isOwn ? resolve(file, source.value) : source.value, isOwn);
    if (problem) context.report({ node: source, message: problem });
  };
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
  };
}

const importsByFile = new Map();

function importsOf(name) {
  const file = ['ts', 'tsx'].map((ending) => join(SOURCE, `${name}.${ending}`)).find(existsSync);
  if (!file) return [];
  const { mtimeMs } = statSync(file);
  if (importsByFile.get(name)?.mtimeMs !== mtimeMs) {
    const paths = ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.map(({ fileName }) => fileName);
    const names = paths.filter((path) => path.startsWith('.')).map((path) => resolve(name, path));
    importsByFile.set(name, { mtimeMs, names });
  }
  return importsByFile.get(name).names;
}

/** The shortest chain of imports from one file to another; undefined if there is none. */
function chainBetween(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [name, chain] of chains) {
    if (name === to) return chain;
    for (const next of importsOf(name)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

export default {
  rules: {
    /** Its option lists what each place may import beside itself. A file goes by the longest place that it is within. */
    imports: {
      meta: { schema: [{ type: 'object' }] },
      create: (context) =>
        eachImport(context, (file, imported, isOwn) => {
          const [layout] = context.options;
          const [place] = Object.keys(layout)
            .filter((other) => isWithin(file, other))
            .sort((a, b) => b.length - a.length);
          if (!place) return `${file} has no place in the layout of eslint.config.js.`;
          const allowed = [place, ...layout[place]];
          const name = isOwn ? imported : imported.replace(/^node:.*/, 'node:');
          if (allowed.some((other) => isWithin(name, other))) return undefined;
          return `${place} may not import ${imported}, but only ${layout[place].join(', ') || 'itself'}.`;
        }),
    },
    'no-circles': {
      create: (context) =>
        eachImport(context, (file, imported, isOwn) => {
          const chain = isOwn && chainBetween(imported, file);
          return chain && `These import each other in a circle: ${[file, ...chain].join(' → ')}.`;
        }),
    },
  },
};
