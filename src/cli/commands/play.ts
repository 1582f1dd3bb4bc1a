import * as prompts from '@clack/prompts';
import type { AnyBot } from '../../app/games/offered-game.js';
import { nearestPlayers } from '../../engine/setting-up/usual.js';
import { createGame, createHost, loadGame, type LiveGame } from '../../index.js';
import { gameOfSave } from '../files.js';
import type { Flags } from '../flags.js';
import { botOf } from '../games/bots.js';
import { findGames, isOurs, loadOurs } from '../games/find-games.js';
import type { FoundGame } from '../games/found-game.js';
import { optionsOf, saveOf } from '../games/table-flags.js';
import { plain, print } from '../output.js';
import { play } from '../terminal/play.js';
import { askAndSave } from '../terminal/save-file.js';
import { watch } from '../terminal/watch.js';

const seedOf = (game: LiveGame): string => JSON.stringify(String(game.seed));

/** A person plays seat 0 against bots. */
async function playAgainst(
  bot: AnyBot,
  game: LiveGame,
  { look, bundle, specifier }: FoundGame,
): Promise<void> {
  // A fault in one's own game is better seen than played past.
  let onError!: (error: unknown) => void;
  const failing = new Promise<never>((_, reject) => (onError = reject));
  const host = createHost(game, {
    bots: [null, ...Array<AnyBot>(game.players - 1).fill(bot)],
    onError,
  });
  prompts.intro(plain(`${look.words.title}, ${game.players} players`));
  const playing = play(host.connect(0), look, {
    Undo: () => host.undo() || prompts.log.warn('You have no move to take back.'),
    Save: () => askAndSave(game, bundle && specifier),
    'How to play': () => prompts.log.message(look.words.help(game.options).map(plain).join('\n\n')),
  });
  const isOver = await Promise.race([playing, failing]).finally(host.close);
  prompts.outro(plain(isOver ? `The seed was ${seedOf(game)}.` : 'Goodbye.'));
}

/** Bots play every seat, and the game is printed as a spectator sees it. */
async function playAlone(bot: AnyBot, game: LiveGame, { rules, look }: FoundGame): Promise<void> {
  print(`${rules.id}, ${game.players} players, seed ${seedOf(game)}`, '');
  await new Promise((resolve, onError) => {
    const host = createHost(game, {
      bots: Array<AnyBot>(game.players).fill(bot),
      onError: (error) => (host.close(), onError(error)),
    });
    watch(host.connect(null), look).then(resolve, onError);
  });
}

/** Undefined if the person leaves. */
async function choose(
  games: [FoundGame, ...FoundGame[]],
  saved: string | undefined,
  isAuto: boolean,
): Promise<FoundGame | undefined> {
  const usual = games.find(({ rules }) => rules.id === 'idiot') ?? games[0];
  if (saved !== undefined) {
    const id = gameOfSave(saved);
    const isOtherOfOurs = isOurs(id) && games.every(({ bundle }) => !bundle);
    return (
      games.find(({ rules }) => rules.id === id) ??
      (isOtherOfOurs ? (await loadOurs(id))[0] : usual)
    );
  }
  if (isAuto || games.length === 1) return usual;
  const options = games.map((value) => ({ value, label: plain(value.look.words.title) }));
  const chosen = await prompts.select({
    message: 'Which game?',
    options,
    initialValue: usual,
    maxItems: 12,
  });
  return prompts.isCancel(chosen) ? undefined : chosen;
}

export async function command(flags: Flags): Promise<void> {
  const saved = saveOf(flags, 'load');
  const isAuto = flags.isOn('auto') || !(process.stdin.isTTY && process.stdout.isTTY);
  const found = await choose(await findGames(flags, { orAll: true }), saved, isAuto);
  if (!found) return;

  const { rules } = found;
  const settings = {
    players: flags.whole('players') ?? nearestPlayers(rules),
    seed: flags.text('seed'),
    options: optionsOf(rules, flags),
  };
  const game = saved === undefined ? createGame(rules, settings) : loadGame(rules, saved);
  const bot = await botOf(found, flags.text('bot') ?? 'quick', isAuto);
  await (isAuto ? playAlone : playAgainst)(bot, game, found);
}
