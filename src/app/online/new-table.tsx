import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isCardGameError } from '../../index.js';
import { openTable } from '../../online/client/index.js';
import { freshSeed } from '../../random/seed.js';
import { useApp } from '../context.js';
import { canBePlayed } from '../form/choices.js';
import { Field, Form, Menu, Problem, Segments, type Choice } from '../form/field.js';
import { SetupFields, numbered } from '../form/setup-fields.js';
import { inPlayersWords, optionsOf } from '../games/deal.js';
import type { Setup } from '../games/link.js';
import { Dialog } from '../view/dialog.js';
import { NameField } from './name-field.js';
import { problemOf } from './problems.js';
import { keepSeat, lastName } from './seats.js';

/** The form that opens a table on the server. */
export function NewTable({ first }: { first: Setup }): VNode {
  const app = useApp();
  const { say } = app;
  const [setup, setSetup] = useState<Setup>({ ...first, players: Math.max(2, first.players) });
  const [name, setName] = useState(lastName);
  const [wantedBots, setWantedBots] = useState(0);
  const [clock, setClock] = useState('60');
  const [proof, setProof] = useState(true);
  const [problem, setProblem] = useState('');
  const words = app.wordsOf(setup.game);
  const bots = Math.min(wantedBots, setup.players - 1);

  async function open(): Promise<void> {
    if (!canBePlayed(setup)) return;
    const token = freshSeed();
    try {
      const id = await openTable(app.settings.server as string, {
        game: setup.game.rules.id,
        players: setup.players,
        options: optionsOf(setup),
        bots,
        turnSeconds: clock ? Number(clock) : undefined,
        proof,
        token,
      });
      keepSeat(id, { token, name: name.trim() || undefined });
      app.go(`?${new URLSearchParams({ table: id })}`);
    } catch (error) {
      const namesOption = isCardGameError(error) && error.message.includes('options.');
      setProblem(namesOption ? inPlayersWords(error.message, words, say) : problemOf(error, app));
    }
  }

  const clocks: Choice[] = [
    ['20', say('seconds', { count: 20 })],
    ['60', say('minutes', { count: 1 })],
    ['300', say('minutes', { count: 5 })],
    ['', say('noLimit')],
  ];
  const proofField = (
    <Field name="proof" label={say('proof')} meaning={say('proofMeaning')}>
      {(control) => (
        <input {...control} type="checkbox" checked={proof} onChange={() => setProof(!proof)} />
      )}
    </Field>
  );
  return (
    <Dialog title={say('withFriends', { game: words.title })}>
      <Form onSend={open}>
        <div class="body">
          <NameField name={name} onChange={setName} />
          <SetupFields setup={setup} onChange={setSetup} leastPlayers={2} rare={proofField}>
            <Segments
              name="bots"
              label={say('bots')}
              choices={numbered(0, setup.players - 1)}
              value={String(bots)}
              onChange={(count) => setWantedBots(Number(count))}
            />
            <Field name="clock" label={say('clock')}>
              {(control) => (
                <Menu {...control} choices={clocks} value={clock} onChange={setClock} />
              )}
            </Field>
          </SetupFields>
        </div>
        <div class="actions">
          <Problem text={problem} />
          <button class="primary">{say('openTable')}</button>
        </div>
      </Form>
    </Dialog>
  );
}
