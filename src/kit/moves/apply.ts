import type { CardLike, Seat } from '../../index.js';
import { blame } from '../mistakes.js';
import type { Announcement } from '../secrets/journal.js';
import { act, carryOn } from '../table/rounds.js';
import { endWait, type State } from '../table/state.js';
import type { Move, MoveSpec, Picked } from './builder.js';
import { readMove, type Reading } from './check.js';
import { decodeMove, encodeMove, sourceOf } from './choices.js';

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
    state.sealed = [...state.sealed, sealed].sort((a, b) => a.seat - b.seat);
    state.journal?.add({ type: 'sealed', ...sealed });
  }
  if (answersWait) {
    state.waiting = state.waiting.filter((other) => other !== seat);
    if (state.waiting.length === 0) endWait(state);
  }
  if (!isHeldBack) runAction(state, seat, move, reading);
  while (state.unsealing.length > 0 && !state.ending) unsealNext(state);
  carryOn(state, spec.part);
}

function unsealNext(state: State): void {
  const { seat, move } = state.unsealing.shift() as State['unsealing'][number];
  if (!move) return;
  const spec = specOf(state, move);
  const picked = decodeMove(state, move) as Picked;
  const sources: Reading['sources'] = [];
  for (const { kind, name } of spec.choices) {
    if (kind !== 'card' && kind !== 'cards' && kind !== 'group') continue;
    const cards = [picked[name]].flat() as CardLike[];
    sources.push([name, cards.map((card) => sourceOf(state, seat, card, cards))]);
  }
  runAction(state, seat, move, { picked, sources });
}

function runAction(state: State, seat: Seat, move: Move, reading: Reading): void {
  const spec = specOf(state, move);
  const recent = state.journal?.recent ?? [];
  const announcement = state.journal && announce(state, seat, move, reading);
  const firstEffect = recent.length;
  act(state, spec.type, spec.part, () => spec.action(state.table, seat, reading.picked));
  if (announcement?.chosen.length) announcement.effects = recent.slice(firstEffect);
}

/** Writes the move in the journal, with where its cards lie before its action moves them. */
function announce(
  state: State,
  seat: Seat,
  move: Move,
  { picked, sources }: Reading,
): Announcement {
  const announcement: Announcement = { type: 'move', seat, move, chosen: [], effects: [] };
  for (const [name, spots] of sources) {
    const cards = ([picked[name]].flat() as CardLike[]).map((card, index) => {
      const source = spots[index];
      return {
        card,
        source,
        wasFaceUp: source !== undefined && Boolean(state.zones[source.id]?.faceUp.includes(card)),
      };
    });
    announcement.chosen.push({ name, cards });
  }
  state.journal?.add(announcement);
  return announcement;
}
