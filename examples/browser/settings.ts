// A game's settings live in the page's address, so the address is also the link to share.
import { BOT_NAMES, findOffering, offerings, presetsOf } from '../common/catalogue.js';
import { byId, html } from './dom.js';

export interface Settings {
  game: string;
  preset: string;
  players: string;
  bot: string;
  seed: string;
}

/** Short enough to share. That makes it guessable, which is no harm against bots. */
const newSeed = (): string => crypto.getRandomValues(new Uint32Array(1)).join();

export function readSettings(query: string | URLSearchParams): Settings {
  const given: Partial<Settings> = Object.fromEntries(new URLSearchParams(query));
  const { game = 'idiot', players = '2', bot = 'quick', seed = newSeed() } = given;
  return {
    game,
    preset: given.preset ?? presetsOf(findOffering(game))[0] ?? '',
    players,
    bot,
    seed,
  };
}

export const toQuery = (settings: Settings): string => `?${new URLSearchParams({ ...settings })}`;

const form = byId<HTMLFormElement>('settings');

function offerChoices(
  name: string,
  choices: [value: string, label: string][],
  chosen: string,
): void {
  const options = choices.map(([value, label]) =>
    html('option', { value, selected: value === chosen }, label),
  );
  form.querySelector(`[name=${name}]`)?.replaceChildren(...options);
}

export function showSettings({ game, preset, players, bot }: Settings): void {
  const offering = findOffering(game);
  const { min, max } = offering.rules.players;
  const plain = (values: string[]): [string, string][] => values.map((value) => [value, value]);
  offerChoices(
    'game',
    offerings.map(({ rules, title }) => [rules.id, title]),
    game,
  );
  offerChoices('preset', plain(presetsOf(offering)), preset);
  offerChoices(
    'players',
    plain(Array.from({ length: max - min + 1 }, (_, i) => String(min + i))),
    players,
  );
  offerChoices('bot', plain(BOT_NAMES), bot);
}

export function onNewGame(start: (query: string) => void): void {
  const chosen = (): Settings => readSettings(new URLSearchParams(new FormData(form) as never));
  form.addEventListener('change', () => showSettings(chosen()));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    start(toQuery(chosen()));
  });
}
