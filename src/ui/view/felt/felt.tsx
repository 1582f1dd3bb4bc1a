// The seats and the cards, as parts of the page.
import { Fragment, type JSX } from 'preact';
import { keyOf } from '../../../look/places.js';
import type { Layout } from '../../../look/types.js';
import { isColour } from '../../faces/face.js';
import type { Felt, NamedLayout, NamedSeat } from '../../geometry/felt.js';
import { classes, withCards } from '../text.js';
import { Bubbles } from './bubbles.js';
import { styleOf, type Canvas } from './canvas.js';
import { Seat } from './seat.js';
import { Zone } from './zone.js';

const Suit = ({ name, color }: NonNullable<Layout['suit']>): JSX.Element => (
  <span class={classes({ suit: true, red: /^[♦♥]/.test(name) })}>
    {isColour(color) && <i style={`background:${color}`} />}
    {name}
  </span>
);

interface FeltProps {
  layout: NamedLayout;
  felt: Felt;
  canvas: Canvas;
}

export function FeltView({ layout, felt, canvas }: FeltProps): JSX.Element {
  const { facts, signs = [], suit } = layout;
  const seats = felt.seats.map((placed) => (
    <Seat
      key={placed.seat}
      placed={placed}
      layout={layout.seats[placed.seat] as NamedSeat}
      canvas={canvas}
    />
  ));
  // The order is that of reading, and of the Tab key: the others, the middle, and then one's own cards.
  return (
    <>
      {seats.slice(0, -1)}
      <div>
        {felt.middleZones.map((placed) => (
          <Zone key={keyOf(placed.zone.place)} placed={placed} canvas={canvas} />
        ))}
      </div>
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
        {suit && <Suit {...suit} />}
        {signs.map((sign) => (
          <span part="sign">{withCards(sign, canvas.words)}</span>
        ))}
      </div>
      {seats.slice(-1)}
      <Bubbles felt={felt} canvas={canvas} />
    </>
  );
}
