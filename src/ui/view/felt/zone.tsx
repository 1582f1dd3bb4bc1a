import type { JSX } from 'preact';
import { HIDDEN } from '../../../index.js';
import { keyOf } from '../../../look/places.js';
import type { CardLayout, ZoneLayout } from '../../../look/types.js';
import type { PlacedZone } from '../../geometry/cards.js';
import { classes } from '../text.js';
import { px, styleOf, type Canvas } from './canvas.js';
import { Card, Control } from './card.js';

function describe({ label, cards, description, shape }: ZoneLayout, { words }: Canvas): string {
  const count =
    cards.length === 1 ? words.oneCard : words.fill(words.cards, { count: cards.length });
  return [label, shape !== 'cell' && count, description].filter(Boolean).join(', ');
}

function cardsOf({ zone, cardBoxes, cardWidth }: PlacedZone, canvas: Canvas): JSX.Element[] {
  const { lifted, snapshot } = canvas;
  const isInOwnHand = zone.shape === 'hand' && zone.place.seat === snapshot.seat;
  const copies = new Map<string, number>();
  return cardBoxes.map((box) => {
    const card = zone.cards[box.index] as CardLayout;
    copies.set(card.code, (copies.get(card.code) ?? 0) + 1);
    return (
      <Card
        key={`${card.code} ${copies.get(card.code)}`}
        {...{ canvas, card, box, isInOwnHand }}
        width={cardWidth}
        isLifted={lifted?.key === keyOf(zone.place) && lifted.indexes.includes(box.index)}
      />
    );
  });
}

export function Zone({ placed, canvas }: { placed: PlacedZone; canvas: Canvas }): JSX.Element {
  const { zone, cardBoxes, cardWidth, hasCaption } = placed;
  const { cards, click, shape, tone, badge, overlays } = zone;
  const key = keyOf(zone.place);
  const description = describe(zone, canvas);
  const top = cards.at(-1)?.code;
  const hidesSome = cardBoxes.length < cards.length;
  const isFan = shape === 'hand' && cards.length > 1;
  const isCounted = hidesSome || (isFan && cards.some(({ code }) => code === HIDDEN));
  const note = badge ?? (isCounted && !hasCaption && String(cards.length));
  // A badge keeps to the last card, or to the empty place in the zone's centre.
  const spare = placed.width - cardWidth - (cardBoxes.at(-1)?.x ?? (placed.width - cardWidth) / 2);
  const flags = {
    empty: cards.length === 0,
    overlays,
    deep: hidesSome,
    choosing: shape === 'hand' && cards.some((card) => card.click?.offered),
    affected: canvas.affected.has(key),
    pending: canvas.pending.has(key),
  };

  return (
    <div
      class={`zone ${shape} ${tone ?? ''} ${classes(flags)}`}
      part={`zone zone-${zone.place.zone.replace(/\s/g, '-')}`}
      role="group"
      aria-label={description}
      data-place={key}
      style={`${styleOf(placed)};--card:${px(cardWidth)}`}
    >
      {shape === 'cell' && <small aria-hidden="true">{zone.label}</small>}
      {click && (
        <Control
          canvas={canvas}
          of={zone}
          name={[description, top !== undefined && top !== HIDDEN && canvas.faces.nameOf(top)]}
          means={`${key} ${JSON.stringify(click.play)}`}
          flags={{ target: true, hinted: canvas.hinted.has(key) }}
        />
      )}
      {cardsOf(placed, canvas)}
      {note && (
        <span
          class={badge ? 'badge loud' : 'badge'}
          style={shape === 'cell' && badge ? undefined : `right:${px(spare - 4)}`}
          aria-hidden="true"
        >
          {note}
        </span>
      )}
      {hasCaption && (
        <span class="caption" aria-hidden="true">
          {zone.label}
          {hidesSome && ` ${cards.length}`}
        </span>
      )}
    </div>
  );
}
