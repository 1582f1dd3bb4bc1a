import { Hand, type Objection, type Seat } from '../../../index.js';
import { refusalText } from '../../../words/placeholders.js';
import { cardToBeat, fits, roleOf } from './fit.js';
import {
  whyNoChance,
  completesFour,
  faceUpToAdd,
  fittingCards,
  mustNameFaceUp,
  whyNoPickUp,
} from './moves.js';
import { cardOf, isJokerCode, type Code, type IdiotCard } from './pack.js';
import { openCards, playerAt, zoneOf, type Player, type State } from './state.js';
import type { IdiotJokersMove } from '../joker-types.js';
import type { IdiotReason } from '../types.js';

type MaybeObjection = Objection<IdiotReason> | null;

/** By reason. A reason with several messages has them by case. */
export const REFUSALS = {
  'must-arrange': 'First choose your three face-up cards.',
  'already-arranged': 'You have already arranged your cards.',
  'no-cards': 'Play at least one card.',
  'not-held': {
    card: 'You do not have {card}.',
    twin: 'You do not have another {card}.',
    joker: 'You do not have that joker.',
    twinJoker: 'You do not have another joker of that colour.',
  },
  'wrong-zone': {
    hand: 'You must play from your hand first.',
    faceUp: 'You must play your face-up cards first.',
    faceDown: 'Only face-down cards are left, so you must flip one.',
  },
  'mixed-ranks': 'Cards played together must be of one rank.',
  'too-low': '{card} is too low to go on {top}.',
  'too-high': '{card} is too high to go on {top}.',
  'no-such-card': 'You have no face-down card at index {index}.',
  'no-chance': 'These rules have no chance move.',
  'empty-stock': 'The stock is empty.',
  'empty-pile': 'The pile is empty.',
  'must-play': 'You have a card that fits, so you must play.',
  'must-name-face-up': 'Name a face-up card to take with the pile.',
  'cannot-name-face-up': 'No face-up card goes with the pile now.',
  'must-complete-four': 'Out of turn, you may only make four of a rank on the pile.',
} satisfies Record<IdiotReason, unknown>;

const objection = (
  reason: Exclude<IdiotReason, 'not-held' | 'wrong-zone'> | null,
  params?: Objection<IdiotReason>['params'],
): MaybeObjection => reason && { reason, ...refusalText(REFUSALS[reason], params) };

const mustPlayFrom = (zone: keyof (typeof REFUSALS)['wrong-zone']): MaybeObjection => ({
  reason: 'wrong-zone',
  message: REFUSALS['wrong-zone'][zone],
});

export function check(state: State, seat: Seat, move: IdiotJokersMove): MaybeObjection {
  const player = playerAt(state, seat);
  const arranging = state.arranging.length > 0;
  if (move.type === 'arrange') {
    if (!arranging) return objection('already-arranged');
    return checkHeld([...player.hand, ...player.faceUp], move.faceUp);
  }
  if (arranging) return objection('must-arrange');

  if (seat !== state.turn) return checkOutOfTurn(state, player, move);

  const zone = zoneOf(player);
  if ((move.type === 'flip') !== (zone === 'faceDown')) return mustPlayFrom(zone);
  const canPlay = fittingCards(state, player).length > 0;
  switch (move.type) {
    case 'play':
      return checkPlay(state, player, move.cards);
    case 'flip':
      if (move.index >= 0 && move.index < player.faceDown.size) return null;
      return objection('no-such-card', { index: move.index });
    case 'chance':
      return objection(whyNoChance(state, canPlay));
    case 'pickUp':
      return objection(whyNoPickUp(state, canPlay)) ?? checkNamedCard(state, player, move.faceUp);
  }
}

/** A joker's name is a word, and a param is not translated, so jokers have sentences of their own. */
function notHeld(code: Code, isTwin: boolean): MaybeObjection {
  const texts = REFUSALS['not-held'];
  if (isJokerCode(code))
    return { reason: 'not-held', message: isTwin ? texts.twinJoker : texts.joker };
  const params = { card: `${cardOf(code)}` };
  return { reason: 'not-held', ...refusalText(isTwin ? texts.twin : texts.card, params) };
}

function checkHeld(held: Iterable<IdiotCard>, codes: readonly Code[]): MaybeObjection {
  const rest = new Hand(held);
  for (const [place, code] of codes.entries()) {
    if (!rest.has(code)) return notHeld(code, codes.indexOf(code) < place);
    rest.removeCard(code);
  }
  return null;
}

function checkOutOfTurn(state: State, player: Player, move: IdiotJokersMove): MaybeObjection {
  const refusal = objection('must-complete-four');
  if (move.type !== 'play') return refusal;
  return (
    checkPlay(state, player, move.cards) ?? (completesFour(state, move.cards) ? null : refusal)
  );
}

/** Whether the cards are the whole hand, with face-up cards that may go along. */
function isHandWithFaceUp(state: State, player: Player, codes: readonly Code[]): boolean {
  const allowed = [...player.hand, ...faceUpToAdd(state, player)];
  return !checkHeld(allowed, codes) && !checkHeld(codes.map(cardOf), player.hand.codes);
}

function checkPlay(state: State, player: Player, codes: readonly Code[]): MaybeObjection {
  const { roles, pile } = state;
  const [card, ...others] = codes.map(cardOf);
  if (!card) return objection('no-cards');
  if (checkHeld(openCards(player), codes) && !isHandWithFaceUp(state, player, codes)) {
    return checkHeld([...player.hand, ...player.faceUp], codes) ?? mustPlayFrom('hand');
  }
  if (others.some(({ rank }) => rank !== card.rank)) {
    return objection('mixed-ranks');
  }

  const toBeat = cardToBeat(roles, pile);
  if (!toBeat || fits(roles, card, toBeat)) return null;
  const reason = roleOf(roles, toBeat).effect === 'lower' ? 'too-high' : 'too-low';
  return objection(reason, { card: `${card}`, top: `${toBeat}` });
}

function checkNamedCard(state: State, player: Player, named: Code | undefined): MaybeObjection {
  if (!mustNameFaceUp(state, player)) {
    return named ? objection('cannot-name-face-up') : null;
  }
  if (!named) return objection('must-name-face-up');
  return checkHeld(player.faceUp, [named]);
}
