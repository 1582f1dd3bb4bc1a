import { Card, RANKS, type Pile } from '../../index.js';
import type { IdiotEffect, IdiotOptions } from './options.js';

/** What the options make of one card. */
export interface Role {
  /** From 0 for a two to 12 for an ace. */
  height: number;
  wild: boolean;
  effect: IdiotEffect | null;
}

/** Each card's role, by the card's index. */
export type Roles = readonly Role[];

const rolesByOptions = new WeakMap<IdiotOptions, Roles>();

export function rolesFor(options: IdiotOptions): Roles {
  let roles = rolesByOptions.get(options);
  if (!roles) {
    roles = Card.all.map(({ rank }) => ({
      height: RANKS.indexOf(rank),
      wild: options.wild.includes(rank),
      effect: options.effects[rank] ?? null,
    }));
    rolesByOptions.set(options, roles);
  }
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
  const { wild, height } = roleOf(roles, card);
  if (wild || toBeat === null) return true;
  const target = roleOf(roles, toBeat);
  if (target.effect === 'reset') return true;
  return target.effect === 'lower' ? height <= target.height : height >= target.height;
}
