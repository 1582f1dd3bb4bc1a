import type { GameTypes, Rules } from '../../index.js';

const isRules = (value: unknown): value is Rules<GameTypes> =>
  typeof (value as Rules<GameTypes> | null)?.legalMoves === 'function';

/** The rule modules of a file, each with the name of its export. Of two with one id, the first counts. */
export function rulesIn(module: object): [name: string, rules: Rules<GameTypes>][] {
  const found = Object.entries(module).filter(([, value]) => isRules(value)) as [
    string,
    Rules<GameTypes>,
  ][];
  return found.filter(
    ([, { id }], index) => found.findIndex(([, other]) => other.id === id) === index,
  );
}
