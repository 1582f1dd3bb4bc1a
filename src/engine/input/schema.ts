import { messageOf } from '../../errors.js';
import { copyJson, isPlainObject, sameJson, sameShape, withoutNullFields } from '../json.js';
import { keysAt, pathOf, refuseIssue, type Issue } from './complaints.js';
import { TYPE_NAMES, mustBe, mustHaveLength } from './phrases.js';
import { refuseAt, refuseKey, type Subject } from './read.js';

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

// Most schemas silently drop the keys that they do not know, and some take a list for an object.
// That would hide a typo, so the output is compared with the input.
function requireNothingDropped(
  schema: Schema,
  whole: unknown,
  wholeOutput: unknown,
  subject: Subject,
): void {
  function compare(input: unknown, output: unknown, path: PropertyKey[]): void {
    if (Array.isArray(input)) {
      if (isPlainObject(output)) refuseAt(subject, path, mustBe(TYPE_NAMES.object, input));
      if (!Array.isArray(output)) return;
      if (output.length < input.length)
        refuseAt(subject, path, mustHaveLength('at most', output.length, input));
      input.forEach((item, i) => compare(item, output[i], [...path, i]));
    } else if (isPlainObject(input) && isPlainObject(output)) {
      for (const key in input) {
        if (input[key] === null) continue;
        if (!Object.hasOwn(output, key))
          refuseKey(subject, path, key, [...Object.keys(output), ...keysAt(schema, whole, path)]);
        compare(input[key], output[key], [...path, key]);
      }
    }
  }
  compare(whole, wholeOutput, []);
}

interface Finding {
  /** What the schema was run on, which is what its issues are about. */
  input: unknown;
  value?: unknown;
  issues?: readonly Issue[];
}

function runSchema(schema: Schema, input: unknown, subject: Subject): Finding {
  let finding;
  try {
    finding = schema['~standard'].validate(input) as Finding | Promise<Finding>;
  } catch (cause) {
    refuseAt(subject, [], `is not valid: ${messageOf(cause).replace(/\.$/, '')}`, { cause });
  }
  if (!('then' in finding)) return { input, value: finding.value, issues: finding.issues };
  // When one of its checks throws, zod answers with a promise that rejects. Left unhandled, that
  // rejection would end the process.
  finding.then(undefined, () => {});
  refuseAt(subject, [], 'is not valid: its schema threw an error, or did not answer at once');
}

/** Whether the schema objects to this top-level field of the input. */
export function objectsToField(
  schema: Schema,
  input: object,
  key: string,
  subject: Subject,
): boolean {
  const { issues = [] } = runSchema(schema, input, subject);
  return issues.some((issue) => pathOf(issue)[0] === key);
}

/** A copy of the input without those null fields that the issues point at. */
function withoutFaultyNulls(input: unknown, issues: readonly Issue[]): unknown {
  const copy = copyJson(input);
  for (const path of issues.map(pathOf)) {
    const key = path.pop();
    const parent = path.reduce((value, step) => (value as never)?.[step], copy);
    if (isPlainObject(parent) && parent[key as string] === null) {
      Reflect.deleteProperty(parent, key as string);
    }
  }
  return copy;
}

/**
 * Runs the schema, and if it objects to fields that are null, runs it again without them. SQL and
 * MessagePack write null for what is absent, but a schema may give null a meaning of its own.
 */
function runForgivingNulls(schema: Schema, input: unknown, subject: Subject): Finding {
  const asGiven = runSchema(schema, input, subject);
  if (!asGiven.issues) return asGiven;
  const withNoNulls = withoutNullFields(input);
  if (sameJson(withNoNulls, input)) return asGiven;

  const mended = runSchema(schema, withoutFaultyNulls(input, asGiven.issues), subject);
  if (!mended.issues) return mended;
  // A union does not say which of its fields is at fault.
  const lastTry = runSchema(schema, withNoNulls, subject);
  return lastTry.issues ? mended : lastTry;
}

/** Checks plain JSON against a schema, and gives the schema's output. */
export function validate(schema: Schema, input: unknown, subject: Subject): unknown {
  const { input: checked, value, issues: [issue] = [] } = runForgivingNulls(schema, input, subject);
  if (issue) refuseIssue(issue, schema, checked, subject);
  requireNothingDropped(schema, input, value, subject);
  return value;
}

/** Whether the schema accepts the value and gives it back as it is. */
export function leavesUnchanged(schema: Schema, value: unknown, subject: Subject): boolean {
  try {
    return sameJson(copyJson(validate(schema, value, subject)), value);
  } catch {
    return false;
  }
}

/**
 * Checks a value from a save. A save holds what the schema gave, so a schema that converts, such as
 * minutes to seconds, must not convert it again. The schema's output is used only if it tidies the
 * value, as a hand-written save may need: it is of another type, or a second pass would not change it.
 */
export function validateSaved(schema: Schema, saved: unknown, subject: Subject): unknown {
  const output = copyJson(validate(schema, saved, subject));
  if (sameJson(output, saved)) return output;
  return sameShape(saved, output) && !leavesUnchanged(schema, output, subject) ? saved : output;
}
