// The games that a learner is judged on. Tuning on these would spoil the measure.
import { provingGame, type ProvingGame } from '../proving-game.js';
import { banquet, banquetPlayer } from './banquet.js';
import { courtship, courtshipPlayer } from './courtship.js';
import { decline, declinePlayer } from './decline.js';
import { germanWhist, germanWhistPlayer } from './german-whist.js';

export const GAMES: ProvingGame[] = [
  provingGame(decline, 3, declinePlayer),
  provingGame(germanWhist, 2, germanWhistPlayer),
  provingGame(banquet, 3, banquetPlayer),
  provingGame(courtship, 3, courtshipPlayer),
];
