// The commands and their flags. Both the help and the parser read this.

export interface FlagSpec {
  /** What stands for its value in the help. A switch has none. */
  value?: string;
  about: string;
  repeats?: boolean;
}

interface CommandSpec {
  argument: 'FOLDER' | '[GAME]' | '[GAME…]';
  about: string;
  flags: Record<string, FlagSpec>;
  notes?: string[];
}

const flag = (value: string, about: string): FlagSpec => ({ value, about });
const repeated = (value: string, about: string): FlagSpec => ({
  value,
  about: `${about}; may be repeated`,
  repeats: true,
});

const GAME = { game: flag('GAME', 'the game, or with a file that has several, the id of one') };
const TABLE = {
  ...GAME,
  players: flag('N', 'how many seats'),
  preset: flag('NAME', 'the set of rules'),
  option: repeated('KEY=VALUE', 'a house rule, with VALUE as a word or as JSON'),
  seed: flag('TEXT', 'the same seed gives the same deals'),
};
const JSON_REPORT = { json: { about: 'print the report as JSON' } };

export const COMMANDS = {
  new: {
    argument: 'FOLDER',
    about: 'Makes a project with a game, a test, and the packages that the other commands need.',
    flags: {
      from: flag('ID', 'start from the source of one of our games, such as hearts'),
      'no-install': { about: 'do not run npm install' },
    },
  },
  dev: {
    argument: '[GAME]',
    about: 'Opens the workbench, which keeps your game in play while you change its rules.',
    flags: {
      ...TABLE,
      save: flag('FILE', 'begin with a saved game, such as check leaves'),
      port: flag('N', 'by default 5173, or any free one'),
    },
  },
  check: {
    argument: '[GAME…]',
    about:
      'Plays the game at random, with each number of players and each preset, and finds faults.',
    flags: { ...TABLE, games: flag('N', 'how many games for each; by default 20'), ...JSON_REPORT },
  },
  simulate: {
    argument: '[GAME]',
    about: 'Has bots play many games, and reports wins, lengths and endings.',
    flags: {
      ...TABLE,
      bots: flag('A,B,…', 'one for each seat: random, quick (the default), easy, normal or strong'),
      compare: repeated('KEY=VALUE', 'run again with this house rule as well'),
      games: flag('N', 'how many games; by default 2000'),
      workers: flag('N', 'how many threads; by default one for each core. The report is the same'),
      ...JSON_REPORT,
    },
    notes: [
      'Which bot is stronger?          cleaver --bots strong,quick --games 40',
      'What is the first move worth?   cleaver',
      'Does a rule make games longer?  idiot --compare chance=never',
    ],
  },
  train: {
    argument: '[GAME]',
    about: 'Teaches a bot the game, and writes its model where the other commands find it.',
    flags: {
      ...TABLE,
      seconds: flag('N', 'by default 60. Ctrl-C ends it early, and keeps the best so far'),
      out: flag('FILE', 'by default ID.model.json, beside the game'),
      from: flag('FILE', 'go on from this model'),
      ...JSON_REPORT,
    },
  },
  words: {
    argument: '[GAME]',
    about: "Writes the game's texts to a file for a translator, and keeps what that has already.",
    flags: {
      ...GAME,
      locale: flag('TAG', 'the language, such as fr'),
      out: flag('FILE', 'by default ID.TAG.json, beside the game'),
    },
  },
  play: {
    argument: '[GAME]',
    about: 'Plays in the terminal. You are seat 0.',
    flags: {
      ...TABLE,
      bot: flag('NAME', 'easy, normal or strong; or random, or quick (the default)'),
      load: flag('FILE', 'resume a saved game'),
      auto: { about: 'let bots play every seat, as they do when there is no terminal' },
    },
  },
  build: {
    argument: '[GAME…]',
    about: 'Writes the app as static files, which work from any folder of any host.',
    flags: { ...GAME, out: flag('FOLDER', 'by default dist') },
  },
  serve: {
    argument: '[GAME…]',
    about: 'Serves the app, with tables for friends.',
    flags: {
      ...GAME,
      port: flag('N', 'by default 2567'),
      host: flag('ADDRESS', 'by default 127.0.0.1. With 0.0.0.0, other machines can come'),
      store: flag('PLACE', 'a file, by default tables.db; or a postgres:// URL'),
      redis: flag('URL', 'for several processes'),
      'public-address': flag('ADDRESS', 'where clients reach this very process, with --redis'),
      origins: repeated('URL,…', "the page's public origins, behind a proxy"),
      proxies: flag('N', 'how many proxies stand in front'),
      pace: flag('MS', "the least time before a bot's move; by default 700"),
      'reaction-seconds': flag(
        'N',
        'how long bots wait for a move out of turn, at a table that does not say',
      ),
      limit: repeated('NAME=N,…', 'replaces a limit, such as tables=500'),
    },
    notes: [
      'Each may also come from the environment, as CARDTABLE_PORT, CARDTABLE_PUBLIC_ADDRESS and so on. So may PORT.',
    ],
  },
} satisfies Record<string, CommandSpec>;

export type CommandName = keyof typeof COMMANDS;

export const specOf = (name: CommandName): CommandSpec => COMMANDS[name];

const ABOUT_GAMES = [
  'A GAME is a TypeScript or JavaScript file that exports rule modules, or the id of one of ours, such as hearts.',
  'With none, it is the "cardtable" field of package.json. Failing that, play, build and serve take all of ours.',
];

function columns(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

export const generalHelp = (): string[] => [
  'Usage: cardtable COMMAND [GAME] [flags]',
  '',
  ...columns(Object.entries(COMMANDS).map(([name, { about }]) => [name, about])),
  '',
  ...ABOUT_GAMES,
  "For a command's flags: cardtable COMMAND --help",
];

export function helpOf(name: CommandName): string[] {
  const { argument, about, flags, notes = [] } = specOf(name);
  const rows = Object.entries(flags).map(([key, spec]): [string, string] => [
    `--${key} ${spec.value ?? ''}`,
    spec.about,
  ]);
  const after = [notes, argument === 'FOLDER' ? [] : ABOUT_GAMES].flatMap((lines) =>
    lines.length > 0 ? ['', ...lines] : [],
  );
  return [
    `Usage: cardtable ${name} ${argument} [flags]`,
    '',
    about,
    '',
    ...columns(rows),
    ...after,
  ];
}
