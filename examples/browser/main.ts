import { createGame, isCardGameError, loadGame } from 'cardtable';
import { UsageError, findBot, findOffering } from '../common/catalogue.js';
import { byId } from './dom.js';
import { say } from './screen.js';
import { onNewGame, readSettings, showSettings, toQuery } from './settings.js';
import { keep, keptSave, lastQuery } from './shelf.js';
import { Sitting } from './sitting.js';

let sitting: Sitting | undefined;

/** Resumes the game at this address if it was kept, and otherwise deals it. */
function sitDown(address: string, notice?: string): void {
  const settings = readSettings(address);
  const { players, seed, preset, bot } = settings;
  const offering = findOffering(settings.game);
  findBot(offering, bot);
  const query = toQuery(settings);
  const saved = keptSave(query);
  const game = saved
    ? loadGame(offering.rules, saved)
    : createGame(offering.rules, {
        players: Number(players),
        seed,
        options: { ...offering.limits, preset } as never,
      });

  history.replaceState(null, '', query);
  showSettings(settings);
  sitting?.stop();
  sitting = new Sitting(game, offering, bot, () => {
    byId('unkept').hidden = keep(query, game.save());
  });
  void sitting.run(notice);
}

function open(): void {
  try {
    sitDown(location.search || lastQuery());
  } catch (error) {
    if (!(error instanceof UsageError) && !isCardGameError(error)) throw error;
    sitDown('', `That game cannot be opened, so here is a new one. ${error.message}`);
  }
}

async function share(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    say('Link copied. It deals the same cards.');
  } catch {
    say(`This link deals the same cards: ${location.href}`);
  }
}

onNewGame((query) => {
  history.pushState(null, '', query);
  open();
});
addEventListener('popstate', open);
byId('undo').addEventListener('click', () => sitting?.undo());
byId('hint').addEventListener('click', () => sitting?.hint());
byId('share').addEventListener('click', share);
open();
