// Who won a round or the game, in a sentence.
import type { Snapshot } from '../../../index.js';
import type { RoundEnd } from '../../../look/types.js';
import type { TableTexts } from '../../texts.js';
import { aboutSeats } from '../names.js';

/** A game of one round has nothing to add up. */
export const hasRounds = ({ result }: Snapshot, round: RoundEnd | undefined): boolean =>
  round?.totals?.some((total, seat) => !result || total !== round.scores[seat]) === true;

export function verdictOf(
  snapshot: Snapshot,
  round: RoundEnd | undefined,
  words: TableTexts,
  teams: readonly (number | undefined)[],
): string {
  const winners = snapshot.result?.winners ?? round?.winners ?? [];
  const naming = (text: string): string => words.fill(text, aboutSeats(winners, snapshot, words));
  const headline = round?.headline;
  if (!snapshot.result)
    return headline ?? (winners.length > 0 ? naming(words.roundWon) : words.roundOver);
  // A headline says how its round came out, which in a game of one round is all that there is to say.
  const namesWinners = winners.length > 0 && (headline === undefined || hasRounds(snapshot, round));
  const sides = new Set(winners.map((seat) => teams[seat] ?? `seat ${seat}`));
  const verdict = namesWinners
    ? naming(sides.size > 1 ? words.gameShared : words.gameWon)
    : words.gameOver;
  return headline === undefined ? verdict : `${headline} ${verdict}`;
}
