// A page on which a test mounts the app with settings of its own.
import { mountApp } from 'cardtable/app';
import { models } from 'cardtable/models';
import { lookOf } from 'cardtable/ui';
import { goFish } from '../../../examples/custom-game/go-fish.js';
import { games } from '../../../examples/common/games.js';

const byId = Object.fromEntries(games.map((rules) => [rules.id, rules]));
Object.assign(window, {
  mountApp,
  lookOf,
  models,
  games: { ...byId, plain: { ...goFish, id: 'plain' } },
});
