import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Client } from '../../index.js';
import { mountTable } from '../../ui/mount-table.js';
import type { TableSettings } from '../../ui/settings.js';
import { useApp } from '../context.js';
import type { OfferedGame } from '../games/offered-game.js';
import { browserLanguage } from '../language.js';
import { IconButton } from './icon.js';
import { MenuButton, type MenuItem } from './menu.js';

interface Props {
  game: OfferedGame;
  client: Client;
  settings: TableSettings;
  menu: () => MenuItem[];
  /** More buttons for the bar. */
  buttons?: ComponentChildren;
  /** Elements for the table's slots. */
  children?: ComponentChildren;
}

/** A table that has the whole screen, with the app's own buttons in its bar. */
export function TableScreen({ game, client, settings, menu, buttons, children }: Props): VNode {
  const app = useApp();
  const element = useRef<HTMLDivElement>(null);
  const { title } = app.wordsOf(game);

  useLayoutEffect(() => {
    const { languages } = app.settings;
    const { look } = game;
    const usual = { sound: true, languages, language: browserLanguage(languages) };
    try {
      return mountTable(element.current as Element, client, look, { ...usual, ...settings }).remove;
    } catch (error) {
      console.error(error);
      queueMicrotask(() => (app.go(''), app.notify({ text: app.say('fault') })));
      return undefined;
    }
  }, []);

  return (
    <>
      <h1 class="spoken" tabIndex={-1}>
        {title}
      </h1>
      <div ref={element} class="table-screen">
        <div slot="header" class="row">
          <IconButton icon="back" label={app.say('back')} onClick={app.goHome} />
          <MenuButton title={title} items={menu} />
          {buttons}
        </div>
        {children}
      </div>
    </>
  );
}
