import type { Offering } from '../../common/catalogue.js';
import { cleaverTable } from './cleaver.js';
import { idiotTable } from './idiot.js';
import { mauMauMatchTable, mauMauTable } from './mau-mau.js';

const TABLES: Record<string, (view: never) => string[]> = {
  idiot: idiotTable,
  cleaver: cleaverTable,
  'mau-mau': mauMauTable,
  'mau-mau-match': mauMauMatchTable,
};

/** A view of the game, as lines of text. */
export const drawTable = ({ rules }: Offering, view: unknown): string[] =>
  TABLES[rules.id]?.(view as never) ?? [];
