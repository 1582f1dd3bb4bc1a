import { idiotWords as words } from 'cardtable/idiot';
import { describe, expect, it } from 'vitest';
import { idiotLook as look } from '../../../src/games/idiot/look.js';
import { after } from '../../support/helpers.js';
import { calloutsAfter, sceneOf } from '../../support/scenes.js';
import { CHANCE, PICK_UP, flip, jokerTable, play, table } from './table.js';

const layoutOf = (game, picked = [], seat = 0) => look.draw(sceneOf(game, seat, picked), words);
const zoneOf = (layout, name, seat = 0) =>
  [...layout.middle[0], ...layout.seats[seat].zones].find(({ place }) => place.zone === name);
const clickOn = (layout, zone, code, seat = 0) =>
  zoneOf(layout, zone, seat).cards.find((card) => card.code === code).click;

/** The table while a card is in the air. */
function lifting(game, zone, code, { picked = [], seat = 0 } = {}) {
  const { drag, pick } = clickOn(layoutOf(game, picked, seat), zone, code, seat);
  return layoutOf(game, drag ?? pick, seat);
}
const dropOf = (layout) => zoneOf(layout, 'pile').click;
const offering = (move) => ({ play: move, offered: true });

describe('the pile', () => {
  it('is picked up by a tap, with nothing picked', () => {
    expect(dropOf(layoutOf(table({ seats: ['3C', '4C'], pile: '9D' })))).toEqual(offering(PICK_UP));
  });

  it('is not offered to one who must play', () => {
    const game = table({ seats: ['KC', '4C'], pile: '9D' }, { voluntaryPickUp: false });
    const click = dropOf(layoutOf(game));
    expect([click.offered, game.check(0, click.play).reason]).toEqual([undefined, 'must-play']);
  });

  it('takes an only face-up card along, and asks which of several', () => {
    const pickUpWith = (row) => table({ seats: [row, '4C'], pile: '9D' }, { takeFaceUp: true });
    expect(dropOf(layoutOf(pickUpWith('/3C/AS')))).toEqual(offering({ ...PICK_UP, faceUp: '3C' }));
    const game = pickUpWith('/3C 4D/AS');
    expect(game.check(0, dropOf(layoutOf(game)).play).reason).toBe('must-name-face-up');
  });

  it('has no click for a spectator', () => {
    expect(dropOf(layoutOf(table({ seats: ['3C', '4C'], pile: '9D' }), [], null))).toBeUndefined();
  });
});

describe('a drag', () => {
  const game = table(
    { seats: ['3C JC JD KS/QH', '4C'], pile: '9D', stock: '6S' },
    { chance: 'always' },
  );

  it('plays a lone card on the pile, and leaves the buttons in place', () => {
    const layout = lifting(game, 'hand', 'KS');
    expect(dropOf(layout)).toEqual(offering(play('KS')));
    expect(layout.buttons).toEqual(layoutOf(game).buttons);
  });

  it('takes the picked cards along, whichever of them is lifted', () => {
    expect(dropOf(lifting(game, 'hand', 'JC'))).toEqual(offering(play('JC')));
    const { pick } = clickOn(layoutOf(game), 'hand', 'JC');
    const both = clickOn(layoutOf(game, pick), 'hand', 'JD').pick;
    for (const picked of [pick, both])
      expect(dropOf(lifting(game, 'hand', 'JD', { picked }))).toEqual(offering(play('JC JD')));
  });

  it('of a card that may not go there gets the reason, and never picks up', () => {
    const low = dropOf(lifting(game, 'hand', '3C'));
    expect([low.offered, game.check(0, low.play).reason]).toEqual([false, 'too-low']);
    expect(dropOf(lifting(game, 'faceUp', 'QH'))).toEqual({ say: words.phrases.handFirst });
  });

  it('cannot take a chance on the stock', () => {
    expect(zoneOf(layoutOf(game), 'stock').click).toEqual(offering(CHANCE));
    expect(zoneOf(lifting(game, 'hand', 'KS'), 'stock').click).toEqual({ pick: [] });
  });

  it('flips the face-down card that was lifted', () => {
    const blind = table({ seats: ['//3C AS', '4C'], pile: '9D' });
    const { drag } = zoneOf(layoutOf(blind), 'faceDown').cards[1].click;
    expect(dropOf(layoutOf(blind, drag))).toEqual(offering(flip(1)));
  });

  it('out of turn takes all that complete four', () => {
    const chance = table({ seats: ['4C', '7C 7D KS'], pile: '7H 7S' }, { completeFour: true });
    expect(dropOf(lifting(chance, 'hand', '7D', { seat: 1 }))).toEqual(offering(play('7C 7D')));
  });

  it('takes a face-up card only with the whole hand', () => {
    const last = table({ seats: ['JC JD/JH', '4C'], pile: '9D' }, { handWithFaceUp: true });
    const layout = lifting(last, 'faceUp', 'JH');
    expect(dropOf(layout)).toEqual(offering(play('JC JD JH')));
    const withoutOne = clickOn(layout, 'hand', 'JC').pick;
    expect(dropOf(layoutOf(last, withoutOne)).offered).toBeUndefined();
  });
});

it("marks the cards that another has picked up as remembered, and not one's own", () => {
  const game = after(table({ seats: ['3C', '4C'], pile: '9D' }), PICK_UP);
  const handFor = (reader) => zoneOf(layoutOf(game, [], reader), 'hand').cards;
  expect(handFor(1)).toEqual([{ code: '??' }, { code: '9D', remembered: true }]);
  expect(handFor(0).map(({ remembered }) => remembered)).toEqual([undefined, undefined]);
});

describe('the end', () => {
  it('names the idiot', () => {
    const game = table({ seats: ['KC', '4C'] });
    expect(layoutOf(game).ending).toBeUndefined();
    after(game, play('KC'));
    expect([0, 1].map((reader) => layoutOf(game, [], reader).ending)).toEqual([
      'B was left with cards, and is the idiot.',
      'You were left with cards, and are the idiot.',
    ]);
    expect(layoutOf(game).seats.map(({ notes }) => notes)).toEqual([undefined, ['the idiot']]);
  });

  it('of a stalemate has none', () => {
    const game = after(table({ seats: ['3C', '4C'], pile: '9D' }, { stalemateAfter: 1 }), PICK_UP);
    const { ending, seats } = layoutOf(game);
    expect(ending).toBe('Nobody was getting anywhere, so the game ended.');
    expect(seats.flatMap(({ notes = [] }) => notes)).toEqual([]);
  });
});

it.each([
  [play('10C'), [{ text: 'The pile burns!' }]],
  [play('8C'), [{ text: 'Skipped!', seat: 1 }]],
  [play('9C'), [{ text: 'Play turns round!' }]],
  [play('KC'), []],
  [CHANCE, [{ text: 'It fits!', seat: 0 }]],
  [PICK_UP, [{ text: 'Picked up 2 cards', seat: 0 }]],
  // The joker leaves the game, but the pile does not burn.
  [play('RJ'), [{ text: 'Picked up 2 cards', seat: 1 }]],
])('calls out what %j does', (move, expected) => {
  const game = jokerTable(
    { seats: ['8C 9C 10C KC RJ', '4C', '4D'], pile: '3D 6D', stock: 'AS' },
    { effects: { 8: 'skip', 9: 'reverse', 10: 'burn' }, chance: 'always', joker: 'pick-up' },
  );
  expect(calloutsAfter(look, game, move)).toEqual(expected);
});
