/**
 * The trained models that come with the library. `cardtable/models/hearts` is one game's, as its default export, and
 * {@link models} loads any of them.
 *
 * @module cardtable/models
 */
import type { Model } from '../learn/model.js';

const modelIn = (module: { default: Model }): Model => module.default;

/**
 * Functions that each load a model, by its game's id. A game has none if no model beat its quick move, and a later
 * release may add or retrain one. A bundler that splits code gives each model a file, of 300 kB at most.
 *
 * @example
 * ```ts
 * import { catalogue } from 'cardtable/games';
 * import { models } from 'cardtable/models';
 *
 * const games = catalogue.map((rules) => ({ rules, model: models[rules.id] }));
 * (await games[0]?.model?.())?.game; // => 'hearts'
 * ```
 */
export const models: Readonly<Record<string, (() => Promise<Model>) | undefined>> =
  /* @__PURE__ */ Object.freeze(
    // With no prototype, a game that is called "constructor" has no model.
    /* @__PURE__ */ Object.assign(/* @__PURE__ */ Object.create(null), {
      // One line for each file in the folder, which test/learn/shipped-models.test.ts checks.
      cheat: () => import('../../models/cheat.json').then(modelIn),
      cribbage: () => import('../../models/cribbage.json').then(modelIn),
      durak: () => import('../../models/durak.json').then(modelIn),
      euchre: () => import('../../models/euchre.json').then(modelIn),
      'gin-rummy': () => import('../../models/gin-rummy.json').then(modelIn),
      'go-fish': () => import('../../models/go-fish.json').then(modelIn),
      golf: () => import('../../models/golf.json').then(modelIn),
      hearts: () => import('../../models/hearts.json').then(modelIn),
      holdem: () => import('../../models/holdem.json').then(modelIn),
      president: () => import('../../models/president.json').then(modelIn),
      scopa: () => import('../../models/scopa.json').then(modelIn),
    }),
  );
