// A table before a deal: people choose seats, invite others, talk, and say when they are ready.
import type { VNode } from 'preact';
import type { RoomClient } from '../../../online/client/index.js';
import { useApp, type App } from '../../context.js';
import type { OfferedGame } from '../../games/offered-game.js';
import { IconButton } from '../../view/icon.js';
import { MenuButton } from '../../view/menu.js';
import { singleClick } from '../../../ui/input/single-click.js';
import { attempt, problemOf } from '../problems.js';
import { TableRules } from '../table-rules.js';
import type { Visit } from '../visit.js';
import { ask } from '../../view/ask.js';
import { ChangeGame } from './change-game.js';
import { Chat } from './chat.js';
import { Invite } from './invite.js';
import { menuOf } from './menu.js';
import { Seats, isOpen, isOpener } from './seats.js';

const unreadyAt = ({ snapshot, table }: RoomClient): string[] =>
  snapshot.seats.flatMap(({ name, bot }, seat) =>
    name === '' || bot || table.ready?.[seat] ? [] : name,
  );

function statusOf(app: App, client: RoomClient): string {
  const { table, status, error } = client;
  const why = error ? problemOf(error, app) : '';
  if (status !== 'connected')
    return app.say(status === 'closed' ? 'closed' : 'reconnecting', { why });
  if (table.seat === null) return app.say(table.removed ? 'removed' : 'watching');
  if (!table.ready?.[table.seat]) return app.say('chooseSeat');
  const unready = unreadyAt(client);
  return unready.length > 0
    ? app.say('waitingFor', { names: app.book.list(unready) })
    : app.say('waitingForPlayers');
}

function start(app: App, client: RoomClient): void {
  const unready = unreadyAt(client);
  const run = (): void => attempt(app, client.start());
  if (unready.length === 0) return run();
  ask(app, app.say('askToStart', { names: app.book.list(unready) }), app.say('startNow'), run);
}

function Readiness({ client }: { client: RoomClient }): VNode {
  const app = useApp();
  const { seat, ready, mayStart } = client.table;
  const isReady = seat !== null && ready?.[seat] === true;
  return (
    <div class="actions">
      <p class={client.status === 'connected' ? 'state' : 'state problem'} role="status">
        {statusOf(app, client)}
      </p>
      {mayStart && (
        <button onClick={singleClick(() => start(app, client))}>{app.say('startNow')}</button>
      )}
      {seat !== null && isOpen(client) && (
        <button
          class={isReady ? undefined : 'primary'}
          onClick={singleClick(() => attempt(app, client.setReady(!isReady)))}
        >
          {app.say(isReady ? 'takeBackReady' : 'sayReady')}
        </button>
      )}
    </div>
  );
}

export function Lobby({ visit, game }: { visit: Visit; game: OfferedGame }): VNode {
  const app = useApp();
  const { id, client } = visit;
  const { title } = app.wordsOf(game);
  return (
    <div class="lobby">
      <div class="heading">
        <IconButton icon="back" label={app.say('back')} onClick={app.goHome} />
        <h1 tabIndex={-1}>{title}</h1>
        {isOpener(client) && isOpen(client) && (
          <button class="quiet" onClick={() => app.open(<ChangeGame client={client} />)}>
            {app.say('changeGame')}
          </button>
        )}
        <MenuButton title={title} items={() => menuOf(app, visit, game)} />
      </div>
      <div class="body">
        <section>
          <Seats visit={visit} />
          <TableRules game={game} table={client.table} />
        </section>
        <section>
          <h2>{app.say('invite')}</h2>
          <Invite id={id} />
          {client.table.settings.chat && (
            <>
              <h2>{app.say('chat')}</h2>
              <Chat visit={visit} />
            </>
          )}
        </section>
      </div>
      <Readiness client={client} />
    </div>
  );
}
