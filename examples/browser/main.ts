import {
  asyncSearchBot,
  createHost,
  isCardGameError,
  loadGame,
  type Host,
  type LiveGame,
} from 'cardtable';
import { mountTable } from 'cardtable/ui';
import { UsageError, findBot } from '../common/catalogue.js';
import { find } from './dom.js';
import { deal, readLink, toQuery, type Link } from './link.js';
import { askForGame } from './new-game.js';
import { keep, lastQuery, savedGame } from './saved-games.js';

/** Slow enough for a person to jump in, where the rules allow that. */
const PACE = 700;

let leaveTable = (): void => {};

const say = (text: string): void => void (find('#notice').textContent = text);

const hasPlayed = (game: LiveGame): boolean => game.moves.some(({ seat }) => seat === 0);

/** Seats the person in seat 0, and bots in the others. */
function sitDown(link: Link, game: LiveGame): void {
  leaveTable();
  const query = toQuery(link);
  history.replaceState(null, '', query);
  const bot = findBot(link.offering, link.bot, (rules) => {
    const search = asyncSearchBot(rules, { iterations: 1000, milliseconds: 500 });
    // Whoever skips to the result does not want to wait while the bots think.
    return (...given) => (host.pace === 0 ? link.offering.quickBot : search)(...given);
  });
  const host: Host = createHost(game, {
    bots: Array.from({ length: game.players }, (_, seat) => (seat === 0 ? null : bot)),
    pace: PACE,
  });
  const client = host.connect(0);
  const table = mountTable(find('#table'), client, link.offering.look, {
    undo: () => ((host.pace = PACE), host.undo()),
    onSkip: () => (host.pace = 0),
  });
  leaveTable = () => (table.remove(), host.close());

  let stored = savedGame(query);
  const isOvertaken = (): boolean => (savedGame(query) ?? stored) !== stored;
  const catchUp = (): void =>
    open(query, 'This game went on in another tab. Here it is as it stands now.');
  client.subscribe(() => {
    if (isOvertaken()) return catchUp();
    // A deal that was only looked at can be had again from its link.
    if (stored === undefined && !hasPlayed(game)) return;
    const save = JSON.stringify(game.save());
    if (keep([query, save, game.result !== null])) stored = save;
    else say('This browser will not keep the game over a reload.');
  });
  onfocus = () => isOvertaken() && catchUp();

  find('#new').onclick = () => askForGame(link, start);
  find('#again').onclick = () => {
    if (
      !game.result &&
      hasPlayed(game) &&
      !confirm('Give up this game, and deal the same cards again?')
    )
      return;
    dealAfresh(link);
  };
}

function dealAfresh(link: Link): void {
  const game = deal(link);
  if (savedGame(toQuery(link)) !== undefined) keep([toQuery(link), JSON.stringify(game.save())]);
  say('');
  sitDown(link, game);
}

/** The game that is kept under a link; null if it is damaged. */
function resume(link: Link): LiveGame | null | undefined {
  const save = savedGame(toQuery(link));
  try {
    return save === undefined ? undefined : loadGame(link.offering.rules, save);
  } catch (error) {
    if (!isCardGameError(error)) throw error;
    return null;
  }
}

function start(link: Link): void {
  history.pushState(null, '', toQuery(link));
  if (resume(link)?.result === null) open(toQuery(link));
  else dealAfresh(link);
}

function open(query: string, notice?: string): void {
  try {
    const [link, unknown] = readLink(query);
    const kept = resume(link);
    sitDown(link, kept ?? deal(link));
    const notices = [
      unknown.length > 0 &&
        `This game has no setting called "${unknown.join('" or "').slice(0, 80)}".`,
      kept === null && 'The stored game was damaged, so its cards are dealt again.',
      kept &&
        hasPlayed(kept) &&
        (kept.result ? 'You finished this game earlier.' : 'Resumed where you left off.'),
    ];
    say(notice ?? notices.filter(Boolean).join(' '));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    open('', `${error.message} Here is another game.`);
  }
}

find('#share').onclick = async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    say('Link copied. It deals the same cards.');
  } catch {
    say(`This link deals the same cards: ${location.href}`);
  }
};
onpopstate = () => open(location.search);
open(location.search || lastQuery());
