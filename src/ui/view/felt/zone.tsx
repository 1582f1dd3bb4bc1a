import type { JSX } from 'preact';
import { HIDDEN } from '../../../index.js';
import { keyOf } from '../../../look/places.js';
import type { CardLayout, ZoneLayout } from '../../../look/types.js';
import { TALL, type PlacedZone } from '../../geometry/cards.js';
import type { Felt } from '../../geometry/felt.js';
import { longestWord } from '../../geometry/text.js';
import { isOwnHand } from '../../input/hand-order.js';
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
  const isInOwnHand = isOwnHand(zone, snapshot.seat);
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

interface ZoneProps {
  placed: PlacedZone;
  felt: Felt;
  canvas: Canvas;
}

export function Zone({ placed, felt, canvas }: ZoneProps): JSX.Element {
  const { zone, cardBoxes, cardWidth, hasCaption, foot } = placed;
  const { cards, click, shape, tone, badge, overlays, label, place } = zone;
  const key = keyOf(place);
  const description = describe(zone, canvas);
  const top = cards.at(-1)?.code;
  const last = cardBoxes.at(-1);
  const hidesSome = cardBoxes.length < cards.length;
  // The top card of a home says how many there are.
  const isCounted = hidesSome && !badge && (top === HIDDEN || place.slot === undefined);
  const onCard = shape === 'cell' ? badge : isCounted && !hasCaption && cards.length;
  // An empty place bears its badge, as large as its longest word allows.
  const inPlace = !last && (shape === 'cell' ? label : badge);
  const flags = {
    empty: cards.length === 0,
    overlays,
    tray:
      shape === 'row' &&
      !overlays &&
      (zone.places ?? (!last && (hasCaption || place.seat === undefined))),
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
      style={`${styleOf(placed)};--card:${px(cardWidth)};--reach:${px((last?.y ?? 0) + TALL * cardWidth)}`}
    >
      {inPlace && (
        <small
          aria-hidden="true"
          style={
            shape === 'cell'
              ? undefined
              : `font-size:${px(cardWidth * Math.min(0.4, 0.84 / longestWord(inPlace, felt.measure)))}`
          }
        >
          {inPlace}
        </small>
      )}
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
      {onCard && (
        <span class={badge ? 'badge loud' : 'badge'} aria-hidden="true">
          {onCard}
        </span>
      )}
      {foot && (
        <div class="foot" style={styleOf(foot)} aria-hidden="true">
          {hasCaption && (
            <span class="caption">{isCounted ? `${label} ${cards.length}` : label}</span>
          )}
          {badge && last && <span class="badge loud">{badge}</span>}
        </div>
      )}
    </div>
  );
}
