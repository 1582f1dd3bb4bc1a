// The parts of the app that the first deal does not need. Each is loaded when it is asked for.
import type { App } from '../context.js';
import type { Setup } from '../games/link.js';
import type * as Form from '../form/new-game.js';
import type * as Online from '../online/index.js';
import type * as Record from '../record/record-dialog.js';

export const loadForm = (): Promise<typeof Form> => import('../form/new-game.js');
export const loadRecord = (): Promise<typeof Record> => import('../record/record-dialog.js');
export const loadOnline = (): Promise<typeof Online> => import('../online/index.js');

export const openForm = (app: App, setup: Setup): void =>
  app.openLoaded(loadForm(), ({ NewGame }) => <NewGame first={setup} />);

export const openRules = (app: App, setup: Setup): void =>
  app.openLoaded(loadForm(), ({ RulesDialog }) => <RulesDialog setup={setup} />);

export const openRecord = (app: App): void =>
  app.openLoaded(loadRecord(), ({ RecordDialog }) => <RecordDialog />);

export const openFriends = (app: App, setup: Setup): void =>
  app.openLoaded(loadOnline(), ({ NewTable }) => <NewTable first={setup} />);
