import { RANKS, SUITS, type Card, type Hand, type Pile } from '../../../index.js';
import {
  EMPTY,
  has,
  setOf,
  singletonAt,
  union,
  type BitSet,
  type Member,
} from '../../common/bit-set.js';
import type { IdiotEffect, IdiotOptions } from '../options.js';

/** What the options make of one rank. */
export interface Role extends Member<Role> {
  /** From 0 for a two to 12 for an ace. */
  height: number;
  wild: boolean;
  /** Whether it must go under a `lower` card even though it is wild. */
  isBoundByLower: boolean;
  effect: IdiotEffect | null;
  /** The ranks that fit when this is the card to beat. */
  followers: RankSet;
}

export type RankSet = BitSet<Role>;

/** The roles under one set of options. They are worked out once. */
export interface Roles {
  /** From the two to the ace. */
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

function makeRoles({ wild, effects, boundByLower = [] }: IdiotOptions): Roles {
  const ofRanks = RANKS.map((rank, height): Role => ({
    height,
    wild: wild.includes(rank),
    isBoundByLower: boundByLower.includes(rank),
    effect: effects[rank] ?? null,
    alone: singletonAt(height),
    followers: EMPTY,
  }));
  for (const toBeat of ofRanks) {
    toBeat.followers = setOf(ofRanks.filter((role) => follows(role, toBeat)));
  }
  return { ofRanks, ofCards: ofRanks.flatMap((role) => SUITS.map(() => role)) };
}

const rolesByOptions = new WeakMap<IdiotOptions, Roles>();

export function rolesFor(options: IdiotOptions): Roles {
  let roles = rolesByOptions.get(options);
  if (!roles) rolesByOptions.set(options, (roles = makeRoles(options)));
  return roles;
}

export const roleOf = (roles: Roles, card: Card): Role => roles.ofCards[card.index] as Role;

export function ranksIn(roles: Roles, cards: Hand): RankSet {
  let ranks: RankSet = EMPTY;
  for (let place = 0; place < cards.size; place++) {
    ranks = union(ranks, roleOf(roles, cards.at(place) as Card).alone);
  }
  return ranks;
}

/** The pile's highest-lying card that is not transparent. */
export function cardToBeat(roles: Roles, pile: Pile): Card | null {
  for (let place = pile.size - 1; place >= 0; place--) {
    const card = pile.at(place) as Card;
    if (roleOf(roles, card).effect !== 'transparent') return card;
  }
  return null;
}

export function fits(roles: Roles, card: Card, toBeat: Card | null): boolean {
  return toBeat === null || has(roleOf(roles, toBeat).followers, roleOf(roles, card));
}
