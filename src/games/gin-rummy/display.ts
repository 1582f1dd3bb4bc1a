import { Card } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { reachedTarget } from '../common/endings.js';
import {
  bestArrangement,
  countOf,
  leastDeadwood,
  lowToHigh,
  spread,
  without,
} from '../common/melds.js';
import { help } from './help.js';
import { DEAD_STOCK, dealerOf, deadwoodAfter, type rules } from './rules.js';
import { meldZonesOf } from './table.js';
import { optionsOf } from './version-1.js';

const HEADLINES = {
  knock: '{winner, select, you {You win} other {{winner} wins}} with a knock.',
  gin: '{winner, select, you {You go} other {{winner} goes}} gin!',
  bigGin: '{winner, select, you {You go} other {{winner} goes}} big gin!',
  undercut: '{winner, select, you {You undercut} other {{winner} undercuts}} the knock!',
};

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['stock', 'discards']],
  zones: {
    discards: { hidden: false },
    hand: {
      sort(t, cards) {
        const { melds, deadwood } = bestArrangement(lowToHigh(cards));
        return [...melds, deadwood];
      },
    },
    meld: {
      hidden: 'empty',
      sort(t, cards) {
        const laidOff = cards.filter((card) => t.vars.laidOff.includes(card.code));
        return [spread(without(cards, laidOff)), spread(laidOff)];
      },
    },
  },
  dealer: dealerOf,
  signs: ({ vars: { phase, limit, won }, stock }) => [
    phase === 'offer' && 'Upcard on offer',
    !won && (limit === 0 ? 'Gin only' : ['Knock limit {limit}', { limit }]),
    !won && phase === 'take' && stock.size === DEAD_STOCK + 1 && 'Last draw',
  ],
  notes(t, seat) {
    const { cards, size } = t.hand(seat);
    const { phase, taken, laidOff, won } = t.vars;
    const isOpen = cards.length === size;
    const tookLast = (phase === 'discard') === (t.turn === seat);
    const hasLaidOff = laidOff.some((code) =>
      meldZonesOf(t, t.next(seat)).some((meld) => meld.has(code)),
    );
    return [
      isOpen && ['Deadwood {n}', { n: won ? countOf(cards) : leastDeadwood(cards) }],
      hasLaidOff && ['Laid off {cards}', { cards: { cards: laidOff } }],
      !isOpen && tookLast && taken !== '' && ['Took {card}', { card: { card: taken } }],
    ];
  },
  headline: ({ vars: { won } }) =>
    won ? [HEADLINES[won.by], { winner: { seat: won.seat } }] : 'A dead deal: nobody scores.',
  moves: {
    // It has no `told`, since only the kit's own line can name the card for those who see it.
    take: {
      label: (t, me, { from }) =>
        from === t.stock ? 'Take from the stock' : from ? 'Take the upcard' : 'Take',
      prompt(t) {
        if (t.vars.phase === 'offer') return 'Take the upcard, or pass.';
        if (t.vars.phase === 'passed') return 'You both passed. Take from the stock.';
        return 'Take a card from the stock or the discards.';
      },
    },
    pass: { label: 'Pass', prompt: 'Take the upcard, or pass.', told: 'passes the upcard' },
    discard: {
      label: 'Discard',
      prompt(t, me, { card }) {
        if (card instanceof Card)
          return ['Without {card}, your deadwood is {n}.', { card, n: deadwoodAfter(t, me, card) }];
        const mayKnock = t
          .hand(me)
          .cards.some(
            (held) => held.code !== t.vars.taken && deadwoodAfter(t, me, held) <= t.vars.limit,
          );
        return mayKnock ? 'Choose a card to discard. You may knock.' : 'Choose a card to discard.';
      },
      drop: (t) => t.discards,
      told: 'discards {card}',
    },
    knock: {
      label(t, me, { card }) {
        if (!(card instanceof Card)) return 'Knock';
        const n = deadwoodAfter(t, me, card);
        return n === 0
          ? ['Discard {card} and go gin', { card }]
          : ['Discard {card} and knock with {n}', { card, n }];
      },
      prompt: 'Choose a card to discard as you knock.',
      told: 'discards {card}',
    },
    bigGin: { label: 'Big gin', prompt: 'All your cards are in melds.', told: 'goes big gin' },
    meld: { label: 'Meld', prompt: 'Lay down your melds, and then finish.', told: false },
    layOff: {
      label: 'Lay off',
      prompt: 'Lay off cards onto the knocker’s melds, and then finish.',
      told: 'lays off {card}',
    },
    finish: { label: 'Finish', prompt: 'Finish, to count your deadwood.', told: false },
  },
  ending: (t, me) => reachedTarget(t, optionsOf(t).target, me),
  options: {
    target: { label: 'Play to', meaning: 'The total that ends the game.', min: 1, max: 500 },
    ginBonus: { label: 'Gin bonus', meaning: 'For a knock with no deadwood.', min: 0, max: 50 },
    undercutBonus: {
      label: 'Undercut bonus',
      meaning: 'For a defender with no more deadwood than the knocker.',
      min: 0,
      max: 50,
    },
    oklahoma: {
      label: 'Oklahoma',
      meaning: 'The first upcard sets the most deadwood for a knock. An ace calls for gin.',
    },
    bigGin: {
      label: 'Big gin',
      meaning: 'Eleven cards in melds end the round without a discard, for 6 more than gin.',
    },
  },
};
