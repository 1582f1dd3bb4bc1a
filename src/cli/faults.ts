// Tells an author what went wrong in their game, by their own line and with none of our stack.
import { isCardGameError, type MoveRecord } from '../index.js';
import { hasBundles, placeIn } from './bundling/places.js';
import { Failure, warn } from './output.js';
import { lastEndlessLoop, stacksOf, textOfError, type SourceLine } from './workbench/messages.js';

/** What is wrong in a game, as plain data, which can come from another thread. */
export interface Fault {
  message: string;
  /** Those of an error and of its causes, from the innermost. */
  stacks?: string[];
  place?: SourceLine;
  /** The move that began it. */
  move?: MoveRecord<unknown>;
}

export class GameFault extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

export function faultOf(error: unknown, move?: Fault['move']): Fault {
  if (error instanceof GameFault) return error.fault;
  // The library takes some throws of a rule for a refusal, and what follows from that is not the cause.
  const loop = lastEndlessLoop();
  const message = textOfError(error);
  return {
    message: !loop || message.includes(loop.message) ? message : loop.message,
    stacks: stacksOf(loop ?? error),
    move,
  };
}

/** The innermost place in the author's own files. */
export const placeOf = ({ place, stacks = [] }: Fault): SourceLine | undefined =>
  place ?? stacks.map(placeIn).find(Boolean);

const MOST_LINES = 12;

export function linesOf(fault: Fault): string[] {
  const [place, { message, move }] = [placeOf(fault), fault];
  const lines = message.split('\n').slice(0, MOST_LINES);
  if (move)
    lines.push(`It began when seat ${move.seat} made the move ${JSON.stringify(move.move)}.`);
  return place
    ? [...lines, '', `  ${place.file}:${place.line}`, `  ${place.line} | ${place.text.trim()}`]
    : lines;
}

/** The codes for a flag or a file that the library refuses. */
const WRONG_USES = ['invalid-options', 'invalid-save', 'invalid-model', 'invalid-position'];

/** Prints it, and gives the exit code. A fault of the library's own is thrown on, with its stack. */
export function report(error: unknown): number {
  if (!(
    error instanceof Failure ||
    error instanceof GameFault ||
    isCardGameError(error) ||
    hasBundles()
  ))
    throw error;
  const fault = faultOf(error);
  warn(...linesOf(fault));
  return isCardGameError(error) && WRONG_USES.includes(error.code) && !placeOf(fault) ? 2 : 1;
}
