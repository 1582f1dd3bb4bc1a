import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { prefer } from '../../ui/preferences.js';
import { nameOfLanguage } from '../../words/language-name.js';
import { useApp } from '../context.js';
import { newSeed } from '../games/link.js';
import type { OfferedGame } from '../games/offered-game.js';
import { tallyOf } from '../storage/record.js';
import { keptTableIds } from '../storage/seats.js';
import { lastSetup } from '../storage/setups.js';
import { loadOnline, openForm, openFriends, openRecord, openRules } from '../view/on-demand.js';
import { StoredList, storedGamesOf } from '../view/stored-list.js';
import { Picture } from './picture.js';

/** So many unfinished games are listed until the player asks for all. */
const FIRST_FEW = 3;

function LanguageMenu(): VNode | null {
  const { settings, language, say } = useApp();
  const locales = new Set(['en', ...settings.languages.map(({ locale }) => locale)]);
  if (locales.size < 2) return null;
  return (
    <select
      aria-label={say('language')}
      value={language?.locale ?? 'en'}
      onChange={({ currentTarget }) => prefer({ locale: currentTarget.value })}
    >
      {[...locales].map((locale) => (
        <option value={locale} lang={locale}>
          {nameOfLanguage(locale)}
        </option>
      ))}
    </select>
  );
}

function Unfinished(): VNode | null {
  const app = useApp();
  const [showsAll, setShowsAll] = useState(false);
  const games = storedGamesOf(app).filter(({ isOver }) => !isOver);
  if (games.length === 0) return null;
  return (
    <section>
      <div class="heading">
        <h2>{app.say('unfinished')}</h2>
        {games.length > FIRST_FEW && (
          <button class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {app.say('showAll', { count: games.length })}
          </button>
        )}
      </div>
      <StoredList games={showsAll ? games : games.slice(0, FIRST_FEW)} />
    </section>
  );
}

/** The online client is loaded only for a player who has had a seat. If it does not load, the list is left out. */
function OwnTables(): VNode | null {
  const { server } = useApp().settings;
  const [list, setList] = useState<VNode | null>(null);
  useEffect(() => {
    if (server !== undefined && keptTableIds().length > 0)
      loadOnline().then((online) => setList(<online.OwnTables />), console.error);
  }, []);
  return list;
}

function Tile({ game, place }: { game: OfferedGame; place: number }): VNode {
  const app = useApp();
  const { say } = app;
  const { id, players } = game.rules;
  const words = app.wordsOf(game);
  const about = { game: words.title };
  const setup = lastSetup(game);
  const tally = tallyOf(id);
  const details = [
    say('players', { count: setup.players }),
    setup.preset !== game.usualPreset && (words.presets?.[setup.preset] ?? setup.preset),
    Object.keys(setup.options).length > 0 && say('houseRules'),
    tally.played > 0 && say('wins', { ...tally }),
  ];
  return (
    <li class="tile">
      <button class="play" data-game={id} onClick={() => app.deal({ ...setup, seed: newSeed() })}>
        <Picture game={game} place={place} />
        <span class="spoken">{say('play', about)}</span>
        <b aria-hidden="true">{words.title}</b> <small>{details.filter(Boolean).join(' · ')}</small>
      </button>
      <div class="links">
        <button aria-label={say('optionsOf', about)} onClick={() => openForm(app, setup)}>
          {say('options')}
        </button>
        <button aria-label={say('rulesOf', about)} onClick={() => openRules(app, setup)}>
          {say('rules')}
        </button>
        {app.settings.server !== undefined && players.max > 1 && (
          <button aria-label={say('withFriends', about)} onClick={() => openFriends(app, setup)}>
            {say('friends')}
          </button>
        )}
      </div>
    </li>
  );
}

/** The front page. */
export function Picker(): VNode {
  const app = useApp();
  return (
    <div class="picker">
      <div class="heading top">
        <h1 tabIndex={-1}>{app.title}</h1>
        <div class="row">
          {app.install && <button onClick={app.install}>{app.say('install')}</button>}
          <LanguageMenu />
          <button onClick={() => openRecord(app)}>{app.say('record')}</button>
        </div>
      </div>
      <OwnTables />
      <Unfinished />
      <section>
        <h2 class="spoken">{app.say('games')}</h2>
        <ul class={app.games.length < 4 ? 'tiles few' : 'tiles'}>
          {app.games.map((game, place) => (
            <Tile key={game.rules.id} game={game} place={place} />
          ))}
        </ul>
      </section>
    </div>
  );
}
