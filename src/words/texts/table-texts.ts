// What the table says in any game, in English.
import type { CardLike } from '../../cards/card.js';

/** Texts that replace some of the table's own, {@link tableWords}. A word in braces stands for a value. */
export type TableWords = Partial<AllTableWords>;

export type AllTableWords = Readonly<
  Record<
    | 'you'
    | 'yourTurn'
    | 'notYourTurn'
    | 'thinking'
    | 'waiting'
    | 'youAreOut'
    | 'out'
    | 'away'
    | 'seconds'
    | 'tooLate'
    | 'failed'
    | 'cancel'
    | 'undo'
    | 'nothingToUndo'
    | 'hint'
    | 'seekingHint'
    | 'hintIs'
    | 'noHint'
    | 'help'
    | 'log'
    | 'close'
    | 'skip'
    | 'goOn'
    | 'roundOver'
    | 'roundWon'
    | 'gameOver'
    | 'gameWon'
    | 'gameShared'
    | 'and'
    | 'player'
    | 'round'
    | 'total'
    | 'faceDown'
    | 'oneCard'
    | 'cards'
    | 'offered'
    | 'hinted'
    | 'bot'
    | 'freeSeat'
    | 'ready'
    | 'notReady'
    | 'waitingForPlayers'
    | 'startNow'
    | 'playAgain'
    | 'othersAreReady'
    | 'reconnecting'
    | 'closed'
    | 'dealFair'
    | 'dealUnfair'
    | 'dealUnchecked'
    | 'saveProof'
    | 'sending'
    | 'watchOn'
    | 'chanceMissed'
    | 'letPass'
    | 'sort'
    | 'scores'
    | 'earlierRounds'
    | 'roundNumber'
    | 'lineOfSeat'
    | 'dealer'
    | 'dealerButton'
    | 'newCard'
    | 'remembered'
    | 'news'
    | 'settings'
    | 'notKept'
    | 'speed'
    | 'slow'
    | 'normal'
    | 'fast'
    | 'sound'
    | 'on'
    | 'off'
    | 'pack'
    | 'classic'
    | 'fourColour'
    | 'german'
    | 'back'
    | 'felt'
    | 'blue'
    | 'red'
    | 'green'
    | 'black'
    | 'grey'
    | 'language'
    | 'timeRanOut'
    | 'yourTimeRanOut'
    | 'botMoved'
    | 'botMovedForYou'
    | 'wasFirst'
    | 'botPlays'
    | 'botHasSeat'
    | 'takeSeatBack'
    | 'removed'
    | 'sayReady'
    | 'takeBackReady',
    string
  >
> & {
  /** A card as it is spoken. Without it, cards have their English names. */
  cardName?(card: CardLike): string;
};

/** The table's texts in English. */
export const tableWords: AllTableWords = {
  you: 'You',
  yourTurn: 'Your turn.',
  notYourTurn: 'It is not your turn.',
  thinking: '{name} is thinking…',
  waiting: 'Waiting for {names}…',
  youAreOut: 'You are out. The others play on.',
  out: 'out',
  away: 'away',
  seconds: '{count} s',
  tooLate: 'The game moved on before that move arrived.',
  failed: 'That move could not be made: the game has a fault.',
  cancel: 'Cancel',
  undo: 'Undo',
  nothingToUndo: 'You have no move to take back.',
  hint: 'Hint',
  seekingHint: 'Looking for a good move…',
  hintIs: 'Hint: {move}.',
  noHint: 'There is no hint for this move.',
  help: 'How to play',
  log: 'Log',
  close: 'Close',
  skip: 'Skip to the result',
  goOn: 'Next round',
  roundOver: 'The round is over.',
  roundWon: '{names} won the round.',
  gameOver: 'Game over.',
  gameWon: 'Game over. {names} won.',
  gameShared: 'Game over. {names} shared the win.',
  and: 'and',
  player: 'Player',
  round: 'Round',
  total: 'Total',
  faceDown: 'face-down card',
  oneCard: '1 card',
  cards: '{count} cards',
  offered: 'playable',
  hinted: 'hinted',
  bot: 'bot',
  freeSeat: 'free seat',
  ready: 'ready',
  notReady: 'not ready',
  waitingForPlayers: 'Waiting for the other players…',
  startNow: 'Start now, with bots',
  playAgain: 'Play again',
  othersAreReady: '{names} would like to play again.',
  reconnecting: 'Reconnecting… {why}',
  closed: 'Not connected. {why}',
  dealFair: '✓ The deal checked out.',
  dealUnfair: '✗ The deal did not check out. {why}',
  dealUnchecked: 'The deal was not checked: this device has no record of it.',
  saveProof: 'Save the proof',
  watchOn: 'Watch on',
  sending: 'Sending your move…',
  chanceMissed: 'Too late: that chance has gone.',
  letPass: 'Let it pass',
  sort: 'Sort',
  scores: 'Scores',
  earlierRounds: 'Earlier rounds',
  roundNumber: 'Round {round}',
  lineOfSeat: '{name}: {why}',
  dealer: 'dealer',
  dealerButton: 'D',
  newCard: 'new',
  remembered: 'remembered',
  news: 'Since your last move',
  settings: 'Settings',
  notKept: 'This browser does not keep settings, so they last until you close the page.',
  speed: 'Speed',
  slow: 'Slow',
  normal: 'Normal',
  fast: 'Fast',
  sound: 'Sound',
  on: 'On',
  off: 'Off',
  pack: 'Cards',
  classic: 'Classic',
  fourColour: 'Four colours',
  german: 'German suits',
  back: 'Backs',
  felt: 'Felt',
  blue: 'Blue',
  red: 'Red',
  green: 'Green',
  black: 'Black',
  grey: 'Grey',
  language: 'Language',
  timeRanOut: 'Time ran out for {name}, so a bot moved.',
  yourTimeRanOut: 'Your time ran out, so a bot moved.',
  botMoved: 'A bot moved for {name}.',
  botMovedForYou: 'A bot moved for you.',
  wasFirst: 'Too late: {name} was first.',
  botPlays: 'bot plays',
  botHasSeat: 'A bot is playing your seat.',
  takeSeatBack: 'Take your seat back',
  removed: 'You no longer have a seat, and are watching.',
  sayReady: 'I’m ready',
  takeBackReady: 'Not yet',
};

/** For the table of a module that has no look. */
export const PLAIN_TEXTS = {
  hidden: '{n, plural, one {# hidden card} other {# hidden cards}}',
  zone: 'the {zone}',
  cards: '{cause}: {cards} from {from} to {to}.',
  event: '{event}.',
  eventOfSeat: '{who}: {event}.',
};
