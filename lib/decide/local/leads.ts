import { begins, isWord, says } from '../../language/lexicon';
import { addressWords, listsOf, speaksOf, titlesOf } from '../../language/records';
import { singular } from '../../language/terms';
import { findWall } from '../../policy/walls';
import type { Link } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import { isSafeToLookAt, NAMES_IT, promiseOf, type Sought } from '../../resolve/rank-links';
import type { Lead, Scene } from './move';

const MOST_LEADS = 24;
const LEAST_PROMISE = 0.15;
const LEAST_FOR_A_LIST = 0.6;
/** What a link keeps of the promise of the page that it is on, if it leads further into that section. */
const INHERITED = 0.6;

const pageOf = (url: string) => url.replace(/#(?!!?\/).*|\/$/, '');
const followed = (act?: StepRecord) => act?.row?.facts.href ?? act?.value ?? '';

/** The page's title, or the end of its path, names such things in the plural. */
export function isListOf(
  all: Sought[],
  page: { title?: string; heading?: string; url: string },
): boolean {
  const about = `${titlesOf(page)} ${addressWords(page.url)
    .replace(/(?:\?|#(?!!?\/)).*/, '')
    .split('/')
    .filter(Boolean)
    .at(-1)}`;
  return all.some(({ kind, words }) => kind === 'record' && listsOf(about, words));
}

/** Its path leads into one of many, such as a project, that the run did not begin in. Which one is not ours to choose. */
function entersAnother({ url }: Link, start: string): boolean {
  const parts = new URL(url).pathname.split('/');
  const isMany = (part = '') =>
    singular(part) !== part && !isWord(part, 'siteSettings', 'ownSettings');
  const at = parts.findIndex(
    (part, on) => part && isMany(parts[on - 1]) && !isWord(part, 'newThing', 'siteSettings'),
  );
  return at > 0 && !new URL(start).pathname.startsWith(parts.slice(0, at + 1).join('/'));
}

/** The pages that are worth a look, the best first: those noted on earlier pages, and this one's. */
export function leadsOf(all: Sought[], { page, looks, tried }: Scene): Lead[] {
  const { leads: noted = [] }: { leads?: Lead[] } = JSON.parse(looks.at(-1)?.memo ?? '{}');
  const seen = [page.url, ...tried.flatMap((act) => [act.before.url, followed(act)])].map(pageOf);
  const here = noted.find(({ url }) => url === followed(looks.at(-1)))?.promise ?? 0;
  const section = pageOf(page.url);
  const passesOn = here < NAMES_IT || all.some(({ kind }) => kind === 'setting');
  // Once the list of such things has been seen, only another such list is worth a look.
  const wasListed = [page, ...tried.map(({ before }) => before)].some((each) =>
    isListOf(all, each),
  );
  const least =
    wasListed && all.every(({ kind }) => kind === 'record') ? LEAST_FOR_A_LIST : LEAST_PROMISE;
  const isList = isListOf(all, page);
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
    // Of equals, the link that stays nearest to this page is about the same project or folder.
    const shared = [...`${url}\n`].findIndex((letter, at) => letter !== page.url[at]);
    return { url, promise: own + Math.min(shared, 90) / 1000 - url.length / 100_000 };
  };
  const start = tried[0]?.before.url ?? page.url;
  // The first two parts of a path usually name the project, the folder or the like.
  const home = /^\w+:\/\/[^/]+(?:\/[^/?#]+){1,2}/.exec(start)?.[0];
  const isNear = ({ url, name }: Link) =>
    all.every(
      ({ from }) => from === undefined || speaksOf(name, from) || (home && url.startsWith(home)),
    );
  const links = findWall(page) ? [] : (page.links ?? []).filter(isNear);
  const own = links.flatMap((link) => {
    const lead = leadOf(link);
    const isWorthIt = lead.promise >= (entersAnother(link, start) ? NAMES_IT : least);
    return isWorthIt && isSafeToLookAt(link) ? lead : [];
  });
  const leads = [...noted, ...own].sort((a, b) => b.promise - a.promise);
  return leads
    .filter((lead) => lead === leads.find(({ url }) => pageOf(url) === pageOf(lead.url)))
    .filter(({ url, promise }) => !seen.includes(pageOf(url)) && promise >= least)
    .slice(0, MOST_LEADS);
}
