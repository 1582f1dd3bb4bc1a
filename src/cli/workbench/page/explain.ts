// Only the server has the source maps, so it is asked for the line behind an error.
import {
  lastEndlessLoop,
  stacksOf,
  textOfError,
  type Explanation,
  type Thrown,
} from '../messages.js';

/** With no server, the messages stand alone. */
export async function explainAll(thrown: Thrown[]): Promise<Explanation[]> {
  try {
    return (await (
      await fetch('/explain', { method: 'POST', body: JSON.stringify(thrown) })
    ).json()) as Explanation[];
  } catch {
    return thrown;
  }
}

export async function explain(error: unknown, script?: string): Promise<Explanation> {
  const [message, stacks] = [
    textOfError(error),
    [...stacksOf(error), ...stacksOf(lastEndlessLoop())],
  ];
  return (await explainAll([{ message, stacks, script }]))[0] as Explanation;
}
