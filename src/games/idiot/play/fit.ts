import { RANKS, SUITS, type Hand, type Pile } from '../../../index.js';
import {
  EMPTY,
  has,
  setOf,
  singletonAt,
  union,
  type BitSet,
  type Member,
} from '../../common/bit-set.js';
import type { IdiotEffect, IdiotJokersOptions } from '../options.js';
import type { IdiotCard } from './pack.js';

/** What the options make of one rank. */
export interface Role extends Member<Role> {
  /** From 0 for a two to 12 for an ace, and 13 for a joker. */
  height: number;
  isJoker: boolean;
  wild: boolean;
  /** Whether it must go under a `lower` card even though it is wild. */
  isBoundByLower: boolean;
  effect: IdiotEffect | 'pick-up' | null;
  /** Whether it leaves the card beneath it to be beaten. */
  isSeenThrough: boolean;
  /** The ranks that fit when this is the card to beat. */
  followers: RankSet;
}

export type RankSet = BitSet<Role>;

/** The roles under one set of options. They are worked out once. */
export interface Roles {
  /** From the two to the ace, and then the joker if the game has any. */
  ofRanks: readonly Role[];
  /** By the card's index. */
  ofCards: readonly Role[];
}

/** A wild card goes on anything, and anything on a `reset`. Otherwise go higher, or lower on a `lower`. */
function follows(role: Role, toBeat: Role): boolean {
  if (toBeat.effect === 'lower')
    return role.height <= toBeat.height || (role.wild && !role.isBoundByLower);
  return role.wild || toBeat.effect === 'reset' || role.height >= toBeat.height;
}

/** Whatever its effect, a joker fits on anything and is never the card to beat. */
const jokerRole = (effect: Role['effect']): Role => ({
  height: RANKS.length,
  isJoker: true,
  wild: true,
  isBoundByLower: false,
  effect,
  isSeenThrough: true,
  alone: singletonAt(RANKS.length),
  followers: EMPTY,
});

function makeRoles({ wild, effects, boundByLower = [], joker }: IdiotJokersOptions): Roles {
  const ofRanks = RANKS.map((rank, height): Role => ({
    height,
    isJoker: false,
    wild: wild.includes(rank),
    isBoundByLower: boundByLower.includes(rank),
    effect: effects[rank] ?? null,
    isSeenThrough: effects[rank] === 'transparent',
    alone: singletonAt(height),
    followers: EMPTY,
  }));
  if (joker) ofRanks.push(jokerRole(joker));
  for (const toBeat of ofRanks) {
    toBeat.followers = setOf(ofRanks.filter((role) => follows(role, toBeat)));
  }
  return { ofRanks, ofCards: ofRanks.flatMap((role) => SUITS.map(() => role)) };
}

const rolesByOptions = new WeakMap<IdiotJokersOptions, Roles>();

export function rolesFor(options: IdiotJokersOptions): Roles {
  let roles = rolesByOptions.get(options);
  if (!roles) rolesByOptions.set(options, (roles = makeRoles(options)));
  return roles;
}

export const roleOf = (roles: Roles, card: IdiotCard): Role => roles.ofCards[card.index] as Role;

export function ranksIn(roles: Roles, cards: Hand<IdiotCard>): RankSet {
  let ranks: RankSet = EMPTY;
  for (let place = 0; place < cards.size; place++) {
    ranks = union(ranks, roleOf(roles, cards.at(place) as IdiotCard).alone);
  }
  return ranks;
}

/** The pile's highest-lying card that is neither a joker nor transparent. */
export function cardToBeat(roles: Roles, pile: Pile<IdiotCard>): IdiotCard | null {
  for (let place = pile.size - 1; place >= 0; place--) {
    const card = pile.at(place) as IdiotCard;
    if (!roleOf(roles, card).isSeenThrough) return card;
  }
  return null;
}

export function fits(roles: Roles, card: IdiotCard, toBeat: IdiotCard | null): boolean {
  return toBeat === null || has(roleOf(roles, toBeat).followers, roleOf(roles, card));
}
