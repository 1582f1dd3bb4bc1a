/** Who sees the cards in a zone. */
export type SeenBy = 'all' | 'owner' | 'nobody';

/** How a table should draw a zone. It has no effect on the rules. */
export type ZoneShape = 'stack' | 'row' | 'column';

export type ZoneKind = 'shared' | 'perSeat' | 'several' | 'severalPerSeat';

/** A kind of place for cards, as {@link shared}, {@link perSeat}, {@link several} and {@link severalPerSeat} declare it. */
export interface ZoneDeclaration<Kind extends ZoneKind = ZoneKind> {
  /** The function that declared it. */
  readonly kind: Kind;
  /** How many there are: in all, or for each seat. */
  readonly count: number;
  /** Who sees its cards. */
  readonly seenBy: SeenBy;
  /** How a table should draw it, if the game says. */
  readonly shape: ZoneShape | undefined;
}

export type ZoneDeclarations = Record<string, ZoneDeclaration>;

/** Declares one zone that belongs to no seat, such as a stock. Rules reach it as `t.stock`. */
export function shared(seenBy: 'all' | 'nobody', shape?: ZoneShape): ZoneDeclaration<'shared'> {
  return { kind: 'shared', count: 1, seenBy, shape };
}

/** Declares a zone for each seat, such as a hand. Rules reach it as `t.hand(seat)`. */
export function perSeat(seenBy: SeenBy, shape?: ZoneShape): ZoneDeclaration<'perSeat'> {
  return { kind: 'perSeat', count: 1, seenBy, shape };
}

/** Declares `count` zones that belong to no seat, such as columns. Rules reach one as `t.column(slot)`. */
export function several(
  count: number,
  seenBy: 'all' | 'nobody',
  shape?: ZoneShape,
): ZoneDeclaration<'several'> {
  return { kind: 'several', count, seenBy, shape };
}

/** Declares `count` zones for each seat, such as a grid. Rules reach one as `t.grid(seat, slot)`. */
export function severalPerSeat(
  count: number,
  seenBy: SeenBy,
  shape?: ZoneShape,
): ZoneDeclaration<'severalPerSeat'> {
  return { kind: 'severalPerSeat', count, seenBy, shape };
}
