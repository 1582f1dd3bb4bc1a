// A kit game as the table sees it, with none of a particular game's types.
import type { CardLike, Objection, Place, Rules, Words } from '../../index.js';
import type { KitChoice, KitEvent, KitView, ZoneDeclaration } from '../index.js';
import type { Scene } from '../../look/types.js';

export type Move = { type: string } & Record<string, unknown>;
export type View = KitView<
  Record<string, ZoneDeclaration>,
  Record<string, unknown>,
  object,
  string
>;

export interface Types {
  state: unknown;
  move: Move;
  view: View;
  event: KitEvent<Record<string, ZoneDeclaration>, string>;
}

export interface AnyKitGame extends Rules<Types> {
  definition: {
    zones: Record<string, ZoneDeclaration>;
    vars?: Record<string, unknown>;
    version?: number;
    playOn?: unknown;
    deck?(table: { players: number; options: object; rulesVersion: number }): Iterable<CardLike>;
  };
  nextChoice(view: View, begun: Partial<Move>): KitChoice | Objection<string> | null;
}

export type KitScene = Scene<Types>;

export type Wording = Words<Types, string>;

export const phraseFor = ({ phrases }: Wording, name: string): string | undefined =>
  Object.hasOwn(phrases, name) ? phrases[name] : undefined;

/** Every place of a zone, or those of one seat. */
export function placesOf(zone: string, { kind, count }: ZoneDeclaration, seat?: number): Place[] {
  if ((seat !== undefined) !== (kind === 'perSeat' || kind === 'severalPerSeat')) return [];
  const owner = seat === undefined ? {} : { seat };
  if (kind === 'shared' || kind === 'perSeat') return [{ zone, ...owner }];
  return Array.from({ length: count }, (_, slot) => ({ zone, ...owner, slot }));
}

export function cardsAt(zones: View['zones'], { zone, seat, slot }: Place): string[] {
  const indexes = [seat, slot].filter((index) => index !== undefined);
  const cards = indexes.reduce<unknown>((list, index) => (list as unknown[])[index], zones[zone]);
  if (!Array.isArray(cards)) throw new TypeError(`the view has no zone named ${zone}`);
  return cards as string[];
}
