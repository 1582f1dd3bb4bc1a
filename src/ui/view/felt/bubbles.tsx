// What is called out: a bubble at a seat, or a banner across the middle. A screen reader hears it from the log.
import type { JSX } from 'preact';
import type { Box } from '../../geometry/box.js';
import { placeBubble } from '../../geometry/bubbles.js';
import type { Felt } from '../../geometry/felt.js';
import { withCards } from '../text.js';
import { px, styleOf, type Canvas } from './canvas.js';

const MOST_LINES = 3;

export function Bubbles({ felt, canvas }: { felt: Felt; canvas: Canvas }): JSX.Element {
  const { callouts, words } = canvas;
  const speakers = new Set(callouts.map(({ seat }) => seat));
  const taken: Box[] = [];
  return (
    <div class="bubbles" aria-hidden="true">
      {[...speakers].map((speaker) => {
        const texts = callouts
          .filter(({ seat }) => seat === speaker)
          .slice(-MOST_LINES)
          .map(({ text }) => text);
        const { tail, ...box } = placeBubble(felt, speaker, texts, taken);
        const kind = tail ? 'bubble' : 'banner';
        taken.push(box);
        return (
          <div key={speaker} class={kind} part={kind} style={styleOf(box)}>
            {tail && <i style={`left:${px(tail.x)};top:${px(tail.y)}`} />}
            {texts.map((text) => (
              <p>{withCards(text, words)}</p>
            ))}
          </div>
        );
      })}
    </div>
  );
}
