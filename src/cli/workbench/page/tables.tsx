import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isPlainObject } from '../../../engine/json.js';
import { isCardCode, type Reader } from '../../../index.js';
import type { Look } from '../../../look/types.js';
import { mountTable } from '../../../ui/index.js';
import type { Shown } from './state/bench.js';
import { stateOf } from './inspect/state.js';
import { seatName, variablesOf } from './state/line.js';
import { Chips, jsonText } from './parts.js';

/** A table makes a forced move by itself, which here would change the past that is being looked at. */
const byHandOnly = (look: Look): Look => ({
  ...look,
  draw: (scene, words) => ({ ...look.draw(scene, words), auto: undefined }),
});

/** The table that a player in this seat would have. */
export function Table({ shown: { moment, loaded }, seat }: { shown: Shown; seat: Reader }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    try {
      const client = moment.connect(seat);
      // With no pace the table keeps up with the timeline, and a deal does not fly in again after each save.
      const { remove } = mountTable(element.current as Element, client, byHandOnly(loaded.look), {
        pace: 0,
      });
      return () => (remove(), client.close());
    } catch (error) {
      return void console.error(error);
    }
  }, [moment, seat]);
  return (
    <figure data-seat={seat}>
      <figcaption>{seat === null ? 'A spectator' : seatName(seat)}</figcaption>
      <div ref={element} class="table" />
    </figure>
  );
}

/** Each list of cards in a hand-written module's position, by its path. */
function cardListsIn(value: unknown, path: string): [string, string[]][] {
  if (Array.isArray(value) && value.length > 0 && value.every(isCardCode)) return [[path, value]];
  if (!Array.isArray(value) && !isPlainObject(value)) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    cardListsIn(part, Array.isArray(value) ? `${path}[${key}]` : `${path && `${path}.`}${key}`),
  );
}

export function Truth({ shown: { moment, loaded } }: { shown: Shown }): VNode {
  const [{ game }, { rules }] = [moment, loaded];
  if (!rules.toPosition)
    return <p class="truth">These rules have no toPosition, so there is no whole truth to show.</p>;
  const state = stateOf(rules, game);
  const zones: [string, string[]][] = state
    ? state.setting.zoneMap.infos
        .slice(0, -1)
        .map(({ id, label }) => [label, state.zones[id]?.items.map(({ code }) => code) ?? []])
    : cardListsIn(game.position(), '');
  return (
    <div class="truth" tabIndex={0}>
      <p class="soft">Each zone is listed from its bottom to its top.</p>
      <dl>
        {zones.map(([label, codes]) => (
          <>
            <dt>
              {label} <span class="soft">{codes.length}</span>
            </dt>
            <dd>
              <Chips codes={codes} />
            </dd>
          </>
        ))}
        {Object.entries({ turn: game.turn, ...variablesOf(rules, game) }).map(([name, value]) => (
          <>
            <dt>{name}</dt>
            <dd>
              <code>{jsonText(value)}</code>
            </dd>
          </>
        ))}
      </dl>
    </div>
  );
}
