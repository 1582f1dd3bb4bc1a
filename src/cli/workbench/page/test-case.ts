import type { Shown } from './state/bench.js';

/** JSON as one would write it in TypeScript. */
function codeOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(codeOf).join(', ')}]`;
  if (typeof value === 'string' && /^[\w -]*$/.test(value)) return `'${value}'`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const written = fields.map(
    ([key, field]) => `${/^[a-z]\w*$/i.test(key) ? key : `[${codeOf(key)}]`}: ${codeOf(field)}`,
  );
  return written.length > 0 ? `{ ${written.join(', ')} }` : '{}';
}

/** A test file for Vitest that reaches this moment. */
export function testCaseOf(
  { loaded: { name }, story: { setup }, line, moment: { game } }: Shown,
  source: string,
): string {
  const local = name === 'default' ? 'rules' : name;
  const settings = {
    ...setup,
    options: Object.keys(setup.options).length > 0 ? setup.options : undefined,
  };
  const plays = line.steps
    .slice(0, game.moveCount)
    .map(({ record: { seat, move, given = move } }) => `  game.play(${seat}, ${codeOf(given)});`);
  return [
    "import { createGame } from 'cardtable';",
    "import { expect, it } from 'vitest';",
    `import ${name === 'default' ? local : `{ ${name} }`} from ${JSON.stringify(source).replace(/^"([^']*)"$/, "'$1'")};`,
    '',
    `it('reaches move ${game.moveCount}', () => {`,
    `  const game = createGame(${local}, ${codeOf(settings)});`,
    ...plays,
    '',
    '  // This is what the rules give now. Put in its place what they should give.',
    game.turn === null
      ? `  expect(game.result).toEqual(${codeOf(game.result)});`
      : `  expect([game.turn, game.legalMoves(${game.turn}).length]).toEqual([${game.turn}, ${game.legalMoves(game.turn).length}]);`,
    '});',
    '',
  ].join('\n');
}
