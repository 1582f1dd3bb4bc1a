// Judges a two-player game, so that search can stop a playout early. A game goes on for some eighty moves, and most
// of what happens while the stock lasts is luck that hides what the first move was worth. Once the stock is gone, the
// order of play matters more than weights can tell, so such a position is played out.
//
// The weights are in log-odds of winning. They are a logistic regression on positions from 60,000 games of the quick
// move against itself, under the default rules, with some random moves early on.
import { RANKS, type Hand, type Seat } from '../../../index.js';
import { overlaps } from '../../common/bit-set.js';
import { cardToBeat, ranksIn, roleOf, type Roles } from '../play/fit.js';
import type { IdiotCard } from '../play/pack.js';
import { openCards, playerAt, type State } from '../play/state.js';

/** How many moves a playout makes before it is judged. */
const LOOKAHEAD = 12;

/** A plain card is worth `plain`, and up to `ace` more as it gets higher. The others are for wild cards, and a joker counts as `burn`. */
interface CardWeights {
  plain: number;
  ace: number;
  lower: number;
  burn: number;
  otherWild: number;
}

const WEIGHTS = {
  inHand: { plain: -0.1, ace: 0.18, lower: 0.1, burn: 0.12, otherWild: -0.08 },
  faceUp: { plain: -0.56, ace: 0.68, lower: 0.22, burn: 0.34, otherWild: -0.01 },
  /** Times the square root of the hand's size, since each further card matters less. */
  handSize: 0.25,
  mustMove: 0.02,
  stuck: -0.03,
  /** For each card of the pile that a seat to move cannot beat. */
  pileCard: -0.005,
};

function worthOf(roles: Roles, cards: Hand<IdiotCard>, weights: CardWeights): number {
  let worth = 0;
  for (let place = 0; place < cards.size; place++) {
    const { wild, effect, height, isJoker } = roleOf(roles, cards.at(place) as IdiotCard);
    if (!wild) worth += weights.plain + weights.ace * (height / (RANKS.length - 1)) ** 3;
    else if (isJoker) worth += weights.burn;
    else worth += effect === 'lower' || effect === 'burn' ? weights[effect] : weights.otherWild;
  }
  return worth;
}

function standingOf(state: State, seat: Seat): number {
  const { roles, pile } = state;
  const player = playerAt(state, seat);
  const { hand, faceUp } = player;
  const ofCards =
    worthOf(roles, hand, WEIGHTS.inHand) +
    worthOf(roles, faceUp, WEIGHTS.faceUp) +
    WEIGHTS.handSize * Math.sqrt(hand.size);
  if (seat !== state.turn) return ofCards;

  const toBeat = cardToBeat(roles, pile);
  const isStuck =
    toBeat && !overlaps(roleOf(roles, toBeat).followers, ranksIn(roles, openCards(player)));
  return ofCards + WEIGHTS.mustMove + (isStuck ? WEIGHTS.stuck + WEIGHTS.pileCard * pile.size : 0);
}

export function estimate(state: State, seat: Seat, moveCount: number): number | undefined {
  if (moveCount < LOOKAHEAD || state.stock.size === 0 || state.seats.length > 2) return undefined;
  return 1 / (1 + Math.exp(standingOf(state, 1 - seat) - standingOf(state, seat)));
}
