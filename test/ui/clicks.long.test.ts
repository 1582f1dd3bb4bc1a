// A look has no DOM in it, so every path of clicks can be walked here.
import { createGame, createHost, createRandom, randomBot } from 'cardtable';
import { defineGame, perSeat, shared } from 'cardtable/kit';
import { lookOf } from 'cardtable/ui';
import { describe, expect, it } from 'vitest';
import { offerings, usualPlayers } from '../support/offerings.js';

/** A click for each place of the slider. */
function settingsOf(amount) {
  if (!amount) return [];
  const { min, max, step } = amount;
  const values = Array.from({ length: Math.ceil((max - min) / step) }, (_, at) => min + at * step);
  return [...values, max].map((value) => ({ click: amount.clickFor(value) }));
}

function clicksIn({ seats, middle, buttons = [], amount }) {
  const zones = [...middle.flat(), ...seats.flatMap((seat) => seat.zones)];
  const things = [...seats, ...zones, ...zones.flatMap((zone) => zone.cards)];
  const lit = things.filter(({ click, selected }) => click?.offered && !selected);
  return [...lit, ...buttons, ...settingsOf(amount)].map(({ click }) => click);
}

const inOrder = (_, value) => {
  if (Array.isArray(value)) return [...value].sort();
  const isObject = typeof value === 'object' && value !== null;
  return isObject ? Object.fromEntries(Object.entries(value).sort()) : value;
};
const keyOf = (move) => JSON.stringify(move, inOrder);

/** The moves at the ends of all paths of lit clicks. A path that ends in none is a dead end. */
function walk(look, snapshot) {
  const [moves, deadEnds, seen] = [[], [], new Set()];
  const queue = [[]];
  for (const picked of queue) {
    const clicks = clicksIn(look.draw({ ...snapshot, picked }, look.words));
    if (clicks.length === 0) deadEnds.push(picked);
    for (const click of clicks) {
      if ('play' in click) moves.push(click.play);
      else if (!seen.has(keyOf(click.pick))) {
        seen.add(keyOf(click.pick));
        queue.push(click.pick);
      }
    }
  }
  return { moves, deadEnds };
}

/** Mau Mau asks for no wish with the card that wins. */
const needsNoAsking = (move, { view, seat }) => move.suit && view.hands?.[seat].length === 1;

describe.each(offerings.map((offering) => [offering.rules.id, offering]))('%s', (_, offering) => {
  it('offers every legal move by clicks, and no other, with no dead end', () => {
    const { rules, look, quickBot } = offering;
    const players = Math.min(rules.players.max, usualPlayers(offering) + 1);
    const random = createRandom('clicks');
    let walked = 0;
    for (let seed = 0; walked < 60; seed++) {
      const game = createGame(rules, { players, seed });
      const host = createHost(game);
      while (!game.result && game.moveCount < 70) {
        const { snapshot } = host.connect(game.turn);
        const { legalMoves } = snapshot;
        if (legalMoves.length < (game.moveCount === 0 ? 300 : 100)) {
          const { moves, deadEnds } = walk(look, snapshot);
          const reached = new Set(moves.map(keyOf));
          expect({
            deadEnds,
            refused: moves.filter((move) => !game.check(game.turn, move).ok),
            missing: legalMoves.filter(
              (move) => !reached.has(keyOf(move)) && !needsNoAsking(move, snapshot),
            ),
          }).toEqual({ deadEnds: [], refused: [], missing: [] });
          walked++;
        }
        const bot = game.moveCount % 3 === 2 ? randomBot : quickBot;
        game.play(game.turn, bot({ ...snapshot, random }));
      }
      host.close();
    }
  });
});

describe('a kit game of several steps', () => {
  const rules = defineGame({
    id: 'gifts',
    players: 3,
    zones: { stock: shared('nobody'), hand: perSeat('owner') },
    vars: { bids: [2, 3, 0] },
    setup: (t) => t.stock.deal(3, t.hand),
    moves: (move) => ({
      give: move
        .cards('cards', 2, (t, me) => t.hand(me))
        .seat('to', (t, me) => t.others(me))
        .do(() => {}),
    }),
  });
  const look = lookOf(rules);
  const position = { zones: { hand: [['2C', '3C', '4C'], [], []] } };
  const { snapshot } = createHost(createGame(rules, { position })).connect(0);
  const draw = (picked) => look.draw({ ...snapshot, picked }, look.words);

  it('asks for the next choice once the cards are picked', () => {
    const pickCard = (picked, index) => draw(picked).seats[0].zones[0].cards[index].click.pick;
    const { prompt, buttons, seats } = draw(pickCard(pickCard([], 0), 1));
    expect([prompt, buttons, seats[2].click.play]).toEqual([
      'Give 2♣ 3♣ to: choose a player.',
      [],
      { type: 'give', cards: ['2C', '3C'], to: 2 },
    ]);
  });

  it("shows a seat's 0 beside the others' numbers", () => {
    expect(draw([]).seats.map(({ notes }) => notes)).toEqual([
      ['bids: 2'],
      ['bids: 3'],
      ['bids: 0'],
    ]);
  });
});
