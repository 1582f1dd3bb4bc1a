// A table that the player is at: its lobby, or its game.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Snapshot } from '../../../index.js';
import type { ChatLine } from '../../../online/table-settings.js';
import { useApp } from '../../context.js';
import type { OfferedGame } from '../../games/offered-game.js';
import { IconButton } from '../../view/icon.js';
import { TableScreen } from '../../view/table-screen.js';
import { useChanges, type Visit } from '../visit.js';
import { ChatDialog, REACTIONS } from './chat.js';
import { Lobby } from './lobby.js';
import { menuOf } from './menu.js';

const REACTION_MS = 3000;

interface Props {
  visit: Visit;
  game: OfferedGame;
}

function Game({ visit, game }: Props): VNode {
  const app = useApp();
  const { client } = visit;
  const [reactions, setReactions] = useState<readonly ChatLine[]>([]);
  useLayoutEffect(() => {
    visit.onLine = (line) => {
      const { name, seat, text } = line;
      if (seat !== null && REACTIONS.includes(text)) {
        setReactions((shown) => [...shown.filter((other) => other.seat !== seat), line]);
        setTimeout(
          () => setReactions((shown) => shown.filter((other) => other !== line)),
          REACTION_MS,
        );
      } else if (!visit.isReading) {
        app.notify({ text: app.say('line', { name, text }) });
      }
    };
    return () => (visit.onLine = undefined);
  }, []);

  const chat = client.table.settings.chat && (
    <span class="with-badge" data-unread={visit.unread || undefined}>
      <IconButton
        icon="chat"
        label={app.say('chat')}
        onClick={() => ((visit.unread = 0), app.open(<ChatDialog visit={visit} />))}
      />
    </span>
  );
  return (
    <TableScreen
      game={game}
      client={client}
      settings={{ hints: false }}
      menu={() => menuOf(app, visit, game)}
      buttons={chat}
    >
      {client.snapshot.seats.map((_, seat) => {
        const line = reactions.find((each) => each.seat === seat);
        return (
          <span key={seat} slot={`plate-${seat}`} class="reaction" role="status">
            {line && <i key={line.at}>{line.text}</i>}
          </span>
        );
      })}
    </TableScreen>
  );
}

/** A chance to move out of turn is no turn, and only the look can tell one from a move that several make at once. */
function isTurnIn(snapshot: Snapshot, { look }: OfferedGame): boolean {
  const { seat, turn, legalMoves } = snapshot;
  if (seat === null || legalMoves.length === 0) return false;
  return (
    turn === seat ||
    look.draw({ ...snapshot, picked: [] }, look.words).seats[seat]?.mustMove !== false
  );
}

export function Room({ visit, game }: Props): VNode {
  const app = useApp();
  const { client } = visit;
  useChanges(client);
  const { table, snapshot } = client;
  const isTurn = isTurnIn(snapshot, game);
  // This also gives the tab the game's name.
  useEffect(() => app.markTab(isTurn ? app.say('yourTurn') : ''), [isTurn, table.game]);
  useEffect(() => () => app.markTab(''), []);
  if (table.lineUp === null) return <Lobby visit={visit} game={game} />;
  // A table is made for one set of terms, and a player who was cut off may have missed the lobby between two.
  return (
    <Game
      key={JSON.stringify([table.game, table.players, table.options])}
      visit={visit}
      game={game}
    />
  );
}
