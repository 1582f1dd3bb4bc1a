// Finds the name that somebody meant to write.

/** How many letters must be added, dropped or changed to turn one word into the other. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, length) => length);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const changing = (row[j] as number) + Number(from[i] !== to[j]);
      next.push(Math.min(changing, (row[j + 1] as number) + 1, (next[j] as number) + 1));
    }
    row = next;
  }
  return row[to.length] as number;
}

/** The known name that is most like `word`, if any is like it at all. */
export function nearestOf(word: unknown, known: Iterable<string>): string | undefined {
  if (typeof word !== 'string' || word.length > 60) return undefined;
  let nearest: string | undefined;
  let leastDistance = Math.ceil(word.length / 2) + 1;
  for (const name of known) {
    const distance = editDistance(word.toLowerCase(), name.toLowerCase());
    const sharesLetters = distance < Math.max(word.length, name.length);
    if (sharesLetters && distance < leastDistance) [nearest, leastDistance] = [name, distance];
  }
  return nearest;
}

/** For the end of a message: ` (did you mean "stock"?)`, or nothing. */
export function didYouMean(word: unknown, known: Iterable<string>): string {
  const nearest = nearestOf(word, known);
  return nearest === undefined ? '' : ` (did you mean "${nearest}"?)`;
}
