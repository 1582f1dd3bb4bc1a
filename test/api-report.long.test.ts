// After a deliberate change to the public API, run `npm run test:long -- --update` and commit the report.
import ts from 'typescript';
import { expect, it } from 'vitest';
import build from '../tsup.config.js';
import { compilerOptions } from './support/compiler-options.js';

const entries = Object.entries(build.entry).sort();
const program = ts.createProgram(
  [...entries.map(([, file]) => file), 'src/random/seedrandom.d.ts'],
  {
    ...compilerOptions,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    removeComments: true,
  },
);
const checker = program.getTypeChecker();

/** An export as its declaration file has it. */
function declarationOf(symbol) {
  let text = '';
  program.emit(symbol.declarations[0].getSourceFile(), (_, emitted) => (text = emitted));
  const { statements } = ts.createSourceFile('file.d.ts', text, ts.ScriptTarget.Latest, true);
  const nameOf = (statement) =>
    (statement.name ?? statement.declarationList?.declarations[0].name)?.text;
  return statements
    .filter((statement) => nameOf(statement) === symbol.name)
    .map((statement) => statement.getText())
    .join('\n');
}

const publicSymbols = [];
const sections = entries.map(([name, file]) => {
  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)),
  );
  const symbols = exported.map((symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
  );
  publicSymbols.push(...symbols);
  const declarations = symbols.sort((a, b) => (a.name < b.name ? -1 : 1)).map(declarationOf);
  return `// ${name === 'index' ? 'cardtable' : `cardtable/${name}`}\n\n${declarations.join('\n\n')}\n`;
});
const report = sections.join('\n');

it('matches the checked-in report of the public API', async () => {
  await expect(report).toMatchFileSnapshot('api-report.txt');
});

it('has no any', () => {
  expect(report).not.toMatch(/(?<!-)\bany\b/);
});

it('has a comment on every export, and on every public member of one', () => {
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
