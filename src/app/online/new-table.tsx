import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS, type Level } from '../../bots/level.js';
import { openTable } from '../../online/client/index.js';
import { freshSeed } from '../../random/seed.js';
import { useApp } from '../context.js';
import { canBePlayed } from '../form/choices.js';
import { Field, Form, Menu, Problem, Segments, type Choice } from '../form/field.js';
import { SetupFields, numbered } from '../form/setup-fields.js';
import { optionsOf } from '../games/deal.js';
import type { Setup } from '../games/link.js';
import { REACTION_SECONDS } from '../play/local-host.js';
import { keepName, keepSeat, lastName } from '../storage/seats.js';
import { Dialog } from '../view/dialog.js';
import { serverOf } from './coming-in.js';
import { NameField } from './name-field.js';
import { problemWithSetup } from './problems.js';
import { queryOf } from './visit.js';

/** Long enough for a phone to be unlocked again, and short enough for the others to bear. */
const AWAY_SECONDS = 30;

/** The form that opens a table on the server. */
export function NewTable({ first }: { first: Setup }): VNode {
  const app = useApp();
  const { say } = app;
  const [setup, setSetup] = useState<Setup>({ ...first, players: Math.max(2, first.players) });
  const [name, setName] = useState(lastName);
  const [wantedBots, setWantedBots] = useState(0);
  const [level, setLevel] = useState<Level>('normal');
  const [clock, setClock] = useState('60');
  const [proof, setProof] = useState(true);
  const [problem, setProblem] = useState('');
  const words = app.wordsOf(setup.game);
  const bots = Math.min(wantedBots, setup.players - 1);

  async function open(): Promise<void> {
    if (!canBePlayed(setup)) return;
    const token = freshSeed();
    try {
      const id = await openTable(serverOf(app), {
        game: setup.game.rules.id,
        players: setup.players,
        options: optionsOf(setup),
        bots,
        turnSeconds: clock ? Number(clock) : undefined,
        proof,
        token,
        level,
        start: 'ready',
        chat: true,
        awaySeconds: AWAY_SECONDS,
        reactionSeconds: REACTION_SECONDS,
      });
      keepName(name);
      keepSeat(id, { token, server: serverOf(app), isNew: true });
      app.go(queryOf(id));
    } catch (error) {
      setProblem(problemWithSetup(error, setup, app));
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
            <Segments
              name="level"
              label={say('level')}
              choices={LEVELS.map((each) => [each, say(each)])}
              value={level}
              onChange={(chosen) => setLevel(chosen as Level)}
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
