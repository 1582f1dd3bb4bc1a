// What a player can do about a table, beside playing at it.
import type { App } from '../../context.js';
import type { OfferedGame } from '../../games/offered-game.js';
import { forgetSeat } from '../../storage/seats.js';
import { lastSetup } from '../../storage/setups.js';
import { Dialog } from '../../view/dialog.js';
import type { MenuItem } from '../../view/menu.js';
import { NewTable } from '../new-table.js';
import { attempt } from '../problems.js';
import type { Visit } from '../visit.js';
import { ask } from '../../view/ask.js';
import { ChangeGame } from './change-game.js';
import { InviteDialog } from './invite.js';
import { SeatsDialog, isOpen, isOpener } from './seats.js';

async function showCode(app: App, { client }: Visit): Promise<void> {
  const code = await client.handOver();
  app.open(
    <Dialog title={app.say('changeDevice')} isSmall>
      <div class="body">
        <p class="code">{`${code.slice(0, 4)} ${code.slice(4)}`}</p>
        <p>{app.say('codeMeaning')}</p>
      </div>
    </Dialog>,
  );
}

async function leave(app: App, { id, client }: Visit): Promise<void> {
  await client.stand();
  forgetSeat(id);
  app.goHome();
}

export function menuOf(app: App, visit: Visit, game: OfferedGame): MenuItem[] {
  const { id, client } = visit;
  const { table, token } = client;
  const mayLeave = table.seat !== null && (table.ready === null || isOpen(client));
  const askToLeave = (): void =>
    ask(app, app.say('askToLeave'), app.say('leave'), () => attempt(app, leave(app, visit)));
  const items: (MenuItem | false)[] = [
    ['invite', () => app.open(<InviteDialog id={id} />)],
    table.lineUp !== null && ['seatsAndWins', () => app.open(<SeatsDialog visit={visit} />)],
    isOpener(client) &&
      isOpen(client) && ['changeGame', () => app.open(<ChangeGame client={client} />)],
    token !== null && ['changeDevice', () => attempt(app, showCode(app, visit))],
    ['newTable', () => app.open(<NewTable first={lastSetup(game)} />)],
    mayLeave && ['leave', askToLeave],
  ];
  return items.filter((item) => item !== false);
}
