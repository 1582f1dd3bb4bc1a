import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useApp } from '../context.js';
import { newSeed, toQuery } from '../games/link.js';
import { storedGames } from '../storage/stored-games.js';
import { copy } from '../view/copy.js';
import { openForm, openFriends, openRecord } from '../view/on-demand.js';
import type { MenuItem } from '../view/menu.js';
import { TableScreen } from '../view/table-screen.js';
import { GameKeeper } from './game-keeper.js';
import { hostLocally } from './local-host.js';
import type { OpenedGame } from './open-link.js';

/** A game against bots, or for one. */
export function GameScreen({ opened }: { opened: OpenedGame }): VNode {
  const app = useApp();
  const { id, link, game } = opened;
  const host = useMemo(() => hostLocally(game, link), []);

  useLayoutEffect(() => {
    const keeper = new GameKeeper(opened);
    let hasWarned = false;
    function keep(): void {
      if (keeper.isOvertaken) {
        app.go(toQuery(link), id);
        return app.notify({ text: app.say('otherTab') });
      }
      if (keeper.keep() || hasWarned) return;
      hasWarned = true;
      const makeRoom = { label: app.say('makeRoom'), run: () => openRecord(app) };
      const hasFinished = storedGames().some((other) => other.isOver && other.id !== id);
      app.notify({ text: app.say('notKept'), action: hasFinished ? makeRoom : undefined });
    }
    keep();
    host.client.subscribe(keep);
    addEventListener('focus', keep);
    return () => {
      removeEventListener('focus', keep);
      host.close();
    };
  }, []);

  const dealAnew = (): void => app.deal({ ...link, seed: newSeed() });
  const share: MenuItem = [
    'copyLink',
    () => copy(app, new URL(toQuery(link), location.href).href, 'linkCopied'),
  ];
  const sameDeal: MenuItem = ['sameDeal', () => app.deal(link)];
  const hasFriends = app.settings.server !== undefined && link.game.rules.players.max > 1;
  const friends: MenuItem[] = hasFriends ? [['friends', () => openFriends(app, link)]] : [];
  return (
    <TableScreen
      game={link.game}
      client={host.client}
      settings={{ undo: host.undo, onSkip: host.skip, onPlayAgain: dealAnew }}
      menu={() => [
        ['newDeal', dealAnew],
        sameDeal,
        ['options', () => openForm(app, link)],
        share,
        ...friends,
        ['record', () => openRecord(app)],
      ]}
    >
      <div slot="result" class="row centred">
        <button onClick={app.goHome}>{app.say('back')}</button>
        <button onClick={share[1]}>{app.say('copyLink')}</button>
      </div>
    </TableScreen>
  );
}
