import { expect, it } from 'vitest';
import { CHOICES } from '../../src/ui/preferences.js';
import { usePages } from './support/pages.js';

const { visit } = usePages('parts');
const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const CODES = [...'CDHS'].flatMap((suit) => RANKS.map((rank) => rank + suit));
const COURTS = /\/courts-\w+\.js$/;

it.each(CHOICES.pack)('tells all cards of the %s pack apart, however covered', async (pack) => {
  const page = await visit('parts/');
  const counts = await page.evaluate(
    async ([codes, pack]) => {
      const counts = [];
      for (const load of [() => {}, window.loadCourts]) {
        await load();
        for (const width of [24, 100])
          for (const part of [
            [0.3, 1],
            [1, 0.25],
          ]) {
            const seen = codes.map((code) => {
              const face = window.faceOf(window.Card.of(code), { pack, isSmall: width < 50 });
              return window.pixelsOf(face, width, 1.4 * width, part);
            });
            counts.push(new Set(await Promise.all(seen)).size);
          }
      }
      return counts;
    },
    [CODES, pack],
  );
  expect(counts).toEqual(Array(8).fill(52));
});

it('gives a number card as many pips as its rank, beside the two of its indices', async () => {
  const page = await visit('parts/');
  const pips = await page.evaluate(
    (ranks) => {
      const heart = window.suitShape('hearts').querySelector('path').getAttribute('d');
      return ranks.map(
        (rank) =>
          window.faceOf(window.Card.of(`${rank}H`)).querySelectorAll(`[d="${heart}"]`).length - 2,
      );
    },
    RANKS.slice(1, 10),
  );
  expect(pips).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

it('has two inks or four, four backs, and the colours that the page asks for', async () => {
  const page = await visit('parts/');
  const found = await page.evaluate(async (backs) => {
    const { body } = document;
    const inks = (pack) =>
      ['clubs', 'diamonds', 'hearts', 'spades'].map(
        (suit) => getComputedStyle(body.appendChild(window.suitShape(suit, pack))).color,
      );
    const drawn = backs.map((back) =>
      window.pixelsOf(window.faceOf({ code: '??' }, { back }), 50, 70),
    );
    const counts = [inks('classic'), inks('four-colour'), await Promise.all(drawn)];
    body.style.cssText =
      '--cardtable-card:#010101;--cardtable-back:#020202;--cardtable-red:#030303;--cardtable-black:#040404';
    const fills = ['??', '2H', '2S'].map((code) =>
      [...body.appendChild(window.cardElement(code)).querySelectorAll('rect, path')].map(
        (part) => getComputedStyle(part).fill,
      ),
    );
    return { counts: counts.map((all) => new Set(all).size), fills };
  }, CHOICES.back);
  expect(found).toEqual({
    counts: [2, 4, 4],
    fills: [2, 3, 4].map((n) => expect.arrayContaining(['rgb(1, 1, 1)', `rgb(${n}, ${n}, ${n})`])),
  });
});

it('fetches the courts for the first card with a picture, under a strict policy too', async () => {
  const page = await visit('parts/strict.html');
  const [fetched, complaints] = [[], []];
  page.on('request', (request) => COURTS.test(request.url()) && fetched.push(request));
  page.on(
    'console',
    (line) => /Content Security/i.test(line.text()) && complaints.push(line.text()),
  );
  await page.evaluate(() => document.body.append(...['7H', 'AH', '??'].map(window.cardElement)));
  await page.waitForTimeout(200);
  expect(fetched).toHaveLength(0);

  const changes = await page.evaluate(async () => {
    const cards = ['QS', 'KH', 'AS', window.Joker.red].map(window.cardElement);
    for (const card of cards) document.body.appendChild(card).append('mine');
    const before = cards.map(({ innerHTML }) => innerHTML.length);
    await window.loadCourts();
    return cards.map((card, index) => [card.innerHTML.length > before[index], card.lastChild.data]);
  });
  expect([changes, fetched.length, complaints]).toEqual([Array(4).fill([true, 'mine']), 1, []]);
});

it('keeps the plain faces if the courts do not come', async () => {
  const page = await visit('parts/');
  await page.route(COURTS, (route) => route.abort());
  const found = await page.evaluate(async () => {
    const card = window.cardElement('QS');
    const first = window.loadCourts();
    return [await first, window.loadCourts() === first, card.textContent];
  });
  expect(found).toEqual([false, false, 'Q']);
});

it('draws no card of the classic pack with more than 40 elements', async () => {
  const page = await visit('parts/');
  const sizes = await page.evaluate(async (codes) => {
    await window.loadCourts();
    return codes.map((code) => window.faceOf(window.Card.of(code)).querySelectorAll('*').length);
  }, CODES);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(40);
});

it('gives each name an avatar of its own, and always the same', async () => {
  const page = await visit('parts/');
  const names =
    'Fox Owl Hare Lynx Wren Otter Crow Seal Bear Wolf Ann Nan 李 <b> constructor '.split(' ');
  const draw = () =>
    page.evaluate(
      (names) => Promise.all(names.map((name) => window.pixelsOf(window.avatarOf(name), 20, 20))),
      names,
    );
  const first = await draw();
  await page.reload();
  expect([new Set(first).size, await draw()]).toEqual([names.length, first]);
});
