import { onceFor } from '../../once-for';
import type { ObservedRow } from '../../protocol/row';
import type { Token } from '../action';
import { labelKey, STOP_WORDS, synonymsOf } from '../vocabulary';
import { hasRun, wordSet } from '../words';
import { isField, isTickable } from './kinds';
import { coreOf, profileOf, type Wording } from './profile';

/** Words that a label may add without meaning something else: "Save changes" is Save. */
const PADDING = wordSet('change now here form page item optional required tab button icon');

const SCORES = {
  exact: 1,
  folded: 0.95,
  reworded: 0.88,
  synonym: 0.8,
  padded: 0.76,
  part: 0.7,
  hint: 0.64,
};

function scoreOfPart(said: string[], label: Wording, row: ObservedRow, others: string[]): number {
  const own = label.core;
  if (!hasRun(own, said) || said.every((term) => STOP_WORDS.has(term))) {
    return 0;
  }
  const extra = own.filter((term) => !said.includes(term));
  const { topic } = profileOf(row);
  // A count may follow a name ("Issues 3"), but "Invoice 7" is not "Invoice 7 2".
  const isCount = (term: string) => /^\d+$/.test(term) && !said.some((each) => /\d/.test(each));
  const isPadding = (term: string) => PADDING.has(term) || isCount(term) || others.includes(term);
  if (extra.every(isPadding)) {
    return SCORES.padded;
  }
  const isCommand = /^(?:button|menuitem)$/.test(row.role);
  const isEnough =
    isField(row) ||
    isTickable(row) ||
    (!isCommand && (said.length > 1 || label.text.includes('/')));
  const negates = extra.some((term) => /^(?:not|no|don|never|un)$/.test(term));
  const fits =
    isCommand &&
    own[0] === said[0] &&
    extra.every((term) => isPadding(term) || topic.includes(term));
  return (isEnough || fits) && !negates ? SCORES.part + 0.04 * (said.length / own.length) : 0;
}

/** A run of a phrase's words, in the forms in which it is compared with a label. */
interface Name {
  raw: string;
  key: string;
  said: string[];
  synonyms: string[];
}

const nameOf = onceFor((span: Token[]): Name => {
  const raw = span.map((token) => token.raw).join(' ');
  const key = labelKey(raw);
  return {
    raw,
    key,
    said: coreOf(span.flatMap((token) => token.terms)),
    synonyms: synonymsOf(key),
  };
});

function scoreOf(name: Name, label: Wording, row: ObservedRow, others: string[]): number {
  const { raw, key, said, synonyms } = name;
  const isAsLong = said.length === label.core.length;
  if (raw === label.text) {
    return SCORES.exact;
  }
  // "1 2" and "12" are different numbers, though "log in" is "login".
  if (key === label.key && (isAsLong || !/\d/.test(key))) {
    return SCORES.folded;
  }
  if (isAsLong && hasRun(label.core, said)) {
    return SCORES.reworded;
  }
  if (synonyms.includes(label.key)) {
    return SCORES.synonym;
  }
  const holdsSynonym = label.terms.some((term) => synonyms.includes(term)) && isField(row);
  return scoreOfPart(said, label, row, others) || (holdsSynonym ? SCORES.hint : 0);
}

/** Markup speaks for a field or an icon, never against words that a person can read. */
function isHinted({ key, said, synonyms }: Name, row: ObservedRow): boolean {
  const { terms, singulars } = profileOf(row).hints;
  const fits =
    hasRun(singulars, said) || terms.some((hint) => hint === key || synonyms.includes(hint));
  return (
    fits &&
    (isField(row) ||
      !/\p{L}{2}/u.test(row.name) ||
      row.name.split(' ').every((word) => terms.includes(word)))
  );
}

/** How well these words name the row. `others` are the rest of the phrase's words. */
export function labelScore(span: Token[], row: ObservedRow, others: string[]): number {
  const name = nameOf(span);
  return profileOf(row).labels.reduce(
    (best, { wording, weight }) => Math.max(best, weight * scoreOf(name, wording, row, others)),
    isHinted(name, row) ? SCORES.hint : 0,
  );
}

/** "Add to cart" in "add the blue mug to the cart". Returns the words in between. */
export function aroundLabel(tokens: Token[], row: ObservedRow): Token[] | undefined {
  const wanted = profileOf(row).labels[0]?.wording.core ?? [];
  const rest: Token[] = [];
  let found = 0;
  for (const token of tokens) {
    if (
      !token.literal &&
      found < wanted.length &&
      coreOf(token.terms).join(' ') === wanted[found]
    ) {
      found++;
    } else if (found === 0) {
      return undefined;
    } else {
      rest.push(token);
    }
  }
  return found > 1 && found === wanted.length ? rest : undefined;
}
