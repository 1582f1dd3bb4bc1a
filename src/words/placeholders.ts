// What rules need to know of a message. They must not carry a formatter, so this only looks at the braces.

type PlainValues = Readonly<Record<string, string | number>>;

/** Puts values in the place of the words in braces. */
export const fillIn = (text: string, values: PlainValues): string =>
  text.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );

/** A refusal's sentence, with what a translation needs if it has values in it. */
export const refusalText = (
  text: string,
  params?: PlainValues,
): { message: string; text?: string; params?: PlainValues } =>
  params && text.includes('{')
    ? { message: fillIn(text, params), text, params }
    : { message: text };

/** In ICU, two apostrophes are one, and one before a brace quotes all up to the next. */
const QUOTED = /''|'[{}][^']*'?/g;

/**
 * The names of the params that an ICU message uses; null if its braces do not match. In
 * `{n, plural, one {# card} other {{n} cards}}` the outer braces hold a param, those in them a branch, and so on by turns.
 */
export function placeholdersIn(message: string): string[] | null {
  const names: string[] = [];
  let depth = 0;
  for (const [brace, name = ''] of message.replace(QUOTED, '').matchAll(/\{\s*([^\s,{}]*)|\}/g)) {
    if (brace !== '}' && depth % 2 === 0) names.push(name);
    depth += brace === '}' ? -1 : 1;
    if (depth < 0) return null;
  }
  return depth === 0 ? names : null;
}
