// What is called out: a bubble at a seat, or a banner across the middle. A screen reader hears it from the log.
import type { JSX } from 'preact';
import type { Felt } from '../../geometry/felt.js';
import { withCards } from '../text.js';
import { px, type Canvas } from './canvas.js';

const MOST_LINES = 3;

export function Bubbles({ felt, canvas }: { felt: Felt; canvas: Canvas }): JSX.Element {
  const { callouts, words } = canvas;
  const speakers = new Set(callouts.map(({ seat }) => seat));
  return (
    <div class="bubbles" aria-hidden="true">
      {[...speakers].map((speaker) => {
        const box = felt.seats.find(({ seat }) => seat === speaker)?.plate ?? felt.middle;
        const kind = speaker === undefined ? 'banner' : 'bubble';
        const y = speaker === undefined ? box.y : box.y + box.height;
        return (
          <div
            key={speaker}
            class={kind}
            part={kind}
            style={`left:${px(box.x + box.width / 2)};top:${px(y)}`}
          >
            {callouts
              .filter(({ seat }) => seat === speaker)
              .slice(-MOST_LINES)
              .map(({ text }) => (
                <p>{withCards(text, words)}</p>
              ))}
          </div>
        );
      })}
    </div>
  );
}
