// Turns one change of the game into the pictures that the player is shown, one after another.
import type { Snapshot } from '../../index.js';
import type { Layout, Look, RoundEnd } from '../../look/types.js';
import {
  afterTransfers,
  stilled,
  transfersBeforeClearing,
  withLastLook,
  type Transfer,
} from './stills.js';

type Events = Snapshot['events'];

export interface Frame {
  snapshot: Snapshot;
  /** A moment on the way to the next snapshot. Without one, the snapshot itself is shown, and takes moves. */
  still?: Layout;
  /** The cards that fly into it. */
  transfers: Transfer[];
  /** What it adds to the log. */
  lines: string[];
  roundEnd?: RoundEnd;
}

/** How many events are told when a table opens in the middle of a game. */
const RECENT_EVENTS = 200;

const transfersIn = (events: Events): Transfer[] =>
  events.filter(({ type }) => type === 'cards') as unknown as Transfer[];

export const haveSameMoves = (a: Snapshot, b: Snapshot): boolean =>
  a.legalMoves.length === b.legalMoves.length &&
  JSON.stringify(a.legalMoves) === JSON.stringify(b.legalMoves);

const stillOf = (snapshot: Snapshot, look: Look): Layout =>
  stilled(look.draw({ ...snapshot, legalMoves: [], picked: [] }, look.words));

function lastRoundEnd(
  events: Events,
  snapshot: Snapshot,
  look: Look,
  before?: Snapshot,
): [at: number, RoundEnd | undefined] {
  for (let at = events.length - 1; at >= 0; at--) {
    const roundEnd = look.roundEnd?.(events[at] as never, snapshot, look.words, before);
    if (roundEnd) return [at, roundEnd];
  }
  return [-1, undefined];
}

/** The snapshot as it stands, with no way that led to it. Only a fresh deal flies in. */
export function openingFrame(snapshot: Snapshot, look: Look): Frame {
  const recent = snapshot.events.slice(-RECENT_EVENTS);
  const ofLastMove = recent.filter(({ moveIndex }) => moveIndex === snapshot.moveCount - 1);
  return {
    snapshot,
    transfers: snapshot.moveCount === 0 ? transfersIn(recent) : [],
    lines: look.words.story(recent, snapshot),
    roundEnd: snapshot.result ? lastRoundEnd(ofLastMove, snapshot, look)[1] : undefined,
  };
}

export function framesBetween(before: Snapshot, after: Snapshot, look: Look): Frame[] {
  const events = after.events.slice(before.events.length);
  // Somebody came or went after the end, and the scores stay as they are.
  if (before.result) return [{ ...openingFrame(after, look), transfers: [], lines: [] }];
  const [at, roundEnd] = lastRoundEnd(events, after, look, before);
  const pauses = roundEnd !== undefined && !after.result;
  const [ofMove, ofDeal] = pauses ? [events.slice(0, at + 1), events.slice(at + 1)] : [events, []];
  const transfers = transfersIn(ofMove);
  const lines = look.words.story(ofMove, after);
  // A player who is still choosing is not interrupted by what others do at the same time.
  const isChoosing = after.legalMoves.length > 0 && haveSameMoves(before, after);
  if (!pauses && (isChoosing || transfers.length < 2))
    return [{ snapshot: after, transfers, lines, roundEnd }];

  const start = stillOf(before, look);
  const split = transfersBeforeClearing(transfers, start);
  const [laying, clearing] = [transfers.slice(0, split), transfers.slice(split)];
  const frames: Frame[] = [];
  if (split > 0)
    frames.push({
      snapshot: before,
      still: afterTransfers(start, laying),
      transfers: laying,
      lines,
    });
  const rest = { transfers: clearing, lines: split > 0 ? [] : lines, roundEnd };
  if (!pauses) return [...frames, { snapshot: after, ...rest }];

  const atEnd = {
    ...before,
    view: roundEnd.view,
    events: after.events.slice(0, before.events.length + ofMove.length),
  };
  const left =
    roundEnd.view === undefined ? afterTransfers(start, transfers) : stillOf(atEnd, look);
  return [
    ...frames,
    { snapshot: before, still: withLastLook(left, roundEnd), ...rest },
    { snapshot: after, transfers: transfersIn(ofDeal), lines: look.words.story(ofDeal, after) },
  ];
}
