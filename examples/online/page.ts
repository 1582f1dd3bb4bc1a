import { isCardGameError } from 'cardtable';
import { joinTable, openTable, type JoinSettings, type OnlineClient } from 'cardtable/client';
import { mountTable } from 'cardtable/ui';
import { find } from '../browser/dom.js';
import { optionsOfLink, readLink } from '../browser/link.js';
import { RulesForm } from '../browser/rules-form.js';
import { UsageError, findOffering } from '../common/catalogue.js';
import { forgetSeat, keepSeat, keptSeat, newToken, type KeptSeat } from './seats.js';

const server = new URL('.', location.href).href;
const opening = find<HTMLDialogElement>('#opening');
const joining = find<HTMLDialogElement>('#joining');

const say = (text: string): void => void (find('#notice').textContent = text);

function messageOf(error: unknown): string {
  if (isCardGameError(error) || error instanceof UsageError) return error.message;
  throw error;
}

async function copy(text: string, meaning: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied. ${meaning}`);
  } catch {
    say(`${meaning} ${text}`);
  }
}

async function show(id: string, settings: JoinSettings): Promise<OnlineClient> {
  const client = await joinTable(server, id, settings);
  mountTable(find('#table'), client, findOffering(client.table.game).look, { hints: false });
  const { token } = client;
  find('#share').hidden = false;
  find('#share').onclick = () => copy(location.href, 'Send your friends this link.');
  find('#move').hidden = token === null;
  find('#move').onclick = () =>
    copy(token ?? '', "Open this table's link there, and enter this code. Keep it secret.");
  return client;
}

async function sitDown(id: string, seat: KeptSeat): Promise<void> {
  // The token is kept before it is sent, so that a reload cannot lose the seat.
  if (!keepSeat(id, seat)) say('This browser will not keep your seat over a reload.');
  const client = await show(id, seat).catch((error) => {
    if (isCardGameError(error) && error.code === 'table-full') forgetSeat(id);
    throw error;
  });
  const keep = (): void => void keepSeat(id, { ...seat, witness: client.witness });
  client.subscribe(keep);
  keep();
}

/** Runs the action once for each sending of the form, and shows why it failed. */
function onSubmit(
  dialog: HTMLDialogElement,
  action: (fields: Record<string, string>, button: string) => Promise<void>,
): void {
  const problem = find(`#${dialog.id} .problem`);
  let isBusy = false;
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    try {
      const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement));
      await action(fields as Record<string, string>, (event.submitter as HTMLButtonElement).value);
      dialog.close();
    } catch (error) {
      problem.textContent = messageOf(error);
    } finally {
      isBusy = false;
    }
  };
}

const rulesForm = new RulesForm(find('#opening form'), ({ players }) =>
  rulesForm.offer('bots', [...Array(players).keys()], find<HTMLSelectElement>('[name=bots]').value),
);

onSubmit(opening, async ({ name, bots, clock, proof }) => {
  const link = rulesForm.chosen();
  const id = await openTable(server, {
    game: link.offering.rules.id,
    players: link.players,
    options: optionsOfLink(link),
    bots: Number(bots),
    turnSeconds: clock ? Number(clock) : undefined,
    proof: Boolean(proof),
  });
  keepSeat(id, { token: newToken(), name });
  location.search = `?table=${id}`;
});

function askForTable(): void {
  rulesForm.fillIn(readLink('')[0]);
  opening.showModal();
}

function askForSeat(id: string, problem = ''): void {
  const token = keptSeat(id)?.token ?? newToken();
  find('#joining .problem').textContent = problem;
  onSubmit(joining, async (fields, button) => {
    if (button === 'watch') await show(id, { watch: true });
    else await sitDown(id, { name: fields.name, token: fields.token?.trim() || token });
  });
  joining.showModal();
}

/** A player who reloads while the server is away waits for it. */
async function comeBack(id: string, seat: KeptSeat): Promise<void> {
  try {
    await sitDown(id, seat);
  } catch (error) {
    const isAway = isCardGameError(error) && error.code === 'unavailable';
    if (!isAway) return askForSeat(id, messageOf(error));
    say(`${messageOf(error)} Trying again…`);
    setTimeout(() => (say(''), void comeBack(id, seat)), 3000);
  }
}

find('#new').onclick = askForTable;
find('#leave').onclick = () => joining.close();
find('#cancel').onclick = () => opening.close();

const id = new URLSearchParams(location.search).get('table');
const seat = id ? keptSeat(id) : undefined;
if (!id) askForTable();
else if (seat) void comeBack(id, seat);
else askForSeat(id);
