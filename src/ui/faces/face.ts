import { Card, HIDDEN, type CardCode, type CardLike } from '../../index.js';
import { guessFace, hasUsualFace, jokerLike, type FullFace } from '../../look/faces.js';
import { backFace, type Back } from './backs.js';
import { ownFace, ownInk } from './own-face.js';
import { INKS, PAPER, panel } from './paper.js';
import { jokerFace, standardFace } from './standard-face.js';
import { inkOf, type Pack } from './suits.js';
import { picture } from './svg.js';

export { loadCourts } from './load-courts.js';
export { isColour } from './own-face.js';
export { suitShape } from './suits.js';

/** How a card is drawn. */
export interface FaceSettings {
  /** A small card has a larger corner and one large sign. It suits widths under 50 px. */
  isSmall?: boolean;
  /** The face that its game gives it. */
  face?: FullFace;
  pack?: Pack;
  back?: Back;
}

function inkAndParts(
  card: CardLike,
  { isSmall = false, face, pack = 'classic', back = 'blue' }: FaceSettings,
): [ink: string, parts: SVGElement[]] {
  if (card.code === HIDDEN) return [PAPER, backFace(back, isSmall)];
  if (face || !hasUsualFace(card)) {
    const own = face ?? guessFace(card);
    return [ownInk(own), ownFace(own)];
  }
  const joker = jokerLike(card);
  if (joker) return [INKS[joker.color], jokerFace(isSmall)];
  const usual = Card.of(card.code as CardCode);
  return [inkOf(usual.suit, pack), standardFace(usual, isSmall, pack)];
}

/** A card's face or back, which fills its parent. It has no ids and needs no style sheet. */
export function faceOf(card: CardLike, settings: FaceSettings = {}): SVGElement {
  const [ink, parts] = inkAndParts(card, settings);
  const paper = panel(0.5, `fill:${PAPER};stroke:#0005`);
  return picture('0 0 100 140', `color:${ink}`, paper, ...parts);
}
