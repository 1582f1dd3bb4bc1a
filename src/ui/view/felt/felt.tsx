// The seats and the cards, as parts of the page.
import { Fragment, type JSX } from 'preact';
import { SUITS } from '../../../index.js';
import { keyOf } from '../../../look/places.js';
import { isColour } from '../../faces/face.js';
import { signsOf } from '../../geometry/arranger.js';
import type { Felt, NamedLayout } from '../../geometry/felt.js';
import type { NamedSeat } from '../../geometry/seats.js';
import { withCards } from '../text.js';
import { Bubbles } from './bubbles.js';
import { px, styleOf, type Canvas } from './canvas.js';
import { Seat } from './seat.js';
import { Zone } from './zone.js';

/** The suit that counts, large: its sign, or the colour of one of the game's own. */
function Trump({ layout, felt, canvas }: FeltProps): JSX.Element | null {
  if (!layout.suit || !felt.suit) return null;
  const { name, color } = layout.suit;
  const suit = SUITS['♣♦♥♠'.indexOf(name.charAt(0) || ' ')];
  if (!suit && !isColour(color)) return null;
  const fill = (disc: Element | null): void => {
    if (disc && suit && !disc.firstChild) disc.append(canvas.faces.suit(suit));
  };
  return (
    <div
      key={name + canvas.faces.versionAt(0)}
      class="trump"
      part="suit"
      role="img"
      aria-label={name}
      style={`${styleOf(felt.suit)};--card:${px(felt.suit.width)}${suit ? '' : `;background:${color}`}`}
      ref={fill}
    />
  );
}

interface FeltProps {
  layout: NamedLayout;
  felt: Felt;
  canvas: Canvas;
}

export function FeltView({ layout, felt, canvas }: FeltProps): JSX.Element {
  const { facts, suit } = layout;
  const seats = felt.seats.map((placed) => (
    <Seat
      key={placed.seat}
      placed={placed}
      felt={felt}
      layout={layout.seats[placed.seat] as NamedSeat}
      canvas={canvas}
    />
  ));
  // The order is that of reading, and of the Tab key: the others, the middle, and then one's own cards.
  return (
    <div class="cloth" style={`--em:${felt.em}px;font-size:var(--em)`}>
      {seats.slice(0, -1)}
      <div>
        {felt.middleZones.map((placed) => (
          <Zone key={keyOf(placed.zone.place)} {...{ placed, felt, canvas }} />
        ))}
      </div>
      <Trump {...{ layout, felt, canvas }} />
      {facts && (
        <dl tabIndex={0} style={styleOf(felt.middle)}>
          {facts.map(([name, value]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{withCards(value, canvas.words)}</dd>
            </Fragment>
          ))}
        </dl>
      )}
      <div class="middle" style={styleOf(felt.middle)}>
        <slot name="middle" />
      </div>
      <div class="signs" style={styleOf(felt.signs)}>
        {signsOf(layout)?.map((sign) => (
          <span class={sign === suit?.name ? 'suit' : undefined} part="sign">
            {withCards(sign, canvas.words)}
          </span>
        ))}
      </div>
      {seats.slice(-1)}
      <Bubbles felt={felt} canvas={canvas} />
    </div>
  );
}
