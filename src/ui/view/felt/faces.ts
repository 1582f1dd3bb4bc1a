// The cards of one game, as this player likes them.
import { HIDDEN, type CardLike, type Suit } from '../../../index.js';
import type { CardFace, Look } from '../../../look/types.js';
import { cardOf } from '../../../words/names.js';
import { faceOf, suitShape } from '../../faces/face.js';
import { preferences } from '../../preferences.js';
import type { Settings } from '../../settings.js';
import type { TableTexts } from '../../texts.js';

/** Under this width, in pixels, a card gets the simpler face. */
const SMALL_CARD = 50;

/** Each face is drawn once, as a copy is much quicker to make. */
const drawn = /* @__PURE__ */ new Map<string, Node>();

export interface Faces {
  /** A card as it is spoken. */
  nameOf(code: string): string;
  make(code: string, width: number): Node;
  suit(suit: Suit): Node;
  /** It changes when a face of this width must be made anew. */
  versionAt(width: number): string;
}

/** German suits go with the short packs of Mau Mau, which is played with them. */
export const hasGermanSuits = (look: Look, { packSize }: { packSize?: unknown }): boolean =>
  look.games?.[0]?.id.startsWith('mau-mau') === true && (packSize === 32 || packSize === 36);

export function facesOf(
  { look, view, options }: { look: Look; view: unknown; options: object },
  { face }: Settings,
  words: TableTexts,
  hasCourts: boolean,
): Faces {
  const { pack: liked, back } = preferences();
  const pack = liked === 'german' && !hasGermanSuits(look, options) ? 'classic' : liked;
  const cardFor = (code: string): CardLike => look.card?.(code, view) ?? cardOf(code);
  const faceFor = (code: string): CardFace | undefined =>
    code === HIDDEN ? undefined : look.face?.(code, view);
  return {
    nameOf: (code) => words.spokenName(cardFor(code), faceFor(code)),
    make(code, width) {
      const card = cardFor(code);
      const own = face?.(card);
      if (own) return own;
      const settings = { isSmall: width < SMALL_CARD, face: faceFor(code), pack, back };
      const key = JSON.stringify([card, settings, hasCourts]);
      if (!drawn.has(key)) drawn.set(key, faceOf(card, settings));
      return (drawn.get(key) as Node).cloneNode(true);
    },
    suit: (suit) => suitShape(suit, pack),
    versionAt: (width) => [width < SMALL_CARD, pack, back, hasCourts].join(),
  };
}
