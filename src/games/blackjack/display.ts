import type { Wording } from '../../index.js';
import type { DisplayOf, Zone } from '../../kit/index.js';
import { PAYS, isTwoCard21, nameOfTotal, totalOf } from './counting.js';
import { help } from './help.js';
import {
  betOn,
  handAt,
  handInPlay,
  hasSplit,
  outcomeOf,
  ownOutcomeOf,
  phaseOf,
  type Blackjack,
  type Hand,
  type rules,
} from './rules.js';
import { isVersion1, optionsOf } from './version-1.js';

/** The dealer's second card stays down until the round ends. */
const isRoundOver = (t: Blackjack): boolean => t.dealer.faceUp.length > 1;

const handIn = (t: Blackjack, { place: { seat = 0, slot = -1 } }: Zone): Hand =>
  handAt(t, seat, slot + 1);

function badgeOfHand(t: Blackjack, zone: Zone): Wording | false {
  if (zone.size === 0) return false;
  const hand = handIn(t, zone);
  const [total, bet] = [nameOfTotal(zone.cards), betOn(t, hand)];
  const outcome = isRoundOver(t) ? outcomeOf(t, hand) : ownOutcomeOf(t, hand);
  if (outcome === 'blackjack' && !isRoundOver(t)) return ['blackjack, bet {bet}', { bet }];
  if (outcome)
    return [
      '{outcome, select, blackjack {blackjack, +{chips}} wins {{total} wins, +{chips}} ties {{total} ties} loses {{total} loses, −{chips}} bust {{total} bust, −{chips}} other {surrendered, −{chips}}}',
      { outcome, total, chips: Math.abs(bet * PAYS[outcome]) },
    ];
  const isInPlay = phaseOf(t) === 'play' && hand.seat === t.turn && hand.index === t.vars.inPlay;
  return [isInPlay ? '▶ {total}, bet {bet}' : '{total}, bet {bet}', { total, bet }];
}

function dealersResult({ dealer: { cards } }: Blackjack): Wording {
  if (isTwoCard21(cards)) return 'The dealer has a blackjack.';
  const total = totalOf(cards);
  return [total > 21 ? 'The dealer goes bust with {total}.' : 'The dealer has {total}.', { total }];
}

/** The dealer has looked at the second card, and play goes on. */
const hasPeeked = (t: Blackjack): boolean =>
  !isVersion1(t) && phaseOf(t) === 'play' && !isRoundOver(t) && totalOf(t.dealer.faceUp) >= 10;

const labelOfHand = (t: Blackjack, zone: Zone): Wording => {
  const { seat, index } = handIn(t, zone);
  return hasSplit(t, seat) ? ['Hand {number}', { number: index + 1 }] : 'Hand';
};

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['shoe', '', 'dealer']],
  zones: {
    shoe: { label: 'Shoe' },
    used: { hidden: true },
    dealer: {
      label: 'Dealer',
      hidden: false,
      badge: (t, { faceUp }) => faceUp.length > 0 && ['{total}', { total: nameOfTotal(faceUp) }],
    },
    hand: { label: labelOfHand, badge: badgeOfHand, hidden: false },
    splitHand: { label: labelOfHand, badge: badgeOfHand, hidden: (t, zone) => zone.size === 0 },
  },
  unit: '{n, plural, one {# chip} other {# chips}}',
  round: (t) => ['Round {round} of {rounds}', { round: t.round + 1, rounds: optionsOf(t).rounds }],
  signs: (t) => [
    t.round > 0 && t.used.size === 0 && 'The shoe has been shuffled',
    hasPeeked(t) && 'The dealer has no blackjack',
  ],
  notes(t, seat) {
    const bet = betOn(t, handAt(t, seat, 0));
    return [
      phaseOf(t) === 'betting' && bet > 0 && ['bet {bet}', { bet }],
      t.vars.insured.includes(seat) && 'insured',
    ];
  },
  headline(t) {
    const result = dealersResult(t);
    if (t.round + 1 < optionsOf(t).rounds) return result;
    const hasWinner = Math.max(...t.totals) > 0 || (isVersion1(t) && t.players > 1);
    // After a game of one round, a headline would take the place of the winners' names.
    if (hasWinner) return t.round > 0 && result;
    const [text, params] = typeof result === 'string' ? [result] : result;
    return ['{result} The house wins.', { result: params ? { text, params } : { text } }];
  },
  moves: {
    bet: {
      label: 'Bet',
      prompt: 'How many chips will you bet?',
      told: 'bets {chips}',
    },
    insure: {
      label: (t, me) => ['Insure for {chips}', { chips: betOn(t, handAt(t, me, 0)) / 2 }],
      prompt: 'The dealer shows an ace. Insurance pays two for one if that is a blackjack.',
      told: 'takes insurance',
    },
    decline: { label: 'No insurance', told: 'declines insurance' },
    hit: {
      label: 'Hit',
      prompt(t, me) {
        const { index, zone } = handInPlay(t);
        const totals = { total: nameOfTotal(zone.cards), shown: t.dealer.faceUp };
        return hasSplit(t, me)
          ? ['Hand {number} has {total} against {shown}.', { ...totals, number: index + 1 }]
          : ['You have {total} against {shown}.', totals];
      },
      tap: (t) => t.shoe,
      told: 'hits',
    },
    stand: { label: 'Stand', told: 'stands' },
    double: { label: 'Double', told: 'doubles' },
    split: { label: 'Split', told: 'splits' },
    surrender: { label: 'Surrender', told: 'surrenders' },
  },
  options: {
    rounds: { label: 'Rounds', meaning: 'The length of the game.', min: 1, max: 100 },
    packs: {
      label: 'Packs',
      meaning: 'How many packs are in the shoe. Three or more players need at least two.',
      min: 1,
      max: 8,
    },
    hitSoft17: {
      label: 'Dealer hits soft 17',
      meaning: 'The dealer also draws on a 17 in which an ace counts 11.',
    },
    insurance: {
      label: 'Insurance',
      meaning: 'A side bet is offered when the dealer shows an ace.',
    },
    surrender: { label: 'Surrender', meaning: 'A hand may be given up for half its bet.' },
  },
};
