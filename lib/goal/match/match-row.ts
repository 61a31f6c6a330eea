import { onceFor } from '../../once-for';
import type { ObservedRow } from '../../protocol/row';
import type { Phrase, Token } from '../action';
import { ARTICLES, NAMING, RELATIONS, SIDES, STOP_WORDS, THINGS } from '../vocabulary';
import { hasRun, singular, terms } from '../words';
import { isField, isTickable, kindFit } from './kinds';
import { aroundLabel, labelScore } from './label-score';
import { profileOf } from './profile';
import { qualify } from './qualifiers';
import type { Qualities } from './qualities';
import { mayMatch } from './sieve';

export interface Match extends Pick<Qualities, 'ordinal' | 'countsRows' | 'every' | 'bare'> {
  row: ObservedRow;
  score: number;
}

const MOST_TOKENS = 40;
const UNLABELLED = 0.55;
const SCATTERED = 0.85;

function says(token: Token | undefined, vocabulary: ReadonlySet<string>): boolean {
  return token !== undefined && !token.literal && vocabulary.has(token.raw.toLowerCase());
}

function toMatch(row: ObservedRow, score: number, qualities: Qualities): Match {
  const { bonus, ordinal, countsRows, every, bare } = qualities;
  return { row, score: score + bonus, ordinal, countsRows, every, bare };
}

/** What follows "in" or "for" is where the control is, unless "labelled" brings the name back. */
function mayStartLabel(tokens: Token[], start: number): boolean {
  const before = tokens.slice(0, start);
  const isNamed =
    says(before.at(-1), NAMING) ||
    /\b(?:with (?:the |an? )?(?:text |label |name )?|says )$/.test(
      `${before.map((token) => token.raw).join(' ')} `,
    );
  const isNeighbour = says(before.at(-1), SIDES) && !says(before.at(-2), ARTICLES);
  return isNamed || !(isNeighbour || before.some((token) => says(token, RELATIONS)));
}

/** One way to read a phrase: `span` as a control's label, and the words around it. */
interface Cut {
  before: Token[];
  span: Token[];
  after: Token[];
  others: string[];
}

/** "Log in" is not "Log", a search result is not Search, and in "Bob's Delete" the control is not Bob. */
function isTorn({ span, after }: Cut): boolean {
  return (
    [span[0], span.at(-1)].some((token) => token?.raw === ',' && !token.literal) ||
    says(after.at(-1), RELATIONS) ||
    (span.at(-1)?.raw === 'search' && /^results?$/.test(after[0]?.raw ?? '')) ||
    (after.length > 0 && /['’]s$/.test(span.at(-1)?.raw ?? ''))
  );
}

const cutsOf = onceFor((tokens: Token[]): Cut[] => {
  const cuts: Cut[] = [];
  for (const start of [...tokens.keys()].filter((at) => mayStartLabel(tokens, at))) {
    for (let end = tokens.length; end > start; end--) {
      const [before, after] = [tokens.slice(0, start), tokens.slice(end)];
      const others = [...before, ...after].flatMap((token) => token.terms.map(singular));
      cuts.push({ before, span: tokens.slice(start, end), after, others });
    }
  }
  const isArticle = ({ span }: Cut) =>
    span.length < tokens.length &&
    span.every((token) => says(token, ARTICLES) && /^[a-z]/.test(token.raw));
  return cuts.filter((cut) => !isTorn(cut) && !isArticle(cut));
});

function labelled(
  { before, span, after, others }: Cut,
  row: ObservedRow,
  leading: boolean,
): Match | undefined {
  const score = leading && before.length > 0 ? 0 : labelScore(span, row, others);
  if (score === 0) {
    return undefined;
  }
  const isKind =
    score < 0.85 &&
    span.length === 1 &&
    !span[0]?.literal &&
    kindFit(span[0]?.terms.join('') ?? '', row) !== undefined &&
    !isField(row);
  const isExplicit =
    span.some((token) => token.literal || /^\d+$/.test(token.raw)) ||
    (score === 1 && !isField(row) && says(before[0], ARTICLES));
  const qualities = isKind ? undefined : qualify(before, after, row, isExplicit);
  // In `the "ok" button`, a quotation that is only near the row does not name it.
  const skipsQuotation =
    before.concat(after).some((token) => token.literal) &&
    !span.some((token) => token.literal) &&
    qualities?.bare.length &&
    !leading &&
    !isField(row) &&
    score < 0.9;
  if (!qualities || skipsQuotation) {
    return undefined;
  }
  // In "the reports folder", the last noun only says what sort of thing is meant.
  const own = singular(before.at(-1)?.terms[0] ?? '');
  const isSort =
    span.length === 1 && after.length === 0 && says(span[0], THINGS) && THINGS.has(own);
  if (
    isSort &&
    !profileOf(row).hints.singulars.includes(own) &&
    !profileOf(row).topic.includes(own)
  ) {
    return undefined;
  }
  const detour = before.some((token) => says(token, RELATIONS)) ? 0.05 : 0;
  return toMatch(row, score - detour - (qualities.ordinal ? 0.04 : 0), qualities);
}

function unlabelled(tokens: Token[], row: ObservedRow): Match | undefined {
  const qualities = qualify(tokens, [], row);
  if (!qualities) {
    return undefined;
  }
  const mayGoByNeighbour =
    (isField(row) || isTickable(row)) &&
    !/\p{L}{2}/u.test(row.name.replace(/select|toggle|row|done|check(box)?/gi, ''));
  const isNamed =
    qualities.kind === 1 || (qualities.kind > 0 && (qualities.context || isField(row)));
  const isItem =
    qualities.context &&
    qualities.bare.length === 0 &&
    row.role === 'generic' &&
    tokens.some((token) => !says(token, STOP_WORDS) && hasRun(terms(row.name), token.terms));
  const fits =
    qualities.bare.length > 0
      ? mayGoByNeighbour
      : isNamed || isItem || (mayGoByNeighbour && qualities.context);
  return fits ? toMatch(row, UNLABELLED, qualities) : undefined;
}

function better(first: Match | undefined, second: Match | undefined): Match | undefined {
  return second && (!first || second.score > first.score) ? second : first;
}

/**
 * Tries each run of the phrase's words as the row's label, and asks the row to account for all the
 * others. With `leading`, the label begins with the first word, which is the goal's verb.
 */
export function matchRow(phrase: Phrase, row: ObservedRow, leading = false): Match | undefined {
  const { tokens } = phrase;
  if (tokens.length === 0 || tokens.length > MOST_TOKENS || !mayMatch(tokens, row)) {
    return undefined;
  }
  const between = leading ? aroundLabel(tokens, row) : undefined;
  const scattered = between && qualify([], between, row);
  const labelledBest = cutsOf(tokens).reduce<Match | undefined>(
    (best, cut) => better(best, labelled(cut, row, leading)),
    undefined,
  );
  return better(
    labelledBest,
    leading ? scattered && toMatch(row, SCATTERED, scattered) : unlabelled(tokens, row),
  );
}
