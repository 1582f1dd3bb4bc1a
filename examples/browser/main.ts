import { mountApp } from 'cardtable/app';
import { french, german, serbian } from 'cardtable/languages';
import { models } from 'cardtable/models';
import { games } from '../common/games.js';

mountApp(document.body, {
  games: games.map((rules) => ({ rules, model: models[rules.id] })),
  languages: [french, german, serbian],
  serviceWorker: 'service-worker.js',
});
