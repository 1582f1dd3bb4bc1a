// Courtship, for three, after Love Letter. Each holds one of sixteen cards, and one stays unseen. In a
// turn, draw a card and play one of the two. A guard (1) puts a player out by naming their card, a
// priest (2) looks at a card, and a baron (3) puts out the lower of two. A maid (4) protects until the
// next turn, a prince (5) makes anyone change their card, and a king (6) swaps cards. The countess (7)
// must be played beside a prince or king, and whoever gives up the princess (8) is out. The last one in,
// or the highest card when the stock is gone, gets a point. After three rounds, the most points wins.
import { defineGame, perSeat, shared, type Table } from 'cardtable/kit';
import { best, range } from '../common.js';
import type { PlayerOf } from '../proving-game.js';

interface Courtier {
  code: string;
  level: number;
}

const ROUNDS = 3;
const COPIES = {
  guard: 5,
  priest: 2,
  baron: 2,
  maid: 2,
  prince: 2,
  king: 1,
  countess: 1,
  princess: 1,
};
const NAMES = Object.keys(COPIES);
const levelOf = (code: string): number => NAMES.indexOf(code) + 1;

const zones = {
  stock: shared('nobody'),
  hand: perSeat('owner'),
  played: perSeat('all', 'row'),
};
const vars = { isSafe: [false, false, false] };
type Courtship = Table<typeof zones, typeof vars, object, Courtier>;

function playable(t: Courtship, me: number): Courtier[] {
  const hand = t.hand(me);
  const isForced = hand.has('countess') && (hand.has('prince') || hand.has('king'));
  return hand.filter(({ code }) => !isForced || code === 'countess');
}

/** A card that is played on nobody is played on oneself. */
function targetsOf(t: Courtship, me: number, { code }: Courtier): number[] {
  const others = t.others(me).filter((seat) => !t.vars.isSafe[seat]);
  if (code === 'prince') return [me, ...others];
  return ['maid', 'countess', 'princess'].includes(code) || others.length === 0 ? [me] : others;
}

function putOut(t: Courtship, seat: number): void {
  t.hand(seat).moveAll(t.played(seat));
  t.sitOut(seat);
}

function act(t: Courtship, me: number, code: string, target: number, named: string | null): void {
  const [mine, theirs] = [t.hand(me).top!, t.hand(target).top!];
  if (code === 'maid') t.vars.isSafe[me] = true;
  else if (code === 'princess') putOut(t, me);
  else if (code === 'prince' && theirs.code === 'princess') putOut(t, target);
  else if (code === 'prince') {
    t.hand(target).moveAll(t.played(target));
    t.stock.draw(1, t.hand(target));
  } else if (target === me) return;
  else if (code === 'guard' && theirs.code === named) putOut(t, target);
  else if (code === 'guard') t.hand(target).lacks((card) => card.code === named);
  else if (code === 'king') t.hand(me).swap(t.hand(target));
  else t.hand(target).show(theirs, me);
  if (code !== 'baron') return;
  t.hand(me).show(mine, target);
  if (mine.level !== theirs.level) putOut(t, mine.level < theirs.level ? me : target);
}

function endTurn(t: Courtship): void {
  if (t.active.length > 1 && t.stock.size > 1) {
    t.turn = t.next();
    t.vars.isSafe[t.turn] = false;
    t.stock.draw(1, t.hand(t.turn));
    return;
  }
  const levels = t.seats.map((seat) => t.hand(seat).top?.level ?? 0);
  t.end(levels.map((level) => Number(level === Math.max(...levels))));
}

export const courtship = defineGame({
  id: 'courtship',
  players: 3,
  deck: () =>
    Object.entries(COPIES).flatMap(([code, copies]) =>
      range(1, copies).map((): Courtier => ({ code, level: levelOf(code) })),
    ),
  zones,
  vars,
  playOn: ({ rounds }) => rounds < ROUNDS,
  setup(t) {
    t.stock.deal(1, t.hand);
    t.turn = t.round % t.players;
    t.stock.draw(1, t.hand(t.turn));
  },
  moves: (move) => ({
    play: move
      .card('card', playable)
      .seat('target', (t, me, { card }) => targetsOf(t, me, card))
      .choose('named', (_, me, { card, target }) =>
        card.code === 'guard' && target !== me ? NAMES.slice(1) : [null],
      )
      .do((t, me, { card, target, named }) => {
        t.hand(me).move(card, t.played(me));
        act(t, me, card.code, target, named);
        endTurn(t);
      }),
  }),
});

const GUESSES = 24;

/** Keeps its higher card, names the likeliest one, and plays a baron only when it should win. It remembers what it has seen. */
export const courtshipPlayer: PlayerOf<typeof courtship> = ({ seat, view, legalMoves, random }) => {
  const guesses = range(1, GUESSES).map(() => courtship.sample!(view, { seat, random }));
  const heldBy = view.zones.hand.map((_, other) =>
    guesses.map((guess) => courtship.view(guess, other).zones.hand[other]![0]!),
  );
  const oddsThat = (target: number, test: (code: string) => boolean): number =>
    heldBy[target]!.filter(test).length / GUESSES;
  const hand = view.zones.hand[seat]!;
  return best(legalMoves, random, ({ card, target, named }) => {
    const kept = hand[1 - hand.indexOf(card)]!;
    const forKeeping = levelOf(kept) / 20;
    if (card === 'princess' || (card === 'prince' && target === seat && kept === 'princess'))
      return -9;
    if (target === seat) return forKeeping + (card === 'maid' ? 0.2 : 0);
    if (card === 'guard') return forKeeping + oddsThat(target, (code) => code === named);
    if (card === 'prince') return forKeeping + oddsThat(target, (code) => code === 'princess');
    if (card !== 'baron') return forKeeping + (card === 'king' ? -0.3 : 0);
    const wins = oddsThat(target, (code) => levelOf(code) < levelOf(kept));
    return forKeeping + wins / 2 - oddsThat(target, (code) => levelOf(code) > levelOf(kept));
  });
};
