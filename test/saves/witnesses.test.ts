import { readFileSync } from 'node:fs';
import { verifyDeal } from 'cardtable/client';
import { mauMau } from 'cardtable/mau-mau';
import { describe, expect, it } from 'vitest';
import { peek } from './witnesses/peek.js';

function check(rules, format) {
  const { proof, witness } = JSON.parse(
    readFileSync(`test/saves/witnesses/${rules.id}.format-${format}.json`, 'utf8'),
  );
  expect(witness.format).toBe(format);
  return verifyDeal(rules, proof, witness);
}

const showing = (rules, fields) => ({
  ...rules,
  view: (state, seat) => ({ ...rules.view(state, seat), ...fields }),
});

describe.each([1, 2])('a stored witness of format %i', (format) => {
  it.each([peek, mauMau])('checks out for $id', (rules) => {
    expect(check(rules, format)).toEqual({ ok: true });
  });

  it.each([peek, mauMau])('fails rules of $id that show something else', (rules) => {
    expect(check(showing(rules, { turn: 7 }), format).differs).toBe('view');
  });
});

it("holds the kit to the form of a view's memory in format 1, and not in format 2", () => {
  const later = showing(peek, { memory: 'of another form' });
  expect([check(later, 1).differs, check(later, 2)]).toEqual(['view', { ok: true }]);
});
