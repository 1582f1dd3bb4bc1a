// What the workbench's server and its page say to each other.

/** A line of one of the author's files. */
export interface SourceLine {
  file: string;
  /** From 1. */
  line: number;
  text: string;
}

export interface Explanation {
  message: string;
  place?: SourceLine;
}

/** It is sent when the page connects, and whenever a file is saved. */
export interface Project {
  /** Tells this run of the command from the last, whose game the tab may still have. */
  run: string;
  /** The module to import; missing while the files do not compile. */
  script?: string;
  mistake?: Explanation;
  /** The game, if the module has several. */
  id?: string;
  /** What a test imports the game from. */
  source: string;
  /** What the flags ask for. */
  start: { players?: number; options: object; seed?: string; save?: string };
}

/** An error in the page, for the server to find its line. */
export interface Thrown {
  message: string;
  stacks: string[];
  /** The module that failed to load, if one did. */
  script?: string;
}

/** Where a thread keeps the error of a loop that was stopped, since the library may have caught it. */
export const LAST_LOOP = 'cardtableEndlessLoop';

export const lastEndlessLoop = (): Error | undefined =>
  Reflect.get(globalThis, LAST_LOOP) as Error | undefined;

/** Whole, with its line breaks. */
export const textOfError = (error: unknown): string =>
  String(error instanceof Error ? error.message : error).slice(0, 2000);

/** Those of an error and of its causes, from the innermost. */
export const stacksOf = (error: unknown): string[] =>
  error instanceof Error ? [...stacksOf(error.cause), error.stack ?? ''] : [];
