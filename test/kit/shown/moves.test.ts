// The fields of `display` for moves.
import { describe, expect, it } from 'vitest';
import { buttonIn, cardIn, labelsIn, only, shown, tableOf, toy, zoneIn } from './support.js';

const withMoves = (moves, ...types) =>
  shown({ moves }, types.length > 0 ? { moves: only(...types) } : {});
const picking = ({ draw }, code) => draw(0, cardIn(draw(), code).click.pick);

describe('label', () => {
  it('names the button', () => {
    const { draw } = withMoves(
      {
        draw: { label: (t, me) => ['Draw to {n}', { n: t.hand(me).size + 1 }] },
        stop: { label: 'Enough {x}' },
      },
      'draw',
      'stop',
    );
    expect(labelsIn(draw())).toEqual(['Draw to 4', 'Enough {x}']);
  });

  it('is followed by the choices that it does not read', () => {
    const { words, snapshot } = withMoves({
      raise: { label: 'Up' },
      bury: { label: () => 'Hide' },
      play: { label: (t, me, { card }) => (card ? ['{card} down', { card }] : 'Down') },
    });
    const moves = [
      { type: 'raise', chips: 40 },
      { type: 'bury', card: 'KH' },
      { type: 'play', card: 'KH' },
      { type: 'play' },
    ];
    const labels = moves.map((move) => words.move(move, snapshot()));
    expect(labels).toEqual(['Up 40', 'Hide K♥', 'K♥ down', 'Down']);
  });
});

describe('prompt', () => {
  it('is that of the first move on offer that has one', () => {
    const table = withMoves({
      draw: { prompt: 'Take one.' },
      play: { prompt: () => null },
      call: { prompt: 'Call.' },
      stop: { prompt: 'Stop.' },
    });
    expect(table.draw().prompt).toBe('Take one.');
    for (let left = 3; left > 0; left--) table.play({ type: 'draw' });
    expect(table.draw().prompt).toBe('Call.');
  });

  it('knows the choices of a half-made move', () => {
    const prompt = (t, me, { card }) => (card ? ['Bury {card}?', { card }] : 'Pick one.');
    const table = withMoves({ bury: { prompt } }, 'play', 'bury');
    expect([table.draw().prompt, picking(table, '7S').prompt]).toEqual(['Pick one.', 'Bury 7♠?']);
  });
});

describe('values', () => {
  it('name each value of a choose', () => {
    const side = (value) => (value === 'high' ? 'Over' : 'Under');
    const layout = withMoves({ call: { values: { side } } }, 'call').draw();
    expect(labelsIn(layout)).toEqual(['Over', 'Under']);
    expect(buttonIn(layout, 'Under').click.play).toEqual({ type: 'call', side: 'low' });
  });

  it('name the suggestions of a number, and not the number itself', () => {
    const chips = (n) => (n === 10 ? 'Half' : 'Pot');
    const { draw } = withMoves({ raise: { label: 'Raise', values: { chips } } }, 'raise');
    expect(labelsIn(draw())).toEqual(['Half', 'Pot', 'Raise 2']);
    const layout = draw(0, buttonIn(draw(), 'Pot').click.pick);
    expect(layout.amount).toMatchObject({ min: 2, max: 100, step: 1, value: 50 });
    expect(buttonIn(layout, 'Raise 50').click.play).toEqual({ type: 'raise', chips: 50 });
  });

  it('get the mover as `me` in the log, whoever reads it', () => {
    const side = (value, t, me) => `${value} for seat ${me}`;
    const lines = withMoves({ call: { values: { side } } }).play({ type: 'call', side: 'low' });
    expect(lines(1)).toEqual(['Fox calls low for seat 0.']);
  });
});

describe('told', () => {
  it('has each choice as a param, and follows the name', () => {
    const table = withMoves({
      play: { told: 'attacks with {card}' },
      raise: { told: ['{who} put {chips} {unit} in.', { unit: 'beans' }] },
    });
    const lines = table.play({ type: 'play', card: 'KH' });
    expect([lines(0), lines(1)]).toEqual([['You attack with K♥.'], ['Fox attacks with K♥.']]);
    expect(table.play({ type: 'raise', chips: 7 })(null)).toEqual(['Fox put 7 beans in.']);
  });

  it('is made from the reader’s event', () => {
    const lines = withMoves({ bury: { told: 'hides {card}' } }).play({ type: 'bury', card: '7S' });
    expect([0, 1, null].flatMap(lines)).toEqual([
      'You hide 7♠.',
      'Fox hides a card.',
      'Fox hides a card.',
    ]);
  });

  it('replaces the lines about cards, but for those that the reader gets', () => {
    const lines = withMoves({ draw: { told: 'goes fishing' } }).play({ type: 'draw' });
    expect(lines(0)).toEqual(['You go fishing.', 'You get 4♣.']);
    expect([lines(1), lines(null)]).toEqual([['Fox goes fishing.'], ['Fox goes fishing.']]);
  });

  it('is no line if false, and leaves what the rules say', () => {
    const moves = (move) => ({
      sweep: move.do((t) => (t.pile.moveAll(t.stock), t.say('All clear.'))),
    });
    const lines = shown({ moves: { sweep: { told: false } } }, { moves }).play({ type: 'sweep' });
    expect(lines(1)).toEqual(['All clear.']);
  });

  it('waits until a sealed move is announced', () => {
    const changes = {
      setup: (t) => t.waitFor(t.seats),
      moves: (move) => ({
        bid: move
          .sealed()
          .choose('n', [1, 2])
          .do(() => {}),
      }),
    };
    const { play } = tableOf(toy({ moves: { bid: { told: 'offers {n}' } } }, changes), {});
    const first = play({ type: 'bid', n: 2 }, 0);
    expect([first(0), first(1)]).toEqual([['You choose in secret.'], ['Fox chooses in secret.']]);
    expect(play({ type: 'bid', n: 1 }, 1)(null)).toEqual([
      'Owl chooses in secret.',
      'Fox offers 2.',
      'Owl offers 1.',
    ]);
  });
});

describe('tap', () => {
  it('makes a move that has no choices, and begins one that has', () => {
    const { draw } = withMoves({ stop: { tap: (t) => t.attack(0) }, call: { tap: (t) => t.pile } });
    expect(zoneIn(draw(), 'attack-0').click).toEqual({ play: { type: 'stop' }, offered: true });
    expect(labelsIn(draw(0, zoneIn(draw(), 'pile').click.pick))).toEqual(['high', 'low']);
  });

  it('is by default the stock, for the move that draws, even while a card is picked', () => {
    const table = shown({});
    const drawing = { play: { type: 'draw' }, offered: true };
    expect(zoneIn(table.draw(), 'stock').click).toEqual(drawing);
    expect(zoneIn(picking(table, 'KH'), 'stock').click).toEqual(drawing);
  });

  it('comes before the default of another move', () => {
    const { draw } = withMoves({ stop: { tap: (t) => t.stock } });
    expect(zoneIn(draw(), 'stock').click.play).toEqual({ type: 'stop' });
  });

  it('by default runs each action once for a snapshot, however often that is drawn', () => {
    const runs = { draw: 0, pass: 0 };
    const moves = (move) => ({
      ...only('play', 'bury')(move),
      draw: move.do((t, me) => (runs.draw++, t.stock.draw(1, t.hand(me)))),
      pass: move.do(() => runs.pass++),
    });
    const { look, words, snapshot, game } = shown({}, { moves });
    const scene = { ...snapshot(), picked: [] };
    const { pick } = cardIn(look.draw(scene, words), 'KH').click;
    for (const picked of [pick, [], pick]) look.draw({ ...scene, picked }, words);
    expect(runs).toEqual({ draw: 1, pass: 1 });

    // A view that is not frozen could have changed, so it costs one run for each drawing.
    look.draw({ ...scene, view: game.view(0) }, words);
    expect(runs).toEqual({ draw: 2, pass: 2 });
  });
});

describe('drop', () => {
  it('is where the picked cards go, and comes before a tap', () => {
    const table = withMoves({
      play: { drop: (t, me, { card }) => (card.suit === 'hearts' ? t.pile : t.attack(3)) },
      bury: { drop: (t) => t.stock },
    });
    expect(zoneIn(table.draw(), 'pile').click).toBeUndefined();
    const layout = picking(table, 'KH');
    expect(zoneIn(layout, 'pile').click.play).toEqual({ type: 'play', card: 'KH' });
    expect(zoneIn(layout, 'stock').click.play).toEqual({ type: 'bury', card: 'KH' });
    expect(zoneIn(picking(table, '7S'), 'attack-3').click.play).toEqual({
      type: 'play',
      card: '7S',
    });
  });
});

describe('auto', () => {
  it('if true is for the only move, and only for the mover', () => {
    const table = withMoves({ stop: { auto: true } }, 'draw', 'stop');
    expect(table.draw().auto).toBeUndefined();
    for (let left = 3; left > 0; left--) table.play({ type: 'draw' });
    const autos = [0, 1, null].map((reader) => table.draw(reader).auto);
    expect(autos).toEqual([{ type: 'stop' }, undefined, undefined]);
  });

  it('as a function is for any move that it picks', () => {
    const { draw } = withMoves({ play: { auto: (t, me, { card }) => card.suit === 'spades' } });
    expect(draw().auto).toEqual({ type: 'play', card: '7S' });
  });
});

it('asks before a last resort, also on a tap', () => {
  const moves = (move) => ({ resign: move.lastResort().do((t) => t.end([0, 1])) });
  const { draw } = shown({ moves: { resign: { tap: (t) => t.pile } } }, { moves });
  for (const { click } of [buttonIn(draw(), 'Resign'), zoneIn(draw(), 'pile')]) {
    const layout = draw(0, click.pick);
    expect(layout.prompt).toBe('Resign: are you sure?');
    expect(buttonIn(layout, 'Yes').click.play).toEqual({ type: 'resign' });
  }
});
