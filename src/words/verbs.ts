// The forms of English verbs, for games that name a move or say a thing and leave the grammar to us. No word may be
// invented, so a form is made only where it is sure to be right.

/** Regular verbs that moves are named after. Nothing else can tell `knock` from `allIn` or `nil`. */
const VERBS = /* @__PURE__ */ (() =>
  new Set(
    `accept act activate add advance agree announce answer ante arrange ask attack auction bank beat begin believe bet bid
    block bluff borrow break bring build burn bury buy call cancel capture cash cast catch challenge change charge check
    choose claim clear close collect combine commit complete concede confirm continue contract copy count counter cover cut
    deal declare decline defend demand deploy deposit destroy dig discard donate double doubt draft draw drop duck dump eat
    end enter equip exchange extend feed fight fill find finish fire fish flee flip fold follow forfeit gain gamble gather
    get give go grab guess hand harvest heal help hide hire hit hold insure invest join jump keep kick kill knock lay lead
    leave lend lie lift load lock look lose make march mark match meld merge move name offer open order overbid pair pass
    pay peek peg pick pitch place plant play pledge post predict press promise propose protect pull push put quit raid
    raise react rearrange recruit recycle redeal redouble redraw refill refuse reject release remove renege repair replace
    reply request reserve reset reshuffle resign rest retreat return reveal reverse ride rob roll rotate ruff run
    sacrifice save say score scout search select sell send set settle share shed shift shoot show shuffle sit skip slap
    slide snap sort spend split spy stack stake stand start stash stay steal stick stop store straddle strike submit
    summon surrender swap sweep switch take tap target tell test throw toss trade trail transfer trash try tuck turn twist
    uncover undo unlock upgrade use veto vote wager wait win wish withdraw yield`.split(/\s+/),
  ))();

const IRREGULAR = { is: 'are', has: 'have', was: 'were', does: 'do' };

/** The verb, which may have hyphens, between any adverbs and an "n't". */
const FIRST_VERB =
  /^((?:(?:[a-z]+ly|also|always|just|never|now|sometimes|still|then) )*)([a-z]+?(?:-[a-z]+)*)(?=n['’]t\b|[^\p{L}\d-]|$)/u;

function withS(verb: string): string {
  if (/(s|x|z|sh|ch|o)$/.test(verb)) return `${verb}es`;
  return /[^aeiou]y$/.test(verb) ? `${verb.slice(0, -1)}ies` : `${verb}s`;
}

/** "give up" becomes "gives up". Undefined if it does not begin with a verb that we know. */
export function thirdPerson(action: string): string | undefined {
  const [verb = ''] = /^\w+/.exec(action) ?? [];
  return VERBS.has(verb) ? withS(verb) + action.slice(verb.length) : undefined;
}

function withoutS(word: string): string | undefined {
  if (Object.hasOwn(IRREGULAR, word)) return IRREGULAR[word as keyof typeof IRREGULAR];
  const stems = [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -3)}y`];
  const known = stems.find((stem) => VERBS.has(stem) && withS(stem) === word);
  if (known) return known;
  // "bonus" and "boss" are no verbs with an s.
  if (!/[^siu]s$/.test(word)) return word;
  if (/(ss|x|sh|tch|nch)es$/.test(word)) return word.slice(0, -2);
  // "focuses" loses two letters and "accuses" one. Nor do "quizzes" and "unties" go like "buzzes" and "empties".
  if (/(us|ch|o|zz)es$|^(un|re|be)[tl]ies$/.test(word)) return undefined;
  return /..ies$/.test(word) ? `${word.slice(0, -3)}y` : word.slice(0, -1);
}

/** "claims two aces" becomes "claim two aces". Undefined if the spelling does not tell how. */
export function secondPerson(action: string): string | undefined {
  const [start = '', adverbs = '', verb = ''] = FIRST_VERB.exec(action) ?? [];
  const parts = verb.split('-').map(withoutS);
  return parts.includes(undefined)
    ? undefined
    : adverbs + parts.join('-') + action.slice(start.length);
}
