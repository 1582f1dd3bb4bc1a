import { mountApp } from 'cardtable/app';
import { games } from '../common/games.js';

mountApp(document.body, { games, serviceWorker: 'service-worker.js' });
