import { meaningOfLabel } from '../language/labels';
import { begins, contains, isWord } from '../language/lexicon';
import { addressWords, speaksOf } from '../language/records';
import { keyOf, singulars, terms } from '../language/terms';
import { verbOf } from '../language/verbs';
import type { Link } from '../protocol/snapshot';
import { holdsToken } from '../redact/mask';
import { onlyShows } from '../wire/judge-request';

/** What is looked for: a record in its list, the form that makes a new one, or a setting. */
export interface Sought {
  kind: 'record' | 'list' | 'new' | 'setting';
  /** The sort of thing, or the setting's name. */
  words: string;
  /** A record's own name. */
  name?: string;
}

const FILE = /\.(?!html?|php|aspx?|jsp|cgi|do)\w{2,4}$/;
const LONGEST_SECTION = 4;

/** Neither its address nor its name says that it does anything. */
export function isSafeToLookAt({ name, url }: Link): boolean {
  const { commits, irreversible } = meaningOfLabel(name);
  const acts = (commits || verbOf(name)?.verb === 'command') && !begins('showsPage', name);
  const { pathname, search } = new URL(url);
  const leaves = contains('signOut', `${name} ${pathname} ${search}`);
  const isToken = holdsToken(url) || /nonce|token|csrf|sectok/i.test(search);
  // A form that edits something is no place to look for another thing.
  const edits = begins('edits', name) && !contains('ownSettings', name);
  return (
    !(acts || edits || irreversible || leaves || isToken || FILE.test(pathname)) && onlyShows(url)
  );
}

/** How likely a link is to lead to what is sought. From 1 on, its words name the very section. */
export function promiseOf({ name, url, menu }: Link, sought: Sought): number {
  const own = terms(name).filter(
    (term) => !/^\d+$/.test(term) && !isWord(term, 'stopWord', 'every'),
  );
  const nouns = singulars(sought.words).filter((term) => !isWord(term, 'stopWord'));
  const share = (text = '') =>
    nouns.filter((noun) => speaksOf(text, noun)).length / (nouns.length || 1);
  const isNew = begins('newThing', name) || isWord(terms(addressWords(url)).at(-1), 'newThing');
  if (sought.name && keyOf(name) === keyOf(sought.name)) {
    return 4;
  }
  if (own.length > LONGEST_SECTION || (isNew && sought.kind !== 'new')) {
    return 0;
  }
  const byName =
    share(name) && (share(name) + 1) * (0.6 + 0.4 / Math.max(1, own.length - nouns.length + 1));
  const byPlace = Math.max(share(addressWords(url)), share(menu));
  const isOwn = contains('ownSettings', `${name} ${addressWords(url)}`);
  const isSettings = contains('siteSettings', name) || contains('ownSettings', name);
  const isInSettings = contains('siteSettings', `${menu} ${addressWords(url)}`);
  if (sought.kind === 'setting') {
    const isWhose = isOwn === contains('own', sought.words);
    const settings = isSettings ? 0.7 : isInSettings ? 0.45 : 0;
    return byName + 0.3 * byPlace + (settings && settings + (isWhose ? 0.2 : 0));
  }
  if (isNew) {
    return byName > 0 || byPlace > 0 ? 2 + byName : 0;
  }
  // With no noun to go by, any section may list the record.
  const isSection = nouns.length === 0 && own.length <= 2 && !/\d/.test(addressWords(url));
  const plural = own.some((term) => singulars(term)[0] !== term);
  const last = terms(addressWords(url)).at(-1);
  return (
    byName + 0.6 * share(last) + 0.1 * byPlace + (isSettings ? 0.3 : isSection && plural ? 0.35 : 0)
  );
}
