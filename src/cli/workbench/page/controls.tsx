// The bar beneath the tables: the timeline's slider, and who plays each seat.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { singleClick } from '../../../ui/input/single-click.js';
import type { Bench, Shown } from './state/bench.js';
import { seatName } from './state/line.js';
import { newSeed } from './state/story.js';
import { testCaseOf } from './test-case.js';

interface Props {
  bench: Bench;
  shown: Shown;
}

export function Controls({ bench, shown: { line, moment } }: Props): VNode {
  const [now, last] = [moment.game.moveCount, line.steps.length];
  const seats = [...Array(moment.game.players).keys()];
  const toggle = (seat: number): void =>
    bench.setBots(seats.filter((each) => bench.botSeats.has(each) !== (each === seat)));
  const jump = (label: string, sign: string, to: number, isOff: boolean): VNode => (
    <button aria-label={label} title={label} disabled={isOff} onClick={() => bench.goTo(to)}>
      {sign}
    </button>
  );
  return (
    <footer>
      <div class="row scrubber">
        {jump('To the deal', '«', 0, now === 0)}
        {jump('One move back', '‹', now - 1, now === 0)}
        <input
          type="range"
          aria-label="Timeline"
          min={0}
          max={last}
          value={now}
          onInput={({ currentTarget }) => bench.goTo(Number(currentTarget.value))}
        />
        {jump('One move on', '›', now + 1, now === last)}
        {jump('To the last move', '»', last, now === last)}
        <output>
          Move {now} of {last}
        </output>
      </div>
      <div class="row">
        <button class="primary" disabled={moment.game.turn === null} onClick={() => moment.step()}>
          Bot: one move
        </button>
        <span class="soft">Bots play on their own:</span>
        {seats.map((seat) => (
          <label>
            <input
              type="checkbox"
              checked={bench.botSeats.has(seat)}
              onChange={() => toggle(seat)}
            />{' '}
            {seatName(seat)}
          </label>
        ))}
      </div>
    </footer>
  );
}

export function NewDeal({ bench, shown: { story } }: Props): VNode {
  const deal = (): void =>
    bench.open({ setup: { ...story.setup, seed: newSeed(), position: undefined }, moves: [] });
  return <button onClick={singleClick(deal)}>New deal</button>;
}

export function CopyAsTest({ bench, shown }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [[code, isCopied], setState] = useState(['', false]);
  function copy(): void {
    const text = testCaseOf(shown, bench.project?.source ?? '');
    setState([text, false]);
    dialog.current?.showModal();
    // Where the browser does not allow it, the text is there to be selected.
    navigator.clipboard.writeText(text).then(
      () => setState([text, true]),
      () => {},
    );
  }
  return (
    <>
      <button onClick={copy}>Copy as test</button>
      <dialog ref={dialog} aria-label="The test">
        <form method="dialog">
          <p role="status">
            {isCopied ? 'Copied. ' : ''}Save it beside your game as a .test.ts file, and run npm
            test.
          </p>
          <textarea readOnly aria-label="Its code" rows={18} value={code} />
          <button>Close</button>
        </form>
      </dialog>
    </>
  );
}
