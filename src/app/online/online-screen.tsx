import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  describeTable,
  type RoomClient,
  type TableDescription,
} from '../../online/client/index.js';
import { gameOf, useApp } from '../context.js';
import { quoted } from '../play/open-link.js';
import { IconButton } from '../view/icon.js';
import { comeBack, serverOf } from './coming-in.js';
import { Invitation } from './invitation.js';
import { codeOf, problemOf } from './problems.js';
import { Room } from './room/room.js';
import { STYLES } from './styles.js';
import { Visit } from './visit.js';

/** How often an invitation is brought up to date, and a server that is away is tried again. */
const REFRESH_MS = 3000;

/** What the page has of the table so far. */
interface Found {
  visit?: Visit;
  description?: TableDescription;
  problem?: string;
}

/** Goes back to the player's seat, or else follows the table from the door until they come in. */
function useTable(id: string): [Found, arrive: (client: RoomClient) => void] {
  const app = useApp();
  const [found, setFound] = useState<Found>({});
  const stay = useRef<{
    isOver?: boolean;
    client?: RoomClient;
    timer?: ReturnType<typeof setTimeout>;
  }>({}).current;

  function arrive(client: RoomClient): void {
    if (stay.isOver || stay.client) return client.close();
    stay.client = client;
    const visit = new Visit(app, id, client);
    const { seat } = client.table;
    // To open the page again is to want the cards back.
    if (seat !== null && client.snapshot.seats[seat]?.away) client.sit(seat).catch(() => {});
    let { game } = client.table;
    client.subscribe(
      () => game !== client.table.game && (({ game } = client.table), setFound({ visit })),
    );
    setFound({ visit });
  }

  async function look(mayHaveSeat: boolean): Promise<void> {
    const isWanted = (): boolean => !stay.isOver && !stay.client;
    if (!isWanted()) return;
    try {
      const client = mayHaveSeat && (await comeBack(app, id));
      if (client) return arrive(client);
      mayHaveSeat = false;
      const description = await describeTable(serverOf(app), id);
      if (isWanted()) setFound({ description });
    } catch (error) {
      const mayPass =
        codeOf(error) === 'unavailable' || (!mayHaveSeat && codeOf(error) === 'limit-reached');
      const why = /^\w/.test(id) ? problemOf(error, app) : app.say('noSuchTable');
      // An invitation stays while the server is away, with the name that has been typed.
      if (isWanted())
        setFound((before) =>
          mayPass ? { ...before, problem: app.say('tryingAgain') } : { problem: why },
        );
      if (!mayPass) return;
    }
    stay.timer = setTimeout(() => void look(mayHaveSeat), REFRESH_MS);
  }

  useEffect(() => {
    void look(true);
    return () => {
      stay.isOver = true;
      clearTimeout(stay.timer);
      stay.client?.close();
    };
  }, []);
  return [found, arrive];
}

/** A table on the server. A player who has a seat there goes back to it, and anyone else is invited. */
export function OnlineScreen({ id }: { id: string }): VNode {
  const app = useApp();
  const [{ visit, description, problem }, arrive] = useTable(id);
  const gameId = (visit?.client.table ?? description)?.game;
  const game = gameId === undefined ? undefined : gameOf(app, gameId);
  const status =
    gameId === undefined
      ? (problem ?? app.say('joining'))
      : app.say('noSuchGame', { name: quoted(gameId) });
  // The tab gets the game's name.
  useEffect(() => queueMicrotask(() => app.refresh()), [game]);
  app.addStyles(STYLES);
  if (visit && game) return <Room visit={visit} game={game} />;
  return (
    <div class="lobby door">
      <div class="heading">
        <IconButton icon="back" label={app.say('back')} onClick={app.goHome} />
        <h1 tabIndex={-1}>
          {game ? app.say('withFriends', { game: app.wordsOf(game).title }) : app.say('join')}
        </h1>
      </div>
      {description && game ? (
        <Invitation table={description} game={game} onJoin={arrive} />
      ) : (
        <p class="body" role="status">
          {status}
        </p>
      )}
    </div>
  );
}
