/**
 * Cards, seeded randomness, the engine, and bots that play any game.
 *
 * | to | start at |
 * | --- | --- |
 * | use cards alone | {@link Deck}, {@link Hand}, {@link Card}, {@link parseCards}, {@link createRandom} |
 * | run a game | {@link createGame}, {@link Game}, {@link loadGame} |
 * | let bots play | {@link playGame}, {@link searchBot}, {@link asyncSearchBot}, {@link simulate} |
 * | let people play | {@link createHost}, {@link Client}; `mountTable` in `cardtable/ui` |
 * | write a game | `defineGame` in `cardtable/kit`; or hook by hook, {@link defineRules} |
 *
 * @module cardtable
 */
export { Card, RANKS, SUITS, isCardCode } from './cards/card.js';
export type { CardCode, CardLike, Color, Rank, Suit } from './cards/card.js';
export { CardContainer } from './cards/container.js';
export { cutWithGifts, dealRounds, drawWithRecycling } from './cards/dealer.js';
export type { Cut, Recycling } from './cards/dealer.js';
export { Deck, type DeckOptions } from './cards/deck.js';
export { Hand } from './cards/hand.js';
export { HIDDEN, showCards, type ShownCard } from './cards/hidden.js';
export { Joker, type JokerCode } from './cards/joker.js';
export { byRank, bySuit } from './cards/order.js';
export { Pile } from './cards/pile.js';
export { fisherYates, randomSwaps, riffle, type Shuffler } from './cards/shufflers.js';
export { parseCard, parseCards, type ParseOptions } from './cards/text/parse.js';
export { byTrump, trickWinner } from './cards/tricks.js';

export { createRandom, type Random } from './random/random.js';
export type { Seed } from './random/seed.js';

export { CardGameError, isCardGameError, type ErrorCode } from './errors.js';

export { createGame, type GameSettings } from './engine/create-game.js';
export type { Game, LiveGame, Refusal, SavedGame, Verdict } from './engine/game.js';
export { loadGame } from './engine/saves/load-game.js';
export { assertPosition, positionCards } from './engine/authoring/positions.js';
export { rankSeats } from './engine/authoring/ranking.js';
export { defineRules } from './engine/rules.js';
export type {
  AnyRules,
  Emit,
  MoveContext,
  Objection,
  OptionRules,
  Outcome,
  Rules,
  SetupContext,
} from './engine/rules.js';
export { sampleCards } from './engine/authoring/sampling.js';
export { atSeat } from './engine/authoring/seats.js';
export type { Schema } from './engine/input/schema.js';
export type {
  CardsEvent,
  EndingOf,
  EventOf,
  GameEvent,
  GameResult,
  GameTypes,
  MoveRecord,
  NamedType,
  OptionsInput,
  OptionsOf,
  Place,
  PositionInput,
  PositionOf,
  Reader,
  ReasonOf,
  Seat,
} from './engine/types.js';

export { randomBot, type Bot, type BotInput } from './bots/bot.js';
export { playGame, type PlaySettings } from './bots/play-game.js';
export {
  mergeReports,
  type GameLengths,
  type SimulationReport,
  type WinRate,
} from './bots/simulation/report.js';
export { simulate, type SimulationSettings } from './bots/simulation/simulate.js';
export {
  asyncSearchBot,
  searchBot,
  type AsyncSearchSettings,
  type SearchSettings,
} from './bots/search/search-bot.js';

export type { CanReact, Client, Snapshot, StaleRefusal } from './host/client.js';
export { createHost, type Host } from './host/host.js';
export type { HostSettings } from './host/settings.js';

export type { Language, Wording } from './words/wording.js';
export type { Audience, TranslatableWords, Words } from './words/words.js';
