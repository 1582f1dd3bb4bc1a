// The games that a learner is judged on. Tuning on these would spoil the measure.
import { provingGame, type ProvingGame } from '../proving-game.js';
import { banquet, banquetPlayer } from './banquet.js';
import { courtship, courtshipPlayer } from './courtship.js';
import { germanWhist, germanWhistPlayer } from './german-whist.js';
import { noRepeats, noRepeatsPlayer } from './no-repeats.js';

export const GAMES: ProvingGame[] = [
  provingGame(noRepeats, 3, noRepeatsPlayer),
  provingGame(germanWhist, 2, germanWhistPlayer),
  provingGame(banquet, 3, banquetPlayer),
  provingGame(courtship, 3, courtshipPlayer),
];
