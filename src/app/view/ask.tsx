import type { App } from '../context.js';
import { Dialog } from './dialog.js';
import { singleClick } from '../../ui/input/single-click.js';

/** Asks the player before something that cannot be taken back, or that others will feel. */
export function ask(app: App, question: string, yes: string, run: () => void): void {
  app.open(
    <Dialog title={question} isSmall>
      <div class="actions">
        <button onClick={singleClick(() => app.open(null))}>{app.say('cancel')}</button>
        <button class="primary" onClick={singleClick(() => (run(), app.open(null)))}>
          {yes}
        </button>
      </div>
    </Dialog>,
  );
}
