// The critic sees hidden cards in training, where the policy also plays on the true state. These tests hold that nothing
// of them reaches a move.
import { createGame, createRandom, fisherYates, playGame } from 'cardtable';
import { catalogue } from 'cardtable/games';
import { learnedBot } from 'cardtable/learn';
import { trainBot } from 'cardtable/train';
import { describe, expect, it } from 'vitest';
import { Sight } from '../../src/learn/features/sight.js';
import { traitsOf } from '../../src/learn/features/traits.js';
import { Net } from '../../src/learn/net/net.js';
import { Policy } from '../../src/learn/play/policy.js';
import { Position } from '../../src/learn/play/position.js';
import { PracticeMatch } from '../../src/learn/train/practice-match.js';
import { quickPlayer } from '../../src/learn/train/quick-player.js';
import { inputFor } from '../support/helpers.js';
import { peeking } from './toy-games.js';

const GAMES = [...catalogue.filter((rules) => 'definition' in rules), peeking];

/** Plays two rounds for practice, and the same in a real game. `visit` gets both before each move. */
function alongside(rules, visit) {
  const players = Math.min(rules.players.max, Math.max(rules.players.min, 3));
  const game = createGame(rules, { players, seed: 'twins' });
  const conditions = { players, options: game.options, rulesVersion: rules.version ?? 1 };
  const match = new PracticeMatch(rules, conditions, 'twins');
  const quick = quickPlayer();
  const player = (question, repeats) => {
    visit(question, game);
    const move = quick(question, repeats);
    if (move) game.play(question.seat, move);
    return move;
  };
  const random = createRandom('players');
  if (match.playRound(player, random, 120) && match.goesOn) match.playRound(player, random, 120);
}

function sightOf({ state, knowledge }, seat) {
  const sight = new Sight(state.setting, traitsOf(state.setting.pack), seat);
  sight.look(state, knowledge);
  return sight;
}

/** The places of the cards that the seat's real memory does not know. */
const unknownPlaces = (rules, view) =>
  rules['~practice']
    .recall(view)
    .flatMap(({ cards }, id) => cards.flatMap((card, index) => (card ? [] : [[id, index]])));

/** The same position, with the cards that the seat has not seen in other places. */
function twinOf(position, seat, random) {
  const { game, state, knowledge } = position;
  const twin = Position.empty(game, state.setting, false);
  game['~practice'].copy(state, twin.state);
  twin.knowledge.copy(knowledge);
  const sight = sightOf(position, seat);
  const places = state.zones.flatMap((zone, id) =>
    zone.items.flatMap((_, index) => (sight.knows(zone, index, knowledge) ? [] : [[id, index]])),
  );
  const cards = places.map(([id, index]) => state.zones[id].items[index]);
  fisherYates(cards, random);
  places.forEach(([id, index], at) => (twin.state.zones[id].items[index] = cards[at]));
  return twin;
}

describe.each(GAMES.map((rules) => [rules.id, rules]))('in %s', (_, rules) => {
  const hasTwinCards = rules.id === 'blackjack';

  it('practice deals as a real game does, and knows no card that the real memory does not', () => {
    let [known, remembered] = [0, 0];
    alongside(rules, ({ position, seat }, game) => {
      expect(rules.toPosition(position.state)).toEqual(game.position());
      const recalled = rules['~practice'].recall(game.view(seat));
      for (const zone of sightOf(position, seat).zones) {
        const codes = recalled[zone.info.id].cards.flatMap((card) => card?.code ?? []);
        for (const { id } of zone.known.list.slice(0, zone.known.length))
          expect(codes).toContain(position.state.setting.pack.distinct[id].code);
        known += zone.known.length;
        remembered += codes.length;
      }
    });
    expect(known).toBeGreaterThanOrEqual(0.95 * remembered);
  });

  it.skipIf(hasTwinCards)(
    'the policy gets the same features in training whatever is hidden',
    () => {
      const policy = new Policy(new Net({ rows: 30_000, listLength: 100_000 }, 1), {
        seats: [],
        bySeat: [],
      });
      const random = createRandom('twin');
      function rowsOf(question) {
        const asked = { ...question, random: createRandom('same') };
        const menu = policy.menu(asked, 24);
        if (menu.options.length === 1) return {};
        policy.out.clear();
        const { bounds, hidden } = policy.weigh(asked, menu, true);
        const { list } = policy.net.kernels;
        return {
          policy: list.slice(0, bounds[hidden]).join(),
          critic: list.slice(bounds[hidden], bounds[hidden + 1]).join(),
        };
      }
      let [hidden, differences] = [0, 0];
      alongside(rules, (question, game) => {
        const twin = twinOf(question.position, question.seat, random);
        const [ours, theirs] = [rowsOf(question), rowsOf({ ...question, position: twin })];
        expect(theirs.policy).toBe(ours.policy);
        hidden += unknownPlaces(rules, game.view(question.seat)).length;
        if (theirs.critic !== ours.critic) differences++;
      });
      // The critic's do differ, so the twins are not simply the same.
      expect(differences > 0).toBe(hidden > 0);
    },
  );

  it('each level makes the same legal move in a game that differs only in what its seat has not seen', async () => {
    const players = rules.players.min;
    const { model } = await trainBot(rules, { rounds: 2, players, seed: 'twins' });
    const game = createGame(rules, { players, seed: 'twins' });
    const bots = ['easy', 'normal', 'strong'].map((level) =>
      learnedBot(rules, model, { level, iterations: 8 }),
    );
    for (let step = 0; step < 4 && game.turn !== null; step++) {
      const seat = game.turn;
      const real = createGame(rules, { players, position: game.position() });
      const guess = rules.sample(real.view(seat), { seat, random: createRandom(step) });
      const twin = createGame(rules, { players, position: rules.toPosition(guess) });
      for (const bot of bots) {
        const [ours, theirs] = [real, twin].map((each) =>
          bot({ ...inputFor(each, seat), events: each.events(seat) }),
        );
        expect(await theirs).toEqual(await ours);
        expect(real.check(seat, await ours).ok).toBe(true);
      }
      await playGame(game, Array(players).fill(bots[0]), { maxMoves: 5 });
    }
  });
});
