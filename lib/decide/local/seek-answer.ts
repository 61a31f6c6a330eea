/** Where to look next for an answer that the page does not have. Every move is a look, so none may write. */

import { readAsking } from '../../language/asking';
import { isPager } from '../../language/controls';
import { contains, says } from '../../language/lexicon';
import { addressWords, hasStems, titlesOf } from '../../language/records';
import { isOfSiteVersion } from '../../language/site-version';
import { hasWords } from '../../language/terms';
import { textOf } from '../../language/tokens';
import type { FindStep, ReadStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { did } from '../../protocol/step-record';
import { findRecords, isPageOf } from '../../resolve/find-record';
import { isSafeToLookAt, THE_VERY_ONE } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import { problem } from '../../wording/problem';
import { hasEntries, placesLooked } from './explore';
import { locate } from './locate';
import { doubt, type Lead, look, type Move, type Scene } from './move';
import { followNamed, onlyOpens } from './named-links';
import { idsIn, openingOf, partHere, partOfRecord } from './record-parts';
import { aboutPage, exploreSections } from './site-sections';

const MOST_RESULTS = 3;
const LINES_OF_A_RESULT = 2;

/** The pages that a search has found, by the links that lead the lines which have what was typed. */
function resultsOf({ page, looks }: Scene): Lead[] {
  const typed = looks.findLast((act) => did(act, 'TYPE_TEXT'))?.value ?? '';
  const lines = page.text.split('\n');
  const isResult = (row: ObservedRow) => {
    const { href: url = '', origin, request } = row.facts;
    // A wiki offers to write the page that was searched for.
    const isPage = url.startsWith(origin) && !request && !contains('edits', addressWords(url));
    return isPage && isSafeToLookAt({ name: '', url }) && hasWords(row.name) && !isSiteWide(row);
  };
  const links = page.rows.filter(isResult);
  const leaderOf = (line: string) =>
    links.find(({ name, facts }) => line.startsWith(facts.text ?? name));
  const found = lines.flatMap((line, at) => {
    const above = hasStems(line, typed.toLowerCase())
      ? lines.slice(Math.max(0, at - LINES_OF_A_RESULT), at + 1)
      : [];
    return above.map(leaderOf).findLast(Boolean) ?? [];
  });
  return [...new Set(found.map(({ facts }) => facts.href ?? ''))]
    .slice(0, MOST_RESULTS)
    .map((url) => ({ url, promise: THE_VERY_ONE }));
}

/** The next page that the last search has found, with the rest noted for later. */
function nextResult(scene: Scene): Move | undefined {
  const last = scene.looks.at(-1);
  const { leads = [] }: { leads?: Lead[] } = JSON.parse(last?.memo ?? '{}');
  const noted = leads.filter(({ promise }) => promise === THE_VERY_ONE);
  const [next, ...rest] = (did(last, 'PRESS') ? resultsOf(scene) : noted).filter(
    ({ url }) => url !== scene.page.url && !scene.looks.some(({ value }) => value === url),
  );
  const others = [...rest, ...leads.filter((lead) => !noted.includes(lead))];
  return (
    next && { ...look('GO', undefined, next.url), leads: others.length > 0 ? others : undefined }
  );
}

/** A click on the one record of this page that the question names. */
function openRecord(find: FindStep | undefined, scene: Scene, isVague?: boolean): Move | undefined {
  const { page, looks } = scene;
  const last = looks.at(-1);
  const found = did(last, 'TYPE_TEXT') ? [] : findRecords(find?.record ?? [], page);
  // A wiki offers to make the page that was searched for.
  const [first, twin] = found.filter(
    ({ opener, controls }) =>
      (!did(last, 'PRESS') || !opener?.facts.href || opener.facts.column) &&
      // The 3 of a pager is not record 3.
      !(
        opener &&
        /^\d+$/.test(opener.name) &&
        !opener.facts.column &&
        page.rows.some((row) => isPager(row) && row.facts.rowText === controls[0]?.facts.rowText)
      ),
  );
  if (find && twin) {
    const isGuess = isVague || find.record?.every(({ isPartial }) => isPartial);
    const target = { words: find.record?.[0]?.words ?? '' };
    return isGuess ? undefined : locate({ ...find, target }, scene);
  }
  // The cell that has the name may be plain text, in a row with one link.
  const [link, other] =
    first?.controls.filter(
      ({ role, facts }) => role === 'link' && facts.href?.startsWith('http'),
    ) ?? [];
  const opener = first?.opener?.role === 'generic' && link && !other ? link : first?.opener;
  const wasOpened = looks.some(
    ({ row }) => row?.name === opener?.name && row?.facts.href === opener?.facts.href,
  );
  const isValue =
    opener?.role === 'generic' && opener.facts.column && says('personField', opener.facts.column);
  // "The event" is not the "View event" of the site's own menu.
  const isMenu = isVague && opener && isSiteWide(opener);
  return opener && onlyOpens(opener) && !wasOpened && !isValue && !isMenu
    ? look('CLICK', opener)
    : undefined;
}

function nextLook(step: ReadStep, scene: Scene): Move | undefined {
  const { page, looks } = scene;
  const { searches = [] } = step;
  const find = searches.find(({ record }) => record);
  const [opening, last] = [openingOf(step, scene), looks.at(-1)];
  const item = page.rows.find(({ idx }) => idx === opening?.row?.idx);
  // In a list of files, one click only selects.
  if (
    last &&
    opening === last &&
    item &&
    !item.facts.href &&
    last.before.text === page.text &&
    !last.receipt.effects.includes('request')
  ) {
    return look('DOUBLE_CLICK', item);
  }
  if (last?.memo?.includes('"leads":[]')) {
    return undefined;
  }
  const asking = readAsking(step.target?.words ?? '');
  if (asking && isOfSiteVersion(asking, looks[0]?.before.title ?? page.title)) {
    const sections = searches.filter(({ sought }) => sought);
    return aboutPage(scene) ?? exploreSections({ ...step, searches: sections }, scene);
  }
  const counts = asking?.counts;
  // What a record's own pages do not say, only a list of other things may.
  // A link with the record's name may have led only to what it holds.
  const isItsOwn = (each: Parameters<typeof titlesOf>[0]) =>
    find?.record?.some(({ words = '' }) => hasStems(titlesOf(each), textOf(words)));
  const { href = '' } = opening?.row?.facts ?? {};
  const wasMissed =
    href.includes('?') &&
    !idsIn(href)[0] &&
    !isItsOwn(page) &&
    !looks.some(({ before }) => isItsOwn(before));
  const mayBeElsewhere =
    (opening && (opening.before.url === page.url || wasMissed) && !page.modal) || counts;
  if (opening || searches.length === 0 || (find?.record && isPageOf(find.record, page))) {
    return (
      (opening ? followNamed(step, scene) : undefined) ??
      partOfRecord(step, scene) ??
      nextResult(scene) ??
      (mayBeElsewhere ? exploreSections(step, scene) : undefined)
    );
  }
  return (
    (did(last, 'TYPE_TEXT') ? undefined : followNamed(step, scene)) ??
    openRecord(find, scene, counts || !asking?.words.some(({ isName }) => isName)) ??
    nextResult(scene) ??
    exploreSections(step, scene)
  );
}

/** How the run came to this page. */
export function wayHere(step: ReadStep, scene: Scene) {
  const { looks, page } = scene;
  const opening = openingOf(step, scene);
  return {
    isOpened: opening !== undefined,
    isStart: (looks[0]?.before.url ?? page.url) === page.url && !opening,
    isResults: did(looks.at(-1), 'PRESS', 'TYPE_TEXT'),
    part: partHere(step, scene),
  };
}

export function seekAnswer(step: ReadStep, scene: Scene): Move {
  const stayed = step.searches !== undefined && hasEntries(scene);
  const move = step.searches && !stayed ? nextLook(step, scene) : undefined;
  const places = placesLooked(scene);
  const cause = problem('run.blocked/unanswered', { question: textOf(step.target?.words ?? '') });
  return move && move.kind !== 'met' && move.kind !== 'absent'
    ? move
    : doubt('low_confidence', 'note/looked', { cause, places, nearest: [], stayed });
}
