// The pictures that load on demand. The twelve courts are by Adrian Kennard (https://www.me.uk/cards/), under CC0 1.0.
// Each is a dozen paths and no image, so it needs no decoding, takes the page's inks, and passes any content security policy.
import type { Card } from '../../../index.js';
import { COURT_ART } from './court-art.generated.js';
import { ornateSpade } from './ornaments.js';
import { GOLD, INKS, PAPER, bothWays } from '../paper.js';
import { inkOf, type Pack } from '../suits.js';
import { filled, stroked, svg } from '../svg.js';

export { jester } from './ornaments.js';

type CourtArt = (typeof COURT_ART)[keyof typeof COURT_ART];

const BLUE = '#2f56a6';
const OUTLINE = '#1f2f5c';

/** The upper half of a figure, on a grid of 1300 by 2000. It is mirrored if need be, to leave the index its room. */
function figure(art: CourtArt, robe: string, trim: string, isSmall: boolean): SVGElement {
  return svg(
    'g',
    art.hasRoomOnLeft ? {} : { transform: 'matrix(-1 0 0 1 1300 0)' },
    filled(art.gold, GOLD),
    filled(art.red, robe),
    filled(art.blue, trim),
    filled(art.black, INKS.black),
    stroked(art.lines, isSmall ? 9 : 7, OUTLINE),
    ...(isSmall ? [] : [stroked(art.fineLines, 4, OUTLINE)]),
  );
}

/** The picture of a court card or of the ace of spades, to lie under the indices. Other cards have none. */
export function pictureOf(
  { code, suit }: Card,
  isSmall: boolean,
  pack: Pack,
): SVGElement[] | undefined {
  if (code === 'AS' && pack !== 'german' && !isSmall) return [ornateSpade()];
  const art = (COURT_ART as Record<string, CourtArt>)[code];
  if (!art) return undefined;

  // Where each suit has a colour of its own, its courts wear it.
  const ink = inkOf(suit, pack);
  const robe = pack === 'classic' ? INKS.red : ink === INKS.black ? '#4a5163' : ink;
  const half = figure(
    art,
    robe,
    pack === 'four-colour' && suit === 'diamonds' ? '#7fb0ee' : BLUE,
    isSmall,
  );

  if (isSmall) {
    // Only the head and shoulders. The queens lean to the right.
    const bust = {
      x: 32,
      y: 44,
      width: 63,
      height: 90,
      viewBox: `${code[0] === 'Q' ? 410 : 310} 0 735 1050`,
    };
    return [svg('svg', bust, half), stroked('M32 44H95V134H32Z', 1, OUTLINE)];
  }
  // The figure, then paper over the corners where the signs go, then the frame around those.
  return [
    ...bothWays(svg('g', { transform: 'matrix(.0585 0 0 .06 12 10)' }, half)),
    ...bothWays(filled('M11 9H24.5V50Q24.5 56 18.5 56H11ZM89 9H79V21Q79 27 85 27H89Z', PAPER)),
    ...bothWays(
      stroked('M24.5 10H79V21Q79 27 85 27H88V86M24.5 10V50Q24.5 56 18.5 56H12', 0.6, OUTLINE),
    ),
  ];
}
