import type { VNode } from 'preact';
import { useApp, type App } from '../context.js';
import { gameIdOf } from '../games/link.js';
import type { OfferedGame } from '../games/offered-game.js';
import { removeGame, storedGames, type StoredGame } from '../storage/stored-games.js';
import { Dialog } from './dialog.js';
import { IconButton } from './icon.js';

const gameOf = ({ games }: App, { query }: StoredGame): OfferedGame | undefined =>
  games.find(({ rules }) => rules.id === gameIdOf(query));

/** Leaves out the games of another app on the same site. */
export const storedGamesOf = (app: App): StoredGame[] =>
  storedGames().filter((stored) => stored.query === '' || gameOf(app, stored));

export function AskToRemove({ games }: { games: StoredGame[] }): VNode {
  const app = useApp();
  function remove({ detail }: MouseEvent): void {
    // The second half of a double click is no answer.
    if (detail > 1) return;
    for (const { id } of games) removeGame(id);
    app.open(null);
  }
  return (
    <Dialog title={app.say('askToRemove', { count: games.length })} isSmall>
      <div class="actions">
        <button onClick={() => app.open(null)}>{app.say('cancel')}</button>
        <button class="primary" onClick={remove}>
          {app.say('remove')}
        </button>
      </div>
    </Dialog>
  );
}

function StoredItem({ stored }: { stored: StoredGame }): VNode {
  const app = useApp();
  const { id, query, at, isOver } = stored;
  const game = gameOf(app, stored);
  const title = game ? app.wordsOf(game).title : app.say('unreadable');
  const count = Number(new URLSearchParams(query).get('players'));
  const when = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  const details = [
    count > 1 && app.say('players', { count }),
    at && new Date(at).toLocaleString(app.language?.locale, when),
  ];
  return (
    <li>
      {game ? (
        <button class="stored" onClick={() => app.go(query, id)}>
          <span class="spoken">{app.say(isOver ? 'open' : 'resume', { game: title })}</span>
          <b aria-hidden="true">{title}</b> <small>{details.filter(Boolean).join(' · ')}</small>
        </button>
      ) : (
        <span class="stored">{title}</span>
      )}
      <IconButton
        icon="close"
        label={game ? app.say('removeGame', { game: title }) : app.say('remove')}
        onClick={() => app.open(<AskToRemove games={[stored]} />)}
      />
    </li>
  );
}

export const StoredList = ({ games }: { games: StoredGame[] }): VNode => (
  <ul class="stored-games">
    {games.map((stored) => (
      <StoredItem key={stored.id} stored={stored} />
    ))}
  </ul>
);
