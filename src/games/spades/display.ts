import { atSeat, type Reader, type Seat, type Wording } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { reachedTarget } from '../common/endings.js';
import { nameOfPair, pairOf, partnerOf, promptToPlay, type Pair } from '../common/tricks.js';
import type { Phrase } from '../common/phrases.js';
import { help } from './help.js';
import {
  contractOf,
  firstSeat,
  isBidding,
  tricksForContract,
  tricksOf,
  type Spades,
  type rules,
} from './rules.js';
import { optionsOf } from './version-1.js';

/** Both pairs' tricks against their contracts, in one sign that is short enough for a phone. */
function contracts(t: Spades, me: Reader): Wording {
  const progress = (pair: Pair): Phrase => ({
    text: '{pair} {taken}/{contract}',
    params: {
      pair: nameOfPair(pair, me),
      taken: tricksForContract(t, pair),
      contract: contractOf(t, pair),
    },
  });
  const ours = pairOf(me ?? 0);
  return ['{ours}, {theirs}', { ours: progress(ours), theirs: progress(pairOf(ours[0] + 1)) }];
}

function bidNote(t: Spades, seat: Seat): Wording | null {
  const [bid, taken] = [t.vars.bids[seat], tricksOf(t, seat)];
  if (typeof bid !== 'number') return null;
  if (bid > 0) return ['{taken} of {bid}', { taken, bid }];
  return [
    '{blind, select, true {blind nil} other {nil}}{taken, plural, =0 {} other {, but took #}}',
    { blind: seat === t.vars.blindSeat, taken },
  ];
}

export const display: DisplayOf<typeof rules> = {
  help,
  zones: { stock: { hidden: true }, taken: { hidden: true } },
  dealer: (t) => t.next(firstSeat(t), -1),
  signs: (t, me) =>
    isBidding(t) ? [] : [contracts(t, me), t.vars.broken ? '♠ broken' : '♠ not broken'],
  notes(t, seat) {
    const bags = atSeat(t.vars.bags, pairOf(seat)[0]);
    return [bags > 0 && ['{bags, plural, one {# bag} other {# bags}}', { bags }], bidNote(t, seat)];
  },
  moves: {
    blindNil: {
      label: 'Bid blind nil',
      prompt: 'You are far behind, so you may bid nil before you see your cards, for 200.',
      told: 'bids blind nil',
    },
    look: { label: 'Look first', told: 'chooses to look first' },
    bid: {
      prompt(t, me) {
        const bid = t.vars.bids[partnerOf(me)];
        if (typeof bid !== 'number') return 'How many tricks will you take?';
        return [
          'Your partner bid {bid, plural, =0 {nil} other {#}}. How many tricks will you take?',
          { bid },
        ];
      },
      values: { tricks: (tricks: number) => ['{tricks, plural, =0 {Nil} other {#}}', { tricks }] },
      told: 'bids {tricks, plural, =0 {nil} other {#}}',
    },
    play: {
      prompt: (t, me) => promptToPlay(t.hand(me), t.trick),
      drop: (t) => t.trick,
      told: 'plays {card}',
    },
  },
  ending: (t, me) => reachedTarget(t, optionsOf(t).target, me),
  options: {
    target: { label: 'Play to', meaning: 'The total that ends the game.', min: 1, max: 1000 },
    maxDeals: {
      label: 'Most rounds',
      meaning: 'The game ends after so many rounds at the latest.',
      min: 1,
      max: 100,
    },
    blindNil: {
      label: 'Blind nil',
      meaning: 'A pair that is 100 or more behind may bid nil unseen, for 200.',
    },
    nilTricksCount: {
      label: 'A failed nil’s tricks count',
      meaning: 'Tricks taken by a player who bid nil count towards the partner’s bid.',
    },
  },
};
