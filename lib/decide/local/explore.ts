import { isSearchBox } from '../../language/controls';
import { contains, isWord } from '../../language/lexicon';
import { stem, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { theOnly } from '../../language/values';
import { findWall } from '../../policy/walls';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { isInput } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import { nextPage } from '../../resolve/find-control';
import { findRecords } from '../../resolve/find-record';
import { onlyShows } from '../../wire/judge-request';
import { look, type Move, type Scene } from './move';

/** Each leads to another page, or back. They are not counted as cycles. */
const MOST_LOOKS = 12;
const DEEPEST = 3;

/** The sort of thing that a step looks for, and the name of the very one. */
interface Sought {
  nouns: string[];
  name?: string;
  isPartial?: boolean;
}

/** Only a record or a form is looked for on other pages: a "Save" that is found there is another Save. */
function soughtBy(step: Step): Sought | undefined {
  const nounsIn = (words = '') =>
    terms(words)
      .filter((term) => !isWord(term, 'newButtons', 'stopWord'))
      .map(stem);
  if (step.kind === 'open' && step.record) {
    const { noun, isPartial } = step.record;
    return { nouns: nounsIn(noun), name: textOf(step.target.words), isPartial };
  }
  const ways = step.kind === 'find' ? (step.ways ?? []) : [];
  const nouns = ways.flatMap(({ words }) => (contains('newButtons', words) ? nounsIn(words) : []));
  return nouns.length > 0 ? { nouns } : undefined;
}

/** How likely a link is to lead to the list of such things. Settings hold the lists that no menu names. */
function promiseOf({ name, facts }: ObservedRow, { nouns }: Sought): number {
  const words = terms(name).map(stem);
  const path = terms(new URL(facts.href ?? '').pathname.split('/').at(-1) ?? '').map(stem);
  const shared = words.filter((word) => nouns.includes(word)).length;
  const isListed = path.length > 0 && path.every((word) => nouns.includes(word));
  const byName = words.length <= 3 ? (2 * shared) / words.length : 0;
  return (
    (byName || 0) +
    Number(isListed) +
    (contains('settingsPlace', name) && words.length <= 2 ? 0.3 : 0)
  );
}

const pageOf = (url: string) => url.replace(/#(?!!?\/).*/, '');
const wentOn = (act: StepRecord) => act.receipt.effects.includes('navigation') && !did(act, 'BACK');

function bestLink(sought: Sought, looks: StepRecord[], { page }: Scene): ObservedRow | undefined {
  const seen = [
    page.url,
    ...looks.flatMap(({ before, row }) => [before.url, row?.facts.href ?? '']),
  ];
  const leadsOn = ({ role, facts: { href = '', opensTab } }: ObservedRow) =>
    role !== 'button' &&
    !opensTab &&
    onlyShows(href) &&
    new URL(href).origin === new URL(page.url).origin &&
    !seen.map(pageOf).includes(pageOf(href));
  const links = page.rows.filter((row) => leadsOn(row) && !contains('signOut', row.name));
  // Of equals, the link that stays nearest to this page is about the same project or folder.
  const nearness = ({ facts: { href = '' } }: ObservedRow) =>
    [...href].findIndex((character, at) => character !== page.url[at]);
  return links
    .filter((row) => promiseOf(row, sought) > 0)
    .sort((a, b) => promiseOf(b, sought) - promiseOf(a, sought) || nearness(b) - nearness(a))[0];
}

function search({ name }: Sought, looks: StepRecord[], { page }: Scene): Move | undefined {
  const typed = looks.findLast((act) => did(act, 'TYPE_TEXT'));
  const box = theOnly(page.rows.filter((row) => isSearchBox(row) && row.facts.form?.search));
  if (!name || !box || (typed && typed !== looks.at(-1))) {
    return undefined;
  }
  return typed ? look('PRESS', box, 'Enter') : look('TYPE_TEXT', box, name);
}

/**
 * Looks for a record or a form on other pages: the likeliest section first, then the list's next page,
 * then the site's own search. Where nothing leads on, it goes back, and ends where it began.
 */
export function explore(steps: Step[], scene: Scene): Move | undefined {
  const { page, acts, looks } = scene;
  const sought = steps.map(soughtBy).find(Boolean);
  const isUnsaved = ({ row, before }: StepRecord) => row && isInput(row) && before.url === page.url;
  const lastSent = acts.findLastIndex(({ once }) => once);
  const hasEntries = acts.slice(lastSent + 1).some((act) => !looks.includes(act) && isUnsaved(act));
  if (!sought || hasEntries || findWall(page) || !page.url.startsWith('http')) {
    return undefined;
  }
  const depth = looks.filter(wentOn).length - looks.filter((act) => did(act, 'BACK')).length;
  const back = depth > 0 && page.canGoBack ? look('BACK') : undefined;
  // A record that is here, and offers no way to do what was asked, is not looked for elsewhere.
  const isHere =
    sought.name && findRecords(sought.name, sought.isPartial === true, page).length > 0;
  if (isHere || looks.length >= MOST_LOOKS) {
    return back;
  }
  const pager = sought.name ? nextPage(page.rows, 0) : undefined;
  const isNew = !looks.some(
    ({ row, before }) => row?.name === pager?.name && before.digest === page.digest,
  );
  const link = depth < DEEPEST ? bestLink(sought, looks, scene) : undefined;
  const isSection = link && promiseOf(link, sought) >= 1;
  const isTyping = did(looks.at(-1), 'TYPE_TEXT');
  const turning = pager && isNew && !isTyping ? look('CLICK', pager) : undefined;
  const following = link && look('CLICK', link);
  return (
    turning ??
    (isSection && !isTyping ? following : undefined) ??
    search(sought, looks, scene) ??
    following ??
    back
  );
}
