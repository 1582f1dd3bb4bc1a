import { RANKS, SUITS, type Card, type Pile } from '../../index.js';
import type { IdiotEffect, IdiotOptions } from './options.js';

/** What the options make of one card. */
export interface Role {
  /** From 0 for a two to 12 for an ace. */
  height: number;
  wild: boolean;
  effect: IdiotEffect | null;
  /** The ranks that fit when this is the card to beat: one bit for each height. */
  followers: number;
}

/** Each card's role, by the card's index. */
export type Roles = readonly Role[];

const rolesByOptions = new WeakMap<IdiotOptions, Roles>();

function follows(role: Omit<Role, 'followers'>, toBeat: Omit<Role, 'followers'>): boolean {
  if (role.wild || toBeat.effect === 'reset') return true;
  return toBeat.effect === 'lower' ? role.height <= toBeat.height : role.height >= toBeat.height;
}

function makeRoles({ wild, effects }: IdiotOptions): Roles {
  const ranks = RANKS.map((rank, height) => ({
    height,
    wild: wild.includes(rank),
    effect: effects[rank] ?? null,
  }));
  return ranks.flatMap((toBeat) => {
    const followers = ranks.reduce(
      (set, role) => (follows(role, toBeat) ? set | (1 << role.height) : set),
      0,
    );
    return SUITS.map(() => ({ ...toBeat, followers }));
  });
}

export function rolesFor(options: IdiotOptions): Roles {
  let roles = rolesByOptions.get(options);
  if (!roles) rolesByOptions.set(options, (roles = makeRoles(options)));
  return roles;
}

export const roleOf = (roles: Roles, card: Card): Role => roles[card.index] as Role;

/** The pile's highest-lying card that is not transparent. */
export function cardToBeat(roles: Roles, pile: Pile): Card | null {
  for (let place = pile.size - 1; place >= 0; place--) {
    const card = pile.at(place) as Card;
    if (roleOf(roles, card).effect !== 'transparent') return card;
  }
  return null;
}

export function fits(roles: Roles, card: Card, toBeat: Card | null): boolean {
  return (
    toBeat === null || (roleOf(roles, toBeat).followers & (1 << roleOf(roles, card).height)) !== 0
  );
}
