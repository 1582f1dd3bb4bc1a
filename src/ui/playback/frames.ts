// Turns one change of the game into the pictures that the player is shown, one after another.
import type { Snapshot } from '../../index.js';
import type { Callout, Layout, Look, RoundEnd } from '../../look/types.js';
import { lastRoundEnd, startOfOwnMove } from './history.js';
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
  /** How many of those are from before the reader's last move. Only a table that has just opened has any. */
  oldLines?: number;
  callouts?: readonly Callout[];
  hasShuffle?: boolean;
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

/** The frame that shows a snapshot, and tells of the events that led to it. */
const arriving = (events: Events, snapshot: Snapshot, look: Look): Frame => ({
  snapshot,
  transfers: transfersIn(events),
  lines: look.words.story(events, snapshot),
  callouts: events.length > 0 ? look.callouts?.(events, snapshot, look.words) : [],
  hasShuffle: events.some(({ type }) => type === 'shuffle'),
});

/** The snapshot as it stands, with no way that led to it. Only a fresh deal flies in. */
export function openingFrame(snapshot: Snapshot, look: Look): Frame {
  const { events, moveCount, result } = snapshot;
  if (moveCount === 0 && !result) return arriving(events.slice(-RECENT_EVENTS), snapshot, look);
  const first = Math.max(0, events.length - RECENT_EVENTS);
  const since = Math.max(first, startOfOwnMove(snapshot));
  const [old, news] = [events.slice(first, since), events.slice(since)].map((some) =>
    look.words.story(some, snapshot),
  ) as [string[], string[]];
  const ofLastMove = events.slice(first).filter(({ moveIndex }) => moveIndex === moveCount - 1);
  return {
    snapshot,
    transfers: [],
    lines: [...old, ...news],
    oldLines: old.length,
    roundEnd: result ? lastRoundEnd(ofLastMove, snapshot, look)[1] : undefined,
  };
}

/** The frames of a table that opens. A round that has ended since the reader's last move has its sheet first. */
export function firstFrames(snapshot: Snapshot, look: Look): Frame[] {
  const opening = openingFrame(snapshot, look);
  if (snapshot.result || snapshot.moveCount === 0) return [opening];
  const since = startOfOwnMove(snapshot);
  const [at, roundEnd] = lastRoundEnd(snapshot.events.slice(since), snapshot, look);
  if (!roundEnd) return [opening];
  const events = snapshot.events.slice(0, since + at + 1);
  const left = stillOf({ ...snapshot, view: roundEnd.view ?? snapshot.view, events }, look);
  return [
    { ...opening, still: withLastLook(left, roundEnd), roundEnd },
    { snapshot, transfers: [], lines: [] },
  ];
}

/** The move's cards in one frame; or in two, if they are laid out and then taken away, as a full trick is. */
function framesOfMove(before: Snapshot, whole: Frame, look: Look): Frame[] {
  if (whole.transfers.length < 2) return [whole];
  const start = stillOf(before, look);
  const split = transfersBeforeClearing(whole.transfers, start);
  if (split === 0) return [whole];
  const [laying, clearing] = [whole.transfers.slice(0, split), whole.transfers.slice(split)];
  const still = afterTransfers(start, laying);
  return [
    { ...whole, snapshot: before, still, transfers: laying },
    { ...whole, transfers: clearing, lines: [], callouts: [], hasShuffle: false },
  ];
}

export function framesBetween(before: Snapshot, after: Snapshot, look: Look): Frame[] {
  const events = after.events.slice(before.events.length);
  // Somebody came or went after the end, and the scores stay as they are.
  if (before.result) return [{ ...openingFrame(after, look), transfers: [], lines: [] }];
  const [at, roundEnd] = lastRoundEnd(events, after, look, before);
  if (!roundEnd) {
    const whole = arriving(events, after, look);
    // A player who is still choosing is not interrupted by what others do at the same time.
    const isChoosing = after.legalMoves.length > 0 && haveSameMoves(before, after);
    return isChoosing ? [whole] : framesOfMove(before, whole, look);
  }

  const ofMove = after.result ? events : events.slice(0, at + 1);
  const whole = arriving(ofMove, after, look);
  const atEnd = {
    ...before,
    view: roundEnd.view ?? after.view,
    events: after.events.slice(0, before.events.length + ofMove.length),
  };
  const left =
    roundEnd.view === undefined && !after.result
      ? afterTransfers(stillOf(before, look), whole.transfers)
      : stillOf(atEnd, look);
  const ended = { snapshot: before, still: withLastLook(left, roundEnd) };
  // The scores are counted on the table as the move left it, and only then does the sheet come.
  const [scores = [], others] = [true, false].map((isScore) =>
    whole.callouts?.filter(({ cards }) => (cards !== undefined) === isScore),
  );
  const frames = framesOfMove(before, { ...whole, ...ended, callouts: others }, look);
  const last = frames.pop() as Frame;
  const counting = { ...last, callouts: [...(last.callouts ?? []), ...scores] };
  const sheet = { transfers: [], lines: [], roundEnd };
  if (after.result) return [...frames, counting, { ...sheet, snapshot: after }];
  return [...frames, counting, { ...sheet, ...ended }, arriving(events.slice(at + 1), after, look)];
}
