import type { Wording } from '../../index.js';
import type { HeartsOptions } from './options.js';

const MOONS = {
  add: 'Taking all thirteen hearts and the Q♠ is shooting the moon: you score nothing, and everyone else 26.',
  subtract:
    'Taking all thirteen hearts and the Q♠ is shooting the moon: you score −26, and the others nothing.',
  choose:
    'Taking all thirteen hearts and the Q♠ is shooting the moon: you choose between 26 for everyone else and −26 for yourself.',
};

export const help = (options: HeartsOptions): (Wording | false)[] => [
  [
    'Take as few points as you can. Each heart that you take is 1 point, and the Q♠ is 13. When somebody has {target}, the lowest total wins.',
    { target: options.target },
  ],
  'Everyone gets thirteen cards and passes three of them on: to the left in the first round, then to the right, then across. Every fourth round has no pass.',
  'The 2♣ is played first, and the others each add a card. That is a trick. Play the suit that was led if you can, and otherwise any card. The highest card of that suit takes the trick and leads the next. Aces are high.',
  !options.firstTrickPoints &&
    'You may not throw a heart or the Q♠ on the first trick, unless you hold nothing else.',
  options.queenBreaks
    ? 'You may not lead a heart until a heart or the Q♠ has been played, unless you hold only hearts.'
    : 'You may not lead a heart until one has been played, unless you hold only hearts.',
  options.jackOfDiamonds && 'The J♦ is worth having: whoever takes it scores −10.',
  MOONS[options.moon],
];
