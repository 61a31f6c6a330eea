/** What a page's title and headings say that it is about. */
import type { Asking, Word } from '../../language/asking';
import { contains, isWord, says } from '../../language/lexicon';
import { addressWords, speaksOf } from '../../language/records';
import { singular, singulars, terms } from '../../language/terms';
import type { Contents } from './finding';
import { isSaid } from './labels';

/** "Task #7: Paint the hall - Planner" has the pieces "Task", "7", "Paint the hall" and "Planner". */
export function piecesOf(text: string): string[] {
  const pieces = text.split(/ [-–—|·•‹›«»/] | ?::? |[“”"«»()[\]]|#(\d+)/);
  return pieces.filter((piece = '') => terms(piece).length > 0);
}

export const hasWord = (text: string, word: Word) =>
  terms(text).some((term) => (word.isName ? word.term === term : isSaid(word, term)));

/** The runs of names that stand side by side. */
export function namesIn(words: Word[]): Word[][] {
  const runs: Word[][] = [];
  for (const word of words.filter(({ isName }) => isName)) {
    const last = runs.at(-1)?.at(-1);
    const goesOn = last && (last.at + 1 === word.at || (last.isQuoted && word.isQuoted));
    runs.push([...((goesOn && runs.pop()) || []), word]);
  }
  return runs;
}

/** An address repeats what was searched for or sorted by, which says nothing of the page. */
const SEARCHED =
  /[?&](?:[^=&]*(?:search|query|filter|term|keyword|sort|ordering|order_?by)[^=&]*|[qs])=[^&]*/gi;

export function speaksOfSort(noun: string, { page }: Contents, texts: string[]): boolean {
  return [page.title, addressWords(page.url).replace(SEARCHED, ''), ...texts].some((text) =>
    speaksOf(text, noun),
  );
}

/** Whether a text has no word but the question's, letter for letter, and those that `isSpare` allows. */
export function isAllAsked(
  text: string,
  { terms: asked }: Asking,
  isSpare: (term: string) => boolean,
): boolean {
  return terms(text).every(
    (term) => asked.includes(term) || isWord(term, 'article') || isSpare(term),
  );
}

/**
 * Whether the title or these headings bear all of the words out. A name must be the whole of one, so that
 * the page of "Pilot 2" does not answer for "Pilot".
 */
export function bearsOut(
  words: Word[],
  asking: Asking,
  headings: string[],
  contents: Contents,
  isList = false,
): boolean {
  const { page, isOpened, isStart, part } = contents;
  const pieces = [page.title, ...headings].flatMap((text) => [text, ...piecesOf(text)]);
  const isSort = (term: string) => isWord(term, 'titleLead', 'thing', 'sortOfRecord');
  // "Order desks" is not the page of "Order desk", however it was reached.
  const isOthers = (piece: string, run: Word[]) =>
    words.some(
      (next) =>
        next.at === (run.at(-1)?.at ?? 0) + 1 &&
        hasWord(piece, next) &&
        !terms(piece).includes(next.term),
    );
  // "CfP" is the Call for Proposals.
  const isInitials = ([word, more]: Word[], piece: string) =>
    word?.isAcronym &&
    !more &&
    terms(piece)
      .map(([letter]) => letter)
      .join('') === word.term;
  // On the page of Dana Cruz, "Dana" is she.
  const isFirstName = ([word, more]: Word[], piece: string) =>
    isStart &&
    !isList &&
    !more &&
    /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(piece) &&
    terms(piece)[0] === word?.term &&
    contains('personNoun', singulars(page.title, addressWords(page.url)));
  const isNamed = (run: Word[]) =>
    pieces.some((piece) => isInitials(run, piece) || isFirstName(run, piece)) ||
    pieces.some(
      (piece) =>
        run.every((word) => hasWord(piece, word)) &&
        (isOpened || isAllAsked(piece, asking, isSort)) &&
        !isOthers(piece, run),
    );
  // A page need not say what it is, but "this project" is not asked of a ticket's.
  const isOfOtherSort = terms(`${page.title} ${addressWords(page.url)}`).some((term) =>
    isWord(singular(term), 'sortOfRecord'),
  );
  // A breadcrumb names what the page is in, which is not what its values are of.
  const [own] = headings;
  const isOwnNamed = isList || part || (own !== undefined && isAllAsked(own, asking, isSort));
  const above = isOwnNamed
    ? contents.frames
        .flatMap(({ crumbs }) => crumbs)
        .filter((each) => isAllAsked(each, asking, isSort))
    : [];
  const isAbove = (word: Word) => above.some((each) => hasWord(each, word));
  // The page of "churn-2024" is not that of "churn".
  const plain = (text: string) =>
    text.replace(/\S+[-_.]\S+/g, (handle) =>
      isOpened || isAllAsked(handle, asking, isSort) ? handle : '',
    );
  const isHandle = (word: Word) =>
    pieces.some((piece) => hasWord(piece, word)) &&
    !pieces.some((piece) => hasWord(plain(piece), word));
  const isSpoken = (word: Word) =>
    word.isName ||
    word.isSpare ||
    isAbove(word) ||
    (!isHandle(word) &&
      (pieces.some((piece) => hasWord(piece, word)) ||
        speaksOfSort(word.term, contents, headings))) ||
    (word.isHere &&
      (isStart || part) &&
      (!isOfOtherSort || (part === 'named' && !/\d/.test(addressWords(page.url)))));
  return namesIn(words).every((run) => isNamed(run) || run.every(isAbove)) && words.every(isSpoken);
}

/** On another page than the user's, a value answers only if the question says whose it is. */
export function isItsPlace(
  subject: Word[],
  { isOwn }: Asking,
  { page, isStart, part }: Contents,
  isSetting = false,
): boolean {
  const about = `${page.title} ${addressWords(page.url)}`;
  const isOwnPage =
    (contains('ownSettings', about) || contains('siteSettings', about)) &&
    // A whole application may be under /admin.
    (!contains('siteWords', addressWords(page.url)) ||
      says('accountPage', terms(addressWords(page.url)).slice(1)));
  const isNamed = isOwn ? subject.some(({ isName }) => isName) : subject.length > 0;
  return (
    isStart ||
    part !== undefined ||
    isNamed ||
    (isOwn ? isOwnPage : isSetting && contains('siteSettings', about))
  );
}
