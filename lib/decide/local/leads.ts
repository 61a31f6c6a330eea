import { begins, isWord, says } from '../../language/lexicon';
import {
  addressWords,
  hasStems,
  isLinkedAs,
  listsOf,
  speaksOf,
  titlesOf,
} from '../../language/records';
import { sectionName } from '../../language/sections';
import { singular } from '../../language/terms';
import { isCalled, titleParts } from '../../language/views';
import { findWall } from '../../policy/walls';
import type { Link } from '../../protocol/snapshot';
import { did, type StepRecord } from '../../protocol/step-record';
import { isSafeToLookAt, NAMES_IT, promiseOf, type Sought } from '../../resolve/rank-links';
import type { Lead, Scene } from './move';

const MOST_LEADS = 24;
const LEAST_PROMISE = 0.15;
const LEAST_FOR_A_LIST = 0.6;
/** What a link keeps of the promise of the page that it is on, if it leads further into that section. */
const INHERITED = 0.6;

const AT_HOME = 0.12;
const TABLE = /(?:\t.*\n.*){3}/;

const pageOf = (url: string) => url.replace(/\/?(?:#(?!!?\/).*)?$/, '');
/** A link that opens a menu has not led to its address. */
const followed = (act?: StepRecord) =>
  act?.row?.facts.popup ? '' : (act?.row?.facts.href ?? act?.value ?? '');

/** The page's title, or the end of its path, names such things in the plural. Over a table, the singular will do. */
export function isListOf(
  all: Sought[],
  page: { title?: string; heading?: string; url: string; text: string; links?: Link[] },
): boolean {
  const end = addressWords(page.url)
    .replace(/(?:\?|#(?!!?\/)).*/, '')
    .split('/')
    .findLast(Boolean);
  const lists = (noun: string) =>
    listsOf(`${titlesOf(page)} ${end}`, noun) ||
    isLinkedAs(page, noun) ||
    ([end, ...titleParts(page)].some((name = '') => isCalled(name, noun)) && TABLE.test(page.text));
  return all.some(({ kind, words }) => kind === 'record' && lists(words));
}

/** Its path leads into one of many, such as a project, that the run did not begin in. Which one is not ours to choose. */
function entersAnother({ url, name, menu = '' }: Link, start: string): boolean {
  const parts = new URL(url).pathname.split('/');
  const isMany = (part = '') =>
    singular(part) !== part && !isWord(part, 'siteSettings', 'ownSettings');
  const at = parts.findIndex(
    (part, on) => part && isMany(parts[on - 1]) && !isWord(part, 'newThing', 'siteSettings'),
  );
  // In `/ann/notes/issues`, the plural is the name of where the run began, and what follows is a section of it.
  const isSection = at > 2 && at === parts.length - 1 && sectionName(parts[at] ?? '', new Set());
  const [from, above] = [new URL(start).pathname, parts.slice(0, at).join('/')];
  return (
    at > 0 &&
    !says('ownSettings', name) &&
    !(says('settingsWord', menu) && at === parts.length - 2) &&
    !(isSection && from.startsWith(above)) &&
    !from.startsWith(parts.slice(0, at + 1).join('/'))
  );
}

/** "Leave requests" begins with a verb, and is the list of what is sought. */
function isSafeFor(all: Sought[], link: Link): boolean {
  const isItsList = all.some(
    ({ words }) => words.includes(' ') && listsOf(link.name, words) && isCalled(link.name, words),
  );
  return isSafeToLookAt(isItsList ? { ...link, name: link.name.replace(/\S+/, '') } : link);
}

/** The pages that are worth a look, the best first: those noted on earlier pages, and this one's. */
export function leadsOf(all: Sought[], { page, looks, tried }: Scene): Lead[] {
  const { leads: noted = [] }: { leads?: Lead[] } = JSON.parse(looks.at(-1)?.memo ?? '{}');
  const seen = [page.url, ...tried.flatMap((act) => [act.before.url, followed(act)])].map(pageOf);
  const here = noted.find(({ url }) => url === followed(looks.at(-1)))?.promise ?? 0;
  const section = pageOf(page.url);
  const passesOn = here < NAMES_IT || all.some(({ kind }) => kind === 'setting');
  // Once the list of such things has been seen, only another such list is worth a look.
  const listed = all.filter((sought) =>
    [page, ...tried.map(({ before }) => before)].some(
      (each) =>
        hasStems(`${titlesOf(each)} ${addressWords(each.url)}`, singular(sought.words)) &&
        isListOf([sought], each),
    ),
  );
  // A name that came with no noun may be in any list.
  const isOfListed = ({ words, name }: Sought) =>
    words || listed.some((each) => speaksOf(name, each.words));
  const wasListed = listed.length > 0 && all.every(isOfListed);
  const least =
    wasListed && all.every(({ kind }) => kind === 'record') ? LEAST_FOR_A_LIST : LEAST_PROMISE;
  const isList = isListOf(all, page) || all.some(({ name, words }) => name && !words);
  const start = tried[0]?.before.url ?? page.url;
  // The first two parts of a path usually name the project, the folder or the like.
  const home = /^\w+:\/\/[^/]+(?:\/[^/?#]+){1,2}/.exec(start)?.[0];
  const isNested = new URL(home ?? start).pathname.split('/').length > 2;
  const leadOf = (link: Link): Lead => {
    const { url, name } = link;
    const rest = url.slice(section.length);
    const keys = [...rest.matchAll(/[?&]([^=]*)/g)].map(([, key]) => key);
    const isInside =
      url.startsWith(section) && !/\d/.test(rest) && keys.every((key) => isWord(key, 'tabKey'));
    const inherited =
      isInside && passesOn && !begins('newThing', name) ? INHERITED * Math.min(here, NAMES_IT) : 0;
    // A list often leaves out what is closed or archived.
    const widens = isList && url.startsWith(section.replace(/\?.*/, '')) && says('widerList', name);
    const own = Math.max(
      inherited,
      widens ? NAMES_IT : 0,
      ...all.map((each) => promiseOf(link, each)),
    );
    // The sections of the project in which the run began come before the site's.
    const isHome =
      isNested && own >= LEAST_PROMISE && url.startsWith(`${home}/`) && !url.includes('?');
    const nearness = isHome && all.every(({ kind }) => kind !== 'setting') ? AT_HOME : 0;
    // Of equals, the link that stays nearest to this page is about the same project or folder.
    const shared = [...`${url}\n`].findIndex((letter, at) => letter !== page.url[at]);
    return { url, promise: own + nearness + Math.min(shared, 90) / 1000 - url.length / 100_000 };
  };
  const isNear = ({ url, name }: Link) =>
    all.every(
      ({ from }) => from === undefined || speaksOf(name, from) || (home && url.startsWith(home)),
    );
  const links = findWall(page) ? [] : (page.links ?? []).filter(isNear);
  // What a search has found is no section of the site.
  const query = did(looks.at(-1), 'PRESS') ? looks.at(-1)?.before : undefined;
  const isResult = ({ name }: Link) => query !== undefined && !query.text.includes(name);
  const own = links.flatMap((link) => {
    const lead = leadOf(link);
    const isWorthIt =
      lead.promise >=
      (entersAnother(link, start) ? NAMES_IT : isResult(link) ? LEAST_FOR_A_LIST : least);
    return isWorthIt && isSafeFor(all, link) ? lead : [];
  });
  const leads = [...noted, ...own].sort((a, b) => b.promise - a.promise);
  return leads
    .filter((lead) => lead === leads.find(({ url }) => pageOf(url) === pageOf(lead.url)))
    .filter(({ url, promise }) => !seen.includes(pageOf(url)) && promise >= least)
    .slice(0, MOST_LEADS);
}
