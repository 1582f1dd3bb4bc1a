// After a deliberate change to the public API, run `npm run test:long -- --update` and commit the report.
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ENTRY_POINTS } from '../tsup.config.js';
import { compilerOptions } from './support/compiler-options.js';

const entries = Object.entries(ENTRY_POINTS).sort();

/** Where the declaration files would lie. They are only ever in memory. */
const OUT_DIR = ts.sys.resolvePath('declarations');
const declarationFileOf = (source) => source.replace(/^src(.*)\.ts$/, `${OUT_DIR}$1.d.ts`);

const sources = entries.map(([, file]) => file);
const sourceProgram = ts.createProgram([...sources, 'src/random/seedrandom.d.ts'], {
  ...compilerOptions,
  noEmit: false,
  declaration: true,
  emitDeclarationOnly: true,
  removeComments: true,
  rootDir: 'src',
  outDir: OUT_DIR,
});

/** The library as a user's compiler reads it: its declarations, with the inferred types written out. */
function compileDeclarations() {
  const files = new Map();
  sourceProgram.emit(undefined, (name, text) => files.set(name, text));
  return ts.createProgram(sources.map(declarationFileOf), compilerOptions, {
    ...ts.createCompilerHost(compilerOptions),
    directoryExists: (name) => name.startsWith(OUT_DIR) || ts.sys.directoryExists(name),
    fileExists: (name) => files.has(name) || ts.sys.fileExists(name),
    getSourceFile: (name, version) =>
      ts.createSourceFile(name, files.get(name) ?? ts.sys.readFile(name), version, true),
  });
}

const declarations = compileDeclarations();

const withoutAlias = (checker, symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

function exportsOf(program, file) {
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)),
  );
  return exported.map((symbol) => withoutAlias(checker, symbol));
}

/** The top-level statements of ours that declare a symbol. A member, a parameter or another package's type has none. */
const statementsOf = (symbol) =>
  (symbol.declarations ?? [])
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .filter(
      ({ parent }) => parent && ts.isSourceFile(parent) && parent.fileName.startsWith(OUT_DIR),
    );

/** These symbols, and all of ours that their declarations name, however indirectly. */
function reachableFrom(symbols) {
  const checker = declarations.getTypeChecker();
  const reached = new Set(symbols);
  function visit(node) {
    const named = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = named && withoutAlias(checker, named);
    if (symbol && statementsOf(symbol).length > 0) reached.add(symbol);
    ts.forEachChild(node, visit);
  }
  // The loop also comes to those that are added while it runs.
  for (const symbol of reached) statementsOf(symbol).forEach(visit);
  return [...reached];
}

/** Without the paths of inferred types, nor the game's whole table, which each move of a kit game would repeat. */
const declarationOf = (symbol) =>
  statementsOf(symbol)
    .map((node) => node.getText())
    .join('\n')
    .replace(/import\(".*?"\)\./g, '')
    .replace(/MoveDefinition<Table<\{.*?, Card>,/gs, 'MoveDefinition<Table,');

function sectionOf(title, symbols) {
  const sorted = symbols.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return `// ${title}\n\n${sorted.map(declarationOf).join('\n\n')}\n`;
}

const declaredBy = (source) => exportsOf(declarations, declarationFileOf(source));
const exported = sources.flatMap(declaredBy);
const unexported = reachableFrom(exported).filter((symbol) => !exported.includes(symbol));
const report = [
  ...entries.map(([name, source]) =>
    sectionOf(name === 'index' ? 'cardtable' : `cardtable/${name}`, declaredBy(source)),
  ),
  sectionOf('Not exported, but reachable from an export', unexported),
].join('\n');

it('matches the checked-in report of the public API', async () => {
  await expect(report).toMatchFileSnapshot('api-report.txt');
});

it("lists types that no entry point exports, such as the members of the kit's table", () => {
  expect(unexported.map(({ name }) => name)).toContain('TableMembers');
});

it('has no any', () => {
  const withoutStrings = (line) => line.replace(/'.*?'|".*?"/g, '');
  expect(report.split('\n').filter((line) => /\bany\b/.test(withoutStrings(line)))).toEqual([]);
});

it('has a comment on every export, and on every public member of one', () => {
  const checker = sourceProgram.getTypeChecker();
  const publicSymbols = sources.flatMap((source) => exportsOf(sourceProgram, source));
  const members = publicSymbols.flatMap(({ declarations }) =>
    declarations.flatMap((node) => node.members ?? []),
  );
  const isPublic = (member) =>
    member.name && !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private);
  const all = [...publicSymbols, ...members.filter(isPublic).map((member) => member.symbol)];
  expect(all.length).toBeGreaterThan(publicSymbols.length);
  expect(
    all
      .filter((symbol) => symbol.getDocumentationComment(checker).length === 0)
      .map(({ name }) => name),
  ).toEqual([]);
});
