// Every game shares one frozen object for each common move. The engine knows a frozen, listed move by
// its identity, so it neither copies nor checks it again.
import { byRank } from '../../../index.js';
import type { IdiotCard } from './pack.js';
import type { IdiotJokersMove } from '../joker-types.js';

export const CHANCE: IdiotJokersMove = Object.freeze({ type: 'chance' });
export const PICK_UP: IdiotJokersMove = Object.freeze({ type: 'pickUp' });

/** A listed play, and the plays that add one more card to it. */
interface SharedPlay {
  move: IdiotJokersMove & { type: 'play' };
  longer: Map<IdiotCard, SharedPlay>;
}

// The plays form a tree that grows as they are needed. Their cards are sorted, so it stays small.
const NO_PLAY: SharedPlay = { move: { type: 'play', cards: [] }, longer: new Map() };

function withCard(play: SharedPlay, card: IdiotCard): SharedPlay {
  let longer = play.longer.get(card);
  if (!longer) {
    const cards = Object.freeze([...play.move.cards, card.code]);
    longer = { move: Object.freeze({ type: 'play', cards }), longer: new Map() };
    play.longer.set(card, longer);
  }
  return longer;
}

/** One move for each rank and count. */
export function playsOf(cards: IdiotCard[]): IdiotJokersMove[] {
  let play = NO_PLAY;
  return cards.sort(byRank).map((card, i) => {
    play = withCard(i > 0 && cards[i - 1]?.rank === card.rank ? play : NO_PLAY, card);
    return play.move;
  });
}

/** The listed move that plays `count` of these cards, which are of one rank. */
export function playOf(cards: IdiotCard[], count: number): IdiotJokersMove {
  if (cards.length > 1) cards.sort(byRank);
  let play = NO_PLAY;
  for (let i = 0; i < count; i++) play = withCard(play, cards[i] as IdiotCard);
  return play.move;
}

/** The listed moves that add one or more of these cards to a play of the whole hand. All are of one rank. */
export function playsOfHandWith(hand: IdiotCard[], faceUp: IdiotCard[]): IdiotJokersMove[] {
  let play = hand.sort(byRank).reduce(withCard, NO_PLAY);
  return faceUp.sort(byRank).map((card) => (play = withCard(play, card)).move);
}
