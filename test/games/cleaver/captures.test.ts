import { cleaverGrid, isCentreCell, previewPlacement } from 'cardtable/cleaver';
import { describe, expect, it } from 'vitest';
import { after, codes, judge, refusal } from '../../support/helpers.js';
import { centre, place, table } from './table.js';

const lines = (text) => text.split(', ').map((line) => line.split(' '));
const IN_THE_CENTRE = lines(
  'b2 b3 b4, c2 c3 c4, d2 d3 d4, b2 c2 d2, b3 c3 d3, b4 c4 d4, b2 c3 d4, b4 c3 d2',
);
const STRAIGHT_OUT = lines(
  'a2 b2 c2, a3 b3 c3, a4 b4 c4, c2 d2 e2, c3 d3 e3, c4 d4 e4, b1 b2 b3, c1 c2 c3, d1 d2 d3, b3 b4 b5, c3 c4 c5, d3 d4 d5',
);
const TO_CORNERS = lines('a1 b2 c3, a5 b4 c3, c3 d2 e1, c3 d4 e5');
const SHORT_DIAGONALS = lines(
  'a2 b3 c4, b3 c4 d5, b1 c2 d3, c2 d3 e4, a4 b3 c2, b3 c2 d1, b5 c4 d3, c4 d3 e2',
);

/** Makes the move, which the preview must foretell, and gives the captured cards. */
function capture(game, move) {
  const preview = previewPlacement(game.view(0), move);
  const [captured] = after(game, move).position().captured;
  expect(preview.cards).toEqual(captured);
  return captured.sort();
}

describe('a line', () => {
  it.each([
    [true, [...IN_THE_CENTRE, ...STRAIGHT_OUT, ...TO_CORNERS, ...SHORT_DIAGONALS], 32],
    [false, [...IN_THE_CENTRE, ...STRAIGHT_OUT, ...TO_CORNERS], 24],
  ])(
    'with shortDiagonals %s is one of these, from any end, and no other three cells',
    (shortDiagonals, expected, count) => {
      const cells = cleaverGrid.flat();
      const found = [];
      for (const a of cells.filter(isCentreCell)) {
        for (const b of cells.filter((cell) => isCentreCell(cell) && cell > a)) {
          for (const last of cells) {
            const game = table({ [a]: ['2S'], [b]: ['3S'] }, 'KS', {}, { shortDiagonals });
            if (judge(game, place('KS', last)) !== 'ok') continue;
            const captured = capture(game, place('KS', last));
            if (captured.length === 0) continue;
            expect(captured).toEqual(codes(isCentreCell(last) ? '2S 3S KS' : '2S 3S'));
            found.push([a, b, last].sort());
          }
        }
      }
      expect(expected).toHaveLength(count);
      expect(found.sort()).toEqual([...expected, ...IN_THE_CENTRE, ...IN_THE_CENTRE].sort());
    },
  );

  it('can come two at once, and takes no other card', () => {
    const game = table(
      `2S  4H  .
                        3S  9S  .
                        .   6S  7S`,
      'KS',
    );
    expect(capture(game, place('KS', 'b2'))).toEqual(codes('2S 3S 6S 7S KS'));
    expect(game.position().board).toEqual(centre('. 4H .  . 9S .  . . .'));
    expect(game.events(1).filter((event) => event.type === 'line')).toHaveLength(2);
  });

  it('takes covered cards along, and may be made by covering', () => {
    const game = table(
      `.     .   .
                        2S/2H 3S  KD
                        .     .   .`,
      'KS',
    );
    expect(capture(game, place('KS', 'd3'))).toEqual(codes('2H 2S 3S KD KS'));
  });

  it('is not made by a covered card, nor by two suits of one colour', () => {
    expect(capture(table('. . .  2H/2S 3S .  . . .', 'KS'), place('KS', 'd3'))).toEqual([]);
    expect(capture(table('. . .  2C 3S .  . . .', 'KS'), place('KS', 'd3'))).toEqual([]);
  });

  it('is not made by a locked card', () => {
    expect(
      capture(table('. . .  2S . .  . . .', 'KS', { locked: { a3: '3S' } }), place('KS', 'c3')),
    ).toEqual([]);
  });
});

describe('a stack', () => {
  it('grows only by its own rank, of either colour', () => {
    const game = table('. . .  KH KC QS  . . .', 'KS');
    expect(['b3', 'c3', 'd3'].map((cell) => judge(game, place('KS', cell)))).toEqual([
      'ok',
      'ok',
      'other-rank',
    ]);
    expect(after(game, place('KS', 'b3')).position().board.b3).toEqual(['KH', 'KS']);
  });

  it('is captured by its third card', () => {
    expect(capture(table('. . .  . KH/KD 2S  . . .', 'KS'), place('KS', 'c3'))).toEqual(
      codes('KD KH KS'),
    );
  });

  it('is captured once when its third card also ends a line', () => {
    const game = table('. . .  KH/KD 2S 3S  . . .', 'KS');
    expect(capture(game, place('KS', 'b3'))).toEqual(codes('2S 3S KD KH KS'));
    expect(game.position().board).toEqual({});
  });
});

describe('a border cell', () => {
  const PAIR = '. . .  2S 3S .  . . .';

  it('is locked by its card, which scores for nobody', () => {
    expect(after(table(PAIR, 'KS'), place('KS', 'a3')).position()).toMatchObject({
      locked: { a3: 'KS' },
      captured: [['2S', '3S'], []],
    });
  });

  it.each([
    ['no-line', table(PAIR, 'KS'), place('KS', 'e3')],
    ['no-line', table(PAIR, 'KC'), place('KC', 'a3')],
    ['locked', table(PAIR, 'KS', { locked: { a3: '9D' } }), place('KS', 'a3')],
    [
      'barricaded',
      table(PAIR, 'KS', { barricades: ['a3', 'a1'] }, { barricades: 1 }),
      place('KS', 'a3'),
    ],
  ])('is refused: %s', (reason, game, move) => {
    expect([judge(game, move), previewPlacement(game.view(0), move)]).toEqual([reason, null]);
  });

  it('must be on the board, and the card in the hand', () => {
    const game = table(PAIR, 'KS');
    expect([judge(game, place('KS', 'f3')), judge(game, place('QS', 'a3'))]).toEqual([
      'malformed-move',
      'not-held',
    ]);
    expect(refusal(() => previewPlacement(game.view(0), place('KS', 'f3'))).code).toBe(
      'malformed-move',
    );
  });
});
