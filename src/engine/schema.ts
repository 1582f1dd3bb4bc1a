import { printable, quote } from '../errors.js';
import { isPlainObject, refuseAt, type Subject } from './input.js';

/**
 * Any [Standard Schema](https://standardschema.dev) that answers at once, such as one made with
 * valibot or zod. Keys that it does not know are refused, even if it would drop them.
 */
export interface Schema {
  /** The standard's interface. */
  readonly '~standard': {
    /** Checks a value. */
    readonly validate: (value: unknown) => unknown;
  };
}

interface Issue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[];
  // valibot adds these two, from which a plainer message can be made.
  expected?: unknown;
  input?: unknown;
}

function describe(issue: Issue): string {
  const { message, expected, input } = issue;
  if (!('input' in issue) || !message.startsWith('Invalid ')) {
    return `is not valid: ${printable(message.replace(/\.$/, ''), 200)}`;
  }
  if (input === undefined) return 'is missing';
  if (expected === 'never') return 'is not a known key';
  const hint = typeof expected === 'string' && expected !== 'unknown' && expected.length < 120;
  return `cannot be ${quote(input)}${hint ? `: expected ${printable(expected, 120)}` : ''}`;
}

// Schemas drop unknown keys and take lists for objects without a word. A typo must not pass so.
function requireNothingDropped(
  input: unknown,
  output: unknown,
  subject: Subject,
  path: PropertyKey[],
): void {
  if (Array.isArray(input)) {
    if (isPlainObject(output)) refuseAt(subject, path, 'must be an object');
    if (!Array.isArray(output)) return;
    if (output.length < input.length) refuseAt(subject, path, 'has too many entries');
    input.forEach((item, i) => requireNothingDropped(item, output[i], subject, [...path, i]));
  } else if (isPlainObject(input) && isPlainObject(output)) {
    for (const key in input) {
      if (!Object.hasOwn(output, key)) refuseAt(subject, [...path, key], 'is not a known key');
      requireNothingDropped(input[key], output[key], subject, [...path, key]);
    }
  }
}

/** Checks plain JSON against a schema, and gives the schema's output. */
export function validate(schema: Schema, input: unknown, subject: Subject): unknown {
  const result = schema['~standard'].validate(input) as { value?: unknown; issues?: Issue[] };
  if ('then' in result) refuseAt(subject, [], 'cannot have an async schema');
  const [issue] = result.issues ?? [];
  if (issue) {
    const path = issue.path?.map((step) => (typeof step === 'object' ? step.key : step));
    refuseAt(subject, path ?? [], describe(issue));
  }
  requireNothingDropped(input, result.value, subject, []);
  return result.value;
}
