import type { Wording } from '../../index.js';
import type { SpadesOptions } from './options.js';

export const help = (options: SpadesOptions): (Wording | false)[] => [
  'You and the player opposite are a pair. Everyone gets thirteen cards, and then bids how many tricks they expect to take. A pair’s two bids together are its contract, which may not pass 13.',
  'The first bidder leads a card, and the others each add one. That is a trick. Play the suit that was led if you can, and otherwise any card. Spades are trumps: the highest spade takes the trick, or with none the highest card of the suit led. Aces are high. Whoever takes a trick leads the next.',
  'You may not lead a spade until one has been played, which breaks spades, unless you hold only spades.',
  'A pair that takes its contract scores 10 for each trick of it. One that takes fewer is set, and loses 10 for each trick of it. Each trick over the contract is a bag and scores 1, but bags add up from round to round, and every ten cost 100.',
  'A bid of 0 is a nil. Your pair scores 100 if you then take no trick, and loses 100 if you take any.',
  options.nilTricksCount
    ? 'The tricks of a failed nil still count towards the contract.'
    : 'The tricks of a failed nil do not count towards the contract, and each is a bag.',
  options.blindNil &&
    'If your pair starts a round 100 or more behind, one of you may bid nil before the deal. That is a blind nil, and wins or loses 200.',
  [
    'The game ends when a pair has {target} or is down to −200, unless the totals are equal, and after {maxDeals, plural, one {one round} other {# rounds}} at the latest. The higher total wins.',
    { target: options.target, maxDeals: options.maxDeals },
  ],
];
