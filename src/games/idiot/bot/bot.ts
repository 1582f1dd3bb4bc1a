import { RANKS, byRank, type BotInput, type Random, type Seat } from '../../../index.js';
import { EMPTY, has, hasSeveral, intersection, overlaps, sizeOf } from '../../common/bit-set.js';
import { cardToBeat, ranksIn, roleOf, type RankSet, type Role, type Roles } from '../play/fit.js';
import {
  faceUpToAdd,
  legalMoves,
  playsThatCompleteFour,
  mustNameFaceUp,
  whyNoChance,
} from '../play/moves.js';
import type { Code, IdiotCard } from '../play/pack.js';
import { CHANCE, PICK_UP, playOf, playsOfHandWith } from '../play/plays.js';
import {
  cardCount,
  nextSeatStillIn,
  openCards,
  playerAt,
  zoneOf,
  type Player,
  type State,
} from '../play/state.js';
import type { IdiotJokersMove, IdiotJokersView } from '../joker-types.js';
import type { IdiotMove, IdiotView } from '../types.js';
import { sample } from '../play/view.js';

/** The heights of these ranks. */
const [JACK, QUEEN, KING] = [9, 10, 11];

/** How much a card is worth keeping. A wild `lower` card is the best attack late in the game. A joker is kept as a ten is. */
function worth({ height, wild, effect, isJoker }: Role): number {
  if (!wild) return height;
  return effect === 'lower' ? 30 : effect === 'burn' || isJoker ? 27 : 24;
}

/** The chance that a seat cannot follow a card, by what the table has seen of its cards. */
function chanceStuck(roles: Roles, player: Player, { followers }: Role): number {
  const zone = zoneOf(player);
  if (overlaps(followers, ranksIn(roles, zone === 'hand' ? player.known : player.faceUp))) return 0;
  // Jokers always follow, and a pack has half as many of them as of any other rank.
  const ranks = roles.ofRanks.length;
  const chanceOfMiss = (ranks - sizeOf(followers)) / (ranks > RANKS.length ? ranks - 0.5 : ranks);
  const unseen =
    zone === 'hand' ? player.hand.size - player.known.size : Number(zone === 'faceDown');
  let chance = 1;
  for (let i = 0; i < unseen; i++) chance *= chanceOfMiss;
  return chance;
}

/** The cheapest rank to part with; but once the stock is gone, one that the next seat may not beat. */
function bestRank(state: State, seat: Seat, fitting: RankSet): Role {
  const { roles, pile, stock } = state;
  const attacks = stock.size === 0 && hasSeveral(fitting);
  const victim = attacks ? playerAt(state, nextSeatStillIn(state, seat)) : null;
  let best: Role | undefined;
  let bestValue = -Infinity;
  for (const role of roles.ofRanks) {
    if (!has(fitting, role)) continue;
    let value = -worth(role);
    if (victim && role.effect !== 'burn' && !role.isJoker) {
      value += chanceStuck(roles, victim, role) * (3 + 4 * pile.size);
    }
    if (value <= bestValue) continue;
    best = role;
    bestValue = value;
  }
  return best as Role;
}

/** Between two players, a pile that is rich in attacking cards pays if it is taken early enough. */
function isPileWorthTaking({ options, roles, pile, stock, seats }: State): boolean {
  if (!options.voluntaryPickUp || seats.length > 2 || stock.size === 0 || pile.size < 6)
    return false;
  let gain = stock.size - 11;
  for (let place = 0; place < pile.size; place++) {
    const { wild, effect, height } = roleOf(roles, pile.at(place) as IdiotCard);
    gain += wild ? (effect === 'lower' ? 12 : 0) : height >= QUEEN ? 2 : -3;
  }
  return gain > 0;
}

/** Burning and attacking cards go face up, then the highest. A `reset` is as good as a jack there. */
function arrangement(roles: Roles, { hand, faceUp }: Player): IdiotJokersMove {
  const value = (card: IdiotCard): number => {
    const role = roleOf(roles, card);
    return role.effect === 'reset' ? JACK + 0.5 : worth(role);
  };
  const best = [...hand, ...faceUp].sort((a, b) => value(b) - value(a)).slice(0, 3);
  return {
    type: 'arrange',
    faceUp: best.sort(byRank).map((card) => card.code) as [Code, Code, Code],
  };
}

function pickUp(state: State, player: Player): IdiotJokersMove {
  if (!mustNameFaceUp(state, player)) return PICK_UP;
  return { type: 'pickUp', faceUp: [...player.faceUp].sort(byRank)[0]?.code };
}

export function quickMove(state: State, seat: Seat, random: Random): IdiotJokersMove {
  const { roles, pile } = state;
  const player = playerAt(state, seat);
  if (state.arranging.length > 0) return arrangement(roles, player);
  const open = openCards(player);
  if (open.size === 0) return { type: 'flip', index: 0 };
  // Rules of thumb can hand the same cards back and forth until the stalemate. A random move ends that.
  if (state.quietMoves > 60 && random.int(8) === 0) return random.pick(legalMoves(state, seat));

  const held = ranksIn(roles, open);
  const toBeat = cardToBeat(roles, pile);
  const fitting = toBeat ? intersection(held, roleOf(roles, toBeat).followers) : held;
  if (fitting === EMPTY) return whyNoChance(state, false) ? pickUp(state, player) : CHANCE;

  return playOfRank(state, player, bestRank(state, seat, fitting));
}

/** Jokers are played singly, unless playing them all puts the seat out. */
function playOfJokers(state: State, player: Player, jokers: IdiotCard[]): IdiotJokersMove {
  const faceUp = faceUpToAdd(state, player);
  const goesOut = state.stock.size === 0 && jokers.length + faceUp.length === cardCount(player);
  if (!goesOut) return playOf(jokers, 1);
  return playsOfHandWith(jokers, faceUp).at(-1) ?? playOf(jokers, jokers.length);
}

/** Decides how many cards of the rank to play. */
function playOfRank(
  state: State,
  player: Player,
  { height, wild, effect, isJoker }: Role,
): IdiotJokersMove {
  const { roles, stock, options } = state;
  const open = openCards(player);
  const copies = open.cards.filter((card) => roleOf(roles, card).height === height);
  if (isJoker) return playOfJokers(state, player, copies);
  const clearsRow = stock.size === 0 && copies.length === open.size;
  if (clearsRow && options.handWithFaceUp) {
    const faceUp = faceUpToAdd(state, player);
    // A wild card is worth a turn of its own, unless it is the last that lies face up.
    const addsThem = faceUp.length > 0 && (!wild || faceUp.length === player.faceUp.size);
    if (addsThem) return playsOfHandWith(copies, faceUp).at(-1) as IdiotJokersMove;
  }
  // Between two, each `skip` card alone gives another turn, and under `per-card` a pair gives none.
  const skipsBack =
    effect === 'skip' &&
    options.skips === 'per-card' &&
    state.seats.length - state.out.length === 2;
  if (skipsBack) return playOf(copies, 1);
  // A strong card wins a turn alone, so its twins are kept, unless playing them all clears the row.
  const isStrong = wild || (player.hand.size > 0 && height >= (stock.size > 0 ? JACK : KING));
  return playOf(copies, isStrong && !clearsRow ? 1 : copies.length);
}

function chooseMove({
  seat,
  view,
  random,
}: BotInput<IdiotJokersView, IdiotJokersMove>): IdiotJokersMove {
  const state = sample(view);
  const player = playerAt(state, seat);
  if (seat !== state.turn && state.arranging.length === 0) {
    return playsThatCompleteFour(state, player).at(-1) as IdiotJokersMove;
  }
  // Not part of the quick move: it makes playouts longer, and search finds such pick-ups itself.
  const takesPile =
    player.hand.size > 0 && state.arranging.length === 0 && isPileWorthTaking(state);
  return takesPile ? PICK_UP : quickMove(state, seat, random);
}

/** Gives a move of the module whose view it is given. */
interface Chooser<NoMove> {
  (input: BotInput<IdiotView, IdiotMove>): IdiotMove | NoMove;
  (input: BotInput<IdiotJokersView, IdiotJokersMove>): IdiotJokersMove | NoMove;
  // A call takes the first signature that fits, but inference, as in `ReturnType`, takes the last.
  // eslint-disable-next-line @typescript-eslint/unified-signatures
  (input: BotInput<IdiotView, IdiotMove>): IdiotMove | NoMove;
}

// An intersection would drop the repeated signature.
interface IdiotBot extends Chooser<never> {
  /** Its answer when it may move out of turn. */
  outOfTurn?: Chooser<undefined>;
}

/**
 * Plays Idiot by rules of thumb, with jokers or without, under any options.
 * It never lets a chance to complete four pass.
 *
 * @example
 * ```ts
 * import { createGame, playGame } from 'cardtable';
 * import { idiot, idiotBot } from 'cardtable/idiot';
 *
 * const game = createGame(idiot, { players: 2 });
 * await playGame(game, [idiotBot, idiotBot]);
 * game.turn; // => null
 * ```
 */
export const idiotBot = /* @__PURE__ */ Object.assign(
  (input: BotInput<IdiotJokersView, IdiotJokersMove>) => chooseMove(input),
  { outOfTurn: chooseMove },
) as IdiotBot;
