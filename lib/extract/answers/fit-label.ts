/** Which words of a question a label or a column's name stands for. */
import type { Asking, Kind, Word } from '../../language/asking';
import { contains, isWord, says, tableOf, wordFor } from '../../language/lexicon';
import { columnKey, otherNames } from '../../language/list-words';
import { synonymsOf } from '../../language/synonyms';
import { keyOf, singular, stem, terms } from '../../language/terms';
import { areKin, isDoer, isParticiple } from '../../language/word-roots';
import { fieldWords, isSaid, kindOfField, listedFor, plainKind, without } from './labels';

export interface LabelFit {
  used: Word[];
  score: number;
  isOwn: boolean;
  /** The label has a word that the question lacks, as "Latest version" has for "version". */
  isWider: boolean;
  /** What the question's words say that the value must be. */
  kinds: Kind[];
}

type Asked = Pick<Asking, 'words' | 'focus' | 'opening' | 'wants' | 'terms' | 'counts'>;
type IsSort = (term: string) => boolean;

/** A label's own words count for most, then words of the same root, then others, then the question word alone. */
const SCORE = { own: 6, kin: 5, other: 4, implied: 2, wider: 1.8 };

const RECEIVER = /(?:ee| to)s?$/i;

/** Without a unit in brackets, the "who" of "Who paid?" and the "last" of "Last modified". */
function ownTerms(label: string): string[] {
  const words = terms(
    label
      .replace(/\s*\(.*?\)/g, '')
      .replace(/(?<=\p{L} )#$/u, wordFor('numberWord'))
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '),
  );
  const isIdle = (term: string) =>
    (isWord(term, 'labelPadding') &&
      !isWord(term, 'following') &&
      !(isWord(term, 'lightVerb') && words.length === 1)) ||
    (isWord(term, 'lastWord') && contains('lastChange', words));
  return words.filter((term) => !isIdle(term)).map(singular);
}

const isAmong = (label: string, others: string[]) =>
  [columnKey(label), ownTerms(label).join('')].some((key) => others.map(columnKey).includes(key));

/** "Publisher" and "Published by" name a person, and "Published" does not. */
function namesDoer(label: string): boolean {
  const words = terms(label);
  const isPassive = isParticiple(words.at(-2)) && /^(?:by|to)$/.test(words.at(-1) ?? '');
  return isPassive || isDoer(words.at(-1) ?? '');
}

/** The question's words that are the label's, and the label's words that are left over. */
function align(label: string, words: Word[], isSort: IsSort, isAlike: typeof isSaid) {
  const own = ownTerms(label);
  // A word of the label may be in a record's name too, and the plain one is the label's.
  const ordered = words.toSorted((a, b) => Number(a.isName) - Number(b.isName));
  const used = own.flatMap((term) => ordered.find((word) => isAlike(word, term)) ?? []);
  const isTelling = used.some(({ term }) => !plainKind(term));
  // "Project ID" does not say which project.
  const isSpare = (term: string) =>
    isSort(term) ||
    (isWord(term, 'siteNoun') && term === own.at(-1) && contains('relation', label)) ||
    (plainKind(term) && term !== 'id');
  const added = own.filter(
    (term) => !used.some((word) => isAlike(word, term)) && !(isTelling && isSpare(term)),
  );
  return { own, used, added, isTelling };
}

function byOwnWords(label: string, words: Word[], isSort: IsSort) {
  const { own, used, added } = align(label, words, isSort, isSaid);
  const joined = words.filter(({ term }) => own.length > 1 && term === own.join(''));
  return used.length > 0 && added.length === 0 ? used : joined[0] && joined;
}

function byKinWords(label: string, words: Word[], isSort: IsSort) {
  const isKin = (word: Word, term: string) =>
    isSaid(word, term) ||
    (!word.isName && areKin(word.term, term) && (!isDoer(word.term) || namesDoer(label)));
  const { used, added } = align(label, words, isSort, isKin);
  return used.length > 0 && added.length === 0 ? used : undefined;
}

/** The plain words in pairs, and then singly. */
function runsOf(words: Word[]): Word[][] {
  const plain = words.filter(({ isName }) => !isName);
  const pairs = plain.flatMap((word) =>
    plain.filter(({ at }) => at === word.at + 1).map((next) => [word, next]),
  );
  return [...pairs, ...plain.map((word) => [word])];
}

const saidBy = (run: Word[]) => run.map(({ term }) => term).join(' ');
const restates = (run: Word[], label: string) =>
  isAmong(label, [...listedFor('labelFor', saidBy(run)), ...listedFor('restates', saidBy(run))]);

/** Each word of the label is said in its own way: "when did we buy it" asks for the "Purchase date". */
function byMixedWords(label: string, words: Word[], opening: string): Word[] | undefined {
  const own = ownTerms(label);
  const isOwn = ([word, more]: Word[], term: string) =>
    word && !more && (isSaid(word, term) || (areKin(word.term, term) && !isDoer(word.term)));
  const runs = own
    .filter((term) => !listedFor('partForKind', opening).includes(term))
    .map((term) =>
      runsOf(words).find(
        (run) => isOwn(run, term) || byOtherWords(term, run)?.length === run.length,
      ),
    );
  // One word does not say two of the label's.
  const used = runs.flatMap((run) => run ?? []);
  const isWhole = runs[0] && runs.every(Boolean) && new Set(used).size === used.length;
  return own.length > 1 && isWhole && !isWord(terms(label).at(-1), 'directing') ? used : undefined;
}

/** "Fee" may be called "Price", and so may "Total", but neither is the other. Any day may be a "Date". */
function columnsFor(said: string): string[] {
  const names = otherNames(said);
  return names[0] === columnKey(said)
    ? names
    : names.filter((name, at) => (at === 0 && !plainKind(name)) || isWord(name, 'titleWord'));
}

function byOtherWords(label: string, words: Word[]): Word[] | undefined {
  return runsOf(words).find((run) => {
    const said = saidBy(run);
    // "Date" and "name" go by many other words, each of which means something else too.
    const synonyms = plainKind(said) ? [] : [...columnsFor(said), ...synonymsOf(keyOf(said))];
    const listed = [said, `${said} ${run.at(-1)?.trail}`].flatMap((each) =>
      listedFor('labelFor', each),
    );
    const bare = label.replace(/ name$/i, '');
    return (
      keyOf(said) === keyOf(label) ||
      [label, bare].some((each) => isAmong(each, [...listed, ...synonyms])) ||
      (namesDoer(label) &&
        listed.some((term) => byKinWords(label, [{ ...(run[0] as Word), term }], () => false)))
    );
  });
}

/** "The ticket's number" is its ID, but "the room number" is not, and neither is somebody's number. */
function byOwnNumber(label: string, { words, counts }: Asked, isSort: IsSort): Word[] | undefined {
  const word = words.find(({ term, isQuoted }) => !isQuoted && isWord(term, 'idWord'));
  const before = words.find(({ at }) => at === (word?.at ?? 0) - 1);
  const noun = singular((before ?? words[words.indexOf(word as Word) + 1])?.term ?? '');
  const isOfSort = isWord(noun, 'sortOfRecord') && isSort(noun) && (before || !says('party', noun));
  const isMeant = word?.term === 'id' || isOfSort;
  const isId = label === '#' || says('idLabel', label);
  return word && isId && isMeant && !counts && (!before || isSort(before.term))
    ? [word]
    : undefined;
}

/** What is added comes before the noun, or after an "and", and makes no other thing of it. "Which room" takes any room, and "the price" no shipping price. */
function byPartOfWords(label: string, words: Word[], isSort: IsSort, isChoice: boolean) {
  const [first = ''] = label.split(/ (?:and|&|or) /);
  const { own, used, added, isTelling } = align(first, words, isSort, isSaid);
  const isMild = isChoice
    ? added.length <= 1 &&
      !terms(first).some((term) => added.includes(singular(term)) && isWord(term, 'contrasting'))
    : added.every((term) => isWord(term, 'narrowsNothing'));
  const hasNoun = !added.includes(own.at(-1) ?? '') && !used.some(({ isName }) => isName);
  const isPhrase = terms(first).length === own.length && !/\S[-_.]\S/.test(first);
  return isTelling && isMild && hasNoun && isPhrase ? used : undefined;
}

/** Whether a question names this label, by any words. */
export function wordsFor(label: string, words: Word[], isSort: IsSort = () => false) {
  const named =
    byOwnWords(label, words, isSort) ??
    byKinWords(label, words, isSort) ??
    byOtherWords(label, words);
  // What was "assigned by Ann" is not what was assigned to her.
  const isOtherEnd = RECEIVER.test(label) && named?.some(({ trail }) => isWord(trail, 'byWord'));
  return isOtherEnd ? undefined : named;
}

const isPast = ({ term }: Word) => isParticiple(term) || isWord(term, 'originating', 'paying');

/** The question asks for the other end of what the label says. */
function isReversed(label: string, named: Word[], { opening, focus, terms: said }: Asked): boolean {
  // "Sent from" does not say where it was sent to.
  const reverse = tableOf('reverseOf').get(terms(label).at(-1) ?? '');
  const isOtherEnd = (word: Word) =>
    // Neither "whom does Ann manage" nor "whose manager is Ann" asks for her manager.
    (word.isDeed && namesDoer(label)) ||
    (opening === 'whose' && focus.includes(word)) ||
    // Who reports to Ann is not her manager, and who assigned it is not its assignee.
    (word.at === 0 && isWord(word.trail, 'directing')) ||
    (word.at === 0 && isParticiple(word.term) && RECEIVER.test(label));
  return (
    (reverse !== undefined && said.at(-1) === reverse) ||
    (opening.startsWith('who') && named.some(isOtherEnd))
  );
}

/** "Memory used" and "Disk (free)" are not the whole of either. */
function isOfPart(label: string, { terms: said }: Asked): boolean {
  const [last = '', before] = terms(label).toReversed();
  return (
    before !== undefined &&
    isWord(last, 'partOfWhole') &&
    !said.some((term) => stem(term) === stem(last) || listedFor('labelFor', term).includes(last))
  );
}

const isOfNow = ({ words, terms: said }: Asked) =>
  words.some(({ term, isName }) => !isName && (isParticiple(term) || term.endsWith('ing'))) &&
  contains('copula', said.slice(2));

/** Whether this may be the label of what is asked for. `isSort` knows the page's word for its records. */
export function fitLabel(label: string, asking: Asked, isSort: IsSort): LabelFit | undefined {
  const { focus, opening, wants } = asking;
  const isNumbered = (word: Word) =>
    asking.words.some(({ at, term }) => at === word.at + 1 && /^\d/.test(term));
  const endsName = (word: Word) =>
    word === asking.words.at(-1) &&
    isSort(word.term) &&
    asking.words.some(
      ({ at, isName, lead }) => isName && at === word.at - 1 && isWord(lead, 'relation'),
    );
  // In "order 5", "this order" and "in the Sales group", the noun is part of the record's name.
  const words = asking.words.filter((word) => !isNumbered(word) && !word.isHere && !endsName(word));
  const asker = wants === 'date' && !opening.startsWith('when') ? 'when' : opening;
  const implied = listedFor('labelForKind', asker);
  const unsorted = terms(label)
    .filter((term, at) => at > 0 || !isSort(term))
    .join(' ');
  const ways = {
    own: () => byOwnWords(label, words, isSort),
    kin: () => byKinWords(label, words, isSort),
    other: () =>
      byOtherWords(label, words) ??
      byMixedWords(label, words, asker) ??
      byOwnNumber(label, asking, isSort),
    implied: () =>
      [label.replace(/ name$/i, ''), unsorted].some((each) => isAmong(each, implied))
        ? ([] as Word[])
        : undefined,
    wider: () => byPartOfWords(label, words, isSort, opening === 'which'),
  };
  const way = (Object.keys(ways) as (keyof typeof ways)[]).find((each) => ways[each]());
  const named = way && ways[way]();
  // What stands beside a record's name is not its size, or whatever else is asked.
  if (
    !named ||
    isReversed(label, named, asking) ||
    isOfPart(label, asking) ||
    // An "Email address" is no place.
    (wants === 'place' && kindOfField(terms(label)).includes('email') && !named[0]) ||
    // What can be seated is not what is.
    (says('roomFor', label) && way !== 'own' && isOfNow(asking)) ||
    (opening.startsWith('how ') &&
      implied[0] &&
      named.length > 0 &&
      named.every(({ isName }) => isName))
  ) {
    return undefined;
  }
  // In "which city does Bob live in", the verb only says the label again.
  const verbs = runsOf(words).flatMap((run) => (restates(run, label) ? run : []));
  const isBeside = (word: Word) =>
    [...named, ...verbs].some(({ at }) => Math.abs(at - word.at) === 1);
  const plain = without(words, named).filter(
    (word) => !word.isName && plainKind(word.term) && (focus.includes(word) || isBeside(word)),
  );
  // In "how many people fit", the label says what is counted.
  const heads = says('countsPeople', label)
    ? focus.filter(({ term }) => isWord(term, 'people'))
    : [];
  // In "which firm supplied it", the noun only says "who".
  const verb = focus.findIndex(
    (word) =>
      named.includes(word) && (isParticiple(word.term) || way !== 'own') && !isDoer(word.term),
  );
  const doer = verb > 0 && namesDoer(label) ? focus.slice(0, verb) : [];
  const used = [...new Set([...named, ...plain, ...verbs, ...heads, ...doer])];
  const isFocused =
    focus.length === 0 ||
    (wants === 'number' && opening !== 'how') ||
    // "Which customer paid" does not ask for the day on which it was "Paid".
    focus.some((word, at) => used.includes(word) && (at === 0 || !isPast(word)));
  const implicit = wants === 'anything' ? kindOfField(fieldWords(used)) : [];
  const kinds = [wants, ...implicit, ...plain.flatMap(({ term }) => plainKind(term) ?? [])];
  const score = SCORE[way] + (way === 'own' || way === 'kin' ? named.length / 10 : 0);
  return isFocused
    ? { used, kinds, score, isOwn: way === 'own', isWider: way === 'wider' }
    : undefined;
}
