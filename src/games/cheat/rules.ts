// Cheat, for three to six. Lay cards face down and claim that they are of one rank. Anyone may challenge, and then the
// pile goes to the liar, or else to the challenger. The first to be rid of all their cards wins.
import { RANKS, type Rank } from '../../index.js';
import { defineGame, perSeat, shared, type Table } from '../../kit/index.js';
import { options, type CheatOptions } from './options.js';
import { claimInWords } from './claims.js';
import { optionsOf } from './version-1.js';

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  claim: shared('nobody', 'row'),
  pile: shared('nobody'),
};
const vars = {
  /** The rank that is due. While a seat has yet to name one, it is that of the last claim. */
  rank: 'A' as Rank,
  /** Whether the seat whose turn it is has named its rank. */
  named: false,
  /** How many claims have been made. */
  claims: 0,
};
export type Cheat = Table<typeof zones, typeof vars, CheatOptions>;

/** The ranks go round: the ace lies between the king and the 2. */
export const rankAbove = (rank: Rank, steps = 1): Rank =>
  RANKS.at((RANKS.indexOf(rank) + steps) % RANKS.length) ?? rank;

export const isClaimOpen = (t: Cheat): boolean => t.claim.size > 0;
export const claimsLeft = (t: Cheat): number => optionsOf(t).maxClaims - t.vars.claims;
export const mustName = (t: Cheat): boolean =>
  optionsOf(t).ranks !== 'up' && !t.vars.named && !isClaimOpen(t);

export function ranksToName(t: Cheat): readonly Rank[] {
  if (optionsOf(t).ranks === 'any' || t.vars.claims === 0) return RANKS;
  return [-1, 0, 1].map((steps) => rankAbove(t.vars.rank, steps));
}

/** The turn stays with the claimant until its claim is settled. */
function settle(t: Cheat): void {
  t.claim.moveAll(t.pile);
  if (t.hand(t.turn).size === 0) {
    t.say('has no cards left', t.turn);
    scoreHands(t);
  } else if (claimsLeft(t) <= 0) {
    t.say('That was the last claim allowed, so the fewest cards win.');
    scoreHands(t);
  } else {
    if (optionsOf(t).ranks === 'up') t.vars.rank = rankAbove(t.vars.rank);
    t.vars.named = false;
    t.turn = t.next();
  }
}

function scoreHands(t: Cheat): void {
  for (const seat of t.seats) {
    const { size } = t.hand(seat);
    if (size > 0) t.score(seat, size, 'cards left');
  }
  t.end();
}

export const rules = defineGame({
  id: 'cheat',
  version: 2,
  players: { min: 3, max: 6 },
  options,
  zones,
  vars,
  best: 'lowest',
  setup: (t) => t.stock.deal(52, t.hand),
  moves: (move) => ({
    name: move
      .when(mustName)
      .choose('rank', ranksToName)
      .do((t, me, { rank }) => {
        t.vars.rank = rank;
        t.vars.named = true;
      }),
    claim: move
      .when((t) => !isClaimOpen(t) && !mustName(t))
      .cards('cards', [1, 4], (t, me) => t.hand(me))
      .do((t, me, { cards }) => {
        t.hand(me).move(cards, t.claim);
        t.say(['claims {claim}', { claim: claimInWords(cards.length, t.vars.rank) }], me);
        t.vars.claims++;
        t.waitFor(t.others(me));
      }),
    believe: move.when(isClaimOpen).do((t) => {
      if (t.waiting.length === 0) settle(t);
    }),
    challenge: move.when(isClaimOpen).do((t, me) => {
      const { cards } = t.claim;
      const isLie = cards.some(({ rank }) => rank !== t.vars.rank);
      const taker = isLie ? t.turn : me;
      t.claim.moveAll(t.pile, 'shown');
      t.say([isLie ? 'lied: it was {cards}' : 'told the truth: it was {cards}', { cards }], t.turn);
      t.say(['takes {n, plural, one {# card} other {# cards}}', { n: t.pile.size }], taker);
      t.pile.moveAll(t.hand(taker));
      t.waitFor([]);
      settle(t);
    }),
  }),
});
