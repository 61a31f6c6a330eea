import { isSearchBox } from '../../language/controls';
import { addressWords, speaksOf } from '../../language/records';
import { isCapitalised, textOf, tokenise } from '../../language/tokens';
import { narrow } from '../../language/values';
import { findWall } from '../../policy/walls';
import type { Step } from '../../protocol/plan';
import { isInput } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import { isSiteWide, nearnessOf } from '../../resolve/find-record';
import { isSafeToLookAt, promiseOf, type Sought } from '../../resolve/rank-links';
import { onlyShows } from '../../wire/judge-request';
import { turnPage } from './locate';
import { type Lead, look, type Move, type Scene } from './move';

/** For one step. They are not counted as cycles. */
const MOST_LOOKS = 20;
const MOST_LEADS = 24;
const LEAST_PROMISE = 0.2;
/** What a link keeps of the promise of the page that it is on, if it leads further into that section. */
const INHERITED = 0.6;

/** Only a record or a form is looked for on other pages: a "Save" that is found there is another Save. */
function soughtBy(step: Step): Sought[] {
  if (step.kind !== 'find' || (step.ways && !step.sought)) {
    return [];
  }
  const records = (step.record ?? []).flatMap(({ words = '', noun = '' }): Sought[] => {
    const [first] = tokenise(words);
    const isName =
      noun || first?.literal || isCapitalised(first) || /[\d._@-]/.test(first?.text ?? '');
    return isName ? [{ kind: 'record', words: noun, name: textOf(words) }] : [];
  });
  return step.sought ? [step.sought] : records;
}

const pageOf = (url: string) => url.replace(/#(?!!?\/).*|\/$/, '');

/** The pages that are worth a look, the best first: those noted on earlier pages, and this one's. */
function leadsOf(all: Sought[], { page, looks }: Scene): Lead[] {
  const memo: { leads?: Lead[] } = JSON.parse(looks.at(-1)?.memo ?? '{}');
  const followed = (act: StepRecord) => act.row?.facts.href ?? act.value ?? '';
  const seen = [page.url, ...looks.flatMap((act) => [act.before.url, followed(act)])].map(pageOf);
  const here = memo.leads?.find(({ url }) => url === followed(looks.at(-1) as StepRecord));
  const common = (url: string) => [...url].findIndex((letter, at) => letter !== page.url[at]);
  const section = page.url.replace(/(?<=[?&][^&]*)&.*|\/$|[?#].*/, '').length;
  // Once the list of such things has been searched, only another such list is worth a look.
  const isOwnList = ({ title, url }: { title?: string; url: string }) =>
    all.some(
      ({ kind, words }) => kind === 'record' && speaksOf(`${title} ${addressWords(url)}`, words),
    );
  const wasListed =
    all.every(({ kind }) => kind === 'record') &&
    [page, ...looks.map(({ before }) => before)].some(isOwnList);
  const least = wasListed ? 1 : LEAST_PROMISE;
  const own = (findWall(page) ? [] : (page.links ?? [])).flatMap((link) => {
    const isInside =
      link.url.startsWith(page.url.slice(0, section)) && !/\d/.test(link.url.slice(section));
    const takesAny = all.some(({ kind }) => kind === 'setting') || (here?.promise ?? 1) < 1;
    const inherited = isInside && takesAny ? INHERITED * Math.min(here?.promise ?? 0, 1) : 0;
    const promise = Math.max(inherited, ...all.map((sought) => promiseOf(link, sought)));
    // Of equals, the link that stays nearest to this page is about the same project or folder.
    const nearness = common(link.url) / 1000 - link.url.length / 100_000;
    return promise >= least && isSafeToLookAt(link)
      ? { url: link.url, promise: promise + nearness }
      : [];
  });
  const pathOf = (url: string) => pageOf(url).replace(/\?.*/, '');
  // The same list, sorted or filtered another way, has no more in it.
  const isVariant = ({ url }: Lead) =>
    seen.filter((each) => pathOf(each) === pathOf(url)).length > 5;
  const leads = [...(memo.leads ?? []), ...own].sort((a, b) => b.promise - a.promise);
  return leads
    .filter((lead) => lead === leads.find(({ url }) => pageOf(url) === pageOf(lead.url)))
    .filter((lead) => !seen.includes(pageOf(lead.url)) && !isVariant(lead) && lead.promise >= least)
    .slice(0, MOST_LEADS);
}

/** A click keeps what a script holds, and an address reaches what a closed menu or another page has. */
function goTo(url: string, { page }: Scene): Move {
  const link = page.rows.find(
    ({ role, facts }) =>
      role === 'link' && facts.href === url && !facts.request && facts.inViewport && !facts.popup,
  );
  return link && url.includes('#') ? look('CLICK', link) : look('GO', undefined, url);
}

/** Each search box is tried once: the list's own before the site's. */
function search(
  name: string | undefined,
  { page, looks }: Scene,
  isOwnList: boolean,
): Move | undefined {
  const [last, typed] = [looks.at(-1), looks.filter((act) => did(act, 'TYPE_TEXT'))];
  const boxes = page.rows.filter((row) => isSearchBox(row) && row.facts.form?.search !== false);
  if (last && typed.includes(last)) {
    const box = boxes.find(({ idx }) => idx === last.row?.idx);
    return box && look('PRESS', box, 'Enter');
  }
  const keyOf = (row = last?.row) => `${row?.name} ${row?.facts.form?.action}`;
  const untried = boxes.filter(
    (box) => !box.value && !typed.some(({ row }) => keyOf(row) === keyOf(box)),
  );
  const [box] = narrow(untried, (row) => isSiteWide(row) !== isOwnList);
  return name && box && typed.length < 2 ? look('TYPE_TEXT', box, name) : undefined;
}

/** Leaving would lose what the user or the run has entered. */
function hasEntries({ page, acts, looks }: Scene): boolean {
  const unsent = acts.slice(acts.findLastIndex(({ once }) => once) + 1);
  const isHere = ({ row, before, isLook, traffic }: StepRecord) =>
    !isLook && row && isInput(row) && before.url === page.url && !traffic?.sent.length;
  return unsent.some(isHere) || (page.hasDraft === true && looks.length === 0 && acts.length === 0);
}

/** Ends on the page that came nearest to a record's name, or else where it began. */
function comeBack(steps: Step[], { page, looks }: Scene): Move | undefined {
  const names = steps.flatMap(({ record = [] }) => record);
  const pages = [...looks.map(({ before }) => before), page].filter(({ url }) => onlyShows(url));
  // A search's own page repeats what was typed.
  const plain = pages.filter((_, at) => !did(looks[at - 1], 'PRESS', 'TYPE_TEXT'));
  const [best] = plain.toSorted((a, b) => nearnessOf(names, b.text) - nearnessOf(names, a.text));
  const isBack = looks.some(
    (act) => did(act, 'GO') && act.value === best?.url && act === looks.at(-1),
  );
  const isClean = page.url === best?.url && !did(looks.at(-1), 'TYPE_TEXT', 'PRESS');
  return best && !isBack && !isClean
    ? { ...look('GO', undefined, best.url), leads: [] }
    : undefined;
}

/**
 * Looks for a record or a form on other pages, best first: the section that bears its noun, that list's
 * search and its further pages, and then less likely links. No look may write.
 */
export function explore(steps: Step[], scene: Scene): Move | undefined {
  const { page, looks } = scene;
  const all = steps.flatMap(soughtBy);
  const isWalled = looks.length === 0 && (findWall(page) || page.modal || hasEntries(scene));
  if (all.length === 0 || isWalled || !page.url.startsWith('http')) {
    return undefined;
  }
  if (looks[0] && new URL(looks[0].before.url).origin !== new URL(page.url).origin) {
    return did(looks.at(-1), 'BACK') ? undefined : look('BACK');
  }
  const hasEnded = looks.at(-1)?.memo?.includes('"leads":[]');
  if (looks.length >= MOST_LOOKS || hasEnded) {
    return comeBack(steps, scene);
  }
  const leads = leadsOf(all, scene);
  const [record] = narrow(
    all.filter(({ kind }) => kind === 'record'),
    ({ words }) => words,
  );
  const about = `${page.title} ${addressWords(page.url)}`;
  const isOwnList = all.some(
    ({ kind, words }) => kind === 'record' && (!words || speaksOf(about, words)),
  );
  const [lead] = leads;
  const following = lead && goTo(lead.url, scene);
  const isBegun = did(looks.at(-1), 'TYPE_TEXT');
  const move =
    (isBegun || (isOwnList && (lead?.promise ?? 0) < 4)
      ? (!isBegun && turnPage(scene, 2)) || search(record?.name, scene, true) || turnPage(scene)
      : undefined) ??
    (lead && lead.promise >= 1 ? following : undefined) ??
    search(record?.name, scene, false) ??
    following;
  return move?.kind === 'act'
    ? { ...move, leads: leads.length > 0 ? leads : undefined }
    : comeBack(steps, scene);
}
