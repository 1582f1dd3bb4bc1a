import { Deck, createGame, createRandom, loadGame } from 'cardtable';
import { idiot, idiotPresets, idiotWithJokers } from 'cardtable/idiot';
import { describe, expect, it } from 'vitest';
import { after, judge, refusal, times } from '../../support/helpers.js';
import { JOKER_VALUES } from './settings.js';
import { CHANCE, PICK_UP, arrange, codes, flip, jokerTable, play, seatOf, table } from './table.js';

const eventsOf = (game) => game.events(null).map(({ index, moveIndex, ...event }) => event);
const kindsOf = (game) => eventsOf(game).map(({ type, cause }) => cause ?? type);
const withEffect = (rank, effect) => ({
  effects: { ...idiotPresets.idiot.effects, [rank]: effect },
});

describe('the module', () => {
  it("has an id of its own, Idiot's players and presets, and one more option", () => {
    const { id, players, options } = idiotWithJokers;
    expect([id, players, options.presets]).toEqual([
      'idiot-jokers',
      { min: 2, max: 10 },
      idiotPresets,
    ]);
    for (const preset of Object.keys(idiotPresets)) {
      const settings = { players: 3, options: { preset } };
      const game = createGame(idiotWithJokers, settings);
      expect(game.options).toEqual({ ...createGame(idiot, settings).options, joker: 'reverse' });
      expect(game.save().rulesVersion).toBe(1);
    }
  });

  it.each([
    [{ joker: 'lower' }, 'options.joker'],
    [{ joker: false }, 'options.joker'],
    ...['RJ', 'BJ', 'joker'].flatMap((name) => [
      [{ effects: { [name]: 'burn' } }, 'options.effects'],
      [{ wild: [name] }, 'options.wild'],
      [{ boundByLower: [name] }, 'options.boundByLower'],
    ]),
  ])('refuses the options %j', (options, cause) => {
    expect(refusal(() => createGame(idiotWithJokers, { players: 2, options }))).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(cause),
    });
  });

  it('leaves idiot refusing the option, and a joker in a position or a move', () => {
    expect(refusal(() => table({ seats: ['3C', '4C'] }, { joker: 'skip' })).code).toBe(
      'invalid-options',
    );
    expect(refusal(() => table({ seats: ['RJ', '4C'] })).code).toBe('invalid-position');
    // The modules share their listed moves, which the engine knows by identity.
    const [listed] = jokerTable({ seats: ['RJ', '4C'] }).legalMoves(0);
    const game = table({ seats: ['3C', '4C'] });
    for (const move of [listed, play('BJ'), arrange('RJ 3C 4C'), { type: 'pickUp', faceUp: 'RJ' }])
      expect(judge(game, move)).toBe('malformed-move');
  });

  it.each([
    [idiot, idiotWithJokers],
    [idiotWithJokers, idiot],
  ])("does not load the other module's save %#, even under its own id", (own, other) => {
    const save = createGame(other, { players: 2 }).save();
    expect(refusal(() => loadGame(own, save))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringContaining(`is of "${other.id}"`),
    });
    expect(refusal(() => loadGame(own, { ...save, game: own.id }))).toMatchObject({
      code: 'invalid-save',
      message: expect.stringContaining('options.joker'),
    });
  });

  it('has one joker of each colour in a pack', () => {
    const diagram = { seats: ['RJ', '4C'], burned: ['RJ'] };
    expect(refusal(() => jokerTable(diagram)).message).toContain('more often than the pack has it');
    expect(jokerTable(diagram, { packs: 2 }).position().burned).toEqual(['RJ']);
  });

  it('hides a joker as any card, and takes back its own position', () => {
    const game = jokerTable({ seats: ['RJ / BJ / RJ', '4C'], stock: 'BJ' }, { packs: 2 });
    const { stock, seats } = game.view(1);
    expect([stock, seats[0]]).toEqual([
      ['??'],
      { hand: ['??'], faceUp: ['BJ'], faceDown: ['??'], known: [] },
    ]);
    const [position, options] = [game.position(), game.options];
    expect(createGame(idiotWithJokers, { players: 2, options, position }).position()).toEqual(
      position,
    );
  });
});

describe('the deal', () => {
  it.each([1, 2])('is of %i shuffled packs with jokers, round by round', (packs) => {
    const { options } = createGame(idiotWithJokers, { players: 2, options: { packs } });
    const state = idiotWithJokers.setup({
      players: 2,
      options,
      random: createRandom(1),
      emit() {},
    });
    const stock = Deck.standard({ packs, jokers: true }).shuffle(createRandom(1)).codes;
    const seats = times(2, () => ({ faceDown: [], faceUp: [], hand: [] }));
    for (const zone of ['faceDown', 'faceUp', 'hand'])
      for (const seat of [0, 1, 0, 1, 0, 1]) seats[seat][zone].push(stock.pop());
    expect(idiotWithJokers.toPosition(state)).toMatchObject({ stock, seats });
  });

  it.each([
    [2, 1, 36],
    [6, 1, 0],
    [7, 2, 45],
    [10, 2, 18],
  ])('for %i has %i packs and leaves %i cards', (players, packs, left) => {
    const game = createGame(idiotWithJokers, { players });
    expect([game.options.packs, game.position().stock.length]).toEqual([packs, left]);
  });

  it('refuses one pack for seven', () => {
    const error = refusal(() => createGame(idiotWithJokers, { players: 7, options: { packs: 1 } }));
    expect(error.message).toBe('options.packs must be 2 for 7 players.');
  });

  it.each([
    ['AS 2C 5C', 1],
    ['2D 2C 5C', 0],
  ])('passes over jokers for the lowest card, beside %s', (hand, first) => {
    const seats = ['2H 2S 10C / 3C 3D 3H', `${hand} / 4C 4D 4H`, 'RJ BJ 10D / 6C 6D 6H'];
    expect(after(jokerTable({ seats, arranging: [2] }), arrange('6C 6D 6H')).turn).toBe(first);
  });
});

describe.each(JOKER_VALUES)('under %s, a joker', (joker) => {
  const start = (diagram, options) => jokerTable(diagram, { joker, ...options });

  it.each(['', 'AS', '5D', '2C', 'BJ'])('fits on "%s"', (pile) => {
    const game = start({ seats: ['RJ', '4C'], pile }, { wild: [], boundByLower: ['10'] });
    expect(judge(game, play('RJ'))).toBe('ok');
  });

  it.each([
    [{ seats: ['/ / RJ 3C', '4C'] }, flip(0), {}],
    [{ seats: ['KC', '4C'], stock: 'RJ' }, CHANCE, {}],
    [{ seats: ['KC', '4C'], stock: 'RJ' }, PICK_UP, { chance: 'on-pick-up' }],
  ])('counts as played when it is blind %#', (diagram, move, options) => {
    const game = after(start({ ...diagram, pile: '5D' }, options), move);
    const [, blind, ...rest] = eventsOf(game);
    expect(blind).toEqual({ type: 'blind', seat: 0, card: 'RJ', fits: true });
    const byHand = after(start({ seats: ['RJ KC', '4C'], pile: '5D' }), play('RJ'));
    expect([rest, game.turn]).toEqual([eventsOf(byHand).slice(1), byHand.turn]);
  });

  it('is never the card to beat, and nor is a transparent card', () => {
    const options = withEffect(3, 'transparent');
    const game = start({ seats: ['8C 9C', '4C'], pile: '9D RJ 3C BJ' }, options);
    expect(judge(game, play('9C'))).toBe('ok');
    expect(game.check(0, play('8C')).message).toBe('8♣ is too low to go on 9♦.');
    expect(judge(start({ seats: ['3C', '4C'], pile: 'RJ' }), play('3C'))).toBe('ok');
  });

  it('burns the pile as the fourth, and then does nothing more', () => {
    const game = start({ seats: ['RJ BJ 6C', '4C', '7C'], pile: 'KS RJ BJ' }, { packs: 2 });
    after(game, play('BJ RJ'));
    expect(kindsOf(game)).toEqual(['play', 'burn']);
    expect(game.position()).toMatchObject({
      pile: [],
      burned: codes('KS RJ BJ BJ RJ'),
      turn: 0,
      direction: 1,
    });
  });

  it('completes four jokers out of turn, and no other four', () => {
    const on = (pile) =>
      start({ seats: ['6C', '4C', 'BJ 7C'], pile }, { packs: 2, completeFour: true });
    for (const pile of ['9C 9D 9H', 'RJ RJ']) {
      expect(on(pile).legalMoves(2)).toEqual([]);
      expect(on(pile).check(2, play('BJ')).ok).toBe(false);
    }
    const game = on('RJ BJ RJ');
    expect(game.legalMoves(2)).toEqual([play('BJ')]);
    game.play(2, play('BJ'));
    expect([kindsOf(game), game.turn]).toEqual([['play', 'burn'], 2]);
  });

  it('takes a face-up joker along under handWithFaceUp, and no other card', () => {
    const diagram = { seats: ['BJ / RJ 6C', '4C'] };
    const game = start(diagram, { handWithFaceUp: true });
    expect(game.legalMoves(0)).toEqual([play('BJ'), play('BJ RJ')]);
    expect([judge(game, play('BJ 6C')), judge(start(diagram), play('BJ RJ'))]).toEqual([
      'wrong-zone',
      'wrong-zone',
    ]);
    expect(seatOf(after(game, play('BJ RJ'))).faceUp).toEqual(['6C']);
  });
});

describe('jokers as a rank', () => {
  it('are listed once for each count, and go with no other card', () => {
    const game = jokerTable({ seats: ['RJ BJ 6C', '4C', '7C'], pile: 'KS' });
    expect(game.legalMoves(0)).toEqual([play('RJ'), play('RJ BJ'), PICK_UP]);
    expect(['BJ', 'BJ RJ', 'RJ 6C', '6C RJ'].map((cards) => judge(game, play(cards)))).toEqual([
      'ok',
      'ok',
      'mixed-ranks',
      'mixed-ranks',
    ]);
  });

  it('are listed after the aces, red before black', () => {
    expect(jokerTable({ seats: ['BJ AS RJ', '4C'] }).legalMoves(0)).toEqual(
      ['AS', 'RJ', 'RJ BJ'].map(play),
    );
    const game = jokerTable({ seats: ['BJ AS RJ / 3C 4C 6C', '4D'], arranging: [0] });
    expect(game.legalMoves(0).at(-1)).toEqual(arrange('AS RJ BJ'));
  });

  it('leave a five beneath them to be gone under', () => {
    const hand = '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC BJ';
    const game = jokerTable({ seats: [hand, '4D', '7D'], pile: '5D RJ' });
    expect(game.legalMoves(0)).toEqual([...codes('2C 3C 4C 5C 10C BJ').map(play), PICK_UP]);
    expect(judge(game, play('6C'))).toBe('too-high');
  });

  it('neither make four nines nor let the fourth make them', () => {
    const game = jokerTable({ seats: ['RJ 3C', '4C', '9S 7C'], pile: '9C 9D 9H' });
    expect(after(game, play('RJ'), play('9S')).position().pile).toEqual(codes('9C 9D 9H RJ 9S'));
  });

  it.each(['RJ', 'RJ RJ', 'RJ RJ BJ'])('burn nothing as %s on an empty pile', (cards) => {
    const game = jokerTable({ seats: [`${cards} 3C`, '4C'] }, { packs: 2 });
    expect(after(game, play(cards)).position().pile).toEqual(codes(cards));
  });

  it('must be held', () => {
    const game = jokerTable({ seats: ['RJ 3C', '4C'] });
    expect(['BJ', 'RJ RJ'].map((cards) => game.check(0, play(cards)))).toMatchObject([
      { reason: 'not-held', message: 'You do not have that joker.' },
      { reason: 'not-held', message: 'You do not have another joker of that colour.' },
    ]);
  });

  it('may be the face-up card that goes with the pile', () => {
    const game = jokerTable({ seats: ['/ RJ 3C', '4C'], pile: 'KS' }, { takeFaceUp: true });
    expect(seatOf(after(game, { type: 'pickUp', faceUp: 'RJ' })).known).toEqual(['KS', 'RJ']);
  });
});

describe('a play of jokers', () => {
  const FOUR_SEATS = { seats: ['RJ BJ 3C', '4C', '6C', '7C'], pile: '9D' };

  it.each([2, 3])('sends a king back to the seat that played it, of %i', (players) => {
    const seats = ['KS QS AS', 'RJ 4C', '7C'].slice(0, players);
    const game = after(jokerTable({ seats }), play('KS'), play('RJ'));
    expect(eventsOf(game).at(-1)).toEqual({ type: 'reverse', direction: -1 });
    expect([game.turn, game.legalMoves(0)]).toEqual([0, [play('AS'), PICK_UP]]);
  });

  it.each([
    [{}, ['reverse'], 3],
    [{ skips: 'per-card' }, ['reverse'], 3],
    [{ joker: 'transparent' }, [], 1],
    [{ joker: 'skip' }, ['skip'], 2],
    [{ joker: 'skip', skips: 'per-card' }, ['skip', 'skip'], 3],
    [{ joker: 'burn' }, ['burn'], 0],
  ])('under %j gives %j, and seat %i moves', (options, kinds, turn) => {
    const game = after(jokerTable(FOUR_SEATS, options), play('RJ BJ'));
    expect([kindsOf(game), game.turn]).toEqual([['play', ...kinds], turn]);
    expect(game.position()[options.joker === 'burn' ? 'burned' : 'pile']).toEqual(
      codes('9D RJ BJ'),
    );
  });

  it.each(['skip', 'reverse'])('does not make a %s card beneath act again', (effect) => {
    const game = jokerTable(FOUR_SEATS, { joker: 'transparent', ...withEffect(9, effect) });
    expect([kindsOf(after(game, play('RJ'))), game.turn]).toEqual([['play'], 1]);
  });
});

describe('pick-up', () => {
  const start = (diagram, options) =>
    jokerTable(
      { seats: ['BJ 6C', 'KS', '7H'], pile: '4C 9D', ...diagram },
      { joker: 'pick-up', ...options },
    );

  it.each([
    ['next', 2],
    ['same', 1],
  ])('burns the joker and hands the rest on; after it the %s seat moves', (afterPickUp, turn) => {
    const game = after(start({ quietMoves: 9 }, { afterPickUp }), play('BJ'));
    const from = { zone: 'pile' };
    expect(eventsOf(game).slice(1)).toEqual([
      { type: 'cards', cause: 'burn', from, to: { zone: 'burned' }, cards: ['BJ'] },
      { type: 'forced', seat: 1 },
      { type: 'cards', cause: 'pick-up', from, to: { zone: 'hand', seat: 1 }, cards: ['4C', '9D'] },
    ]);
    expect(game.position()).toMatchObject({ pile: [], burned: ['BJ'], turn, quietMoves: 0 });
    expect(seatOf(game, 1)).toMatchObject({ hand: codes('KS 4C 9D'), known: codes('4C 9D') });
  });

  it.each([
    ['next', 2],
    ['same', 1],
  ])('has no cards event if no card is left, and the %s seat moves', (afterPickUp, turn) => {
    const game = after(start({ pile: '' }, { afterPickUp }), play('BJ'));
    expect([kindsOf(game), game.turn]).toEqual([['play', 'burn', 'forced'], turn]);
  });

  it('burns only the jokers just played, in their order', () => {
    const game = start({ seats: ['RJ BJ 6C', 'KS', '7H'], pile: '4C RJ' }, { packs: 2 });
    after(game, play('BJ RJ'));
    expect([game.position().burned, seatOf(game, 1).known]).toEqual([
      codes('BJ RJ'),
      codes('4C RJ'),
    ]);
  });

  it('comes after the refill, with no answer and no chance', () => {
    const game = start(
      { seats: ['BJ 6C 6D', 'RJ', '7H'], stock: 'AS AH' },
      { chance: 'on-pick-up' },
    );
    expect(kindsOf(after(game, play('BJ')))).toEqual(['play', 'draw', 'burn', 'forced', 'pick-up']);
    expect([game.position().stock, seatOf(game, 1).hand]).toEqual([['AS'], codes('RJ 4C 9D')]);
  });

  it.each([
    ['/ KS', { faceUp: ['KS'] }],
    ['/ / KS', { faceDown: ['KS'] }],
  ])('takes no table card from "%s"', (cards, kept) => {
    const game = start({ seats: ['BJ 6C', cards, '7H'] }, { takeFaceUp: true });
    expect(seatOf(after(game, play('BJ')), 1)).toMatchObject({ hand: codes('4C 9D'), ...kept });
  });

  it('follows the order of play, past a seat that is out', () => {
    const game = after(start({ seats: ['BJ 6C', 'KS', '7H', ''], direction: -1 }), play('BJ'));
    expect([seatOf(game, 2).known, game.turn]).toEqual([codes('4C 9D'), 1]);
  });

  it('acts when its player goes out', () => {
    const game = after(start({ seats: ['BJ', 'KS', '7H'] }), play('BJ'));
    expect([kindsOf(game), game.turn]).toEqual([['play', 'burn', 'out', 'forced', 'pick-up'], 2]);
  });

  it('does not act once the game has ended', () => {
    const game = after(start({ seats: ['BJ', 'KS'] }), play('BJ'));
    expect(kindsOf(game)).toEqual(['play', 'burn', 'out', 'end']);
    expect([game.position().pile, game.result.scores]).toEqual([codes('4C 9D'), [0, 1]]);
  });
});
