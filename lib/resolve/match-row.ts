import { kindNamed } from '../language/controls';
import { isWord, trailing, without } from '../language/lexicon';
import { hasRun, hasWords, isPossessive, singular, terms } from '../language/terms';
import { isCapitalised } from '../language/tokens';
import { onceFor } from '../once-for';
import type { ObservedRow } from '../protocol/row';
import { isField, isTickable } from '../protocol/row-kinds';
import { aroundLabel, labelScore, SCORES } from './label-score';
import { is, type Phrase } from './phrase';
import { profileOf } from './profile';
import { type Qualities, qualify } from './qualifiers';
import { mayMatch } from './sieve';

export interface Match extends Qualities {
  row: ObservedRow;
  score: number;
  /** Only the verb of its label was said. */
  byVerb?: boolean;
}

const MOST_WORDS = 40;
const UNLABELLED = 0.55;
const SCATTERED = 0.85;

function toMatch(row: ObservedRow, score: number, qualities: Qualities): Match {
  return { ...qualities, row, score: score + qualities.bonus };
}

/** One way to read a phrase: `span` as a control's label, and the words around it. */
interface Cut {
  before: Phrase;
  span: Phrase;
  after: Phrase;
  others: string[];
}

/** What follows "in" or "for" is where the control is, unless "labelled" brings the name back. */
function mayStartLabel(before: Phrase): boolean {
  const isNeighbour = is(before.at(-1), 'side') && !is(before.at(-2), 'article');
  const isNamed =
    trailing('naming', before) > 0 || (is(before.at(-1), 'with') && before.length > 1);
  return isNamed || !(isNeighbour || before.some((word) => is(word, 'relation')));
}

/** "Log in" is not "Log", a search result is not Search, and in "Bob's Delete" the control is not Bob. */
function isTorn({ span, after }: Cut): boolean {
  const last = span.at(-1);
  return (
    [span[0], last].some((word) => word?.key === ',') ||
    is(after.at(-1), 'relation') ||
    (is(last, 'search') && isWord(singular(after[0]?.key ?? ''), 'result')) ||
    (after.length > 0 && isPossessive(last?.text ?? ''))
  );
}

const cutsOf = onceFor((phrase: Phrase): Cut[] => {
  const cuts: Cut[] = [];
  for (const start of [...phrase.keys()].filter((at) => mayStartLabel(phrase.slice(0, at)))) {
    for (let end = phrase.length; end > start; end--) {
      const [before, after] = [phrase.slice(0, start), phrase.slice(end)];
      const others = [...before, ...after].flatMap((word) => word.terms.map(singular));
      cuts.push({ before, span: phrase.slice(start, end), after, others });
    }
  }
  const isArticle = ({ span }: Cut) =>
    span.length < phrase.length &&
    span.every((word) => is(word, 'article') && !isCapitalised(word));
  return cuts.filter((cut) => !isTorn(cut) && !isArticle(cut));
});

function labelled(
  { before, span, after, others }: Cut,
  row: ObservedRow,
  verbFirst: boolean,
): Match | undefined {
  const score = verbFirst && before.length > 0 ? 0 : labelScore(span, row, others);
  const isLoneWord = span.length === 1 && !span[0]?.literal;
  if (
    score === 0 ||
    (score < SCATTERED && isLoneWord && kindNamed(span[0]?.key ?? '') && !isField(row))
  ) {
    return undefined;
  }
  const isQuoted = span.some(({ literal }) => literal);
  const isPlain =
    isQuoted ||
    span.some(({ key }) => /^\d+$/.test(key)) ||
    (score === 1 && !isField(row) && is(before[0], 'article'));
  const qualities = qualify(before, after, row, isPlain);
  // In `the "ok" button`, a quotation that is only near the row does not name it.
  const skipsQuotation =
    !isQuoted &&
    [...before, ...after].some(({ literal }) => literal) &&
    qualities?.bare.length &&
    !verbFirst &&
    !isField(row) &&
    score < 0.9;
  // In "the reports folder", the last noun only says what sort of thing is meant.
  const own = singular(before.at(-1)?.terms[0] ?? '');
  const { hints, topic } = profileOf(row);
  const isSort =
    isLoneWord &&
    after.length === 0 &&
    is(span[0], 'thing') &&
    isWord(own, 'thing') &&
    !hints.singulars.includes(own) &&
    !topic.includes(own);
  if (!qualities || skipsQuotation || isSort) {
    return undefined;
  }
  const detour = before.some((word) => is(word, 'relation')) ? 0.05 : 0;
  return {
    ...toMatch(row, score - detour - (qualities.ordinal ? 0.04 : 0), qualities),
    byVerb: score <= SCORES.verb && !isField(row),
  };
}

/** A box or field goes by the text beside it when it has no name, or the same as its twins. */
export function goesByNeighbour(row: ObservedRow): boolean {
  const hasOwnName =
    hasWords(without('bareBox', row.name).join('')) && !(isTickable(row) && row.context);
  return (isField(row) || isTickable(row)) && !hasOwnName;
}

function unlabelled(phrase: Phrase, row: ObservedRow): Match | undefined {
  const qualities = qualify(phrase, [], row);
  if (!qualities) {
    return undefined;
  }
  const { kind, context, bare } = qualities;
  const isNamed = kind === 1 || (kind > 0 && (context || isField(row)));
  const isItem =
    context &&
    row.role === 'generic' &&
    phrase.some((word) => !is(word, 'stopWord') && hasRun(terms(row.name), word.terms));
  const fits =
    bare.length > 0 ? goesByNeighbour(row) : isNamed || isItem || (goesByNeighbour(row) && context);
  return fits ? toMatch(row, UNLABELLED, qualities) : undefined;
}

function better(first: Match | undefined, second: Match | undefined): Match | undefined {
  return second && (!first || second.score > first.score) ? second : first;
}

/**
 * Tries each run of the phrase's words as the row's label, and asks the row to account for all the
 * others. With `verbFirst`, the label begins with the first word, which is the goal's verb.
 */
export function matchRow(phrase: Phrase, row: ObservedRow, verbFirst = false): Match | undefined {
  if (phrase.length === 0 || phrase.length > MOST_WORDS || !mayMatch(phrase, row)) {
    return undefined;
  }
  const between = verbFirst ? aroundLabel(phrase, row) : undefined;
  const scattered = between && qualify([], between, row);
  return cutsOf(phrase)
    .map((cut) => labelled(cut, row, verbFirst))
    .concat(verbFirst ? scattered && toMatch(row, SCATTERED, scattered) : unlabelled(phrase, row))
    .reduce(better, undefined);
}
