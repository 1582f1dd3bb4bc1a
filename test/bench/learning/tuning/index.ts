// The games that a learner may be tuned on.
import { provingGame, type ProvingGame } from '../proving-game.js';
import { briscola, briscolaPlayer } from './briscola.js';
import { decline, declinePlayer } from './decline.js';
import { expeditions, expeditionsPlayer } from './expeditions.js';
import { fanTan, fanTanPlayer } from './fan-tan.js';
import { houseSale, houseSalePlayer } from './house-sale.js';
import { ohHell, ohHellPlayer } from './oh-hell.js';
import { plunder, plunderPlayer } from './plunder.js';
import { sixthCard, sixthCardPlayer } from './sixth-card.js';
import { thirtyOne, thirtyOnePlayer } from './thirty-one.js';

export const GAMES: ProvingGame[] = [
  provingGame(ohHell, 4, ohHellPlayer),
  provingGame(briscola, 2, briscolaPlayer),
  provingGame(thirtyOne, 3, thirtyOnePlayer),
  provingGame(expeditions, 2, expeditionsPlayer),
  provingGame(sixthCard, 4, sixthCardPlayer),
  provingGame(houseSale, 3, houseSalePlayer),
  provingGame(fanTan, 4, fanTanPlayer),
  provingGame(plunder, 2, plunderPlayer),
  provingGame(decline, 3, declinePlayer),
];
