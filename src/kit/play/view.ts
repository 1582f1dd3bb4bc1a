import type { CardLike, Reader } from '../../index.js';
import type { KitView } from '../types/json.js';
import { situationOf } from './situation.js';
import type { State } from '../state/state.js';
import { eventOf, zonesAsSeen } from '../secrets/events.js';
import { writeMemory } from '../secrets/memory-text.js';
import { Memory } from '../secrets/memory.js';

/** The reader's memory, brought up to date. */
export function memoryOf({ log, zones, setting }: State, reader: Reader): Memory {
  const [start] = log?.entries ?? [];
  // In a sample, nobody remembers more than they see.
  if (!log || start?.type !== 'start') return new Memory(zones, reader, setting.pack);

  const kept = log.memories.get(reader) ?? {
    memory: new Memory(start.contents, reader, setting.pack),
    learnt: 0,
  };
  for (const entry of log.entries.slice(kept.learnt)) kept.memory.learn(entry);
  log.memories.set(reader, { memory: kept.memory, learnt: log.entries.length });
  return kept.memory;
}

export function view(state: State, reader: Reader): KitView {
  const { setting, zones, sealed, sampledFrom } = state;
  return {
    seat: reader,
    options: setting.options,
    ...(setting.rulesVersion !== (setting.definition.version ?? 1) && {
      rulesVersion: setting.rulesVersion,
    }),
    zones: zonesAsSeen(setting, zones, reader),
    ...situationOf(state),
    ...(sealed.length > 0 && {
      sealed: sealed.map(({ seat, move }) => ({ seat, move: seat === reader ? move : null })),
    }),
    memory:
      sampledFrom?.seat === reader ? sampledFrom.memory : writeMemory(memoryOf(state, reader)),
  } as KitView;
}

export const allCards = ({ zones }: State): CardLike[] => zones.flatMap((zone) => zone.items);

/**
 * The cards that the reader neither sees nor remembers. It leaves out any that the latest move or the
 * variables name, since a game may mean to announce a card. A param announces nothing: it may name only what all have seen.
 */
export function hiddenCards(state: State, reader: Reader): CardLike[] {
  const cards = state.log?.hidden?.get(reader) ?? findHiddenCards(state, reader);
  if (state.log) (state.log.hidden ??= new Map()).set(reader, cards);
  return [...cards];
}

function findHiddenCards(state: State, reader: Reader): CardLike[] {
  const { setting, log, vars } = state;
  const told = JSON.stringify([
    vars,
    log?.recent.map((entry) => ({ ...eventOf(setting, entry, reader), params: undefined })),
  ]);
  const words = new Set(told.split(/[\s",.:;]+/));
  const known = new Set(
    memoryOf(state, reader).slots.flatMap((slots) => slots.map((slot) => slot.known)),
  );
  return setting.pack.cards.filter(
    ({ code }, number) =>
      !known.has(number) && !words.has(code) && !told.includes(JSON.stringify(code)),
  );
}
