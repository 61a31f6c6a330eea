/** A question often spells out the way to its answer: "the linear run in pricing" is behind "pricing", then "linear". */
import { type Asking, readAsking, type Word } from '../../language/asking';
import { meaningOfLabel } from '../../language/labels';
import { addressWords, speaksOf } from '../../language/records';
import { singular, terms } from '../../language/terms';
import { verbOf } from '../../language/verbs';
import type { ReadStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { did } from '../../protocol/step-record';
import { isSafeToLookAt } from '../../resolve/rank-links';
import { onlyShows } from '../../wire/judge-request';
import { look, type Move, type Scene } from './move';

const MOST_FOLLOWED = 4;
/** In a path, it is a record's number and no token. */
const LONG_ID = /\/[\da-f-]{32,36}(?=\/|$)/g;

/** A question about a button is no reason to press it. */
export function onlyOpens({ name, role, facts }: ObservedRow): boolean {
  const { commits, irreversible } = meaningOfLabel(name);
  const isPage = facts.href?.startsWith('http') && onlyShows(facts.href) && !facts.request;
  return isPage
    ? !irreversible
    : !(role === 'button' || facts.submits || commits || irreversible || verbOf(name));
}

/** Without the count that a menu shows after it. */
function nameOf({ name }: ObservedRow, asked: readonly string[]): readonly string[] {
  const words = terms(name);
  const last = words.at(-1) ?? '';
  return words.length > 1 && /^\d{1,3}$/.test(last) && !asked.includes(last)
    ? words.slice(0, -1)
    : words;
}

/** A plain word is a record's name if a list has it, or if the link leads to what the next word says: "the kitchen shelf". */
function namesRecord(word: Word, { name, facts }: ObservedRow, { words, focus }: Asking): boolean {
  const beside = words.filter(({ at }) => Math.abs(at - word.at) === 1);
  const isOfSort = beside.some(({ term }) => speaksOf(addressWords(facts.href), term));
  const isListed = facts.column !== undefined || name === word.term;
  return (
    !focus.includes(word) &&
    !verbOf(name) &&
    (isListed || (isOfSort && singular(word.term) === word.term))
  );
}

/** The question's words that are the whole name of a link, and not part of a longer name. */
function wordsOf(row: ObservedRow, asking: Asking): Word[] {
  const own = nameOf(row, asking.terms);
  const used = asking.words.filter(({ term }) => own.includes(term));
  const isWhole = own.every((term) => asking.terms.includes(term));
  const goesOn = asking.words.some(
    (word) =>
      word.isName &&
      !used.includes(word) &&
      used.some(({ at, isName }) => isName && Math.abs(at - word.at) === 1),
  );
  const isPlace =
    used.length > 1 || used.some((word) => word.isName || namesRecord(word, row, asking));
  return isWhole && !goesOn && isPlace && !own.every((term) => /^\d+$/.test(term)) ? used : [];
}

/** The link that has the most of the words that have not been followed yet. Namesakes that lead apart are left alone. */
export function followNamed(step: ReadStep, scene: Scene): Move | undefined {
  const { page, looks } = scene;
  const asking = readAsking(step.target?.words ?? '');
  const followed = looks
    .flatMap(({ row }) => (asking && row?.facts.href ? [wordsOf(row, asking)] : []))
    .filter(([word]) => word);
  const links = page.rows.flatMap((row) => {
    const { href: url = '', origin, request } = row.facts;
    // A wiki offers to make the page that was searched for.
    const isOffer = did(looks.at(-1), 'PRESS') && !row.facts.column;
    const words =
      asking && !isOffer && url.startsWith(`${origin}/`) && !request ? wordsOf(row, asking) : [];
    const isNew = words.some(({ at }) => !followed.flat().some((word) => word.at === at));
    const isSafe =
      isNew &&
      url !== page.url &&
      !looks.some(({ value }) => value === url) &&
      isSafeToLookAt({ name: '', url: url.replace(LONG_ID, '/1') });
    return isSafe && onlyOpens(row)
      ? { row, url, size: words.length + Number(words.some(({ isName }) => isName)) / 2, words }
      : [];
  });
  const [best] = links.sort((a, b) => b.size - a.size);
  const hasTwin = links.some(
    ({ url, words }) =>
      url !== best?.url && words[0] === best?.words[0] && words.length === best?.words.length,
  );
  return best && !hasTwin && followed.length < MOST_FOLLOWED
    ? best.row.facts.opensTab
      ? look('GO', undefined, best.url)
      : look('CLICK', best.row)
    : undefined;
}
