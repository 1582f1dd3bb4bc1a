// How the two hands are best laid out after a knock.
import type { Card } from '../../index.js';
import { maxBy, minBy } from '../common/lists.js';
import {
  arrangementsOf,
  canLayOff,
  countOf,
  isSet,
  leastDeadwood,
  without,
  type Arrangement,
  type Meld,
} from '../common/melds.js';

export interface Defence extends Arrangement {
  /** In an order in which they can be made. `slot` says which of the knocker's melds each goes onto. */
  layOffs: { card: Card; slot: number }[];
}

function withLayOffs({ melds, deadwood }: Arrangement, targets: readonly Meld[]): Defence {
  const defence: Defence = { melds, deadwood, layOffs: [] };
  // A card that fits a run and a set goes onto the run, where another may follow it.
  const runsFirst = [...targets].sort((a, b) => Number(isSet(a)) - Number(isSet(b)));
  for (const target of runsFirst) {
    const grown = [...target];
    const fits = (card: Card): boolean => canLayOff(card, grown);
    for (let card = defence.deadwood.find(fits); card; card = defence.deadwood.find(fits)) {
      grown.push(card);
      defence.layOffs.push({ card, slot: targets.indexOf(target) });
      defence.deadwood = without(defence.deadwood, [card]);
    }
  }
  return defence;
}

/** The melds, and the lay-offs onto `targets`, that together leave the least deadwood. */
export function bestDefence(hand: readonly Card[], targets: readonly Meld[]): Defence {
  const defences = arrangementsOf(hand).map((own) => withLayOffs(own, targets));
  // Of equals, the one that breaks up no meld without need.
  defences.sort((a, b) => a.layOffs.length - b.layOffs.length);
  return minBy(defences, ({ deadwood }) => countOf(deadwood)) as Defence;
}

/** The knocker keeps the least deadwood that it can, in the way that leaves the defender the most. */
export function bestLayOut(
  knocker: readonly Card[],
  defender: readonly Card[],
): { knock: Arrangement; defence: Defence } {
  const least = leastDeadwood(knocker);
  const layOuts = arrangementsOf(knocker)
    .filter(({ deadwood }) => countOf(deadwood) === least)
    // Nothing is laid off against gin.
    .map((knock) => ({ knock, defence: bestDefence(defender, least > 0 ? knock.melds : []) }));
  return maxBy(layOuts, ({ defence }) => countOf(defence.deadwood)) as (typeof layOuts)[number];
}
