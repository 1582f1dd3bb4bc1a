import * as prompts from '@clack/prompts';
import { playGame, type Bot, type LiveGame } from 'cardtable';
import { UsageError, type Offering } from '../common/catalogue.js';
import { plain } from '../common/command-line.js';
import { hasMoved, undoMoveOf } from '../common/undo.js';
import { finale, story } from '../common/words.js';
import { paint } from './paint.js';
import { saveExists, writeSave } from './save-file.js';
import { drawTable } from './tables/index.js';
import { seedLabel } from './watch.js';

const YOU = 0;
const DEFAULT_FILE = 'game.save.json';

class Quit extends Error {}

function answered<Value>(answer: Value): Exclude<Value, symbol> {
  if (prompts.isCancel(answer)) throw new Quit();
  return answer as Exclude<Value, symbol>;
}

async function save(game: LiveGame): Promise<void> {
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
export async function play(
  game: LiveGame,
  offering: Offering,
  bot: Bot<unknown, unknown>,
): Promise<void> {
  let told = game.moveCount === 0 ? 0 : game.eventCount;

  function showTable(): void {
    const news = story(offering.words, game.events(YOU, told), YOU);
    told = game.eventCount;
    if (news.length > 0) prompts.log.message(paint(news.join('\n')));
    prompts.note(paint(drawTable(offering, game.view(YOU)).join('\n')), 'The table', {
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
      ...(hasMoved(game, YOU) ? [{ value: 'undo', label: 'Undo' } as const] : []),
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
    undoMoveOf(game, YOU);
    told = game.eventCount;
    // The game has changed, so playGame drops this answer and asks again.
    return null;
  };

  prompts.intro(`${offering.rules.id}, ${game.players} players`);
  try {
    const result = await playGame(game, [person, ...Array(game.players - 1).fill(bot)]);
    showTable();
    if (result) prompts.log.success(finale(result, offering.words.unit, YOU).join('\n'));
    prompts.outro(`The seed was ${seedLabel(game)}.`);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    prompts.outro('Goodbye.');
  }
}
