// A loop that never ends would hang a command or freeze the workbench. So each loop of the author's gets a test that
// throws, and the error then has its line and its move like any other. No build or server gets these.
import type * as Vite from 'vite';
import { LAST_LOOP } from '../workbench/messages.js';

/** A loop is taken for endless after so many milliseconds. One that has gone round millions of times may be filling the memory. A move is tried several times, so after one such loop there is little patience. */
const PATIENCE = { usual: 3000, spinning: 1000, afterOne: 20 };
const SPINNING = 2_000_000;

const BEFORE_LOOP = '{let __rounds=0,__since=0;';
const BEFORE_BODY =
  `{if((++__rounds&255)===0&&performance.now()-(__since||=performance.now())>` +
  `(globalThis.${LAST_LOOP}?${PATIENCE.afterOne}:__rounds>${SPINNING}?${PATIENCE.spinning}:${PATIENCE.usual}))` +
  `throw globalThis.${LAST_LOOP}=new Error('This loop does not end.');`;

interface Span {
  start: number;
  end: number;
}

/** It adds no line, so the source maps stay right. */
export function withLoopsGuarded(
  { parseSync, Visitor }: typeof Vite,
  file: string,
  code: string,
): string {
  const loops: (Span & { body: Span })[] = [];
  const pauses: Span[] = [];
  /** A label must stay right before its loop. */
  const labelledFrom = new Map<number, number>();
  const addLoop = (loop: (typeof loops)[number]): void => void loops.push(loop);
  const addPause = (pause: Span): void => void pauses.push(pause);
  new Visitor({
    WhileStatement: addLoop,
    DoWhileStatement: addLoop,
    ForStatement: addLoop,
    ForOfStatement: (loop) => (loop.await ? addPause(loop) : addLoop(loop)),
    AwaitExpression: addPause,
    YieldExpression: addPause,
    LabeledStatement: ({ start, body }) =>
      void labelledFrom.set(body.start, labelledFrom.get(start) ?? start),
  }).visit(parseSync(file, code).program);

  // A loop that waits or yields may rightly last for hours.
  const insertions = loops
    .filter(({ start, end }) => !pauses.some((pause) => pause.start >= start && pause.end <= end))
    .flatMap(({ start, end, body }): [number, string][] => [
      [labelledFrom.get(start) ?? start, BEFORE_LOOP],
      [body.start, BEFORE_BODY],
      [body.end, '}'],
      [end, '}'],
    ])
    .sort(([a], [b]) => a - b);
  return insertions.reduceRight(
    (text, [at, added]) => text.slice(0, at) + added + text.slice(at),
    code,
  );
}
