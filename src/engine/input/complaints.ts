// Puts what a schema found wrong into a plain sentence. A message that the schema's author wrote is kept. The stock
// messages of valibot and zod, such as "Expected (0 | 1 | 2)", are written afresh from the facts that come with them.
import { didYouMean } from '../../spelling.js';
import {
  asClause,
  either,
  mustBe,
  mustHaveLength,
  numberIn,
  oneOf,
  quoteValue,
} from './phrases.js';
import { refuseAt, refuseKey, type Subject } from './read.js';
import {
  allowsNull,
  fieldOf,
  keysOf,
  nameOfType,
  partAt,
  rangeOf,
  valuesOf,
  wantedBy,
  type Part,
} from './valibot-parts.js';

/** The standard promises `message` and `path`. The other fields are valibot's, and then zod's. */
export interface Issue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey; origin?: string })[];

  kind?: string;
  type?: string;
  input?: unknown;
  expected?: unknown;
  requirement?: unknown;

  code?: string;
  values?: readonly unknown[];
  /** The values that tell a union's forms apart. */
  options?: readonly unknown[];
  keys?: readonly string[];
  minimum?: number;
  maximum?: number;
  inclusive?: boolean;
  exact?: boolean;
}

const STOCK_MESSAGE =
  /^(Invalid [\w ]+: |Invalid (input|key in record)$|Invalid discriminator value|Too (big|small): |Unrecognized keys?: )/;

const LENGTHS: Record<string, 'at least' | 'at most' | 'exactly' | undefined> = {
  min_length: 'at least',
  too_small: 'at least',
  max_length: 'at most',
  too_big: 'at most',
  length: 'exactly',
};

export const pathOf = (issue: Issue): PropertyKey[] =>
  issue.path?.map((step) => (typeof step === 'object' ? step.key : step)) ?? [];

const wordsAmong = (values: readonly unknown[]): string[] =>
  values.filter((value) => typeof value === 'string');

/** The keys that the schema allows in the object at this path, as far as it shows them. */
export function keysAt(schema: object, input: unknown, path: readonly PropertyKey[]): string[] {
  const part = partAt(schema, input, path);
  return part ? wordsAmong(keysOf(part, path.reduce(fieldOf, input))) : [];
}

/** Throws the refusal for an issue that this schema found in this input. */
export function refuseIssue(issue: Issue, schema: object, input: unknown, subject: Subject): never {
  const path = pathOf(issue);
  const isStock = STOCK_MESSAGE.test(issue.message);
  const value = path.reduce(fieldOf, input);
  const lastStep = issue.path?.at(-1);
  const isAboutKey =
    issue.code === 'invalid_key' ||
    (typeof lastStep === 'object' && lastStep.origin === 'key' && value !== undefined);

  if (isStock && issue.keys?.[0] !== undefined) refuseKey(subject, path, issue.keys[0], []);
  if (isAboutKey) {
    const [parent, key] = [path.slice(0, -1), String(path.at(-1))];
    const known = keysAt(schema, input, parent);
    if (isStock) refuseKey(subject, parent, key, known);
    refuseAt(
      subject,
      path,
      `is not a known key: ${asClause(issue.message)}${didYouMean(key, known)}`,
    );
  }

  const part = partAt(schema, input, path);
  const allowed = wordsAmong(issue.values ?? issue.options ?? (part ? valuesOf(part) : []));
  const problem = isStock ? inOurWords(issue, value, part) : inAuthorsWords(issue, value, part);
  refuseAt(
    subject,
    path,
    problem + (allowed.includes(value as string) ? '' : didYouMean(value, allowed)),
  );
}

function inAuthorsWords({ message }: Issue, value: unknown, part: Part | undefined): string {
  const clause = asClause(message);
  // The value is not added to these, since it may be a secret, such as an address with a password.
  if (/^(it )?(must|is) /.test(clause)) return clause.replace(/^it /, '');
  if (!clause.startsWith('expected ')) return `is not valid: ${clause}`;
  if (value === undefined) return 'is missing';
  const expected = clause.slice('expected '.length);
  const wanted = part && allowsNull(part) ? either([expected, 'null']) : expected;
  // "A list of card codes, not a list" would be no help.
  return typeof value === 'object' && value !== null ? `must be ${wanted}` : mustBe(wanted, value);
}

function inOurWords(issue: Issue, given: unknown, part: Part | undefined): string {
  // A check that follows a conversion is about the converted value, of which the part tells nothing.
  const isConverted = 'input' in issue && issue.input !== given;
  const value = isConverted ? issue.input : given;
  if (value === undefined) return 'is missing';
  if (issue.expected === 'never') return 'is one entry too many';

  const name = issue.type ?? issue.code ?? '';
  const bound = LENGTHS[name];
  if (name === 'non_empty') return 'must not be empty';
  if (bound && (typeof value === 'string' || Array.isArray(value))) {
    const length = (issue.requirement ?? issue.minimum ?? issue.maximum) as number;
    return mustHaveLength(issue.exact ? 'exactly' : bound, length, value);
  }

  const wanted = issue.code
    ? wantedByZod(issue)
    : wantedByValibot(issue, isConverted ? undefined : part);
  const shown = quoteValue(value);
  if (typeof value === 'object' && (wanted ?? shown).includes(shown))
    return 'has none of the forms that are allowed';
  return wanted === undefined ? `cannot be ${shown}` : mustBe(wanted, value);
}

function wantedByValibot(issue: Issue, part: Part | undefined): string | undefined {
  const range = rangeOf([issue]);
  const isOfRange = typeof issue.input === 'number' && Object.keys(range).length > 0;
  // Of any other check, such as a pattern, we know only that it failed.
  if (issue.kind !== 'schema' && !isOfRange) return undefined;
  const ofPart = part && wantedBy(part);
  if (isOfRange) return ofPart ?? numberIn(range);
  // With no part, the values of a picklist come only as text: ("end" | "pass").
  const listed = /^\(?(["\d].*?)\)?$/.exec(String(issue.expected))?.[1]?.split(' | ');
  return ofPart ?? nameOfType(issue.type) ?? (listed && asClause(either(listed)));
}

function wantedByZod({
  code,
  expected,
  values,
  options,
  minimum,
  maximum,
  inclusive,
}: Issue): string | undefined {
  const listed = values ?? options;
  if (listed) return oneOf(listed);
  if (code === 'too_small') return numberIn(inclusive ? { min: minimum } : { above: minimum });
  if (code === 'too_big') return numberIn(inclusive ? { max: maximum } : { below: maximum });
  return expected === 'int'
    ? numberIn({ isWhole: true })
    : nameOfType(expected as string | undefined);
}
