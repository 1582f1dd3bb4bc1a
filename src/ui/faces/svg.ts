// What faces and avatars are drawn with. They need no style sheet, so they can be used outside a table.

/** An SVG element with its attributes and children. */
export function svg(
  tag: string,
  { style, ...attributes }: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  // A strict content security policy allows this, and not the attribute.
  if (style) element.style.cssText = String(style);
  element.append(...children);
  return element;
}

/** A picture that fills its parent, and that a screen reader passes over. */
export const picture = (viewBox: string, style: string, ...parts: SVGElement[]): SVGElement =>
  svg(
    'svg',
    {
      viewBox,
      'aria-hidden': 'true',
      style: `display:block;width:100%;height:100%;fill:currentColor;stroke-linecap:round;stroke-linejoin:round;${style}`,
    },
    ...parts,
  );

/** A filled path, by default in the current colour. */
export const filled = (d: string, colour?: string): SVGElement =>
  svg('path', colour ? { d, style: `fill:${colour}` } : { d });

/** A path that is only a line. */
export const stroked = (d: string, width: number, colour = 'currentColor'): SVGElement =>
  svg('path', { d, style: `fill:none;stroke:${colour};stroke-width:${width}` });

/** The path of a circle. */
export const circle = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0Z`;

/** Parts that are drawn around the origin, moved to their place. A negative scale stands them on their heads. */
export function placed(x: number, y: number, scale: number, ...parts: SVGElement[]): SVGElement {
  // A lone part needs no group, which halves the elements of a number card.
  const [first] = parts;
  const isLone = first && parts.length === 1 && !first.hasAttribute('transform');
  const element = isLone ? first : svg('g', {}, ...parts);
  element.setAttribute('transform', `translate(${x} ${y}) scale(${scale})`);
  return element;
}

/** Text centred on `x`, and squeezed if it would be wider than `room`. */
export function text(words: string, x: number, y: number, size: number, room: number): SVGElement {
  const isTooWide = 0.68 * size * words.length > room;
  const squeezed = { textLength: room, lengthAdjust: 'spacingAndGlyphs' };
  const style = `font:700 ${size}px system-ui,sans-serif;text-anchor:middle`;
  return svg('text', { x, y, style, ...(isTooWide && squeezed) }, words);
}
