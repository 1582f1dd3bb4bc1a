import { Card, Hand, type CardCode, type Objection, type Seat } from '../../../index.js';
import { cardToBeat, fits, roleOf } from './fit.js';
import {
  whyNoChance,
  completesFour,
  faceUpToAdd,
  fittingCards,
  mustNameFaceUp,
  whyNoPickUp,
  type RefusalReason,
} from './moves.js';
import { openCards, playerAt, zoneOf, type Player, type State } from './state.js';
import type { IdiotMove, IdiotReason } from '../types.js';

type MaybeObjection = Objection<IdiotReason> | null;

const REFUSAL_MESSAGES: Record<RefusalReason, string> = {
  'no-chance': 'These rules have no chance move.',
  'empty-stock': 'The stock is empty.',
  'empty-pile': 'The pile is empty.',
  'must-play': 'You have a card that fits, so you must play.',
};

const ZONE_MESSAGES = {
  hand: 'You must play from your hand first.',
  faceUp: 'You must play your face-up cards first.',
  faceDown: 'Only face-down cards are left, so you must flip one.',
};

const objection = (reason: IdiotReason, message: string): MaybeObjection => ({ reason, message });
const objectionFor = (reason: RefusalReason | null): MaybeObjection =>
  reason && objection(reason, REFUSAL_MESSAGES[reason]);

export function check(state: State, seat: Seat, move: IdiotMove): MaybeObjection {
  const player = playerAt(state, seat);
  const arranging = state.arranging.length > 0;
  if (move.type === 'arrange') {
    if (!arranging) return objection('already-arranged', 'You have already arranged your cards.');
    return checkHeld([...player.hand, ...player.faceUp], move.faceUp);
  }
  if (arranging) return objection('must-arrange', 'First choose your three face-up cards.');

  if (seat !== state.turn) return checkOutOfTurn(state, player, move);

  const zone = zoneOf(player);
  if ((move.type === 'flip') !== (zone === 'faceDown'))
    return objection('wrong-zone', ZONE_MESSAGES[zone]);
  const canPlay = fittingCards(state, player).length > 0;
  switch (move.type) {
    case 'play':
      return checkPlay(state, player, move.cards);
    case 'flip':
      if (move.index >= 0 && move.index < player.faceDown.size) return null;
      return objection('no-such-card', `You have no face-down card at index ${move.index}.`);
    case 'chance':
      return objectionFor(whyNoChance(state, canPlay));
    case 'pickUp':
      return (
        objectionFor(whyNoPickUp(state, canPlay)) ?? checkNamedCard(state, player, move.faceUp)
      );
  }
}

function checkHeld(held: Iterable<Card>, codes: readonly CardCode[]): MaybeObjection {
  const rest = new Hand(held);
  for (const [place, code] of codes.entries()) {
    if (!rest.has(code)) {
      const again = codes.indexOf(code) < place ? 'another ' : '';
      return objection('not-held', `You do not have ${again}${Card.of(code)}.`);
    }
    rest.removeCard(code);
  }
  return null;
}

function checkOutOfTurn(state: State, player: Player, move: IdiotMove): MaybeObjection {
  const refusal = objection(
    'must-complete-four',
    'Out of turn, you may only make four of a rank on the pile.',
  );
  if (move.type !== 'play') return refusal;
  return (
    checkPlay(state, player, move.cards) ?? (completesFour(state, move.cards) ? null : refusal)
  );
}

/** Whether the cards are the whole hand, with face-up cards that may go along. */
function isHandWithFaceUp(state: State, player: Player, codes: readonly CardCode[]): boolean {
  const allowed = [...player.hand, ...faceUpToAdd(state, player)];
  return !checkHeld(allowed, codes) && !checkHeld(codes.map(Card.of), player.hand.codes);
}

function checkPlay(state: State, player: Player, codes: readonly CardCode[]): MaybeObjection {
  const { roles, pile } = state;
  const [card, ...others] = codes.map(Card.of);
  if (!card) return objection('no-cards', 'Play at least one card.');
  if (checkHeld(openCards(player), codes) && !isHandWithFaceUp(state, player, codes)) {
    return (
      checkHeld([...player.hand, ...player.faceUp], codes) ??
      objection('wrong-zone', ZONE_MESSAGES.hand)
    );
  }
  if (others.some(({ rank }) => rank !== card.rank)) {
    return objection('mixed-ranks', 'Cards played together must be of one rank.');
  }

  const toBeat = cardToBeat(roles, pile);
  if (!toBeat || fits(roles, card, toBeat)) return null;
  return roleOf(roles, toBeat).effect === 'lower'
    ? objection('too-high', `${card} is too high to go on ${toBeat}.`)
    : objection('too-low', `${card} is too low to go on ${toBeat}.`);
}

function checkNamedCard(state: State, player: Player, named: CardCode | undefined): MaybeObjection {
  if (!mustNameFaceUp(state, player)) {
    return named
      ? objection('cannot-name-face-up', 'No face-up card goes with the pile now.')
      : null;
  }
  if (!named) return objection('must-name-face-up', 'Name a face-up card to take with the pile.');
  return checkHeld(player.faceUp, [named]);
}
