import type { VNode } from 'preact';
import { useApp } from '../context.js';
import { deal } from '../games/deal.js';
import { newSeed, type Setup } from '../games/link.js';
import { Dialog } from '../view/dialog.js';

/** How to play, with these house rules. */
export function Rules({ setup }: { setup: Setup }): VNode {
  const { say, wordsOf } = useApp();
  const game = deal(setup, 'rules');
  const paragraphs = typeof game === 'string' ? [] : wordsOf(setup.game).help(game.options);
  return (
    <div class="rules">
      {(paragraphs.length > 0 ? paragraphs : [say('noRules')]).map((text) => (
        <p>{text}</p>
      ))}
    </div>
  );
}

export function RulesDialog({ setup }: { setup: Setup }): VNode {
  const app = useApp();
  const about = { game: app.wordsOf(setup.game).title };
  return (
    <Dialog title={app.say('rulesOf', about)}>
      <div class="body" tabIndex={0}>
        <Rules setup={setup} />
      </div>
      <div class="actions">
        <button class="primary" onClick={() => app.deal({ ...setup, seed: newSeed() })}>
          {app.say('deal')}
        </button>
      </div>
    </Dialog>
  );
}
