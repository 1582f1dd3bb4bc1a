import type { VNode } from 'preact';
import { gameOf, useApp, type App } from '../context.js';
import { gameIdOf } from '../games/link.js';
import { removeGame, storedGames, type StoredGame } from '../storage/stored-games.js';
import { ask } from './ask.js';
import { IconButton } from './icon.js';

/** Leaves out the games of another app on the same site. */
export const storedGamesOf = (app: App): StoredGame[] =>
  storedGames().filter((stored) => stored.query === '' || gameOf(app, gameIdOf(stored.query)));

export function askToRemove(app: App, games: StoredGame[]): void {
  ask(app, app.say('askToRemove', { count: games.length }), app.say('remove'), () => {
    for (const { id } of games) removeGame(id);
  });
}

function StoredItem({ stored }: { stored: StoredGame }): VNode {
  const app = useApp();
  const { id, query, at, isOver } = stored;
  const game = gameOf(app, gameIdOf(query));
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
        onClick={() => askToRemove(app, [stored])}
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
