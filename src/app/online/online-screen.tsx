import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { joinTable, type OnlineClient } from '../../online/client/index.js';
import { freshSeed } from '../../random/seed.js';
import { useApp } from '../context.js';
import { Field, Form, Problem, TypedInput } from '../form/field.js';
import type { OfferedGame } from '../games/offered-game.js';
import { quoted } from '../play/open-link.js';
import { lastSetup } from '../storage/setups.js';
import { copy } from '../view/copy.js';
import { IconButton } from '../view/icon.js';
import { TableScreen, type MenuItem } from '../view/table-screen.js';
import { NameField } from './name-field.js';
import { NewTable } from './new-table.js';
import { codeOf, problemOf } from './problems.js';
import { keptSeat, lastName } from './seats.js';
import { takeSeat } from './take-seat.js';

const RETRY_MS = 3000;

interface Joined {
  id: string;
  client: OnlineClient;
  game: OfferedGame;
}

function JoinedTable({ id, client, game }: Joined): VNode {
  const app = useApp();
  const hasFreeSeat = ({ seats } = client.snapshot): boolean =>
    seats.some(({ name }) => name === '');
  const [isWaiting, setIsWaiting] = useState(hasFreeSeat);
  useLayoutEffect(() => {
    // The tab gets the game's name.
    queueMicrotask(() => app.refresh());
    return client.subscribe(() => setIsWaiting(hasFreeSeat()));
  }, []);

  const link = new URL(`?${new URLSearchParams({ table: id })}`, location.href).href;
  const invite = (): void => copy(app, link, 'invitationCopied');
  const { token } = client;
  const move: MenuItem[] = token ? [['changeDevice', () => copy(app, token, 'codeCopied')]] : [];
  return (
    <TableScreen
      game={game}
      client={client}
      settings={{ hints: false }}
      menu={[
        ['invite', invite],
        ...move,
        ['newTable', () => app.open(<NewTable first={lastSetup(game)} />)],
      ]}
    >
      <div slot="dock" class="row centred" hidden={!isWaiting}>
        <button class="primary" onClick={invite}>
          {app.say('invite')}
        </button>
      </div>
    </TableScreen>
  );
}

interface JoinProps {
  id: string;
  problem: string;
  onJoin(joining: Promise<OnlineClient>): Promise<void>;
}

function JoinForm({ id, problem, onJoin }: JoinProps): VNode {
  const app = useApp();
  const { say } = app;
  const [name, setName] = useState(lastName);
  const [code, setCode] = useState('');

  function join(button: string): Promise<void> {
    if (button === 'watch')
      return onJoin(joinTable(app.settings.server as string, id, { watch: true }));
    const kept = keptSeat(id);
    const token = code.trim() || (kept?.token ?? freshSeed());
    const witness = token === kept?.token ? kept.witness : undefined;
    return onJoin(takeSeat(app, id, { token, name: name.trim() || undefined, witness }));
  }
  return (
    <Form onSend={join}>
      <div class="body">
        <NameField name={name} onChange={setName} />
        <details class="fold">
          <summary>{say('haveSeat')}</summary>
          <Field name="token" label={say('seatCode')}>
            {(control) => (
              <TypedInput
                {...control}
                type="text"
                text={code}
                onText={(text = '') => setCode(text)}
              />
            )}
          </Field>
        </details>
      </div>
      <div class="actions">
        <Problem text={problem} />
        <button class="primary">{say('sit')}</button>
        <button value="watch">{say('watch')}</button>
      </div>
    </Form>
  );
}

/** A table on the server. A player who has a seat there goes back to it, and anyone else is asked. */
export function OnlineScreen({ id }: { id: string }): VNode {
  const app = useApp();
  const [joined, setJoined] = useState<Joined>();
  const [isReturning, setIsReturning] = useState(() => keptSeat(id) !== undefined);
  const [problem, setProblem] = useState('');
  const visit = useRef<{ isOver?: boolean; client?: OnlineClient }>({}).current;

  function arrive(client: OnlineClient): void {
    const game = app.games.find(({ rules }) => rules.id === client.table.game);
    if (game && !visit.isOver) return setJoined({ id, client: (visit.client = client), game });
    client.close();
    refuse(app.say('noSuchGame', { name: quoted(client.table.game) }));
  }
  function refuse(text: string): void {
    setIsReturning(false);
    setProblem(text);
  }
  const explain = (error: unknown): void =>
    refuse(/^\w/.test(id) ? problemOf(error, app) : app.say('noSuchTable'));

  function comeBack(): void {
    const seat = keptSeat(id);
    if (!seat || visit.isOver) return;
    takeSeat(app, id, seat).then(arrive, (error) => {
      // A player who reloads while the server is away waits for it.
      if (codeOf(error) !== 'unavailable') return explain(error);
      setProblem(app.say('tryingAgain'));
      setTimeout(comeBack, RETRY_MS);
    });
  }
  useEffect(() => {
    comeBack();
    return () => {
      visit.isOver = true;
      visit.client?.close();
    };
  }, []);

  if (joined) return <JoinedTable {...joined} />;
  return (
    <div class="joining">
      <div class="heading">
        <IconButton icon="back" label={app.say('back')} onClick={app.goHome} />
        <h1 tabIndex={-1}>{app.say('join')}</h1>
      </div>
      {isReturning ? (
        <p class="body" role="status">
          {problem || app.say('joining')}
        </p>
      ) : (
        <JoinForm id={id} problem={problem} onJoin={(joining) => joining.then(arrive, explain)} />
      )}
    </div>
  );
}
