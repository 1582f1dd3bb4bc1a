import { atSeat, type CardCode, type Seat, type Words } from '../../index.js';
import { calloutsOf, type Call } from '../../look/callouts.js';
import { lying, searchForHint } from '../../look/parts.js';
import type { Layout, Look, Scene, SeatLayout, ZoneLayout } from '../../look/types.js';
import { phrasebookOf } from '../../words/make-words.js';
import type { Message } from '../../words/wording.js';
import { cleaverGrid, isCentreCell, type CleaverCell } from './play/cells.js';
import { previewPlacement } from './play/preview.js';
import { cleaver } from './rules.js';
import type { CleaverEvent, CleaverMove, CleaverTypes } from './types.js';
import { TEXTS } from './words/texts.js';
import { capturedIn, cleaverWords } from './words/words.js';

type CleaverScene = Scene<CleaverTypes>;
type Phrase = keyof (typeof cleaverWords)['phrases'];
type CleaverWords = Words<CleaverTypes, Phrase>;

/** The card that a click on a cell would place: the picked one, or else the first that can go anywhere. */
const heldCard = ({ legalMoves, picked }: CleaverScene): CardCode | undefined =>
  (picked[0] as CardCode | undefined) ?? legalMoves.find((move) => move.type === 'place')?.card;

function drawCell(
  cell: CleaverCell,
  scene: CleaverScene,
  words: CleaverWords,
): ZoneLayout<CleaverMove> {
  const { view, legalMoves } = scene;
  const { phrases } = words;
  const card = heldCard(scene);
  const offered = legalMoves.some(
    (move) => move.cell === cell && (move.type === 'barricade' || move.card === card),
  );
  const capture = offered && card ? previewPlacement(view, { card, cell }) : null;
  const gain = capture?.cards.length;
  const lock = view.locked[cell];
  const cards = lock ? [lock] : (view.board[cell] ?? []);
  const closure = lock ? phrases.locked : view.barricades.includes(cell) && phrases.barricaded;
  const facts = [
    closure || (cards.length === 0 && phrases.empty),
    gain && phrasebookOf(words).fill(phrases.captures, { count: gain }),
  ];
  return {
    place: { zone: 'board', cell },
    label: cell,
    shape: 'cell',
    cards: lying(cards),
    tone: closure ? 'closed' : isCentreCell(cell) ? undefined : 'faint',
    badge: gain ? `+${gain}` : undefined,
    description: facts.filter(Boolean).join(', '),
    affects: capture?.cells.map((captured) => ({ zone: 'board', cell: captured })),
    click: { play: card ? { type: 'place', card, cell } : { type: 'barricade', cell }, offered },
  };
}

function drawSeat(seat: Seat, scene: CleaverScene, words: CleaverWords): SeatLayout<CleaverMove> {
  const { view, legalMoves } = scene;
  const { phrases } = words;
  const hand = atSeat(view.hands, seat).map((code, _, all) => {
    if (seat !== scene.seat) return { code };
    const offered = legalMoves.some((move) => move.type === 'place' && move.card === code);
    // A lone card needs no picking, but may still be dragged to its cell.
    if (all.length < 2) return offered ? { code, click: { drag: [code] } } : { code };
    return { code, selected: code === heldCard(scene), click: { pick: [code], offered } };
  });
  const captured = atSeat(view.captured, seat);
  return {
    mustMove: seat === view.turn,
    notes: [seat === 0 ? phrases.black : phrases.red, words.score(captured.length)],
    zones: [
      {
        place: { zone: 'stock', seat },
        label: phrases.stock,
        shape: 'stack',
        cards: lying(atSeat(view.stocks, seat)),
      },
      {
        place: { zone: 'hand', seat },
        label: phrases.hand,
        shape: 'row',
        width: 1.06 * view.options.handSize,
        cards: hand,
      },
      {
        place: { zone: 'captured', seat },
        label: phrases.captured,
        shape: 'stack',
        cards: lying(captured),
      },
    ],
  };
}

function whyEnded({ result, view, events = [] }: CleaverScene): Message {
  if (result?.reason === 'finished') return TEXTS.ending.finished;
  const blocked = events.findLast((event) => event.type === 'blocked');
  return view.options.whenBlocked === 'end' && blocked
    ? [TEXTS.story.blocked.end, { who: { seat: blocked.seat } }]
    : TEXTS.ending.blocked;
}

/** One call for all that a card captures, however many lines it makes. */
function callFor(
  event: CleaverEvent,
  _: unknown,
  after: readonly CleaverEvent[],
): Call | undefined {
  if (event.type === 'blocked') return [TEXTS.callout.blocked, event.seat];
  if (event.type !== 'cards' || event.cause !== 'place') return undefined;
  const n = capturedIn(after).length;
  const text = after.some(({ type }) => type === 'line')
    ? TEXTS.callout.line
    : TEXTS.callout.triple;
  return n > 0 ? [[text, { n }], event.from.seat] : undefined;
}

function draw(scene: CleaverScene, words: CleaverWords): Layout<CleaverMove> {
  const card = heldCard(scene);
  return {
    seats: [0, 1].map((seat) => drawSeat(seat, scene, words)),
    middle: cleaverGrid.map((row) => row.map((cell) => drawCell(cell, scene, words))),
    prompt: card
      ? phrasebookOf(words).fill(words.phrases.place, { card: { card } })
      : words.phrases.barricade,
    ...(scene.result && { ending: phrasebookOf(words).say(whyEnded(scene), scene) }),
  };
}

/** The table of Cleaver. */
export const cleaverLook: Look<CleaverTypes, Phrase> = {
  words: cleaverWords,
  games: [cleaver],
  draw,
  callouts: (events, _, words) => calloutsOf(events, words, callFor),
  hint: (input, signal) => searchForHint(cleaver, input, signal),
};
