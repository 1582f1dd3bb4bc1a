import { createHash } from 'node:crypto';
import { createRandom } from 'cardtable';
import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { expectMean, refusal, times } from '../support/helpers.js';

const start = (random) => times(4, () => random.next()).join();
const sha256 = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest();
const utf16 = (text) => Buffer.from(text, 'utf16le');

it("is seedrandom's generator, keyed as the manual says", () => {
  const key = sha256(utf16('friday'));
  expect(createRandom('friday').next()).toBe(seedrandom(key.toString('latin1'))());
  const forkKey = sha256(key, Buffer.of(0), utf16('bots'));
  expect(createRandom('friday').fork('bots').next()).toBe(seedrandom(forkKey.toString('latin1'))());

  const bits = seedrandom(key.toString('latin1')).int32();
  const random = createRandom('friday');
  expect([random.int(65536), random.int(65536)]).toEqual([bits >>> 16, bits & 0xffff]);
});

it.each([0, '', 7, 'friday'])('replays the seed %j, as a number or as text', (seed) => {
  expect(start(createRandom(seed))).toBe(start(createRandom(String(seed))));
});

it('keeps seeds apart that raw seedrandom or UTF-8 would merge', () => {
  const seeds = [
    0,
    '',
    '1',
    '11',
    '111',
    'a',
    'š',
    'a\0',
    '\ud800',
    '\ud801',
    '\ufffd',
    undefined,
    undefined,
  ];
  expect(new Set(seeds.map((seed) => start(createRandom(seed)))).size).toBe(seeds.length);
});

it('keeps forks apart, however their labels are split', () => {
  const paths = [
    ['ab'],
    ['a', 'b'],
    ['a', '', 'b'],
    ['', 'ab'],
    ['ab', ''],
    ['a/b'],
    ['a\0b'],
    ['b', 'a'],
  ];
  const streams = paths.map(([seed, ...labels]) =>
    labels.reduce((random, label) => random.fork(label), createRandom(seed)),
  );
  expect(new Set(streams.map(start)).size).toBe(paths.length);
});

it('forks by seed and label alone, and leaves the parent as it was', () => {
  const [used, fresh] = [createRandom(1), createRandom(1)];
  start(used);
  expect(start(used.fork('x'))).toBe(start(fresh.fork('x')));
  expect(start(fresh)).toBe(start(createRandom(1)));
});

// With a plain remainder, the lowest third of each of these ranges would come up half the time.
it.each([3 * 2 ** 14, 3 * 2 ** 30])('draws below %i without bias', (n) => {
  const random = createRandom('bias');
  expectMean(
    times(20_000, () => Number(random.int(n) < n / 3)),
    1 / 3,
  );
});

it('picks every item', () => {
  const { pick } = createRandom('pick');
  expect(new Set(times(50, () => pick(['a', 'b', 'c'])))).toEqual(new Set('abc'));
});

it.each([
  () => createRandom(NaN),
  () => createRandom(null),
  () => createRandom(1).fork({}),
  () => createRandom(1).int(0),
  () => createRandom(1).int(2.5),
  () => createRandom(1).pick([]),
])('refuses %s', (action) => {
  expect(refusal(action).code).toBe('invalid-options');
});
