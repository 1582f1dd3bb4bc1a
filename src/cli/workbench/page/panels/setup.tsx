import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../errors.js';
import { parseCards } from '../../../../index.js';
import type { Bench, Loaded } from '../state/bench.js';
import type { Setup } from '../state/line.js';
import { newSeed, turnTo, type Story } from '../state/story.js';

function parsed(name: string, text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch (error) {
    throw new Error(`${name}: this is not JSON (${messageOf(error)}).`, { cause: error });
  }
}

/** A game with cards of its own has codes of its own. */
function codesIn(text: string, { rules }: Loaded): string[] {
  try {
    return parseCards(text).map(({ code }) => code);
  } catch (error) {
    if ((rules as { definition?: { deck?: unknown } }).definition?.deck)
      return text.split(/[\s,]+/).filter(Boolean);
    throw error;
  }
}

/** Each field on a line, and each zone too. */
const positionText = (position: unknown): string =>
  JSON.stringify(position, null, 1).replace(/\[[^[\]{}]*\]/g, (list) =>
    list.replace(/\s*\n\s*/g, ' '),
  );

export function SetupForm({
  bench,
  loaded,
  story,
}: {
  bench: Bench;
  loaded: Loaded;
  story: Story;
}): VNode {
  const [problem, setProblem] = useState('');
  const { rules } = loaded;
  const { players, seed, position } = story.setup;
  const { preset = '', ...options } = story.setup.options as { preset?: string };
  const presets = Object.keys(rules.options?.presets ?? {});
  const now = rules.toPosition && bench.shown?.moment.game.position();

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement, event.submitter);
    const field = (name: string): string => String(data.get(name) ?? '').trim();
    try {
      const given = {
        ...(field('preset') && { preset: field('preset') }),
        ...(parsed('Options', field('options')) as object),
      };
      const setup: Setup = {
        players: Number(field('players')),
        options: given,
        seed: field('seed') || newSeed(),
      };
      if (field('from') === 'position') setup.position = parsed('Position', field('position'));
      else if (field('stacked'))
        setup.position = { zones: {}, stacked: codesIn(field('stacked'), loaded) };
      bench.tell(turnTo(story, { setup, moves: [] }));
      setProblem('');
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <form key={JSON.stringify(story.setup)} class="setup" onSubmit={start}>
      <label>
        Players{' '}
        <input
          name="players"
          type="number"
          defaultValue={String(players)}
          min={rules.players.min}
          max={rules.players.max}
        />
      </label>
      {presets.length > 0 && (
        <label>
          Preset
          <select name="preset">
            {['', ...presets].map((name) => (
              <option value={name} selected={name === preset}>
                {name || 'none'}
              </option>
            ))}
          </select>
        </label>
      )}
      {rules.options && (
        <label>
          Options, as JSON
          <textarea
            name="options"
            rows={2}
            spellcheck={false}
            defaultValue={JSON.stringify(options)}
          />
          <code class="soft">{JSON.stringify(rules.options.defaults, null, 1)}</code>
        </label>
      )}
      <label>
        Seed <input name="seed" defaultValue={String(seed)} placeholder="a new one" />
      </label>
      {'definition' in rules && (
        <label>
          Stack the deck: the first is drawn first
          <input
            name="stacked"
            placeholder="AS KH 10D"
            defaultValue={
              (position as { stacked?: string[] } | undefined)?.stacked?.join(' ') ?? ''
            }
          />
        </label>
      )}
      <button class="primary">Deal</button>
      <p class="problem" role="alert">
        {problem}
      </p>
      {now !== undefined && rules.fromPosition && (
        <>
          <label>
            The position now
            <textarea
              key={JSON.stringify(now)}
              name="position"
              rows={14}
              spellcheck={false}
              defaultValue={positionText(now)}
            />
          </label>
          <button name="from" value="position">
            Start from this position
          </button>
        </>
      )}
    </form>
  );
}
