import { SETTINGS, refuseAt } from '../../engine/input/read.js';
import { validate } from '../../engine/input/schema.js';
import { sameJson } from '../../engine/json.js';
import { RunningGame } from '../../engine/running-game.js';
import { requireRules } from '../../engine/start.js';
import { watchEventFaults } from '../../engine/watch.js';
import { messageOf, quote } from '../../errors.js';
import { loadGame, type GameTypes, type Rules, type SavedGame } from '../../index.js';
import { digestOfEvents, digestOfView } from './digests.js';
import { hashOf, seedOf, type Proof, type Witness } from './evidence.js';
import { beforeAndAfterUpgrade, isKitGame } from './kit-fields.js';
import { proofSchema, witnessSchema } from './schemas.js';

/** What {@link verifyDeal} found. */
export type DealCheck =
  | { ok: true }
  | {
      ok: false;
      /** The first thing that differs. `proof` is for one that is malformed, or whose save does not replay to an end. */
      differs:
        | 'proof'
        | 'secret'
        | 'contribution'
        | 'seed'
        | 'terms'
        | 'position'
        | 'move'
        | 'view'
        | 'events';
      /** The same in a sentence. */
      message: string;
    };

type Failure = DealCheck & { ok: false };

const failure = (differs: Failure['differs'], message: string): Failure => ({
  ok: false,
  differs,
  message,
});

/**
 * Checks, with no network, that the server dealt from a seed that it could not choose, and that the game which this
 * player saw is the one that the seed gives.
 *
 * @throws A `CardGameError`, `invalid-options`, if the witness is malformed or of another game than `rules`.
 */
export function verifyDeal<T extends GameTypes>(
  rules: Rules<T>,
  proof: Proof,
  witness: Witness,
): DealCheck {
  requireRules(rules);
  requireWitness(witness);
  if (witness.game !== rules.id)
    refuseAt(SETTINGS, ['witness'], `is of ${quote(witness.game)}, not of "${rules.id}"`);
  try {
    validate(proofSchema(), proof, { ...SETTINGS, name: 'proof' });
    return (
      checkDeal(proof, witness) ??
      checkPlay(rules, proof.save as unknown as SavedGame<T>, witness) ?? { ok: true }
    );
  } catch (error) {
    return failure('proof', `The proof cannot be read: ${messageOf(error)}`);
  }
}

export function requireWitness(witness: unknown): void {
  validate(witnessSchema(), witness, { ...SETTINGS, name: 'witness' });
}

function checkDeal({ secret, contributions, save }: Proof, witness: Witness): Failure | undefined {
  if (hashOf(secret) !== witness.hash)
    return failure('secret', 'The secret is not the one that the server committed to.');
  if (contributions[witness.seat] !== witness.contribution)
    return failure('contribution', 'Your contribution is not at your seat.');
  // Whatever the server could add here, even an empty text, would let it try seeds.
  const isOfNobody = (contribution: string, seat: number): boolean =>
    seat >= witness.players ||
    (contribution === '') !== (witness.bots?.includes(seat) ?? contribution === '');
  const people = witness.players - (witness.bots?.length ?? witness.players);
  if (
    contributions.at(-1) === '' ||
    contributions.some(isOfNobody) ||
    contributions.filter(Boolean).length < people
  )
    return failure('contribution', 'The contributions are not one for each person at the table.');
  if (save.seed !== seedOf(secret, contributions))
    return failure('seed', 'The seed is not made of the secret and the contributions.');
  for (const term of ['game', 'rulesVersion', 'players', 'options'] as const) {
    if (!sameJson(save[term], witness[term]))
      return failure('terms', `The save's "${term}" is not what was agreed.`);
  }
  if ((save.position ?? null) !== null)
    return failure('position', 'The game began from a position, and not from a deal.');
  return undefined;
}

function checkPlay<T extends GameTypes>(
  rules: Rules<T>,
  save: SavedGame<T>,
  witness: Witness,
): Failure | undefined {
  const { seat, format } = witness;
  // Format 1 does not say whether its game is of the kit. Format 2 has the server's word, which must not excuse the
  // fields of a hand-written module from the check.
  const scope = { format, isKit: format === 1 ? isKitGame(rules) : Boolean(witness.kit) };
  if (scope.isKit && !isKitGame(rules))
    return failure('terms', 'The server said that the game is made with the kit, and it is not.');
  const game = loadGame(rules, { ...save, moves: [] }) as RunningGame<T>;
  // An event that the rules could not tell reached the player as `untold`, and must replay as that.
  watchEventFaults(game, () => {});
  const ownMoves = new Map(witness.moves.map(({ index, move }) => [index, move]));
  const replayUntil = (moveCount: number): Failure | undefined => {
    for (let index = game.moveCount; index < moveCount; index++) {
      const record = save.moves[index];
      if (!record) return failure('move', 'The save ends before moves that you saw.');
      if (!ownMoves.has(index)) RunningGame.replay(game, record);
      else if (!playsAs(game, seat, ownMoves.get(index), record))
        return failure('move', `Move ${index + 1} is not the one that you made.`);
    }
    return undefined;
  };

  for (const shown of [...witness.shown].sort((a, b) => a.moveCount - b.moveCount)) {
    const wrongMove = replayUntil(shown.moveCount);
    if (wrongMove) return wrongMove;
    const when = shown.moveCount === 0 ? 'At the deal' : `After move ${shown.moveCount}`;
    const { turn, result } = game;
    const [view, legalMoves] = [game.view(seat), game.legalMoves(seat)];
    const views = scope.isKit ? beforeAndAfterUpgrade(view, witness.rulesVersion) : [view];
    const isAsShown = (each: unknown): boolean =>
      digestOfView({ view: each, legalMoves, turn, result }, scope) === shown.view;
    if (!views.some(isAsShown))
      return failure('view', `${when}, you were shown other cards than the proof has.`);
    if (digestOfEvents(game.events(seat, shown.firstEvent), scope) !== shown.events)
      return failure('events', `${when}, you were told of other events than the proof has.`);
  }
  const lastOwn = witness.moves.reduce((last, { index }) => Math.max(last, index), -1);
  const wrongMove = replayUntil(Math.max(save.moves.length, lastOwn + 1));
  return (
    wrongMove ?? (game.result ? undefined : failure('proof', 'The game in the proof is not over.'))
  );
}

/** Makes the player's move, and tells whether the game then records it as the save does. */
function playsAs<T extends GameTypes>(
  game: RunningGame<T>,
  seat: number,
  move: unknown,
  record: SavedGame['moves'][number],
): boolean {
  if (record.seat !== seat || !game.check(seat, move).ok) return false;
  game.play(seat, move);
  return sameJson(RunningGame.lastRecord(game)?.move, record.move);
}
