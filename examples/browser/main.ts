import { mountApp } from 'cardtable/app';
import { french, german, serbian } from 'cardtable/languages';
import { games } from '../common/games.js';

mountApp(document.body, {
  games,
  languages: [french, german, serbian],
  serviceWorker: 'service-worker.js',
});
