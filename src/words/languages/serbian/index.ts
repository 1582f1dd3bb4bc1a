// A name's gender and cases are not known, so a name is always a subject, and its verb is in the present tense.
import type { Language } from '../../wording.js';
import { APP } from './app.js';
import { CARDS } from './cards.js';
import { CLEAVER } from './cleaver.js';
import { HEARTS } from './hearts.js';
import { IDIOT } from './idiot.js';
import { KIT } from './kit.js';
import { MAU_MAU } from './mau-mau.js';
import { MAU_MAU_RULES } from './mau-mau-rules.js';
import { ONLINE } from './online.js';
import { SHARED } from './shared.js';
import { TABLE } from './table.js';

/** Serbian, in Latin script. The player is „ti“. */
export const serbian: Language = {
  locale: 'sr-Latn',
  // A bundler would keep a spread, even of a language that nobody imports.
  texts: /* @__PURE__ */ Object.assign({}, CARDS, TABLE, ONLINE, APP, KIT, SHARED),
  games: {
    idiot: IDIOT,
    'mau-mau': /* @__PURE__ */ Object.assign({}, MAU_MAU, MAU_MAU_RULES),
    cleaver: CLEAVER,
    hearts: HEARTS,
  },
};
