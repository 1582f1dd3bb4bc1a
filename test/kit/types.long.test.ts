import { expect, it } from 'vitest';
import { typeErrorsIn } from '../support/compile.js';
import { programWriter } from '../support/samples.js';

const write = programWriter();

// Each `@ts-expect-error` is itself an error if the line after it compiles.
const PROGRAMS = {
  lists: `
    import { createGame, loadGame, playGame, randomBot, searchBot, simulate, type AnyRules } from 'cardtable';
    import { cleaver } from 'cardtable/cleaver';
    import { idiot } from 'cardtable/idiot';
    import { kitWords, quickBot, type AnyKitGame } from 'cardtable/kit';
    import { mauMau } from 'cardtable/mau-mau';
    import { checkRules } from 'cardtable/testing';
    import { auction } from './examples/games/auction.js';
    import { hearts } from './examples/games/hearts.js';
    import { klondike } from './examples/games/klondike.js';

    const kitGames: AnyKitGame[] = [auction, hearts, klondike];
    const games: AnyRules[] = [idiot, mauMau, cleaver, ...kitGames, hearts];
    for (const rules of games) {
      const game = createGame(rules, { players: rules.players.min, options: { any: 1 } });
      game.play(0, game.legalMoves(0)[0]);
      void playGame(loadGame(rules, game.save()), [randomBot, searchBot(rules)]);
      void simulate(rules, { bots: [randomBot], games: 1 });
      checkRules(rules, { invariant: (position) => position !== null }).coverage.moves;
      rules.isLastResort?.(game.legalMoves(0)[0]);
      rules.teamsFor?.({ players: game.players, options: game.options });
    }
    for (const rules of kitGames) {
      const game = createGame(rules);
      void playGame(game, [quickBot(rules)]);
      rules.nextChoice(game.view(0), {});
      rules.definition.title?.length;
      kitWords(rules);
    }
    // @ts-expect-error Idiot is not made with the kit.
    kitGames.push(idiot);
    // @ts-expect-error A definition is no module.
    games.push(hearts.definition);
  `,
  rules: `
    import { createGame } from 'cardtable';
    import { defineGame, perSeat, shared } from 'cardtable/kit';
    import { checkRules } from 'cardtable/testing';

    const rules = defineGame({
      id: 'a',
      players: 4,
      options: { defaults: { pairs: true } },
      teamsFor: ({ options }) => (options.pairs ? [[0, 2], [1, 3]] : undefined),
      zones: { stock: shared('nobody'), hand: perSeat('owner') },
      vars: { pot: 0 },
      setup(t) {
        t.stock.draw(1, t.stock.under, 'face-up');
        t.say(['{a} {b} {c} {d}', { a: t.stock, b: t.stock.cards, c: { seat: 1 }, d: { text: 'x' } }]);
        t.score(t.active, 1, ['{card}', { card: t.stock.bottom! }]);
        // @ts-expect-error The underside is only a target.
        t.stock.swap(t.stock.under);
      },
      moves: (move) => ({
        bet: move
          .choose('side', ['a', 'b'])
          .number('chips', (t) => ({ min: 1, max: t.vars.pot }))
          .rule(['Not {side}.', (t, me, { side }) => ({ side })], (t, me, { side }) => side === 'a')
          // @ts-expect-error A later test may not read the number.
          .when((t, me, { chips }) => chips > 1)
          .do((t, me, { chips }) => t.score(me, chips)),
        quit: move.lastResort().do((t, me) => t.eliminate(me)),
      }),
      quickMove: (t) => ({ type: 'bet', side: 'a', chips: t.vars.pot }),
    });
    const game = createGame(rules, { position: { zones: {}, stacked: ['AS'] } });
    // @ts-expect-error A number is no text.
    game.play(0, { type: 'bet', side: 'a', chips: '1' });
    checkRules(rules, { invariant: ({ vars, scores = [] }) => vars.pot === scores.length });
  `,
  shadows: `
    import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';

    const zones = { out: shared('all'), score: perSeat('all') };

    function passTurn(t: Table<typeof zones, { n: number }>) {
      t.turn = t.next(t.turn, t.vars.n + t.out.size);
    }

    defineGame({
      id: 'a',
      players: 2,
      zones,
      vars: { n: 1 },
      setup(t) {
        t.out.deal(1, t.score);
        [...t.out].map((card) => card.suit);
        t.sitOut(t.score(0).size);
        // @ts-expect-error The zone shadows the member.
        t.score(0, 1);
      },
      moves: (move) => ({ pass: move.do((t) => passTurn(t)) }),
    });
  `,
};

it('compiles lists of different games, the newer rules, and zones that shadow a member', () => {
  const files = Object.entries(PROGRAMS).map(([name, code]) => write(name, code));
  expect(typeErrorsIn(files)).toEqual([]);
});
