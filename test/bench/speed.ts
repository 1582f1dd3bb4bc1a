import { createRequire } from 'node:module';
import { Deck, createGame, createRandom } from 'cardtable';
import { mauMau } from 'cardtable/mau-mau';
import { playPeerGame } from './peer-mau-mau.js';
import { row } from './print.js';
import { pick, race, type Timing } from './race.js';

const require = createRequire(import.meta.url);
const cards = require('cards');
const typedeck = require('typedeck');

export const OPTIONS = {
  preset: 'german',
  openingCard: 'plain',
  voluntaryDraw: false,
  afterDraw: 'end-turn',
  lastCardCall: false,
  wildFinish: 'plain',
} as const;

const random = createRandom('speed');

function playEngineGame(seed: number): number {
  const game = createGame(mauMau, { players: 4, seed, options: OPTIONS });
  for (let seat = game.turn; seat !== null; seat = game.turn)
    game.play(seat, pick(game.legalMoves(seat)));
  return game.moveCount;
}

const { options } = createGame(mauMau, { players: 4, options: OPTIONS });
const context = { players: 4, options, rulesVersion: 1, random, emit: () => {} };

function playModuleGame(): number {
  const state = mauMau.setup(context);
  let moves = 0;
  for (; !mauMau.result(state); moves++) {
    const seat = mauMau.turn(state);
    mauMau.apply(state, seat, pick(mauMau.legalMoves(state, seat)), context);
  }
  return moves;
}

export function gameSpeed(): void {
  const { peer, engine, bare } = race(
    { peer: (seed) => playPeerGame(seed, pick), engine: playEngineGame, bare: playModuleGame },
    20,
  );
  const describe = ({ perSecond, unitsPerCall }: Timing): string =>
    `${Math.round(perSecond).toLocaleString('en')} moves/s, ${unitsPerCall.toFixed(1)} moves a game`;
  row('boardgame.io reducer', describe(peer));
  for (const [name, timing, target] of [
    ['createGame, legalMoves, play', engine, 150],
    ['rule module alone', bare, 400],
  ] as const) {
    const ratio = timing.perSecond / peer.perSecond;
    row(name, `${describe(timing)}: ${ratio.toFixed(0)} times`, `${target} times`, ratio >= target);
  }
}

export function deckSpeed(): void {
  const [suits, ranks] = [[...Array(4).keys()], [...Array(13).keys()]];
  const timings = race(
    {
      cards: () => (new cards.decks.StandardDeck().shuffleAll(), 1),
      typedeck: () => (typedeck.Deck.Build(suits, ranks).shuffle(), 1),
      'Deck, from a seeded stream': () => Deck.standard().shuffle(random).size / 52,
      'Deck, seeding a new stream': (seed) => Deck.standard().shuffle(createRandom(seed)).size / 52,
    },
    500,
  );
  const best = Math.max(timings.cards.perSecond, timings.typedeck.perSecond);
  for (const [name, { perSecond }] of Object.entries(timings)) {
    const time = `${(1e6 / perSecond).toFixed(2)} µs`;
    if (name.startsWith('Deck'))
      row(name, time, `${(1e6 / best).toFixed(2)} µs`, perSecond >= best);
    else row(name, time);
  }
}
