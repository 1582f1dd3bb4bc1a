import type { JSX } from 'preact';
import { keyOf } from '../../../look/places.js';
import type { Felt } from '../../geometry/felt.js';
import type { NamedSeat, PlacedSeat } from '../../geometry/seats.js';
import { classes } from '../text.js';
import { Avatar } from './avatar.js';
import { styleOf, type Canvas } from './canvas.js';
import { Control } from './card.js';
import { Zone } from './zone.js';

interface SeatProps {
  placed: PlacedSeat;
  felt: Felt;
  layout: NamedSeat;
  canvas: Canvas;
}

export function Seat({ placed, felt, layout, canvas }: SeatProps): JSX.Element {
  const { seat, box, plate, form, zones } = placed;
  const { snapshot, words } = canvas;
  const { click, mustMove, out, sitsOut, name, notes } = layout;
  const flags = { own: seat === snapshot.seat, 'must-move': mustMove, out, 'sits-out': sitsOut };
  return (
    <div
      class={`seat ${classes(flags)}`}
      role="group"
      aria-label={name || words.freeSeat}
      data-seat={seat}
      data-team={layout.team}
    >
      {click && (
        <Control
          canvas={canvas}
          of={layout}
          name={[name]}
          means={`seat ${seat}`}
          flags={{ target: true }}
          style={styleOf(box)}
        />
      )}
      <div
        class={`plate ${form}`}
        part={`plate plate-${seat} ${classes(flags)}`}
        style={styleOf(plate)}
      >
        <Avatar
          name={snapshot.seats[seat]?.name ?? ''}
          deadline={(mustMove && snapshot.deadline) || undefined}
        />
        <b class="name" dir="auto">
          {name}
        </b>
        {layout.dealer && (
          <i class="dealer" role="img" aria-label={words.dealer}>
            {words.dealerButton}
          </i>
        )}
        {notes.map((note) => (
          <span>{note}</span>
        ))}
        <slot name={`plate-${seat}`} />
      </div>
      {zones.map((zone) => (
        <Zone key={keyOf(zone.zone.place)} placed={zone} felt={felt} canvas={canvas} />
      ))}
    </div>
  );
}
