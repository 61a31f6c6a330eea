import { kindNamed } from '../language/controls';
import { isWord, trailing, vocabulary, without } from '../language/lexicon';
import { hasWords, isPossessive, mentions, singular } from '../language/terms';
import { isCapitalised, type Token, textOf } from '../language/tokens';
import { onceFor } from '../once-for';
import type { ObservedRow } from '../protocol/row';
import { isField, isTickable } from '../protocol/row-kinds';
import { aroundLabel, labelScore, SCORES } from './label-score';
import { mayMean } from './meaning-score';
import type { Phrase } from './phrase';
import { profileOf, wordingOf } from './profile';
import { type Qualities, qualify } from './qualifiers';

export interface Match extends Qualities {
  row: ObservedRow;
  score: number;
  /** Only the verb of its label was said. */
  byVerb?: boolean;
}

const MOST_WORDS = 40;
const UNLABELLED = 0.55;
const SCATTERED = 0.85;

const hasRelation = (words: Phrase) => words.some((word) => isWord(word, 'relation'));
const isQuoted = (words: Phrase) => words.some(({ literal }) => literal);

function toMatch(row: ObservedRow, score: number, qualities: Qualities | undefined) {
  return qualities && { ...qualities, row, score: score + qualities.bonus };
}

/** One way to read a phrase: `span` as a control's label, and the words around it. */
function cutAt(phrase: Phrase, start: number, end: number) {
  const [before, span] = [phrase.slice(0, start), phrase.slice(start, end)];
  return { before, span, after: phrase.slice(end), name: wordingOf(textOf(span)) };
}
type Cut = ReturnType<typeof cutAt>;

/** What follows "in" or "for" is where the control is, unless "labelled" brings the name back. */
function mayStartLabel(before: Phrase): boolean {
  const isNeighbour = isWord(before.at(-1), 'side') && !isWord(before.at(-2), 'article');
  const isNamed = trailing('naming', before) > 0 || isWord(before.slice(1).at(-1), 'with');
  return isNamed || !(isNeighbour || hasRelation(before));
}

/** "Log in" is not "Log", a search result is not Search, and in "Bob's Delete" the control is not Bob. */
function isTorn({ before, span, after }: Cut): boolean {
  const [last, next] = [span.at(-1), after[0]];
  const isArticle = span.every((word) => isWord(word, 'article') && !isCapitalised(word));
  return (
    (isArticle && before.length + after.length > 0) ||
    [span[0], last].some((word) => word?.key === ',') ||
    isWord(after.at(-1), 'relation') ||
    (isWord(last, 'search') && isWord(singular(next?.key ?? ''), 'result')) ||
    (next !== undefined && isPossessive(last?.text ?? ''))
  );
}

const cutsOf = onceFor((phrase: Phrase) => {
  const starts = [...phrase.keys()].filter((start) => mayStartLabel(phrase.slice(0, start)));
  const ends = (start: number) => phrase.slice(start).map((_, short) => phrase.length - short);
  const all = starts.flatMap((start) => ends(start).map((end) => cutAt(phrase, start, end)));
  return all.filter((cut) => !isTorn(cut));
});

function labelled(cut: Cut, row: ObservedRow, verbFirst: boolean): Match | undefined {
  const { before, span, after, name } = cut;
  const score =
    verbFirst && before.length > 0 ? 0 : labelScore(name, row, { isQuoted: isQuoted(span) });
  const lone = span.length === 1 && !isField(row) ? span[0]?.key : undefined;
  if (score === 0 || (score < SCATTERED && lone && kindNamed(lone))) {
    return undefined;
  }
  const isExact = score === 1 && !isField(row) && isWord(before[0], 'article');
  const isPlain = isExact || span.some((word) => word.literal || isWord(word, 'digits'));
  const qualities = qualify(row, before, after, isPlain);
  // In `the "ok" button`, a quotation that is only near the row does not name it.
  const isWeak = !verbFirst && !isField(row) && score < 0.9 && qualities?.bare.length;
  const skipsQuotation = isWeak && !isQuoted(span) && isQuoted([...before, ...after]);
  // In "the reports folder", the last noun only says what sort of thing is meant.
  const own = singular(before.at(-1)?.terms[0] ?? '');
  const isLastNoun = span.length === 1 && after.length === 0 && isWord(span[0], 'thing');
  const isSort = isLastNoun && isWord(own, 'thing') && !profileOf(row).topic.includes(own);
  const detours = (hasRelation(before) ? 0.05 : 0) + (qualities?.ordinal ? 0.04 : 0);
  const match = skipsQuotation || isSort ? undefined : toMatch(row, score - detours, qualities);
  return match && { ...match, byVerb: score <= SCORES.verb && !isField(row) };
}

/** A box or field goes by the text beside it when it has no name, or the same as its twins. */
export function goesByNeighbour(row: ObservedRow): boolean {
  const hasName = hasWords(without('bareBox', row.name).join(''));
  return isTickable(row) ? !hasName || Boolean(row.context) : isField(row) && !hasName;
}

function unlabelled(phrase: Phrase, row: ObservedRow): Match | undefined {
  const qualities = qualify(row, phrase);
  const { kind = 0, context, bare = [] } = qualities ?? {};
  const isNamed = kind === 1 || (kind > 0 && (context || isField(row)));
  const isInName = (word: Token) => !isWord(word, 'stopWord') && mentions(row.name, word.text);
  const isItem = context && row.role === 'generic' && phrase.some(isInName);
  const fits = (context && goesByNeighbour(row)) || (bare.length === 0 && (isNamed || isItem));
  return fits ? toMatch(row, UNLABELLED, qualities) : undefined;
}

/** A word that no lexicon knows can only be accounted for by the row's text. This spares most rows the full match. */
const unknownWordsOf = onceFor((phrase: Phrase) =>
  phrase
    .flatMap((word) => word.terms.map((term) => singular(term).replace(/y$/, '')))
    .filter((root) => !/\d/.test(root) && !vocabulary().includes(root)),
);
const lettersAround = onceFor(({ name, context, facts }: ObservedRow) => {
  const { text, placeholder, hints, rowText, column, group, form } = facts;
  const texts = [name, context, text, placeholder, hints, rowText, column, group, form?.title];
  return texts.map((each = '') => wordingOf(each).key).join(' ');
});

/**
 * Tries each run of the phrase's words as the row's label, and asks the row to account for all the
 * others. With `verbFirst`, the label begins with the first word, which is the goal's verb.
 */
export function matchRow(phrase: Phrase, row: ObservedRow, verbFirst = false): Match | undefined {
  const isShown = (root: string) => lettersAround(row).includes(root) || mayMean(phrase, root, row);
  if (phrase.length === 0 || phrase.length > MOST_WORDS || !unknownWordsOf(phrase).every(isShown)) {
    return undefined;
  }
  const between = verbFirst ? aroundLabel(phrase, row) : undefined;
  const scattered = toMatch(row, SCATTERED, between && qualify(row, [], between));
  const matches = cutsOf(phrase).map((cut) => labelled(cut, row, verbFirst));
  matches.push(verbFirst ? scattered : unlabelled(phrase, row));
  return matches.reduce((best, each) => (each && (!best || each.score > best.score) ? each : best));
}
