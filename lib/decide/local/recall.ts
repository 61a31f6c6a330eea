import { localPart, scopeOf } from '../../flows/sites/address';
import { isSearchBox } from '../../language/controls';
import { isWord } from '../../language/lexicon';
import { speaksOf } from '../../language/records';
import { terms } from '../../language/terms';
import type { KnownPage, Recall } from '../../protocol/site-memory';
import type { Link } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import { isSafeToLookAt, promiseOf, type Sought } from '../../resolve/rank-links';
import { look, type Move, type Scene } from './move';

/** From here on, a link's words name the very section. */
const NAMES_IT = 1;
/** The share of a setting's words and a label's that must be the same. */
const LEAST_LIKENESS = 0.5;

export function recallOf(step: StepRecord | undefined): Recall | undefined {
  const isOurs = step?.isLook === true && step.memo !== undefined;
  return isOurs ? (JSON.parse(step.memo ?? '') as { recall?: Recall }).recall : undefined;
}

/** A section whose name was not kept goes by the last word of its address. */
const linkTo = ({ name, url, address }: KnownPage): Link => ({
  url,
  name: name ?? terms(address).at(-1) ?? '',
});

/** From 0 to 1. The words of one must all be in the other: "zone" fits "Time zone", and "zone map" does not. */
function likenessOf(label: string, words: string): number {
  const own = (text: string) => [...new Set(terms(text))].filter((t) => !isWord(t, 'stopWord'));
  const [shown, said] = [own(label), own(words)];
  const shared = said.filter((term) => speaksOf(label, term)).length;
  const likeness = shared / Math.max(shown.length, said.length, shared, 1);
  const isWhole = shared >= Math.min(shown.length, said.length);
  return isWhole && likeness >= LEAST_LIKENESS ? likeness : 0;
}

/** Above 0 if it is known, or plainly named, to be the page that is sought. */
function fitOf(known: KnownPage, sought: Sought): number {
  const promise = promiseOf(linkTo(known), sought);
  if (sought.kind !== 'setting' || !known.page) {
    return promise >= NAMES_IT ? promise : 0;
  }
  const labels = known.page.forms.flat();
  const likeness = Math.max(0, ...labels.map((label) => likenessOf(label, sought.words)));
  // A form that makes a new thing has fields too, and its link has no promise for a setting.
  return likeness > 0 && promise > 0 ? promise + 2 * likeness : 0;
}

/** Where a record can be searched for, if this page has no box. */
function searchPage(all: Sought[], pages: KnownPage[], { page }: Scene): KnownPage | undefined {
  const isWanted = all.some(({ name }) => name) && !page.rows.some(isSearchBox);
  const searches = ({ page: seen, address }: KnownPage) =>
    seen?.search === 'site' || (seen?.search && speaksOf(address, 'search'));
  return isWanted ? pages.find(searches) : undefined;
}

/**
 * Goes straight to the remembered page that has what is sought, once for a step. It leaves the way to
 * exploring if two pages fit alike, or if this page has an untried link that exploring would put first.
 */
export function recall(all: Sought[], scene: Scene): Move | undefined {
  const { page, looks, tried, memory } = scene;
  if (!memory || looks.length > 0 || tried.some(recallOf)) {
    return undefined;
  }
  const promise = (link: Link) => Math.max(...all.map((sought) => promiseOf(link, sought)));
  const pages = memory.pages.filter(
    (known) => localPart(known.url) !== localPart(page.url) && isSafeToLookAt(linkTo(known)),
  );
  const [first, second] = pages
    .map((known) => {
      const fit = Math.max(...all.map((sought) => fitOf(known, sought)));
      return { known, fit, scope: scopeOf(known.address) };
    })
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.scope - a.scope || b.fit - a.fit);
  const best = first?.known ?? searchPage(all, pages, scene);
  if (!best || (second && first?.fit === second.fit && first.scope === second.scope)) {
    return undefined;
  }
  const seen = memory.pages.filter((known) => known.page || known === best).map(({ url }) => url);
  // Many forms have a "Name", but few have a "Sender name".
  const isOwnLabel = (label: string) =>
    terms(label).length > 1 &&
    all.some(({ kind, words }) => kind === 'setting' && likenessOf(label, words) === 1);
  const isSure = !first || best.page?.forms.flat().some(isOwnLabel);
  const least = Math.max(promise(linkTo(best)), isSure ? NAMES_IT : 0);
  const isBetter = (link: Link) =>
    !seen.includes(link.url) && promise(link) > least && isSafeToLookAt(link);
  // The project's own settings may have the same form as the whole site's.
  const isNearer = (known: KnownPage) =>
    known.depth === 0 &&
    !known.page &&
    scopeOf(known.address) > scopeOf(best.address) &&
    promise(linkTo(known)) > 0;
  const isOutdone = page.links?.some(isBetter) || pages.some(isNearer);
  return isOutdone ? undefined : { ...look('GO', undefined, best.url), recall: 'there' };
}

/** Nothing is done on a page that is not the remembered one, though it may have the same fields. */
export function turnBack({ page, looks, memory }: Scene): Move | undefined {
  const last = looks.at(-1);
  if (!last || !memory?.isMisled || recallOf(last) !== 'there') {
    return undefined;
  }
  const { url } = last.before;
  const isOnSite = new URL(url).origin === new URL(page.url).origin;
  return { ...(isOnSite ? look('GO', undefined, url) : look('BACK')), recall: 'back' };
}

/** The looks of a step. After a turn back, exploring begins as if nothing had been remembered. */
export function looksOf(tried: StepRecord[]): StepRecord[] {
  const looks = tried.filter(({ isLook }) => isLook);
  return looks.slice(looks.findLastIndex((act) => recallOf(act) === 'back') + 1);
}
