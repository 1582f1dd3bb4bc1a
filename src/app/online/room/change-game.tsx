import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nearestPlayers } from '../../../engine/setting-up/usual.js';
import type { RoomClient } from '../../../online/client/index.js';
import { gameOf, useApp } from '../../context.js';
import { canBePlayed } from '../../form/choices.js';
import { Field, Form, Menu, Problem } from '../../form/field.js';
import { SetupFields } from '../../form/setup-fields.js';
import { optionsOf } from '../../games/deal.js';
import { type Setup } from '../../games/link.js';
import type { OfferedGame } from '../../games/offered-game.js';
import { lastSetup, usualSetup } from '../../storage/setups.js';
import { Dialog } from '../../view/dialog.js';
import { problemWithSetup } from '../problems.js';

/** The opener's form that turns the table to another game, or to other house rules. */
export function ChangeGame({ client }: { client: RoomClient }): VNode {
  const app = useApp();
  const games = app.games.filter(({ rules }) => rules.players.max > 1);
  function setupOf(id: string): Setup {
    const game = gameOf(app, id) ?? (games[0] as OfferedGame);
    const players = nearestPlayers(game.rules, Math.max(2, client.table.players));
    const last = { ...lastSetup(game), players };
    return canBePlayed(last) ? last : { ...usualSetup(game), players };
  }
  const [setup, setSetup] = useState(() => setupOf(client.table.game));
  const [problem, setProblem] = useState('');

  async function change(): Promise<void> {
    if (!canBePlayed(setup)) return;
    try {
      await client.changeGame({
        game: setup.game.rules.id,
        players: setup.players,
        options: optionsOf(setup),
      });
      app.open(null);
    } catch (error) {
      setProblem(problemWithSetup(error, setup, app));
    }
  }
  const people = client.snapshot.seats.filter(({ name, bot }) => name !== '' && !bot).length;
  return (
    <Dialog title={app.say('changeGame')}>
      <Form onSend={change}>
        <div class="body">
          <Field name="game" label={app.say('game')}>
            {(control) => (
              <Menu
                {...control}
                choices={games.map((game) => [game.rules.id, app.wordsOf(game).title])}
                value={setup.game.rules.id}
                onChange={(id) => setSetup(setupOf(id))}
              />
            )}
          </Field>
          <SetupFields key={setup.game.rules.id} setup={setup} onChange={setSetup} leastPlayers={2}>
            {people > setup.players && <p class="problem">{app.say('tooFewSeats')}</p>}
          </SetupFields>
        </div>
        <div class="actions">
          <Problem text={problem} />
          <button class="primary">{app.say('playThis')}</button>
        </div>
      </Form>
    </Dialog>
  );
}
