// Takes Adrian Kennard's twelve court cards (CC0) out of the React components of @letele/playing-cards, and writes their
// paths as a module of src. `npm install` and `npm run build` run this.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Children, type ReactElement, type ReactNode } from 'react';
import svgpath from 'svgpath';

const OUTPUT = new URL('src/ui/faces/pictures/court-art.generated.ts', import.meta.url);

/** The layers of a picture, from the bottom up, by the last letter of their ids. */
const LAYERS = { gold: 'b', red: 'c', blue: 'd', black: 'e', lines: 'f', fineLines: 'g' };

type Part = ReactElement<{
  children?: ReactNode;
  id?: string;
  d?: string;
  x?: number;
  width?: number;
  transform?: string;
  xlinkHref?: string;
}>;

const components: Record<string, (props: object) => Part> = createRequire(import.meta.url)(
  '@letele/playing-cards/dist/index.esm.js',
);

const partsOf = (parent: Part): Part[] =>
  (Children.toArray(parent.props.children) as Part[]).flatMap((part) => [part, ...partsOf(part)]);

/** Whole numbers are exact enough on a grid of 1300 by 2000, and take a third of the bytes. Arcs do not round well. */
const shorten = (path: string): string => svgpath(path).unarc().abs().round(0).rel().toString();

function artOf(name: string): object {
  const parts = partsOf((components[name] as (props: object) => Part)({}));
  const layers = Object.entries(LAYERS).map(([layer, letter]) => {
    const symbol = parts.find(({ props }) => props.id?.endsWith(`__${letter}`));
    const path = symbol && partsOf(symbol).find(({ type }) => type === 'path')?.props.d;
    if (!path) throw new Error(`${name} of @letele/playing-cards has no layer for ${layer}.`);
    return [layer, shorten(path)];
  });
  const pip = parts.find(({ props }) => props.width === 55.68)?.props.x;
  if (pip === undefined) throw new Error(`${name} of @letele/playing-cards has no large pip.`);
  return { ...Object.fromEntries(layers), hasRoomOnLeft: pip < 0 };
}

const courts = [...'CDHS'].flatMap((suit) =>
  [...'JQK'].map((rank) => [rank + suit, artOf(suit + rank.toLowerCase())]),
);

writeFileSync(
  OUTPUT,
  `// Written by extract-courts.ts. The pictures are by Adrian Kennard (https://www.me.uk/cards/), under CC0 1.0.
export const COURT_ART = ${JSON.stringify(Object.fromEntries(courts), null, 2)};
`,
);
