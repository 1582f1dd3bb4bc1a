// What went wrong at a table on a server. An error's own message is exact, but it is English and has its values filled
// in, so other languages get a sentence for its kind.
import type { ErrorCode } from '../../errors.js';
import type { Phrasebook } from '../phrasebook.js';

const OTHER_CARDS = 'The proof does not match the game that you were shown.';
const OTHER_SHUFFLE = 'The cards were not shuffled as agreed.';

/** By an error's `code`. */
export const SERVER_PROBLEMS = {
  unavailable: 'The server cannot be reached.',
  'unknown-table': 'There is no such table. It may have been closed.',
  'table-full': 'Every seat is taken. You can watch.',
  'damaged-table': 'This table is damaged, and cannot be opened.',
  'limit-reached': 'A limit of the server has been reached.',
  'not-allowed': 'The server does not allow that.',
  'bad-message': 'The server did not understand this page. Reload it.',
  'invalid-options': 'The server does not accept that name or those settings.',
  'invalid-rules': 'This game has a fault, and cannot go on.',
} satisfies Partial<Record<ErrorCode, string>>;

/** By what `differs` in the check of a deal. */
export const DEAL_PROBLEMS = {
  proof: 'The proof is damaged or incomplete.',
  secret: OTHER_SHUFFLE,
  contribution: OTHER_SHUFFLE,
  seed: OTHER_SHUFFLE,
  position: OTHER_SHUFFLE,
  terms: 'The game was not played by the agreed rules.',
  move: OTHER_CARDS,
  view: OTHER_CARDS,
  events: OTHER_CARDS,
};

/** An error, or a deal that did not check out. */
export type Problem = { message: string } & (
  { code: ErrorCode } | { differs: keyof typeof DEAL_PROBLEMS }
);

/** The sentence for its kind if the language has that, or else its own message. */
export function explain(problem: Problem, book: Phrasebook): string {
  const byCode: Partial<Record<ErrorCode, string>> = SERVER_PROBLEMS;
  const text = 'code' in problem ? byCode[problem.code] : DEAL_PROBLEMS[problem.differs];
  return (text && book.translate(text)) ?? problem.message;
}
