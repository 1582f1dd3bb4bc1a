import type { Rank, Wording } from '../../index.js';
import type { DisplayOf } from '../../kit/index.js';
import { nameOfRank } from '../common/rank-names.js';
import { claimInWords } from './claims.js';
import { help } from './help.js';
import { claimsLeft, isClaimOpen, mustName, type Cheat, type rules } from './rules.js';

/** The claims that are left are shown once there are no more than these. */
const FEW_CLAIMS = 20;

function claimLabel(t: Cheat): Wording {
  if (!isClaimOpen(t)) return 'Claim';
  return [
    '{claimant, select, you {You claim} other {{claimant} claims}} {claim}',
    { claimant: { seat: t.turn }, claim: claimInWords(t.claim.size, t.vars.rank) },
  ];
}

/** The rank that is due, or else the one that a seat's choice of rank goes by. */
function rankSign(t: Cheat): Wording | false {
  const params = { ranks: nameOfRank(t.vars.rank) };
  if (!mustName(t)) return ['Due: {ranks}', params];
  return t.vars.claims > 0 && ['Last claim: {ranks}', params];
}

export const display: DisplayOf<typeof rules> = {
  help,
  layout: [['pile', 'claim']],
  zones: {
    stock: { hidden: true },
    // A challenged claim is turned up onto the pile, where all four of its cards must show.
    pile: { fan: 4, badge: ({ pile }) => pile.size > 0 && ['{cards}', { cards: pile.size }] },
    claim: { label: claimLabel },
  },
  signs: (t) => [
    rankSign(t),
    claimsLeft(t) <= FEW_CLAIMS && [
      '{left, plural, =0 {No more claims} one {# claim left} other {# claims left}}',
      { left: claimsLeft(t) },
    ],
  ],
  notes: (t, seat) => [
    isClaimOpen(t) && seat !== t.turn && (t.waiting.includes(seat) ? 'to answer' : 'believes'),
  ],
  moves: {
    name: {
      prompt: 'Which rank will you claim? You need not hold it.',
      values: { rank: (rank: Rank) => ['{ranks}', { ranks: nameOfRank(rank) }] },
      // The claim that follows tells the rank.
      told: false,
    },
    claim: {
      label: (t, me, { cards }) =>
        Array.isArray(cards)
          ? ['Claim {claim}', { claim: claimInWords(cards.length, t.vars.rank) }]
          : 'Claim',
      prompt: (t) => [
        'Choose one to four cards to lay as {ranks}. You may lie.',
        { ranks: nameOfRank(t.vars.rank) },
      ],
      drop: (t) => t.claim,
      // The rules tell it, as only they know the rank.
      told: false,
    },
    believe: {
      label: 'Believe',
      prompt: (t) => [
        '{claimant} claims {claim}{last, select, true { and has no cards left} other {}}. Do you believe it?',
        {
          claimant: { seat: t.turn },
          claim: claimInWords(t.claim.size, t.vars.rank),
          last: t.hand(t.turn).size === 0,
        },
      ],
      told: 'believes it',
    },
    challenge: { label: 'Challenge', told: 'challenges' },
  },
  options: {
    ranks: {
      label: 'Ranks',
      meaning: 'Which rank a claim is for.',
      choices: {
        up: 'The next one up',
        near: 'The same, one up or one down',
        any: 'Any rank',
      },
    },
    maxClaims: {
      label: 'Most claims',
      meaning: 'The game ends after so many claims at the latest.',
      min: 1,
      max: 1000,
    },
  },
};
