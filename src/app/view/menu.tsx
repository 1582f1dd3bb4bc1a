import type { VNode } from 'preact';
import { useApp } from '../context.js';
import type { TextName } from '../texts.js';
import { Dialog } from './dialog.js';
import { IconButton } from './icon.js';
import { singleClick } from '../../ui/input/single-click.js';

export type MenuItem = [label: TextName, run: () => void];

/** `items` is asked when the menu is opened. */
export function MenuButton({ title, items }: { title: string; items: () => MenuItem[] }): VNode {
  const app = useApp();
  const open = (): void =>
    app.open(
      <Dialog title={title} isSmall>
        <div class="body menu">
          {items().map(([label, run]) => (
            <button onClick={singleClick(() => (app.open(null), run()))}>{app.say(label)}</button>
          ))}
        </div>
      </Dialog>,
    );
  return <IconButton icon="menu" label={app.say('menu')} onClick={open} />;
}
