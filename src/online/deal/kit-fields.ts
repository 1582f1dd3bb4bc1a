// All that the server, the client and the check of a deal know of the kit: a few fields that they may have to leave out.
// A hand-written module may have fields of the same names, so these are only for rules that pass `isKitGame`.
import { isPlainObject } from '../../engine/json.js';
import type { Snapshot } from '../../index.js';

type Event = Snapshot['events'][number];

/** Whether `defineGame` made these rules, or the rules that they were spread from. */
export function isKitGame(rules: object): boolean {
  const { definition } = rules as { definition?: unknown };
  return (
    isPlainObject(definition) &&
    typeof definition.zones === 'object' &&
    typeof definition.moves === 'function'
  );
}

/** A view's `memory` is for `sample` alone, and says nothing that the events have not. */
export function withoutKitMemory(view: unknown): unknown {
  if (!isPlainObject(view)) return view;
  const { memory, ...rest } = view;
  return rest;
}

/**
 * A view names its `rulesVersion` only if the game has a later one, and the server may have been upgraded at any move. So
 * these are the two ways in which it may have been shown.
 */
export function beforeAndAfterUpgrade(view: unknown, version: number): unknown[] {
  if (!isPlainObject(view)) return [view];
  const { rulesVersion, ...rest } = view;
  return [view, rulesVersion === undefined ? { ...view, rulesVersion: version } : rest];
}

/** An event as the kit of 0.2.0 gave it, whose `round` had no `vars` and no `out`. */
export function withoutRoundState(event: Event): Event {
  if (event.type !== 'round') return event;
  const { vars, out, ...rest } = event as Event & { vars?: unknown; out?: unknown };
  return rest;
}
