import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bench, Shown } from '../state/bench.js';
import { seatName, type Step } from '../state/line.js';
import { jsonText, textOf } from '../parts.js';
import type { Branch } from '../state/story.js';

const Told = ({ step: { story, changes } }: { step: Step }): VNode => (
  <>
    <span class="soft">{story.join(' ')}</span>
    {changes.map(([name, before, after]) => (
      <code class="change">
        {name}: {jsonText(before)} → {jsonText(after)}
      </code>
    ))}
  </>
);

export function Timeline({ bench, shown }: { bench: Bench; shown: Shown }): VNode {
  const { story, line, moment } = shown;
  const now = moment.game.moveCount;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
    [now],
  );
  const open = (branch: Branch | undefined): void => branch && bench.open(branch);
  return (
    <>
      {story.branches.length > 0 && (
        <select
          aria-label="Other branches"
          value=""
          onChange={({ currentTarget }) => open(story.branches[Number(currentTarget.value)])}
        >
          <option value="">Go back to another branch…</option>
          {story.branches.map(({ setup, moves }, index) => (
            <option value={index}>
              Seed {setup.seed}, {moves.length} moves, the last {textOf(moves.at(-1)?.move)}
            </option>
          ))}
        </select>
      )}
      <ol ref={list} class="steps">
        <li>
          <button aria-current={now === 0} onClick={() => bench.goTo(0)}>
            <b>The deal</b>
          </button>
        </li>
        {story.moves.map(({ seat, move }, index) => {
          const step = line.steps[index];
          const isNow = index + 1 === now;
          return (
            <li>
              <button aria-current={isNow} disabled={!step} onClick={() => bench.goTo(index + 1)}>
                <b>
                  {index + 1}. {seatName(seat)}: {textOf(move)}
                </b>
                {step && <Told step={step} />}
              </button>
              {isNow && step && (
                <details>
                  <summary>Its events, as seat {seat} is told them</summary>
                  <pre>
                    {step.events
                      .map(({ index: _, moveIndex, ...event }) => jsonText(event))
                      .join('\n')}
                  </pre>
                </details>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
