// English names for things that have only a name in code. Rules use these too, so nothing here needs a formatter.
import { Card, isCardCode, type CardLike } from '../cards/card.js';
import { Joker } from '../cards/joker.js';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A name such as `giveUp` or `go-fish`, as words. */
export const inWords = (name: string): string =>
  name
    .replace(
      /([a-z])([A-Z])/g,
      (_, last: string, first: string) => `${last} ${first.toLowerCase()}`,
    )
    .replace(/[-_]/g, ' ');

/** The card that a code stands for, where no game says otherwise. */
export function cardOf(code: string): CardLike {
  if (isCardCode(code)) return Card.of(code);
  return [Joker.red, Joker.black].find((joker) => joker.code === code) ?? { code };
}

/** A card's own text if it has one, and otherwise the values of its fields, as in "coin 3". */
export function labelOfCard(card: CardLike): string {
  if (card instanceof Joker) return card.name;
  if (card instanceof Card || card.toString !== Object.prototype.toString) return String(card);
  const { code, ...fields } = card as CardLike & Record<string, unknown>;
  if (typeof fields.name === 'string') return fields.name;
  const values = Object.values(fields).filter((value) =>
    ['string', 'number'].includes(typeof value),
  );
  return values.join(' ') || code;
}
