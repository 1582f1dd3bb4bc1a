import { mountApp } from 'cardtable/app';
import { games } from '../common/games.js';

mountApp(document.body, { games, server: new URL('.', location.href).href });
