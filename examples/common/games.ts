// The library's games, and two that are written as yours would be.
import { catalogue } from 'cardtable/games';
import { auction } from '../games/auction.js';
import { oneCardPoker } from '../games/one-card-poker.js';

export const games = [...catalogue, auction, oneCardPoker];
