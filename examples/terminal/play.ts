import * as prompts from '@clack/prompts';
import { playGame, type Bot, type Game } from 'cardtable';
import { UsageError } from './flags.js';
import type { Offering } from './games.js';
import { paint, plain } from './paint.js';
import { saveExists, writeSave } from './save-file.js';
import { finale, seedLabel, story } from './watch.js';

const YOU = 0;
const DEFAULT_FILE = 'game.save.json';

class Quit extends Error {}

function answered<Value>(answer: Value): Exclude<Value, symbol> {
  if (prompts.isCancel(answer)) throw new Quit();
  return answer as Exclude<Value, symbol>;
}

const hasMoved = (game: Game): boolean => game.save().moves.some(({ seat }) => seat === YOU);

/** Takes back the person's last move, and the bots' moves since. */
function undoOwnMove(game: Game): void {
  const ownMove = game.save().moves.findLastIndex(({ seat }) => seat === YOU);
  while (game.moveCount > ownMove) game.undo();
}

async function save(game: Game): Promise<void> {
  const question = {
    message: 'Save to which file?',
    placeholder: DEFAULT_FILE,
    defaultValue: DEFAULT_FILE,
  };
  const file = answered(await prompts.text(question));
  const replace = { message: `Replace ${plain(file)}?`, initialValue: false };
  if (saveExists(file) && !answered(await prompts.confirm(replace))) return;
  try {
    writeSave(file, game);
    prompts.log.success(`Saved. Resume with: npm start -- --load ${plain(JSON.stringify(file))}`);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    prompts.log.error(plain(error.message));
  }
}

/** A person plays seat 0 against bots. */
export async function play(game: Game, offering: Offering): Promise<void> {
  let told = game.moveCount === 0 ? 0 : game.eventCount;

  function showTable(): void {
    const news = story(game, offering, YOU, told);
    told = game.eventCount;
    if (news.length > 0) prompts.log.message(paint(news.join('\n')));
    prompts.note(paint(offering.table(game.view(YOU)).join('\n')), 'The table', {
      format: (line) => line,
    });
  }

  const person: Bot<unknown, unknown> = async ({ view, legalMoves }) => {
    showTable();
    const options: { value: number | 'undo' | 'save' | 'quit'; label: string }[] = [
      ...legalMoves.map((move, value) => ({
        value,
        label: paint(offering.words.move(move, view)),
      })),
      ...(hasMoved(game) ? [{ value: 'undo', label: 'Undo' } as const] : []),
      { value: 'save', label: 'Save' },
      { value: 'quit', label: 'Quit' },
    ];
    for (;;) {
      const choice = answered(
        await prompts.select({ message: 'Your move', options, maxItems: 10 }),
      );
      if (typeof choice === 'number') return legalMoves[choice];
      if (choice === 'quit') throw new Quit();
      if (choice === 'undo') break;
      await save(game);
    }
    undoOwnMove(game);
    told = game.eventCount;
    // The game has changed, so playGame drops this answer and asks again.
    return null;
  };

  prompts.intro(`${offering.rules.id}, ${game.players} players`);
  try {
    await playGame(game, [person, ...Array(game.players - 1).fill(offering.bot)]);
    showTable();
    prompts.log.success(finale(game, offering, YOU).join('\n'));
    prompts.outro(`The seed was ${seedLabel(game)}.`);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    prompts.outro('Goodbye.');
  }
}
