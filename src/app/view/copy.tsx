import type { App } from '../context.js';
import type { TextName } from '../texts.js';
import { Dialog } from './dialog.js';

/** Puts a text on the clipboard, and says so. Where the browser does not allow that, it shows the text. */
export function copy(app: App, text: string, done: TextName): void {
  const copying = async (): Promise<void> => navigator.clipboard.writeText(text);
  copying().then(
    () => app.notify({ text: app.say(done) }),
    () =>
      app.open(
        <Dialog title={app.say('copyByHand')} isSmall>
          <div class="body">
            <input
              readOnly
              autofocus
              aria-labelledby="dialog-title"
              value={text}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </div>
        </Dialog>,
      ),
  );
}
