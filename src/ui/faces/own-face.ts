// The faces of a game's own cards.
import type { FullFace } from '../../look/faces.js';
import { PAPER, panel, rosette } from './paper.js';
import { circle, filled, placed, stroked, svg, text } from './svg.js';

const OWN_INKS = ['#0b6e4f', '#6b2fa0', '#8a5a00', '#b3261e', '#1459b8'];

/** Whether a game's text is a colour and nothing more, so that it can go into a style. */
export const isColour = (value: string | undefined): boolean =>
  value !== undefined && CSS.supports('color', value);

/** A text that is too long for the corner runs down the edge, where it still shows when the card is covered. */
function cornerOf(words: string): SVGElement {
  if (words.length <= 3) return text(words, 18, 30, words.length === 3 ? 22 : 26, 27);
  const length = Math.min(120, 0.62 * 19 * words.length);
  const upright = text(words, 9 + length / 2, -11, 19, length);
  upright.setAttribute('transform', 'rotate(90)');
  return upright;
}

/** The colour that a face asks for, or else one that cards of its kind share. */
export function ownInk({ corner, color, lines = [] }: FullFace): string {
  const colour = [color, ...lines].find(isColour);
  const hash = [...(lines[0] ?? corner)].reduce(
    (sum, letter) => (3 * sum + letter.charCodeAt(0)) % OWN_INKS.length,
    0,
  );
  // A dark ink stays readable on paper. A browser that cannot mix colours keeps the first of the two.
  return colour
    ? `${colour};color:color-mix(in srgb,${colour} 70%,black)`
    : (OWN_INKS[hash] as string);
}

/** What a game's own card shows, in the current colour. A number or a few letters in its middle stand on a seal. */
export function ownFace({ corner, centre = corner, image, lines = [] }: FullFace): SVGElement[] {
  const [middle, room] = corner.length > 3 ? [61, 62] : [50, 80];
  const shown = lines.slice(0, 3);
  const height = 72 - 5 * shown.length;
  const seal = (): SVGElement => {
    const words = text(centre, 0, 11.5, 32, 38);
    words.style.fill = PAPER;
    const disc = [filled(rosette(20, 29, 0.5)), filled(circle(0, 0, 26))];
    return placed(middle, height, 1, ...disc, stroked(circle(0, 0, 23.5), 0.8, PAPER), words);
  };
  const main = image
    ? svg('image', { href: image, x: middle - room / 2, y: 34, width: room, height: 98 })
    : /^[\p{L}\d+−-]{1,3}$/u.test(centre)
      ? seal()
      : text(centre, middle, height + 12, centre.length > 4 ? 22 : 44, room);
  const step = shown.length > 2 ? 14 : 17;
  const below = shown.map((line, index) =>
    text(line, middle, 117 + step * (index - 0.65 * (shown.length - 1)), step, room),
  );
  const frame = panel(4, 'fill-opacity:.1;stroke:currentColor;stroke-opacity:.5');
  return [frame, main, cornerOf(corner), ...below];
}
