// The seats of a table that the player is at, with the tally, and what they may do to each.
import type { VNode } from 'preact';
import type { Seat } from '../../../index.js';
import type { RoomClient } from '../../../online/client/index.js';
import { explain } from '../../../words/texts/server-texts.js';
import { useApp, type App } from '../../context.js';
import { Dialog } from '../../view/dialog.js';
import { attempt } from '../problems.js';
import { useChanges, type Visit } from '../visit.js';
import { ask } from '../../view/ask.js';
import { SeatMap, type ShownSeat } from './seat-map.js';

/** Whether people may move about now. */
export const isOpen = ({ table }: RoomClient): boolean =>
  table.ready !== null && table.settings.start === 'ready';

export const isOpener = ({ table }: RoomClient): boolean =>
  table.seat !== null && table.seat === table.opener;

function mayTake(client: RoomClient, seat: Seat): boolean {
  const { table, snapshot } = client;
  const { name, bot } = snapshot.seats[seat] ?? {};
  if (table.ready === null)
    return Boolean(
      bot && (seat === table.seat || (table.settings.takeOver && table.seat === null)),
    );
  return isOpen(client) && seat !== table.seat && (name === '' || bot === true);
}

function openersButton(app: App, client: RoomClient, seat: Seat): ShownSeat['extra'] {
  const { name = '', bot, connected } = client.snapshot.seats[seat] ?? {};
  const mayChange = isOpen(client) || (client.table.ready === null && !connected);
  if (!isOpener(client) || seat === client.table.seat || !mayChange) return undefined;
  const set = (to: 'free' | 'bot') => (): void => attempt(app, client.setSeat(seat, to));
  if (name === '') return { label: app.say('addBot'), run: set('bot') };
  const label = app.say('remove');
  return {
    label,
    run: bot ? set('free') : () => ask(app, app.say('askToUnseat', { name }), label, set('free')),
  };
}

function seatsOf(app: App, client: RoomClient): ShownSeat[] {
  const { table, snapshot } = client;
  return snapshot.seats.map(({ name, bot, connected }, seat) => {
    const [isOwn, isReady, wins] = [
      seat === table.seat,
      table.ready?.[seat],
      table.wins[seat] ?? 0,
    ];
    const notes = [
      isOwn && app.say('you'),
      seat === table.opener && app.say('opener'),
      name !== '' && !connected && app.say('away'),
      name !== '' && !bot && table.ready && app.say(isReady ? 'ready' : 'notReady'),
      wins > 0 && app.say('tally', { count: wins }),
    ];
    return {
      name,
      bot,
      isOwn,
      isReady,
      notes: notes.flatMap((note) => note || []),
      take: mayTake(client, seat) ? () => attempt(app, client.sit(seat)) : undefined,
      extra: openersButton(app, client, seat),
    };
  });
}

function Checks({ checks }: Pick<Visit, 'checks'>): VNode | null {
  const { say, book } = useApp();
  const [failure] = [...checks.values()].flatMap((check) => (check.ok ? [] : check));
  if (failure) return <p class="problem">{say('dealUnfair', { why: explain(failure, book) })}</p>;
  return checks.size > 0 ? (
    <p class="checks">{say('dealsChecked', { count: checks.size })}</p>
  ) : null;
}

export function Seats({ visit }: { visit: Visit }): VNode {
  const app = useApp();
  const { client, checks } = visit;
  const { teams, watchers } = client.table;
  return (
    <>
      <SeatMap seats={seatsOf(app, client)} teams={teams}>
        {watchers > 0 && app.say('watchers', { count: watchers })}
      </SeatMap>
      <Checks checks={checks} />
    </>
  );
}

export function SeatsDialog({ visit }: { visit: Visit }): VNode {
  useChanges(visit.client);
  return (
    <Dialog title={useApp().say('seatsAndWins')}>
      <div class="body">
        <Seats visit={visit} />
      </div>
    </Dialog>
  );
}
