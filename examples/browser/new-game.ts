// The form that starts a game.
import { BOT_NAMES, UsageError } from '../common/catalogue.js';
import { find } from './dom.js';
import { deal, newSeed, type Link } from './link.js';
import { RulesForm } from './rules-form.js';

const dialog = find<HTMLDialogElement>('dialog');
const form: RulesForm = new RulesForm(find('form'), ({ offering, bot }) =>
  form.offer(
    'bot',
    offering.rules.players.max > 1 ? BOT_NAMES : [bot],
    form.control('bot').value || bot,
  ),
);

export function askForGame(current: Link, start: (link: Link) => void): void {
  form.fillIn(current);
  form.control('bot').value = current.bot;
  form.control('seed').value = '';
  find('#cancel').onclick = () => dialog.close();
  dialog.onsubmit = (event) => {
    event.preventDefault();
    try {
      const next = {
        ...form.chosen(),
        bot: form.control('bot').value,
        seed: form.control('seed').value || newSeed(),
      };
      deal(next);
      dialog.close();
      start(next);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      find('.problem').textContent = error.message;
    }
  };
  dialog.showModal();
}
