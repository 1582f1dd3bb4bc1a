import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../bots/level.js';
import { useApp } from '../context.js';
import { levelOf } from '../games/bots.js';
import { newSeed, type Setup } from '../games/link.js';
import { keepSetup } from '../storage/setups.js';
import { Dialog } from '../view/dialog.js';
import { canBePlayed } from './choices.js';
import { Field, Form, Segments, TypedInput } from './field.js';
import { SetupFields } from './setup-fields.js';

export { RulesDialog } from './rules.js';

/** The form that starts a game against bots. */
export function NewGame({ first }: { first: Setup }): VNode {
  const app = useApp();
  const { say } = app;
  const [setup, setSetup] = useState<Setup>({
    ...first,
    bot: levelOf(first.bot, first.game) ?? 'normal',
  });
  const [seed, setSeed] = useState('');

  function start(): void {
    if (!canBePlayed(setup)) return;
    keepSetup(setup);
    // A phone's keyboard adds a space to a word. A link's seed is never trimmed, so old links keep their deals.
    app.deal({ ...setup, seed: seed.trim() || newSeed() });
  }

  const seedField = (
    <Field name="seed" label={say('seed')} meaning={say('seedMeaning')}>
      {(control) => (
        <TypedInput {...control} type="text" text={seed} onText={(text = '') => setSeed(text)} />
      )}
    </Field>
  );
  return (
    <Dialog title={app.wordsOf(setup.game).title}>
      <Form onSend={start}>
        <div class="body">
          <SetupFields setup={setup} onChange={setSetup} rare={seedField}>
            <Segments
              name="bot"
              label={say('level')}
              choices={setup.players > 1 ? LEVELS.map((level) => [level, say(level)]) : []}
              value={setup.bot}
              onChange={(bot) => setSetup({ ...setup, bot })}
            />
          </SetupFields>
        </div>
        <div class="actions">
          <button class="primary">{say('deal')}</button>
        </div>
      </Form>
    </Dialog>
  );
}
