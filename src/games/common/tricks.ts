// What the trick-taking games have in common.
import type { Card, Reader, Seat, Suit, Wording } from '../../index.js';
import type { Zone } from '../../kit/index.js';

/** The suit that a card counts as, which in Euchre is not always the one on its face. */
type SuitOf = (card: Card) => Suit;

const printedSuit: SuitOf = (card) => card.suit;

/** In a game of two pairs, partners sit opposite each other. */
export const PAIRS = [
  [0, 2],
  [1, 3],
] as const;

export type Pair = (typeof PAIRS)[number];

export const pairOf = (seat: Seat): Pair => (seat % 2 === 0 ? PAIRS[0] : PAIRS[1]);
export const partnerOf = (seat: Seat): Seat => (seat + 2) % 4;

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

/** What a player is asked in a game with trumps: to lead, to follow, or to play as they like. */
export function promptToPlay(hand: Zone, trick: Zone, suitOf = printedSuit): Wording {
  const suit = suitLed(trick, suitOf);
  if (!suit) return 'Lead a card.';
  return hand.cards.some((held) => suitOf(held) === suit)
    ? ['Follow with {suit}.', { suit }]
    : ['You have no {suit}, so play any card.', { suit }];
}

/** A param that names a pair: "we" or "they" to a player, and both names to a spectator. */
export function nameOfPair(
  pair: Pair,
  me: Reader,
): { text: string; params?: Record<string, { seat: Seat }> } {
  if (me !== null) return { text: pairOf(me) === pair ? 'we' : 'they' };
  const [first, second] = pair;
  return {
    text: '{first} and {second}',
    params: { first: { seat: first }, second: { seat: second } },
  };
}
