import { Joker, isCardCode, type CardLike } from '../index.js';
import { labelOfCard } from '../words/names.js';
import type { CardFace } from './types.js';

/** A face with the smaller lines under its middle. */
export interface FullFace extends CardFace {
  lines?: string[];
}

// A card from the other of the ESM and CommonJS copies is no instance of this one's classes.
export const jokerLike = (card: CardLike): Joker | undefined =>
  [Joker.red, Joker.black].find(({ name }) => name === (card as Joker).name);

export const hasUsualFace = (card: CardLike): boolean =>
  (isCardCode(card.code) && 'suit' in card) || jokerLike(card) !== undefined;

/**
 * A face for a card of a game's own, from its fields. A number, or else the shortest text, goes in the corner and the middle,
 * and the others under it. Nothing is cut short, since a piece of a word could be taken for another.
 */
export function guessFace(card: CardLike): FullFace {
  const { code, color, colour, ...fields } = card as CardLike & Record<string, unknown>;
  const ink = [color, colour].find((value) => typeof value === 'string');
  const values = Object.values(fields);
  const numbers = values
    .filter((value) => typeof value === 'number')
    .map((n) => String(n).replace('-', '−'));
  const texts = values.filter((value) => typeof value === 'string').filter(Boolean);
  const [main = ink ?? code, ...lines] = [...numbers, ...texts.sort((a, b) => a.length - b.length)];
  return {
    name: labelOfCard(card),
    corner: main,
    color: ink,
    // Not everyone can tell colours apart.
    lines: ink === undefined || ink === main || /[#(]/.test(ink) ? lines : [...lines, ink],
  };
}
