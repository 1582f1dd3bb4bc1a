// Banquet, for three, after one round of Sushi Go. Each gets nine dishes. All keep one in secret, show
// it, and pass the rest on, until none is left. Two pies score 5, and three roasts 10. Dumplings score
// 1, 3, 6, 10 and 15 for up to five. A fish scores its 1 to 3, or three times that after a sauce, which
// serves one fish. Rolls come in ones to threes, and the most score 6 and the next most 3.
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { best, sum } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

interface Dish {
  code: string;
  dish: string;
  amount: number;
}

const dishes = (copies: number, dish: string, amount = 0): Dish[] =>
  Array.from({ length: copies }, () => ({ code: `${dish}:${amount}`, dish, amount }));

const MENU = [
  ...dishes(14, 'pie'),
  ...dishes(14, 'roast'),
  ...dishes(14, 'dumpling'),
  ...dishes(6, 'sauce'),
  ...[5, 10, 5].flatMap((copies, index) => dishes(copies, 'fish', index + 1)),
  ...[6, 12, 8].flatMap((copies, index) => dishes(copies, 'rolls', index + 1)),
];
const FOR_DUMPLINGS = [0, 1, 3, 6, 10, 15];
const FOR_ROLLS = [6, 3, 0];

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  plate: perSeat('all', 'row'),
};
type Banquet = Table<typeof zones, object, object, Dish>;

const countOf = (plate: readonly Dish[], name: string): number =>
  plate.filter(({ dish }) => dish === name).length;
const rollsOn = (plate: readonly Dish[]): number =>
  sum(plate.map(({ dish, amount }) => (dish === 'rolls' ? amount : 0)));

/** All but the rolls. */
function pointsOn(plate: readonly Dish[]): number {
  let [forFish, sauces] = [0, 0];
  for (const { dish, amount } of plate) {
    if (dish === 'sauce') sauces++;
    if (dish !== 'fish') continue;
    forFish += sauces > 0 ? 3 * amount : amount;
    sauces = Math.max(0, sauces - 1);
  }
  return (
    forFish +
    5 * Math.floor(countOf(plate, 'pie') / 2) +
    10 * Math.floor(countOf(plate, 'roast') / 3) +
    FOR_DUMPLINGS[Math.min(5, countOf(plate, 'dumpling'))]!
  );
}

function scores(t: Banquet): number[] {
  const plates = t.seats.map((seat) => t.plate(seat).cards);
  const rolls = plates.map(rollsOn);
  return plates.map((plate, seat) => {
    const place = rolls.filter((others) => others > rolls[seat]!).length;
    return pointsOn(plate) + (rolls[seat]! > 0 ? FOR_ROLLS[place]! : 0);
  });
}

export const banquet = defineGame({
  id: 'banquet',
  players: 3,
  deck: () => MENU,
  zones,
  setup(t) {
    t.stock.deal(9, t.hand);
    t.waitFor(t.seats);
  },
  moves: (move) => ({
    keep: move
      .sealed()
      .card('card', (t, me) => t.hand(me))
      .do((t, me, { card }) => {
        t.hand(me).move(card, t.plate(me));
        if (t.waiting.length > 0) return;
        if (t.hand(me).size === 0) return t.end(scores(t));
        for (const seat of t.others(0)) t.hand(0).swap(t.hand(seat));
        t.waitFor(t.seats);
      }),
  }),
});

const dishOf = (code: string): Dish => MENU.find((dish) => dish.code === code)!;

/** Keeps what scores most, counting a set that is begun for a part while there is time to finish it. */
export const banquetPlayer: PlayerOf<typeof banquet> = ({ seat, view, legalMoves, random }) => {
  const plates = view.zones.plate.map((codes) => codes.map(dishOf));
  const plate = plates[seat]!;
  const time = Math.min(1, (view.zones.hand[seat]!.length - 1) / 6);
  const rollsAhead = rollsOn(plate) - Math.max(...plates.toSpliced(seat, 1).map(rollsOn));
  const promiseOf = ({ dish, amount }: Dish): number => {
    const count = countOf(plate, dish);
    if (dish === 'rolls') return amount * (Math.abs(rollsAhead) > 3 ? 0.3 : 0.9);
    if (dish === 'pie') return count % 2 === 0 ? 2.2 * time : 0;
    if (dish === 'roast') return [2 * time * time, 4.5 * time, 0][count % 3]!;
    if (dish === 'sauce') return count === 0 ? 4 * time : time;
    return dish === 'dumpling' && count < 4 ? time : 0;
  };
  return best(legalMoves, random, ({ card }) => {
    const dish = dishOf(card);
    return pointsOn([...plate, dish]) - pointsOn(plate) + promiseOf(dish);
  });
};
