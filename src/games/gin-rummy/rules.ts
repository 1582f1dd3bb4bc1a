// Gin Rummy, for two. Take a card and discard one, until so little of your hand is outside melds that you can knock. The
// hand with less of that deadwood scores. When a total reaches the target, the higher wins.
import type { Card, Seat } from '../../index.js';
import { defineGame } from '../../kit/index.js';
import { countOf, leastDeadwood, lowToHigh, pointsOf, without } from '../common/melds.js';
import { bestLayOut } from './lay-out.js';
import { options } from './options.js';
import { endRound, scoreKnock } from './scoring.js';
import { layDown, vars, zones, type Gin } from './table.js';
import { askDefender, defenderMoves, hasHadAllDeals, isVersion1, optionsOf } from './version-1.js';

export const MOST_DISCARDS = 200;
export const MOST_SCORELESS_ROUNDS = 10;
/** The last cards of the stock are never taken. */
export const DEAD_STOCK = 2;

export const dealerOf = (t: Gin): Seat => (t.round + 1) % 2;

export const deadwoodAfter = (t: Gin, me: Seat, discard: Card): number =>
  leastDeadwood(without(t.hand(me).cards, [discard]));

function deal(t: Gin): void {
  t.stock.deal(10, t.hand);
  const [upcard] = t.stock.draw(1, t.discards);
  if (upcard && optionsOf(t).oklahoma) t.vars.limit = upcard.rank === 'A' ? 0 : pointsOf(upcard);
  t.vars.phase = isVersion1(t) ? 'take' : 'offer';
  t.turn = t.next(dealerOf(t));
}

function passTurn(t: Gin): void {
  t.vars.phase = 'take';
  t.vars.discardsMade++;
  t.turn = t.next();
  const isTooLong = t.vars.discardsMade >= MOST_DISCARDS && !isVersion1(t);
  if (t.stock.size > DEAD_STOCK && !isTooLong) return;
  t.say('Nobody has knocked, so the deal is dead.');
  for (const seat of t.seats) t.hand(seat).turnUp(t.hand(seat));
  endRound(t);
}

/** Lays out both hands, so that only their deadwood is left in them. */
function layOut(t: Gin, knocker: Seat): void {
  const defender = t.next(knocker);
  const [ours, theirs] = [t.hand(knocker), t.hand(defender)];
  const { knock, defence } = bestLayOut(lowToHigh(ours.cards), lowToHigh(theirs.cards));
  for (const meld of knock.melds) layDown(t, knocker, meld);
  ours.turnUp(ours);
  t.vars.deadwood = countOf(knock.deadwood);

  for (const meld of defence.melds) layDown(t, defender, meld);
  for (const { card, slot } of defence.layOffs) theirs.move(card, t.meld(knocker, slot));
  const cards = defence.layOffs.map(({ card }) => card);
  t.vars.laidOff = cards.map((card) => card.code);
  if (cards.length > 0) t.say(['lays off {cards}', { cards }], defender);
}

export const rules = defineGame({
  id: 'gin-rummy',
  version: 2,
  players: 2,
  options,
  zones,
  vars,
  keep: { vars: ['scorelessRounds'] },
  playOn: (game) =>
    Math.max(...game.totals) < optionsOf(game).target &&
    game.vars.scorelessRounds < MOST_SCORELESS_ROUNDS &&
    !hasHadAllDeals(game),
  setup: deal,
  moves(move) {
    const discarding = move
      .when((t) => t.vars.phase === 'discard')
      // A filter gives the deck's order, in which version 1 listed these moves.
      .card('card', (t, me) => t.hand(me).filter(() => true))
      .rule(
        'You cannot discard the card that you just took.',
        (t, me, { card }) => card.code !== t.vars.taken,
      );
    return {
      take: move
        .when((t) => ['offer', 'passed', 'take'].includes(t.vars.phase))
        .zone('from', (t) => [t.stock, t.discards])
        .rule(
          'Take the upcard, or pass.',
          (t, me, { from }) => t.vars.phase !== 'offer' || from === t.discards,
        )
        .rule(
          'You both passed the upcard, so take from the stock.',
          (t, me, { from }) => t.vars.phase !== 'passed' || from === t.stock,
        )
        .do((t, me, { from }) => {
          const [card] = from.draw(1, t.hand(me));
          // Everyone sees the variables, so a card from the stock must not go in them.
          t.vars.taken = card && from === t.discards ? card.code : '';
          t.vars.phase = 'discard';
        }),
      pass: move
        .when((t) => t.vars.phase === 'offer')
        .do((t, me) => {
          if (me === dealerOf(t)) t.vars.phase = 'passed';
          t.turn = t.next();
        }),
      discard: discarding.do((t, me, { card }) => {
        t.hand(me).move(card, t.discards);
        passTurn(t);
      }),
      knock: discarding
        .rule(
          'The first upcard was an ace, so you need gin.',
          (t, me, { card }) => t.vars.limit > 0 || deadwoodAfter(t, me, card) === 0,
        )
        .rule(
          ['You need {limit} or less in deadwood.', (t) => ({ limit: t.vars.limit })],
          (t, me, { card }) => deadwoodAfter(t, me, card) <= t.vars.limit,
        )
        .do((t, me, { card }) => {
          const deadwood = deadwoodAfter(t, me, card);
          t.hand(me).move(card, t.discards);
          t.say(deadwood === 0 ? 'goes gin' : ['knocks with {deadwood}', { deadwood }], me);
          if (isVersion1(t)) return askDefender(t, me);
          layOut(t, me);
          scoreKnock(t, me, t.options);
        }),
      bigGin: move
        .when((t) => t.vars.phase === 'discard' && optionsOf(t).bigGin)
        .rule(
          'All eleven cards must be in melds.',
          (t, me) => leastDeadwood(t.hand(me).cards) === 0,
        )
        .do((t, me) => {
          layOut(t, me);
          scoreKnock(t, me, t.options, true);
        }),
      ...defenderMoves(move),
    };
  },
});
