// What a round of Gin Rummy scores, once the hands have been laid out.
import type { Seat } from '../../index.js';
import { countOf } from '../common/melds.js';
import type { GinRummyOptions } from './options.js';
import type { Gin } from './table.js';

export const BIG_GIN_BONUS = 6;

export function endRound(t: Gin): void {
  if (t.scores.every((score) => score === 0)) t.vars.scorelessRounds++;
  t.end();
}

/** The defender's hand has only its deadwood left. */
export function scoreKnock(
  t: Gin,
  knocker: Seat,
  options: GinRummyOptions,
  isBigGin = false,
): void {
  const defender = t.next(knocker);
  const deadwood = countOf(t.hand(defender).cards);
  const lead = deadwood - t.vars.deadwood;
  t.hand(defender).turnUp(t.hand(defender));
  t.say(['is left with {deadwood} in deadwood', { deadwood }], defender);
  if (t.vars.deadwood === 0) {
    t.vars.won = { by: isBigGin ? 'bigGin' : 'gin', seat: knocker };
    t.score(knocker, deadwood, 'deadwood');
    t.score(knocker, options.ginBonus, 'gin');
    if (isBigGin) t.score(knocker, BIG_GIN_BONUS, 'big gin');
  } else if (lead > 0) {
    t.vars.won = { by: 'knock', seat: knocker };
    t.score(knocker, lead, 'the difference');
  } else {
    t.vars.won = { by: 'undercut', seat: defender };
    t.score(defender, Math.abs(lead), 'the difference');
    t.score(defender, options.undercutBonus, 'the undercut');
  }
  endRound(t);
}
