import { meaningOfLabel } from '../language/labels';
import { begins, contains, isWord, says } from '../language/lexicon';
import { addressWords, listsOf, speaksOf } from '../language/records';
import { isKnownAction } from '../language/synonyms';
import { keyOf, mentions, singulars, terms } from '../language/terms';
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
  from?: string;
}

/** From this promise on, a link's words name the section that is sought, or the record itself. */
export const [NAMES_IT, THE_VERY_ONE] = [1, 4];
const FILE = /\.(?!html?|php|aspx?|jsp|cgi|do)\w{2,4}$/;
const LONGEST_SECTION = 4;

/** Neither its address nor its name says that it does anything. */
export function isSafeToLookAt({ name, url }: Link): boolean {
  const { commits, irreversible } = meaningOfLabel(name);
  const acts =
    (commits || verbOf(name)?.verb === 'command' || isKnownAction(name)) &&
    !begins('showsPage', name) &&
    !says('siteSettings', name) &&
    !says('editsOwn', name);
  const { pathname, search } = new URL(url);
  const leaves = contains('signOut', `${name} ${pathname} ${search}`);
  const switches = terms(`${pathname} ${search}`)
    .slice(0, -1)
    .some((term) => isWord(term, 'switchKey'));
  const runs =
    switches ||
    /^\/api\/|\/(?:setup|install|upgrade)\.\w+$/.test(pathname) ||
    contains('runs', `${name} ${search}`);
  const isToken = holdsToken(url) || /nonce|token|csrf|sectok/i.test(search);
  const isFile =
    FILE.test(pathname) || /\/(?:export|download)\/(?:csv|json|xlsx?|xml|pdf)\b/.test(pathname);
  // A form that edits something is no place to look for another thing.
  const edits = begins('edits', name) && !says('editsOwn', name);
  return !(acts || runs || edits || irreversible || leaves || isToken || isFile) && onlyShows(url);
}

const shareOf = (nouns: string[], text = '') =>
  nouns.filter((noun) => speaksOf(text, noun)).length / (nouns.length || 1);

/** A link's own words count for most, then its being a page of settings: the user's, or the site's. */
function promiseOfSetting({ name, url, menu }: Link, words: string, nouns: string[]): number {
  const address = addressWords(url);
  const isSettings = contains('siteSettings', name) || contains('ownSettings', name);
  const isInSettings = (['siteSettings', 'ownSettings'] as const).some((each) =>
    contains(each, `${menu} ${address}`),
  );
  const isOwn = contains('ownSettings', `${name} ${address}`) || contains('userPath', address);
  const isWhose = isOwn === contains('own', words);
  // What is the user's own is seldom kept in the site's administration.
  const isElsewhere = contains('own', words) && !isOwn && contains('siteWords', address);
  const place = (isSettings ? 0.7 : isInSettings ? 0.45 : 0) * (isElsewhere ? 0.5 : 1);
  const share = shareOf(nouns, name);
  const byName = place > 0 || share === 1 ? share && 0.8 + share : 0.3 * share;
  // A number in an address marks one record's page, and a long query a search.
  return (
    (byName + (place && place + (isWhose ? 0.25 : 0))) *
    (/[/=]\d+\b|\?.{40}/.test(address) ? 0.4 : 1)
  );
}

/** How likely a link is to lead to what is sought. */
export function promiseOf(link: Link, sought: Sought): number {
  const { name, url, menu } = link;
  const own = terms(name).filter(
    (term) => !/^\d+$/.test(term) && !isWord(term, 'stopWord', 'every'),
  );
  const nouns = [...new Set(singulars(sought.words))].filter((term) => !isWord(term, 'stopWord'));
  const [address, share] = [addressWords(url), shareOf(nouns, name)];
  const last = terms(address.replace(/\.\w+(?=\?|$)/, '')).at(-1);
  const isNew = (begins('newThing', name) && !/^\S+-/.test(name)) || isWord(last, 'newThing');
  if (sought.name && keyOf(name.replace(/ \(\d+\)$/, '')) === keyOf(sought.name)) {
    return THE_VERY_ONE;
  }
  if (
    own.length > LONGEST_SECTION ||
    (isNew && sought.kind !== 'new') ||
    /[?&](?:sort|order)/i.test(address)
  ) {
    return 0;
  }
  if (sought.kind === 'setting') {
    return promiseOfSetting(link, sought.words, nouns);
  }
  if (isNew) {
    return share > 0
      ? 2 + share
      : shareOf(nouns, `${address} ${menu}`) > 0 && own.length === 1
        ? 2
        : 0;
  }
  const isList = nouns.some((noun) => listsOf(name, noun));
  const isExact = own.length <= nouns.length;
  const byName =
    share && (isList || mentions(name, sought.words) ? 0.6 + share * (isExact ? 1 : 0.5) : 0.4);
  const saysList = contains('listWord', `${name} ${address}`);
  const byAddress = nouns.some((noun) => (saysList ? speaksOf : listsOf)(last, noun)) ? 0.6 : 0;
  // Any section may hold the list, and the settings hold those that no menu names.
  const isSection =
    own.length <= 2 &&
    (saysList || singulars(name).join() !== terms(name).join()) &&
    (!/\d/.test(address) || begins('every', name));
  const isSettings = contains('siteSettings', name) && own.length <= 2;
  const isPlace =
    own.length <= 2 &&
    !/[\d?#]/.test(address.replace('#/', '')) &&
    keyOf(address).includes(keyOf(name));
  const floor = isSettings
    ? 0.3
    : isSection
      ? nouns.length > 0
        ? 0.24
        : 0.35
      : isPlace
        ? 0.15
        : 0;
  return byName + byAddress + floor;
}
