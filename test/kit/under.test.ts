import { expect, it } from 'vitest';
import { codes, refusal } from '../support/helpers.js';
import { eventsOf, samplesOf, sandbox, zonesOf } from './sandbox.js';

const table = () => sandbox({ zones: zonesOf({ stock: '2C 3C 4C', open: 'AH KH QH' }) });

it.each([
  ['draw puts each beneath the last', (t) => t.open.draw(2, t.stock.under), 'KH QH 2C 3C 4C'],
  [
    'draw takes as many as there are',
    (t) => t.open.draw(Infinity, t.stock.under),
    'AH KH QH 2C 3C 4C',
  ],
  ['move keeps the order given', (t) => t.open.move(['QH', 'AH'], t.stock.under), 'QH AH 2C 3C 4C'],
  ['moveAll keeps the order', (t) => t.open.moveAll(t.stock.under), 'AH KH QH 2C 3C 4C'],
  ['a zone may draw under itself', (t) => t.stock.draw(2, t.stock.under), '3C 4C 2C'],
  ['a zone may move under itself', (t) => t.stock.move('3C', t.stock.under), '3C 2C 4C'],
])('%s', (_, action, stock) => {
  const game = table().run(action);
  expect(game.position().zones.stock).toEqual(codes(stock));
  expect(new Set(eventsOf(game, 'cards').map(({ under }) => under))).toEqual(new Set([true]));
});

it('draw gives the cards in the order drawn, and bottom is the lowest', () => {
  table().run((t) => {
    expect(t.open.draw(2, t.stock.under).map(({ code }) => code)).toEqual(['QH', 'KH']);
    expect([t.stock.bottom.code, t.pile.bottom]).toEqual(['KH', undefined]);
  });
});

it('a trump lies face up under the stock, is drawn last, and is remembered in that hand', () => {
  const { rules, game, run } = table();
  run((t) => t.stock.draw(1, t.stock.under, 'face-up'));
  expect(game.view(0).zones.stock).toEqual(['4C', '??', '??']);
  expect(game.position().faceUp).toEqual([{ zone: 'stock', index: 0 }]);
  run((t) => t.stock.deal(1, t.hand));
  expect(game.view(0).zones.hand).toEqual([['3C'], ['??'], ['??']]);
  expect(new Set(samplesOf(rules, game, 0).map(({ hand }) => hand[2][0]))).toEqual(new Set(['4C']));
});

it.each([
  ['swap', (t) => t.open.swap(t.stock.under)],
  ['a param', (t) => t.say(['{x}', { x: t.stock.under }])],
])('is no zone for %s', (_, action) => {
  expect(refusal(() => table().run(action)).code).toBe('invalid-rules');
});
