// Where the cards of one zone lie.
import { HIDDEN, type Seat } from '../../index.js';
import type { CardLayout, ZoneLayout } from '../../look/types.js';
import { clamp, sum, type Box, type Size } from './box.js';

/** A card's height, in card widths. */
export const TALL = 1.4;

/** How much of a covered card must show for its corner to be read, in card widths. */
export const CORNER = 0.32;

/** From one card to the next where they lie side by side, in card widths. */
export const APART = 1.06;

/** In card widths: the least room between two groups, and how much of a row shows above the next. */
const [GROUP_GAP, ROW_STEP] = [0.2, 0.7];

/** A few backs stand for any number in another seat's hand. */
const MOST_BACKS = 7;

/** One card, measured from its zone's corner. Its box is the part that no later card covers. */
export interface CardBox extends Box {
  /** Its place in the zone's cards. */
  index: number;
  degrees?: number;
  /** In a trick, a card that is nearer to the player lies on top, so that it covers no corner. */
  layer?: number;
}

/** A zone on the felt. */
export interface PlacedZone extends Box {
  zone: ZoneLayout;
  cardWidth: number;
  cardBoxes: CardBox[];
  hasCaption?: boolean;
  /** The room under it for its caption and its badge. Without it, a badge lies on the zone. */
  foot?: Box;
}

/** Who sits where. */
export interface Seating {
  players: number;
  bottom: Seat;
}

type Cards = Pick<PlacedZone, 'cardWidth' | 'cardBoxes'>;

/** Whether a card lies face down. */
export const isBack = ({ code }: CardLayout): boolean => code === HIDDEN;

/** Whether a face-up card lies under a face-down stack, as trumps do, and so sticks out. */
export const showsBottom = ({ shape, cards }: ZoneLayout): boolean =>
  shape === 'stack' && cards.at(-1)?.code === HIDDEN && cards[0]?.code !== HIDDEN;

/** Whether it is a hand that the reader cannot see into, and of which a few cards may stand for all. */
export const isPartlyKnown = ({ shape, cards }: ZoneLayout): boolean =>
  shape === 'hand' &&
  cards.some((card) => isBack(card) || card.remembered) &&
  !cards.some(({ click }) => click);

/** The least width at which each of these cards can be read, in card widths. */
export const lengthOf = (cards: readonly CardLayout[]): number =>
  1 + sum(cards.slice(1), ({ startsGroup }) => CORNER + (startsGroup ? GROUP_GAP : 0));

/** The least that shows of a card in a column, in card widths. */
export const stripOf = (card: CardLayout): number => (isBack(card) ? 0.07 : 0.33);

/** How far the cards of a trick lie from its centre, across and down, in card widths. */
export const reachOfTrick = (players: number): [number, number] =>
  players > 4 ? [0.21 * players, 0.16 * players] : [0.62, players > 2 ? 0.7 : 0.4];

/** Side by side and centred, overlapping if they must. Groups lie apart, and a row with `places` fills from the left. */
function inRow(
  { cards, places = 0 }: ZoneLayout,
  indexes: number[],
  { width }: Size,
  card: number,
  widestStep: number,
): CardBox[] {
  const gapBefore = (place: number): number =>
    place > 0 && cards[indexes[place] ?? -1]?.startsGroup ? GROUP_GAP * card : 0;
  const steps = Math.max(places, indexes.length) - 1;
  const room = width - card - sum([...indexes.keys()], gapBefore);
  const step = Math.min(widestStep * card, room / (steps || 1));
  let x = (room - step * steps) / 2 - step;
  return indexes.map((index, place) => {
    x += step + gapBefore(place);
    const showing = place === indexes.length - 1 ? card : step + gapBefore(place + 1);
    return { index, x, y: 0, width: Math.min(card, showing), height: TALL * card };
  });
}

/** Shows every card. Where that makes them larger, it takes more rows. */
export function inRows(zone: ZoneLayout, box: Size, largest: number): Cards {
  const { cards } = zone;
  let [cardWidth, perRow] = [0, 1];
  for (let rows = 1; rows < 5; rows++) {
    const count = Math.ceil(cards.length / rows);
    let card = Math.min(largest, box.height / (TALL + ROW_STEP * (rows - 1)));
    for (let row = 0; row < rows; row++)
      card = Math.min(card, box.width / lengthOf(cards.slice(row * count, (row + 1) * count)));
    if (card > cardWidth) [cardWidth, perRow] = [card, count];
  }
  const cardBoxes: CardBox[] = [];
  const rows = Math.ceil(cards.length / perRow);
  const top = (box.height - (TALL + ROW_STEP * (rows - 1)) * cardWidth) / 2;
  for (let row = 0; row < rows; row++) {
    const indexes = [...cards.keys()].slice(row * perRow, (row + 1) * perRow);
    const height = (row === rows - 1 ? TALL : ROW_STEP) * cardWidth;
    for (const cardBox of inRow(zone, indexes, box, cardWidth, APART))
      cardBoxes.push({ ...cardBox, y: top + row * ROW_STEP * cardWidth, height });
  }
  return { cardWidth, cardBoxes };
}

function inColumn({ cards }: ZoneLayout, { height }: Size, card: number): CardBox[] {
  const length = sum(cards.slice(0, -1), stripOf);
  const stretch = clamp((height / card - TALL) / length, 0, card < 70 ? 2 : 1.4);
  let y = 0;
  return cards.map((shown, index) => {
    const showing = card * (index === cards.length - 1 ? TALL : stripOf(shown) * stretch);
    y += showing;
    return { index, x: 0, y: y - showing, width: card, height: showing };
  });
}

/** Lays a zone's cards out in its box. They are `card` wide, unless there are too many for that. */
export function cardsIn(zone: ZoneLayout, box: Size, card: number, seating: Seating): Cards {
  const { shape, cards } = zone;
  const indexes = [...cards.keys()];
  const backs = indexes.filter((index) => cards[index]?.code === HIDDEN);
  const readable = (some: number[]): number[] =>
    some.slice(-Math.floor((box.width / card - 1) / CORNER + 1.01));
  const centred = (index: number, right: number, down: number): CardBox => ({
    index,
    x: (box.width - card) / 2 + right * card,
    y: (box.height - TALL * card) / 2 + down * card,
    width: card,
    height: TALL * card,
  });
  let cardBoxes: CardBox[];

  if (shape === 'column') cardBoxes = inColumn(zone, box, card);
  else if (shape === 'cell')
    cardBoxes = indexes.map((index) =>
      centred(index, CORNER * (index - (cards.length - 1) / 2), 0),
    );
  else if (shape === 'trick') {
    const [across, down] = reachOfTrick(seating.players);
    cardBoxes = cards.map(({ by }, index) => {
      const bearing = (2 * Math.PI * ((by ?? index) - seating.bottom)) / seating.players;
      const layer = Math.round(10 + 9 * Math.cos(bearing));
      return { ...centred(index, -across * Math.sin(bearing), down * Math.cos(bearing)), layer };
    });
  } else if (showsBottom(zone)) cardBoxes = inRow(zone, [0, cards.length - 1], box, card, 0.6);
  else if (shape === 'stack') cardBoxes = inRow(zone, readable(indexes), box, card, 0.36);
  else if (!isPartlyKnown(zone)) return inRows(zone, box, card);
  else if (backs.length < cards.length) {
    const faces = indexes.filter((index) => !backs.includes(index));
    cardBoxes = inRow(zone, readable([...backs.slice(0, 2), ...faces]), box, card, 0.5);
  } else {
    const shown = backs.slice(0, MOST_BACKS);
    const inner = { ...box, width: box.width - 0.3 * card };
    cardBoxes = inRow(zone, shown, inner, card, 0.24).map((cardBox, place) => ({
      ...cardBox,
      x: cardBox.x + 0.15 * card,
      degrees: 2.8 * (place - (shown.length - 1) / 2),
    }));
  }
  return { cardWidth: card, cardBoxes };
}
