import type { Asking } from './asking';
import { contains, isWord } from './lexicon';
import { terms } from './terms';

/** Its name, if it has one, is that with which the page's title ends. */
export function isOfSiteVersion(asking: Asking, title: string): boolean {
  const site = terms(title.split(/ [-–—|•·] /).at(-1) ?? '');
  return (
    asksVersion(asking) && asking.words.every(({ isName, term }) => !isName || site.includes(term))
  );
}

/** Whether a question may ask for the version of the application itself: it has no other word but a name. */
export function asksVersion({ words, counts, work, opening, terms: said }: Asking): boolean {
  const others = words.filter(
    ({ term, isName, isSpare }) =>
      !isName && !isSpare && !isWord(term, 'versionWord', 'runsVersion', 'siteNoun'),
  );
  const hasSubject =
    words.some(({ isName, term }) => isName || isWord(term, 'siteNoun', 'runsVersion')) ||
    said.some((term) => isWord(term, 'asker')) ||
    contains('usedByAsker', said);
  return (
    /^wh(?:at|ich)/.test(opening) &&
    !counts &&
    !work &&
    hasSubject &&
    others.length === 0 &&
    words.some(({ term }) => isWord(term, 'versionWord')) &&
    !words.some(({ term, isName }) => isName && /^\d/.test(term))
  );
}
