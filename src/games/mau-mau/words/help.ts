// The rules of Mau Mau in sentences, which follow the options in force.
import type { Words } from '../../../index.js';
import { capitalised, count, listed, oneOf, paragraph } from '../../../words/english.js';
import type { MauMauMatchOptions } from '../match-types.js';
import type { MauMauEffect, MauMauOptions } from '../presets.js';

const EFFECTS: Record<MauMauEffect, string> = {
  'draw-two': 'makes the next player draw two',
  'draw-three': 'makes the next player draw three',
  'draw-four': 'makes the next player draw four',
  'draw-five': 'makes the next player draw five',
  skip: 'makes the next player miss a turn',
  wild: 'is wild, and names the suit that must follow',
  reverse: 'turns the order of play round',
  'play-again': 'gives you another turn, and so cannot win',
  'previous-draws-four': 'makes the player before you draw four',
};

const AFTER_DRAW: Record<MauMauOptions['afterDraw'], string> = {
  'play-drawn': 'You may then play the drawn card, or pass.',
  'play-any': 'You may then play any card that fits, or pass.',
  'end-turn': 'That ends your turn.',
};

function specialCards(options: MauMauOptions): string {
  const effects = Object.values(options.effects);
  const hasPenalties = effects.some((effect) => effect.startsWith('draw-'));
  return paragraph(
    ...Object.entries(options.effects).map(
      ([key, effect]) => `${capitalised(oneOf(key))} ${EFFECTS[effect]}.`,
    ),
    effects.includes('wild') &&
      `A wild card goes on anything${options.wildOnWild ? '' : ' but another'}.`,
    hasPenalties &&
      options.stackPenalties &&
      'Instead of drawing a penalty, you may add to it with such a card and pass it on.',
    hasPenalties &&
      (options.penaltyEndsTurn
        ? 'Drawing a penalty ends your turn.'
        : 'After drawing a penalty, you have your turn.'),
    effects.includes('skip') && options.skipDefence && 'You may answer a skip with another.',
  );
}

const calls = ({ lastCardCall, forgottenCall = 2, wildFinish }: MauMauOptions): string =>
  paragraph(
    lastCardCall &&
      `Call "last card" when a play leaves you one. If you forget, that card costs you ${count(forgottenCall, 'card')} and does not win.`,
    wildFinish === 'lay-down' &&
      'If a play leaves you only wild cards, call "mau-mau". On a later turn you may lay them all down and win.',
  );

function scoring(options: MauMauOptions & Partial<MauMauMatchOptions>): string {
  const { points, winnerPoints, wildFinish, limit, maxRounds } = options;
  const worths = Object.entries({ J: 10, Q: 10, K: 10, A: 1, ...points }).map(
    ([rank, worth]) => `${oneOf(rank)} ${worth}`,
  );
  return paragraph(
    `The others score the cards that they hold as penalty points: ${listed(worths)}, and the rest their number.`,
    `The winner scores ${count(winnerPoints, 'point')}.`,
    wildFinish !== 'plain' && 'Winning with a wild card doubles every score.',
    wildFinish === 'lay-down' && 'Laying down two trebles them, and so on.',
    limit !== undefined &&
      `Rounds add up. Whoever goes above ${limit} leaves, and the last player left wins the match.`,
    maxRounds ? `It ends after ${count(maxRounds, 'round')} at the latest.` : null,
  );
}

export const help = (options: MauMauOptions): string[] =>
  [
    paragraph(
      "Be the first to play all your cards. Play one of the top card's suit or rank.",
      `If you cannot, ${options.voluntaryDraw ? 'or would rather not, ' : ''}draw ${options.drawUntilFit ? 'until a card fits' : 'a card'}.`,
      AFTER_DRAW[options.afterDraw],
      options.jumpIn && 'Whoever holds the twin of the top card may play it out of turn.',
    ),
    specialCards(options),
    calls(options),
    scoring(options),
  ].filter(Boolean);

export const optionWords: Words['options'] = {
  packSize: {
    meaning: 'The pack',
    choices: { 52: 'all 52 cards', 36: '6 to ace', 32: '7 to ace' },
  },
  packs: { meaning: 'How many packs', choices: { 1: 'one', 2: 'two' } },
  handSize: { meaning: 'Cards dealt to each player' },
  dealer: { meaning: 'The seat that deals, counted from 0' },
  shuffle: {
    meaning: 'The shuffle',
    choices: { swaps: '1,000 random swaps', 'fisher-yates': 'Fisher–Yates' },
  },
  cutGifts: { meaning: 'Special cards that the cutter may take, up to 3' },
  effects: {
    meaning: 'What each rank does',
    choices: {
      'draw-two': 'next draws two',
      'draw-three': 'next draws three',
      'draw-four': 'next draws four',
      'draw-five': 'next draws five',
      skip: 'skips a player',
      wild: 'names a suit',
      reverse: 'turns play round',
      'play-again': 'play again',
      'previous-draws-four': 'previous draws four',
    },
  },
  openingCard: {
    meaning: 'A special card that opens the pile',
    choices: { plain: 'does nothing', 'as-played': 'acts as if played', redraw: 'is replaced' },
  },
  voluntaryDraw: { meaning: 'You may draw although you could play' },
  afterDraw: {
    meaning: 'After a draw',
    choices: {
      'play-drawn': 'you may play that card',
      'play-any': 'you may play any card',
      'end-turn': 'your turn ends',
    },
  },
  stackPenalties: { meaning: 'A penalty may be added to and passed on' },
  penaltyEndsTurn: { meaning: 'Drawing a penalty ends your turn' },
  skipDefence: { meaning: 'A skip may be answered with another' },
  wildOnWild: { meaning: 'A wild card may go on a wild card' },
  lastCardCall: { meaning: 'You must call "last card"' },
  wildFinish: {
    meaning: 'Winning with a wild card',
    choices: {
      plain: 'is like any win',
      double: 'doubles the scores',
      'lay-down': 'doubles; lay several down',
    },
  },
  points: {
    meaning: 'Penalty points by rank, if not its number, 10 for a court card or 1 for an ace',
  },
  winnerPoints: { meaning: "The winner's points" },
  drawUntilFit: { meaning: 'A draw takes cards until one fits' },
  forgottenCall: { meaning: 'Cards that a forgotten call costs' },
  jumpIn: { meaning: "The top card's twin may be played out of turn" },
  showHands: { meaning: 'The cards left are shown when a round ends' },
  stalemateAfter: { meaning: 'Moves that end a round with no winner' },
  limit: { meaning: 'Points above which a player leaves the match' },
  maxRounds: { meaning: 'Rounds that end the match' },
};
