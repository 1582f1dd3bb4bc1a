// What the trick-taking games have in common.
import type { Card, Suit } from '../../index.js';
import type { Zone } from '../../kit/index.js';

/** The suit that a card counts as, which in Euchre is not always the one on its face. */
type SuitOf = (card: Card) => Suit;

const printedSuit: SuitOf = (card) => card.suit;

/** Undefined until a card has been led. */
export function suitLed(trick: Zone, suitOf = printedSuit): Suit | undefined {
  const led = trick.bottom;
  return led && suitOf(led);
}

/** Whether the card leads, is of the suit led, or comes from a hand that has none of that suit. */
export function followsSuit(card: Card, hand: Zone, trick: Zone, suitOf = printedSuit): boolean {
  const led = suitLed(trick, suitOf);
  return !led || suitOf(card) === led || !hand.cards.some((held) => suitOf(held) === led);
}

/** Plays the card. One that does not follow shows everyone, the bots too, that the hand has none of the suit led. */
export function playToTrick(card: Card, hand: Zone, trick: Zone, suitOf = printedSuit): void {
  hand.move(card, trick);
  const led = suitLed(trick, suitOf);
  if (suitOf(card) !== led) hand.lacks((held) => suitOf(held) === led);
}
