// What somebody sees who follows a link and has no seat: the game, the people, and the seats that they can take.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RoomClient, TableDescription } from '../../online/client/index.js';
import { useApp } from '../context.js';
import { Field, Form, Problem, TypedInput } from '../form/field.js';
import type { OfferedGame } from '../games/offered-game.js';
import { keepName, lastName } from '../storage/seats.js';
import { enterCode, takeBotSeat, takeFreeSeat, watch } from './coming-in.js';
import { NameField } from './name-field.js';
import { problemOf } from './problems.js';
import { SeatMap } from './room/seat-map.js';
import { TableRules } from './table-rules.js';

interface Props {
  table: TableDescription;
  game: OfferedGame;
  onJoin(client: RoomClient): void;
}

export function Invitation({ table, game, onJoin }: Props): VNode {
  const app = useApp();
  const { say } = app;
  const { id, settings, playing, freeSeats } = table;
  const [name, setName] = useState(lastName);
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState('');
  const isBusy = useRef(false);

  function come(how: () => Promise<RoomClient>): void {
    if (isBusy.current) return;
    isBusy.current = true;
    keepName(name);
    setProblem('');
    how()
      .then(onJoin, (error) => setProblem(problemOf(error, app)))
      .finally(() => (isBusy.current = false));
  }
  const botsMakeWay = playing ? settings.takeOver : settings.start === 'ready';
  const seats = table.seats.map((sitter, seat) => {
    const take = freeSeats.includes(seat) ? takeFreeSeat : sitter.bot && botsMakeWay && takeBotSeat;
    return { ...sitter, take: take ? () => come(() => take(app, id, seat)) : undefined };
  });
  const firstFree = seats[freeSeats[0] ?? -1]?.take;

  return (
    <>
      <div class="body">
        <Form onSend={() => firstFree?.()}>
          <NameField name={name} onChange={setName} />
        </Form>
        <SeatMap seats={seats} teams={table.teams}>
          {say(seats.some(({ take }) => take) ? 'tapSeat' : 'tableFull')}
        </SeatMap>
        <TableRules game={game} table={table} />
        <details class="fold">
          <summary>{say('haveSeat')}</summary>
          <Form onSend={() => come(() => enterCode(app, id, code.trim()))}>
            <Field name="code" label={say('seatCode')}>
              {(control) => (
                <div class="row">
                  <TypedInput
                    {...control}
                    type="text"
                    text={code}
                    onText={(text = '') => setCode(text)}
                  />
                  <button>{say('useCode')}</button>
                </div>
              )}
            </Field>
          </Form>
        </details>
      </div>
      <div class="actions">
        <Problem text={problem} />
        <button onClick={() => come(() => watch(app, id))}>{say('watch')}</button>
        {firstFree && (
          <button class="primary" onClick={firstFree}>
            {say('sit')}
          </button>
        )}
      </div>
    </>
  );
}
