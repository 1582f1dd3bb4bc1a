import type { CardLike, Seat } from '../../index.js';
import { blame } from '../mistakes.js';
import type { Announcement } from '../secrets/entries.js';
import { act, carryOn } from './rounds.js';
import { isIn } from '../state/seats.js';
import { crossOffWait, type SealedMove, type State } from '../state/state.js';
import { choosesCards, type Move, type MoveSpec, type Picked } from '../definition/move-spec.js';
import { readMove, type Reading } from '../moves/check.js';
import { decodeMove, encodeMove, traceCards } from '../moves/choices.js';

const specOf = (state: State, { type }: Move): MoveSpec =>
  state.setting.moves.get(type) as MoveSpec;

const asJson = (spec: MoveSpec, picked: Picked): Move =>
  encodeMove(
    spec,
    spec.choices.map(({ name }) => picked[name]),
  );

export function applyMove(state: State, seat: Seat, move: Move): void {
  const spec = specOf(state, move);
  let reading;
  try {
    reading = readMove(state, seat, spec, move);
  } catch (error) {
    throw blame(state.setting.definition.id, spec.part, error);
  }

  const answersWait = !spec.isOutOfTurn && state.waiting.includes(seat);
  const isHeldBack = answersWait && spec.isSealed;
  if (isHeldBack) {
    const sealed = { seat, move: asJson(spec, reading.picked) };
    state.sealed = [...state.sealed, { ...sealed, chosen: reading.chosen }].sort(
      (a, b) => a.seat - b.seat,
    );
    state.log?.add({ type: 'sealed', ...sealed });
  }
  if (answersWait) crossOffWait(state, seat);
  if (!isHeldBack) runAction(state, seat, spec, move, reading);
  while (state.unsealing.length > 0) unsealNext(state);
  carryOn(state, spec.part);
}

function unsealNext(state: State): void {
  const { seat, move, chosen } = state.unsealing.shift() as SealedMove;
  if (!move) return;
  const picked = decodeMove(state, move) as Picked;
  const spec = specOf(state, move);
  const reading = { picked, chosen: chosen ?? traceAll(state, seat, spec, picked) };
  // Once an earlier action has ended the round or put the seat out, its move is still announced, but does nothing.
  if (state.ending || !isIn(state, seat))
    state.log?.add({ type: 'move', seat, move, chosen: reading.chosen, effects: [] });
  else runAction(state, seat, spec, move, reading);
}

function traceAll(
  state: State,
  seat: Seat,
  { choices }: MoveSpec,
  picked: Picked,
): Reading['chosen'] {
  return choices.filter(choosesCards).map(({ name }) => {
    const cards = [picked[name]].flat() as CardLike[];
    return { name, cards: traceCards(state, seat, cards, cards) };
  });
}

function runAction(
  state: State,
  seat: Seat,
  spec: MoveSpec,
  move: Move,
  { picked, chosen }: Reading,
): void {
  const { log, table } = state;
  const announcement: Announcement = { type: 'move', seat, move, chosen, effects: [] };
  log?.add(announcement);
  const firstEffect = log?.recent.length;
  act(state, spec.type, spec.part, () => spec.action(table, seat, picked));
  if (log && chosen.length > 0) announcement.effects = log.recent.slice(firstEffect);
}
