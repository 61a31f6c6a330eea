/** Where to look next for an answer that the page does not have. Every move is a look, so none may write. */

import { isPager } from '../../language/controls';
import { contains, isWord } from '../../language/lexicon';
import { addressWords, hasStems, speaksOf } from '../../language/records';
import { hasWords, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import type { FindStep, ReadStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import { findRecords, isPageOf } from '../../resolve/find-record';
import { isSafeToLookAt, THE_VERY_ONE } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import { problem } from '../../wording/problem';
import { explore, hasEntries, placesLooked } from './explore';
import { locate } from './locate';
import { doubt, type Lead, look, type Move, type Scene } from './move';
import { followNamed, onlyOpens } from './named-links';
import { staysOnRecord } from './record-page';

const MOST_PARTS = 4;
const MOST_RESULTS = 3;
const LINES_OF_A_RESULT = 2;
const MOST_LOOKS = 14;
const THIS_RECORD: FindStep = { kind: 'find', record: [{}], after: 'nothing' };

/** The look that opened the question's record. */
function openingOf({ searches = [] }: ReadStep, { looks }: Scene): StepRecord | undefined {
  const names = searches.flatMap(({ record = [] }) => record);
  const isNamed = ({ name, facts }: ObservedRow) =>
    names.some(({ words = '' }) => hasStems(`${name} ${facts.rowText}`, textOf(words)));
  return looks.find(
    ({ row, receipt }) => receipt.op === 'CLICK' && row && !isPager(row) && isNamed(row),
  );
}

/** A tab, a fold or a link of this page. One that has a word of the question comes first. */
function partOfPage(step: ReadStep, find: FindStep, scene: Scene): Move | undefined {
  const { page, looks } = scene;
  const words = terms(textOf(step.target?.words ?? '')).filter(
    (term) => !isWord(term, 'idleWord', 'stopWord'),
  );
  const isAsked = (name: string) =>
    hasWords(name) &&
    terms(name).every((term) => /^\d+$/.test(term) || words.some((word) => speaksOf(term, word)));
  const hides = (row: ObservedRow) =>
    !row.facts.popup &&
    (row.role === 'tab' ? !hasState(row, 'selected') : hasState(row, 'collapsed'));
  const leads = (row: ObservedRow) => {
    const { name, facts } = row;
    const isSafe = facts.href?.startsWith('http') && isSafeToLookAt({ name, url: facts.href });
    return (
      row.role === 'link' &&
      isSafe &&
      isAsked(name) &&
      facts.href !== page.url &&
      staysOnRecord(row, find, scene)
    );
  };
  const rows = page.rows.filter(
    (row) =>
      !isInput(row) &&
      !row.facts.submits &&
      (hides(row) ? !isSiteWide(row) : leads(row)) &&
      !looks.some((act) => act.row?.name === row.name),
  );
  const since = looks.slice(looks.indexOf(openingOf(step, scene) as StepRecord) + 1);
  const row = rows.find(({ name }) => isAsked(name)) ?? rows[0];
  return row && since.length < MOST_PARTS ? look('CLICK', row) : undefined;
}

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
  if (opening || searches.length === 0 || (find?.record && isPageOf(find.record, page))) {
    const inner = opening ? followNamed(step, scene) : undefined;
    return inner ?? partOfPage(step, find ?? THIS_RECORD, scene) ?? nextResult(scene);
  }
  const named = did(last, 'TYPE_TEXT') ? undefined : followNamed(step, scene);
  if (named) {
    return named;
  }
  const found = did(last, 'TYPE_TEXT') ? [] : findRecords(find?.record ?? [], page);
  // A wiki offers to make the page that was searched for.
  const [first, twin] = found.filter(
    ({ opener }) => !did(last, 'PRESS') || !opener?.facts.href || opener.facts.column,
  );
  if (find && twin) {
    return locate({ ...find, target: { words: find.record?.[0]?.words ?? '' } }, scene);
  }
  // The cell that has the name may be plain text, in a row with one link.
  const [link, other] =
    first?.controls.filter(
      ({ role, facts }) => role === 'link' && facts.href?.startsWith('http'),
    ) ?? [];
  const opener = first?.opener?.role === 'generic' && link && !other ? link : first?.opener;
  return opener && onlyOpens(opener)
    ? look('CLICK', opener)
    : (nextResult(scene) ?? explore(searches, scene, MOST_LOOKS));
}

/** How the run came to this page. */
export function wayHere(step: ReadStep, scene: Scene) {
  const { looks, page } = scene;
  const opening = openingOf(step, scene);
  return {
    isOpened: opening !== undefined,
    isStart: (looks[0]?.before.url ?? page.url) === page.url && !opening,
    isResults: did(looks.at(-1), 'PRESS', 'TYPE_TEXT'),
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
