// The benchmark's Mau Mau on boardgame.io's reducer, set up for speed: no undo, no log of patches,
// and turns ended by maxMoves and passed on by order.
import { createRequire } from 'node:module';

process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');
const { INVALID_MOVE } = require('boardgame.io/core');

/** A card is a number: four times its rank from 7 up, plus its suit. */
export interface PeerTable {
  stock: number[];
  pile: number[];
  hands: number[][];
  penalty: number;
  wish: number | null;
  step: number;
  passes: number;
}

interface Call {
  G: PeerTable;
  ctx: { playOrderPos: number };
  random: { Shuffle(cards: number[]): number[] };
}

const PLAYERS = 4;
const [SEVEN, EIGHT, JACK] = [0, 1, 4];

function fits({ pile, penalty, wish }: PeerTable, card: number): boolean {
  const top = pile[pile.length - 1] as number;
  if (penalty > 0) return card >> 2 === SEVEN;
  if (card >> 2 === JACK) return top >> 2 !== JACK;
  return wish === null ? (card & 3) === (top & 3) || card >> 2 === top >> 2 : (card & 3) === wish;
}

function drawCards({ G, random }: Call, seat: number, count: number): void {
  for (let i = 0; i < count; i++) {
    if (G.stock.length === 0) G.stock = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
    if (G.stock.length > 0) G.hands[seat]?.push(G.stock.pop() as number);
  }
  G.penalty = 0;
}

export const peerRules = {
  disableUndo: true,
  setup({ random }: Call): PeerTable {
    const stock = random.Shuffle([...Array(32).keys()]);
    const hands = Array.from({ length: PLAYERS }, () => stock.splice(-5));
    return { hands, pile: stock.splice(-1), stock, penalty: 0, wish: null, step: 1, passes: 0 };
  },
  moves: {
    play(call: Call, card: number, wish: number | null) {
      const { G, ctx } = call;
      const hand = G.hands[ctx.playOrderPos] as number[];
      const place = hand.indexOf(card);
      if (place < 0 || !fits(G, card)) return INVALID_MOVE;
      hand.splice(place, 1);
      G.pile.push(card);
      G.wish = wish;
      G.passes = 0;
      G.step = card >> 2 === EIGHT ? 2 : 1;
      if (card >> 2 === SEVEN) G.penalty += 2;
      if (hand.length === 0) drawCards(call, (ctx.playOrderPos + 1) % PLAYERS, G.penalty);
    },
    draw(call: Call) {
      const { G, ctx } = call;
      G.passes = G.penalty === 0 && G.stock.length + G.pile.length === 1 ? G.passes + 1 : 0;
      G.step = 1;
      drawCards(call, ctx.playOrderPos, G.penalty || 1);
    },
  },
  turn: {
    maxMoves: 1,
    order: { first: () => 1, next: ({ G, ctx }: Call) => (ctx.playOrderPos + G.step) % PLAYERS },
  },
  endIf: ({ G }: Call) =>
    G.passes === PLAYERS || G.hands.some((hand) => hand.length === 0) || undefined,
};
const game = ProcessGameConfig({ ...peerRules });
const reducer = CreateGameReducer({ game });

export function peerLegalMoves(
  table: PeerTable,
  seat: number,
): { type: string; args: unknown[] }[] {
  const moves = [];
  for (const card of table.hands[seat] as number[]) {
    if (!fits(table, card)) continue;
    for (const wish of card >> 2 === JACK ? [0, 1, 2, 3] : [null])
      moves.push({ type: 'play', args: [card, wish] });
  }
  if (moves.length === 0 || table.penalty > 0) moves.push({ type: 'draw', args: [] });
  return moves;
}

/** Plays one game, and gives its number of moves. */
export function playPeerGame(seed: number, pick: <T>(items: T[]) => T): number {
  game.seed = `seed ${seed}`;
  let state = InitializeGame({ game, numPlayers: PLAYERS });
  while (!state.ctx.gameover) {
    const { type, args } = pick(peerLegalMoves(state.G, state.ctx.playOrderPos));
    const payload = { type, args, playerID: state.ctx.currentPlayer };
    const next = reducer(state, { type: 'MAKE_MOVE', payload });
    if (next._stateID === state._stateID) throw new Error('The peer refused a legal move.');
    state = next;
  }
  return state._stateID;
}
