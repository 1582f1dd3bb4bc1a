// Hearts, for four. Pass three cards, then play thirteen tricks and take as few points as you can: 1 for each heart and
// 13 for the Q♠. Or take them all, and shoot the moon. When a total reaches the target, the lowest wins.
import { atSeat, trickWinner, type Card, type Seat } from '../../index.js';
import { defineGame, perSeat, shared, type Table } from '../../kit/index.js';
import { sum } from '../common/lists.js';
import { followsSuit, playToTrick } from '../common/tricks.js';
import { options, type HeartsOptions } from './options.js';
import { optionsOf } from './version-1.js';

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  passed: perSeat('owner'),
  trick: shared('all', 'row'),
  taken: perSeat('nobody'),
};
const vars = {
  /** Where the cards go while they are being passed, and then empty. */
  passTo: '',
  broken: false,
  /** What each seat has taken so far, for all to see. */
  points: [0, 0, 0, 0],
};
export type Hearts = Table<typeof zones, typeof vars, HeartsOptions>;

export const ALL_POINTS = 26;
const PASSES = [
  { to: 'left', steps: 1 },
  { to: 'right', steps: 3 },
  { to: 'across', steps: 2 },
];

const isHeart = (card: Card): boolean => card.suit === 'hearts';
export const pointsOf = (card: Card): number => (isHeart(card) ? 1 : card.code === 'QS' ? 13 : 0);
/** Every fourth round has none. */
export const passOf = (t: Hearts): (typeof PASSES)[number] | undefined => PASSES[t.round % 4];

function startPlay(t: Hearts): void {
  t.vars.passTo = '';
  for (const seat of t.seats) t.passed(seat).moveAll(t.hand(t.next(seat, passOf(t)?.steps ?? 0)));
  t.turn = t.seats.findIndex((seat) => t.hand(seat).has('2C'));
}

function takeTrick(t: Hearts): void {
  const winner = t.next(t.turn, trickWinner(t.trick));
  const hasJack = optionsOf(t).jackOfDiamonds && t.trick.has('JD');
  const points = sum(t.trick.cards.map(pointsOf)) - (hasJack ? 10 : 0);
  t.say(points === 0 ? 'takes the trick' : ['takes the trick, worth {points}', { points }], winner);
  if (t.trick.has('QS')) t.say('gets the Q♠', winner);
  if (hasJack) t.say('gets the J♦', winner);
  t.vars.points[winner] = atSeat(t.vars.points, winner) + points;
  t.trick.moveAll(t.taken(winner));
  t.turn = winner;
  if (t.hand(winner).size === 0) scoreRound(t);
}

function scoreRound(t: Hearts): void {
  const shooter = t.seats.find((seat) => sum(t.taken(seat).cards.map(pointsOf)) === ALL_POINTS);
  if (shooter !== undefined) {
    const { moon } = optionsOf(t);
    t.say('shoots the moon', shooter);
    if (moon === 'choose') t.turn = shooter;
    else scoreMoon(t, shooter, moon);
    return;
  }
  for (const seat of t.seats) {
    const hearts = t.taken(seat).filter(isHeart).length;
    if (hearts > 0) t.score(seat, hearts, 'hearts taken');
    if (t.taken(seat).has('QS')) t.score(seat, 13, 'the Q♠');
  }
  endRound(t);
}

function scoreMoon(t: Hearts, shooter: Seat, way: 'add' | 'subtract'): void {
  if (way === 'add') t.score(t.others(shooter), ALL_POINTS, 'the moon');
  else t.score(shooter, -ALL_POINTS, 'the moon');
  endRound(t);
}

/** The J♦ counts, moon or no moon. */
function endRound(t: Hearts): void {
  const taker = t.seats.find((seat) => t.taken(seat).has('JD'));
  if (optionsOf(t).jackOfDiamonds && taker !== undefined) t.score(taker, -10, 'the J♦');
  t.end();
}

export const rules = defineGame({
  id: 'hearts',
  version: 2,
  players: 4,
  options,
  zones,
  vars,
  best: 'lowest',
  playOn: (game) => Math.max(...game.totals) < optionsOf(game).target,
  setup(t) {
    t.stock.deal(13, t.hand);
    t.vars.passTo = passOf(t)?.to ?? '';
    if (passOf(t)) t.waitFor(t.seats);
    else startPlay(t);
  },
  moves: (move) => ({
    pass: move
      .when((t) => t.waiting.length > 0)
      .cards('cards', 3, (t, me) => t.hand(me))
      .do((t, me, { cards }) => {
        t.hand(me).move(cards, t.passed(me));
        if (t.waiting.length === 0) startPlay(t);
      }),
    play: move
      .when((t) => t.waiting.length === 0)
      .card('card', (t, me) => t.hand(me))
      .rule('Lead the 2♣.', (t, me, { card }) => card.code === '2C' || !t.hand(me).has('2C'))
      .rule('Follow suit.', (t, me, { card }) => followsSuit(card, t.hand(me), t.trick))
      .rule('No points on the first trick.', (t, me, { card }) => {
        if (t.trick.bottom?.code !== '2C' || optionsOf(t).firstTrickPoints) return true;
        return pointsOf(card) === 0 || t.hand(me).cards.every((held) => pointsOf(held) > 0);
      })
      .rule('Hearts are not broken.', (t, me, { card }) => {
        if (t.trick.size > 0 || t.vars.broken) return true;
        return !isHeart(card) || t.hand(me).cards.every(isHeart);
      })
      .do((t, me, { card }) => {
        playToTrick(card, t.hand(me), t.trick);
        t.vars.broken ||= isHeart(card) || (card.code === 'QS' && optionsOf(t).queenBreaks);
        t.turn = t.next();
        if (t.trick.size === 4) takeTrick(t);
      }),
    moon: move
      .when((t, me) => t.hand(me).size === 0 && optionsOf(t).moon === 'choose')
      .choose('way', ['add', 'subtract'] as const)
      .do((t, me, { way }) => scoreMoon(t, me, way)),
  }),
});
