import type { Wording } from '../../index.js';
import type { BlackjackOptions } from './options.js';

export const help = (options: BlackjackOptions): (Wording | false)[] => [
  [
    'Get nearer to 21 than the dealer, without going over. You play against the dealer, and not against each other. After {rounds, plural, one {one round} other {# rounds}} the player who has won the most chips wins, and if nobody is ahead, the house does.',
    { rounds: options.rounds },
  ],
  'A number card counts its number, and a jack, queen or king 10. An ace counts 11, or 1 if that would take you over 21. A hand with an ace as 11 is called soft. An ace and a card worth 10 as your first two cards are a blackjack.',
  'Bet 2, 10 or 50 chips. You get two cards, and so does the dealer, one of them face down. A dealer who has a blackjack shows it at once: you lose your bet, unless you have one too.',
  options.insurance &&
    'If the dealer shows an ace, you may first take insurance. It costs half your bet, and pays two for one if the dealer has a blackjack.',
  'On your turn, hit to take a card, as often as you like, or stand to keep what you have. Over 21 you are bust, and lose. On two cards you may double your bet, and get exactly one more card.',
  'Two cards of equal value may be split into two hands, each with your bet and a new second card, up to four hands. Split aces get only that one card, and 21 after a split is not a blackjack.',
  options.surrender &&
    'On your first two cards you may surrender: you give the hand up, and lose only half your bet.',
  options.hitSoft17
    ? 'The dealer plays last, and must draw up to 16 and on a soft 17.'
    : 'The dealer plays last, and must draw up to 16 and stand on any 17.',
  'You win as much as you bet if your hand is higher, or if the dealer goes bust. A tie costs nothing, and a blackjack wins three for two.',
  [
    'The shoe has {packs, plural, one {one pack} other {# packs}}, and is shuffled before a round when fewer than 52 cards are left.',
    { packs: options.packs },
  ],
];
