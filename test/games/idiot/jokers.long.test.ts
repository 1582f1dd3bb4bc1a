import { idiotPresets, idiotWithJokers } from 'cardtable/idiot';
import { checkRules } from 'cardtable/testing';
import { describe, expect, it } from 'vitest';
import { typeErrorsIn } from '../../support/compile.js';
import { times } from '../../support/helpers.js';
import { programWriter } from '../../support/samples.js';
import { JOKER_VALUES } from './settings.js';

describe.each(Object.keys(idiotPresets))('%s with jokers', (preset) => {
  describe.each(JOKER_VALUES)('under %s', (joker) => {
    it.each(times(9, (more) => 2 + more))('conforms for %i players', (players) => {
      // Random play stalls often, and the moves that wait for the stalemate show nothing new.
      const options = { preset, joker, stalemateAfter: 20 };
      const seed = `${preset} ${joker} ${players}`;
      expect(checkRules(idiotWithJokers, { players, options, seed, games: 1 }).skipped).toEqual([]);
    });
  });
});

const write = programWriter();

const IMPORTS = `
  import { createGame, createHost, playGame, simulate, type Bot, type BotInput, type CardCode, type Words } from 'cardtable';
  import { idiot, idiotBot, idiotWithJokers, idiotWords } from 'cardtable/idiot';
  import type * as I from 'cardtable/idiot';
  import { idiotLook, mountTable, type Look } from 'cardtable/ui';
`;

it('keeps the released types closed to jokers', () => {
  const program = `${IMPORTS}
    const game = createGame(idiot, { players: 2 });
    const client = createHost(game, { bots: [null, idiotBot] }).connect(0);
    declare const input: BotInput<I.IdiotView, I.IdiotMove>;
    game.play(0, idiotBot(input));
    const late: I.IdiotMove | undefined = idiotBot.outOfTurn?.(input);
    const inferred: I.IdiotMove = {} as ReturnType<typeof idiotBot>;
    const given: Parameters<typeof idiotBot>[0] = input;
    const moves: I.IdiotMove[] = [input].map(idiotBot);
    const pile: CardCode[] = game.view(0).pile;
    const kinds: Record<I.IdiotEvent['type'], 0> = { cards: 0, arranged: 0, start: 0, blind: 0, skip: 0, reverse: 0, out: 0, end: 0 };
    void playGame(game, [idiotBot, idiotBot]);
    void simulate(idiot, { bots: [idiotBot, idiotBot], games: 1 });

    const words: Words<I.IdiotTypes, keyof typeof idiotWords.phrases> = {
      ...idiotWords,
      move: (move: I.IdiotMove, audience) => idiotWords.move(move, audience),
    };
    const copy: typeof idiotWords = { ...idiotWords, title: 'Palace', move: (move: I.IdiotMove) => move.type };
    const look: Look<I.IdiotTypes> = { ...idiotLook, draw: (scene, words) => idiotLook.draw(scene, words) };
    const clicked: I.IdiotMove | undefined = idiotLook.draw({ ...client.snapshot, picked: [] }, words).auto;
    mountTable(document.body, client, idiotLook);
    mountTable(document.body, client, { ...idiotLook, words });
    mountTable(document.body, client, { ...idiotLook, draw: (scene, words) => idiotLook.draw(scene, words) });

    // @ts-expect-error Idiot has no joker.
    game.play(0, { type: 'play', cards: ['RJ'] });
    // @ts-expect-error Nor has it the option.
    createGame(idiot, { players: 2, options: { joker: 'skip' } });
    // @ts-expect-error Nor may a position have one.
    createGame(idiot, { players: 2, position: { seats: [{ faceUp: ['BJ'] }] } });
  `;
  expect(typeErrorsIn([write('released', program)])).toEqual([]);
});

it("allows a joker's code wherever a card code is, with the same bot, words and look", () => {
  const program = `${IMPORTS}
    const position: I.IdiotJokersPosition = {
      stock: ['RJ'], pile: ['RJ'], burned: ['BJ'], turn: 0, direction: 1, arranging: [], out: [], quietMoves: 0,
      seats: [{ hand: ['RJ'], faceUp: ['BJ'], faceDown: ['BJ'], known: ['RJ'] }],
    };
    const game = createGame(idiotWithJokers, { players: 2, options: { preset: 'shithead', joker: 'pick-up' }, position });
    const options: I.IdiotJokersOptions = game.options;
    const view: I.IdiotJokersView = { ...position, stock: ['??'], seat: 0, options };
    const moves: I.IdiotJokersMove[] = [
      { type: 'arrange', faceUp: ['RJ', 'BJ', 'AS'] }, { type: 'play', cards: ['RJ'] }, { type: 'pickUp', faceUp: 'BJ' },
    ];
    const events: I.IdiotJokersEvent[] = [
      { type: 'forced', seat: 1 }, { type: 'blind', seat: 0, card: 'RJ', fits: true }, { type: 'arranged', seat: 0, faceUp: ['BJ'] },
      { type: 'cards', cause: 'burn', from: { zone: 'pile' }, to: { zone: 'burned' }, cards: ['RJ', '??'] },
    ];
    const bot: Bot<I.IdiotJokersView, I.IdiotJokersMove> = idiotBot;
    declare const input: BotInput<I.IdiotJokersView, I.IdiotJokersMove>;
    game.play(0, idiotBot(input));
    void playGame(game, [idiotBot, idiotBot]);
    void simulate(idiotWithJokers, { bots: [idiotBot, idiotBot], games: 1 });

    const client = createHost(game, { bots: [null, idiotBot] }).connect(0);
    const french = idiotWords.in({ locale: 'fr' });
    french.story(game.events(0), client.snapshot);
    const look: Look<I.IdiotJokersTypes> = idiotLook;
    mountTable(document.body, client, idiotLook);
    mountTable(document.body, client, { ...idiotLook, words: french });

    // @ts-expect-error There is no such card.
    game.play(0, { type: 'play', cards: ['XJ'] });
    // @ts-expect-error Three cards lie face up.
    game.play(0, { type: 'arrange', faceUp: ['RJ'] });
    // @ts-expect-error A joker is not a rank that options can name.
    createGame(idiotWithJokers, { players: 2, options: { wild: ['RJ'] } });
  `;
  expect(typeErrorsIn([write('jokers', program)])).toEqual([]);
});
