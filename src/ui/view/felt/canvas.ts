import type { Snapshot } from '../../../index.js';
import type { Callout, Click } from '../../../look/types.js';
import type { Box } from '../../geometry/box.js';
import type { TableTexts } from '../../texts.js';
import type { Faces } from './faces.js';

/** What drawing the felt needs besides the layout. */
export interface Canvas {
  snapshot: Snapshot;
  words: TableTexts;
  faces: Faces;
  /** The codes and the keys of places that the hint names. */
  hinted: ReadonlySet<string>;
  /** The codes and the keys of places that a move on its way names. */
  pending: ReadonlySet<string>;
  /** The codes that have come into the player's hand since their last move. */
  fresh: ReadonlySet<string>;
  /** The keys of places that the zone under the pointer affects. */
  affected: ReadonlySet<string>;
  /** The cards that are being dragged, by their places in one zone. */
  lifted: { key: string; indexes: readonly number[] } | undefined;
  callouts: readonly Callout[];
  onClick(click: Click): void;
}

export const px = (value: number): string => `${Math.round(10 * value) / 10}px`;

export const styleOf = ({ x, y, width, height }: Box): string =>
  `left:${px(x)};top:${px(y)};width:${px(width)};height:${px(height)}`;
