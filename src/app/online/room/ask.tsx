import type { App } from '../../context.js';
import { Dialog } from '../../view/dialog.js';
import { singleClick } from '../../view/single-click.js';

/** Asks the player before something that others will feel. */
export function ask(app: App, question: string, yes: string, run: () => void): void {
  app.open(
    <Dialog title={question} isSmall>
      <div class="actions">
        <button onClick={singleClick(() => app.open(null))}>{app.say('cancel')}</button>
        <button class="primary" onClick={singleClick(() => (app.open(null), run()))}>
          {yes}
        </button>
      </div>
    </Dialog>,
  );
}
