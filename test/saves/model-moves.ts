// What a stored model's rows mean, and the moves that it makes.
import { createHash } from 'node:crypto';
import { createGame, createRandom, playGame } from 'cardtable';
import { catalogue } from 'cardtable/games';
import { defineGame } from 'cardtable/kit';
import { learnedBot } from 'cardtable/learn';
import { Net } from '../../src/learn/net/net.js';
import { Policy } from '../../src/learn/play/policy.js';
import { PracticeMatch } from '../../src/learn/train/practice-match.js';
import { GAMES } from '../bench/learning/tuning/index.js';

/** It has no quick move, which a later release could change. */
export const { rules: MODEL_GAME } = GAMES.find(({ rules }) => rules.id === 'oh-hell');

export async function movesOf(model) {
  const game = createGame(MODEL_GAME, { seed: 'stored model' });
  await playGame(game, Array(game.players).fill(learnedBot(MODEL_GAME, model)));
  return game.save().moves.map(({ move }) => Object.values(move).join(' '));
}

const PATHS = {
  seats: ['attacker', 'dealer', 'done.*', 'knocker', 'lastAsks.*.target'],
  bySeat: ['bets', 'bids', 'lastAsks', 'putIn', 'tricks'],
};

/** A hash of the keys of every feature in some random play, the critic's too. */
function featuresOf(given) {
  const rules = defineGame({ ...given.definition, quickMove: undefined });
  const { options, players } = createGame(rules, { players: Math.min(4, rules.players.max) });
  const match = new PracticeMatch(
    rules,
    { options, players, rulesVersion: rules.version ?? 1 },
    'keys',
  );
  const policy = new Policy(new Net({ rows: 10_000, listLength: 200_000 }, 1), PATHS);
  const { table, kernels } = policy.net;
  const hash = createHash('sha256');
  const player = (question) => {
    const menu = policy.menu(question, 6);
    if (menu.options.length === 1) return menu.options[0];
    policy.out.clear();
    const { bounds } = policy.weigh(question, menu, true);
    for (let sum = 1; sum < bounds.length; sum++) {
      const rows = kernels.list.slice(bounds[sum - 1], bounds[sum]);
      hash.update(`${rows.map((row) => table.keys[row] ?? row).sort()};`);
    }
    return question.random.pick(menu.options);
  };
  match.playRound(player, createRandom('keys'), 30);
  return hash.digest('hex').slice(0, 16);
}

export const featureHashes = (ids) =>
  Object.fromEntries(
    [...catalogue, ...GAMES.map(({ rules }) => rules)]
      .filter((rules) => 'definition' in rules && (ids?.includes(rules.id) ?? true))
      .map((rules) => [rules.id, featuresOf(rules)]),
  );
