// The seats and the cards, as parts of the page.
import { HIDDEN, type Snapshot } from '../../index.js';
import { isColour } from '../faces/face.js';
import type { Box, PlacedZone, CardBox } from '../geometry/cards.js';
import type { Felt, NamedLayout, NamedSeat, PlacedSeat } from '../geometry/felt.js';
import type { CardLayout, Click, Layout, ZoneLayout } from '../../look/types.js';
import { keyOf } from '../../look/places.js';
import type { TableTexts } from '../texts.js';
import { classes, part, type Part } from './patch.js';
import { withCards } from './text.js';

/** Under this width, in pixels, a card gets the simpler face. */
export const SMALL_CARD = 50;

/** What drawing needs besides the layout. */
export interface Canvas {
  snapshot: Snapshot;
  words: TableTexts;
  nameOfCard(code: string): string;
  faceOf(code: string, isSmall: boolean): Node;
  /** The codes and the keys of places that the hint names. */
  hinted: ReadonlySet<string>;
  /** The keys of places that the zone under the pointer affects. */
  affected: ReadonlySet<string>;
  onClick(click: Click): void;
}

const px = (value: number): string => `${Math.round(10 * value) / 10}px`;

export const styleOf = ({ x, y, width, height }: Box): string =>
  `left:${px(x)};top:${px(y)};width:${px(width)};height:${px(height)}`;

/** A button on the felt. Tab stops only at those that lead to a move, and arrow keys reach all. */
function control(
  settings: Record<string, unknown>,
  name: (string | undefined)[],
  { click = {}, selected, hinted }: { click?: Click; selected?: boolean; hinted?: boolean },
  { words, onClick }: Canvas,
  face?: Part,
): Part {
  const { offered } = click;
  const label = [...name, offered && words.offered, hinted && words.hinted];
  return part(
    'button',
    {
      ...settings,
      class: classes({ card: face, target: !face, offered, selected, hinted }),
      'aria-pressed': selected ? true : undefined,
      tabindex: offered || selected ? 0 : -1,
      onClick: () => onClick(click),
    },
    face,
    part('span', { key: 'name', class: 'spoken' }, label.filter(Boolean).join(', ')),
  );
}

function drawCard(
  card: CardLayout,
  cardBox: CardBox,
  key: string,
  isSmall: boolean,
  canvas: Canvas,
): Part {
  const { code } = card;
  const name = canvas.nameOfCard(code);
  const style = styleOf(cardBox) + (cardBox.degrees ? `;rotate:${cardBox.degrees}deg` : '');
  const settings = { key, style, 'data-card': code };
  const face = part('span', {
    key: `${isSmall}`,
    class: 'face',
    'aria-hidden': true,
    content: () => canvas.faceOf(code, isSmall),
  });
  if (card.click)
    return control(settings, [name], { ...card, hinted: canvas.hinted.has(code) }, canvas, face);
  const picture = code === HIDDEN ? { 'aria-hidden': true } : { role: 'img', 'aria-label': name };
  return part('span', { ...settings, ...picture, class: 'card' }, face);
}

function describe({ label, cards, description, shape }: ZoneLayout, { words }: Canvas): string {
  const count =
    cards.length === 1 ? words.oneCard : words.fill(words.cards, { count: cards.length });
  return [label, shape !== 'cell' && count, description].filter(Boolean).join(', ');
}

function drawZone(placed: PlacedZone, canvas: Canvas): Part {
  const { zone, cardBoxes, cardWidth, hasCaption } = placed;
  const { cards, click, shape, tone, badge, overlays } = zone;
  const key = keyOf(zone.place);
  const copies = new Map<string, number>();
  const drawn = cardBoxes.map((cardBox) => {
    const card = cards[cardBox.index] as CardLayout;
    copies.set(card.code, (copies.get(card.code) ?? 0) + 1);
    return drawCard(
      card,
      cardBox,
      `${card.code} ${copies.get(card.code)}`,
      cardWidth < SMALL_CARD,
      canvas,
    );
  });
  const top = cards.at(-1)?.code;
  const topName = top && top !== HIDDEN ? canvas.nameOfCard(top) : undefined;
  const hinted = canvas.hinted.has(key);
  const hidesSome = cardBoxes.length < cards.length;
  const isFan = shape === 'hand' && cards.length > 1;
  const isCounted = hidesSome || (isFan && cards.some(({ code }) => code === HIDDEN));
  const note = badge ?? (isCounted && !hasCaption && String(cards.length));
  // A badge keeps to the last card, or to the empty place in the zone's centre.
  const spare = placed.width - cardWidth - (cardBoxes.at(-1)?.x ?? (placed.width - cardWidth) / 2);
  const hasChoice = shape === 'hand' && cards.some((card) => card.click?.offered);

  return part(
    'div',
    {
      key,
      class: `zone ${shape} ${tone ?? ''} ${classes({ empty: cards.length === 0, overlays, deep: hidesSome, choosing: hasChoice, affected: canvas.affected.has(key) })}`,
      role: 'group',
      'aria-label': describe(zone, canvas),
      'data-place': key,
      style: `${styleOf(placed)};--card:${px(cardWidth)}`,
    },
    shape === 'cell' && part('small', { key: 'name', 'aria-hidden': true }, zone.label),
    click &&
      control({ key: 'target' }, [describe(zone, canvas), topName], { ...zone, hinted }, canvas),
    ...drawn,
    note &&
      part(
        'span',
        {
          key: 'badge',
          class: badge ? 'badge loud' : 'badge',
          style: shape === 'cell' && badge ? undefined : `right:${px(spare - 4)}`,
          'aria-hidden': true,
        },
        note,
      ),
    hasCaption &&
      part(
        'span',
        { key: 'caption', class: 'caption', 'aria-hidden': true },
        `${zone.label}${hidesSome ? ` ${cards.length}` : ''}`,
      ),
  );
}

function drawSeat(
  { seat, box, plate, zones }: PlacedSeat,
  layout: NamedSeat,
  canvas: Canvas,
): Part {
  const { snapshot, words } = canvas;
  const { click, mustMove, out, sitsOut, name, notes } = layout;
  const isOwn = seat === snapshot.seat;
  return part(
    'div',
    {
      key: `${seat}`,
      class: classes({ seat: true, own: isOwn, 'must-move': mustMove, out, 'sits-out': sitsOut }),
      role: 'group',
      'aria-label': name || words.freeSeat,
      'data-seat': seat,
    },
    part('div', { key: 'mat', class: 'mat', style: styleOf(box) }),
    click && control({ key: 'target', style: styleOf(box) }, [name], layout, canvas),
    part(
      'div',
      { key: 'plate', class: 'plate', style: styleOf(plate) },
      part('b', { class: 'name', dir: 'auto' }, name),
      ...notes.map((note) => part('span', {}, note)),
    ),
    ...zones.map((zone) => drawZone(zone, canvas)),
  );
}

function drawSuit({ name, color }: NonNullable<Layout['suit']>): Part {
  const swatch = isColour(color) && part('i', { style: `background:${color}` });
  return part(
    'span',
    { key: 'suit', class: classes({ suit: true, red: /^[♦♥]/.test(name) }) },
    swatch,
    name,
  );
}

export function drawFelt(layout: NamedLayout, felt: Felt, canvas: Canvas): Part[] {
  const { facts, signs = [], suit } = layout;
  const seats = felt.seats.map((placed) =>
    drawSeat(placed, layout.seats[placed.seat] as NamedSeat, canvas),
  );
  const list = facts?.flatMap(([name, value]) => [
    part('dt', {}, name),
    part('dd', {}, ...withCards(value, canvas.words)),
  ]);
  // The order is that of reading, and of the Tab key: the others, the middle, and then one's own cards.
  return [
    ...seats.slice(0, -1),
    part('div', { key: 'middle' }, ...felt.middleZones.map((zone) => drawZone(zone, canvas))),
    ...(list
      ? [part('dl', { key: 'facts', tabindex: 0, style: styleOf(felt.middle) }, ...list)]
      : []),
    part(
      'div',
      { key: 'signs', class: 'signs', style: styleOf(felt.signs) },
      suit && drawSuit(suit),
      ...signs.map((sign) => part('span', {}, ...withCards(sign, canvas.words))),
    ),
    ...seats.slice(-1),
  ];
}
