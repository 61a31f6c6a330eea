import { onceFor } from '../../once-for';
import type { ObservedRow } from '../../protocol/row';
import type { Token } from '../action';
import { ARTICLES, labelKey, STOP_WORDS, synonymsOf } from '../vocabulary';
import { hasRun, singular, wordSet } from '../words';
import { isField, isTickable } from './kinds';
import { type Label, profileOf } from './profile';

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

const core = onceFor((terms: string[]) =>
  terms.filter((term) => !ARTICLES.has(term)).map(singular),
);

function scoreOfPart(said: string[], label: Label, row: ObservedRow, others: string[]): number {
  const own = core(label.terms);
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

const wordingOf = onceFor((span: Token[]) => {
  const raw = span.map((token) => token.raw).join(' ');
  const key = labelKey(raw);
  return { raw, key, said: core(span.flatMap((token) => token.terms)), synonyms: synonymsOf(key) };
});

/** How well these words name the row. `others` are the rest of the phrase's words. */
export function labelScore(span: Token[], row: ObservedRow, others: string[]): number {
  const { raw, key, said, synonyms } = wordingOf(span);
  const { labels, hints } = profileOf(row);
  const scores = labels.map((label) => {
    const own = label.terms.join('') || label.text;
    if (raw === label.text) {
      return SCORES.exact * label.weight;
    }
    // "1 2" and "12" are different numbers, though "log in" is "login".
    if (key === own && (!/\d/.test(key) || said.length === core(label.terms).length)) {
      return SCORES.folded * label.weight;
    }
    if (said.length > 0 && said.join(' ') === core(label.terms).join(' ')) {
      return SCORES.reworded * label.weight;
    }
    const isSynonym = synonyms.includes(own);
    const holdsSynonym = isField(row) && label.terms.some((term) => synonyms.includes(term));
    const part = scoreOfPart(said, label, row, others);
    return label.weight * (isSynonym ? SCORES.synonym : part || (holdsSynonym ? SCORES.hint : 0));
  });
  // Markup speaks for a field or an icon, never against words that a person can read.
  const isMute =
    isField(row) ||
    !/\p{L}{2}/u.test(row.name) ||
    row.name.split(' ').every((word) => hints.includes(word));
  const isHinted =
    isMute &&
    (hasRun(hints.map(singular), said) ||
      hints.some((hint) => hint === key || synonyms.includes(hint)));
  return Math.max(0, ...scores, isHinted ? SCORES.hint : 0);
}

/** "Add to cart" in "add the blue mug to the cart". Returns the words in between. */
export function aroundLabel(tokens: Token[], row: ObservedRow): Token[] | undefined {
  const wanted = core(profileOf(row).labels[0]?.terms ?? []);
  const rest: Token[] = [];
  let found = 0;
  for (const token of tokens) {
    if (!token.literal && found < wanted.length && core(token.terms).join(' ') === wanted[found]) {
      found++;
    } else if (found === 0) {
      return undefined;
    } else {
      rest.push(token);
    }
  }
  return found > 1 && found === wanted.length ? rest : undefined;
}
