// The size of a seat: its plate, and its cards under that or beside it.
import type { Seat } from '../../index.js';
import type { SeatLayout } from '../../look/types.js';
import { clamp, most, type Box, type Hold, type Size } from './box.js';
import type { PlacedZone } from './cards.js';
import type { Group } from './spots.js';
import { LINE, wrap } from './text.js';
import { SMALL_TEXT, fitZones, placeZones, type Fit, type Scale } from './zones.js';

/** A seat with all that its plate says. */
export type NamedSeat = SeatLayout & { name: string; notes: string[] };

/** A seat on the felt. */
export interface PlacedSeat {
  seat: Seat;
  box: Box;
  /** For its avatar, name and notes. */
  plate: Box;
  form: keyof typeof PLATES;
  zones: PlacedZone[];
}

/** A seat that has yet to be placed. */
export interface SeatNeeds extends NamedSeat {
  seat: Seat;
  group: Group;
  /** The width of the longest word on its plate that is worth keeping whole, in ems. */
  word: number;
}

/** One size for several seats, so that they look alike. */
export interface SeatSize extends Size {
  /** From 0 to 1: how much of the wanted width their cards have, and how much of the longest word fits on a line. */
  quality: number;
  legibility: number;
  place(seat: SeatNeeds, x: number, y: number): PlacedSeat;
}

/**
 * The avatar is beside the text, over it, or small and in the name's line. In ems, as the styles have them: the room
 * that is not for text across and down, and what the name loses besides.
 */
const PLATES = { wide: [4.1, 0.6, 0], tall: [0.8, 2.4, 0], dense: [0.6, 0.4, 2] } as const;

/** Cards that are squeezed to less than this are hard to read. */
const LEGIBLE_CARD = 20;

/** `hold` keeps each measure at the largest that it has been. */
export function sizeSeats(
  seats: SeatNeeds[],
  room: number,
  isBeside: boolean,
  largest: number,
  scale: Scale,
  hold: Hold,
): SeatSize {
  const { em, measure } = scale;
  const fitAll = (width: number, card: number): Fit[] =>
    seats.map(({ group }) => fitZones(group, { width, height: Infinity }, card, scale));
  const cardsRoom = isBeside ? Math.max(0.3 * room, room - 6.4 * em) : room;
  let fits = fitAll(cardsRoom, largest);
  const card =
    largest -
    hold(
      'shrunk',
      most(fits, (fit) => largest - fit.card),
    );
  if (card < largest) fits = fitAll(cardsRoom, card);
  const least = hold(
    'least',
    most(fits, (fit) => fit.width),
  );
  const gap = least && 0.45 * em;

  const plateRoom = Math.min(17, (isBeside ? room - least - gap : room) / em);
  const form = plateRoom > 10.5 ? 'wide' : isBeside ? 'dense' : 'tall';
  const [across, down, indent] = PLATES[form];
  const textRoom = Math.max(indent + 1, plateRoom - across);
  const plate = { width: 0, height: form === 'wide' ? 3.2 : 0 };
  for (const { name, notes } of seats) {
    const named = wrap([name], textRoom - indent, (text) => measure(text, true), 0);
    const noted = wrap(notes, textRoom / SMALL_TEXT, measure, 0.7);
    plate.width = Math.max(plate.width, named.width + indent, noted.width * SMALL_TEXT);
    plate.height = Math.max(plate.height, down + LINE * (named.lines + noted.lines * SMALL_TEXT));
  }
  // Some slack, so that a score can gain a digit.
  plate.width =
    em * (across + Math.min(textRoom, hold('plate', 2 * Math.ceil(plate.width / 2 + 0.2))));
  plate.height = em * hold(form, plate.height);

  const ofWord = (textRoom - indent) / most(seats, ({ word }) => word);

  const widest = hold(
    'widest',
    most(fits, (fit) => fit.widest),
  );
  const cards = {
    width: clamp(widest, least, isBeside ? room - plate.width - gap : room),
    height: hold(
      'cards',
      most(fits, (fit) => fit.height),
    ),
  };
  const width = isBeside ? plate.width + gap + cards.width : Math.max(plate.width, cards.width);
  const height = isBeside
    ? Math.max(plate.height, cards.height)
    : plate.height + gap + cards.height;
  return {
    width,
    height,
    quality: (card / largest) * Math.min(1, card / Math.min(largest, LEGIBLE_CARD)) ** 3,
    legibility: ofWord < 1 ? 0.85 * ofWord : 1,
    place(needs, x, y) {
      const fit = fits[seats.indexOf(needs)] as Fit;
      const area = isBeside
        ? { ...cards, x: x + plate.width + gap, y: y + (height - fit.height) / 2 }
        : { ...cards, x: x + (width - cards.width) / 2, y: y + plate.height + gap };
      return {
        seat: needs.seat,
        box: { x, y, width, height },
        plate: isBeside
          ? { ...plate, x, y: y + (height - plate.height) / 2 }
          : { ...plate, x: x + (width - plate.width) / 2, y },
        form,
        zones: placeZones(fit, area, scale).zones,
      };
    },
  };
}
