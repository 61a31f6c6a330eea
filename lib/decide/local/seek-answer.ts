/** Where to look next for an answer that the page does not have. Every move is a look, so none may write. */
import { isWord } from '../../language/lexicon';
import { hasStems, speaksOf } from '../../language/records';
import { terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import type { FindStep, ReadStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import { findRecords, isPageOf } from '../../resolve/find-record';
import { isSafeToLookAt } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import { problem } from '../../wording/problem';
import { explore, hasEntries } from './explore';
import { locate } from './locate';
import { doubt, look, type Move, type Scene } from './move';
import { staysOnRecord } from './record-page';

const MOST_PARTS = 4;

/** The look that opened the question's record. */
export function openingOf({ searches = [] }: ReadStep, { looks }: Scene): StepRecord | undefined {
  const names = searches.flatMap(({ record = [] }) => record);
  const isNamed = ({ name, facts }: ObservedRow) =>
    names.some(({ words = '' }) => hasStems(`${name} ${facts.rowText}`, textOf(words)));
  return looks.find(({ row, receipt }) => receipt.op === 'CLICK' && row && isNamed(row));
}

/** A tab, a fold or a link of this page. One that has a word of the question comes first. */
function partOfPage(step: ReadStep, find: FindStep | undefined, scene: Scene): Move | undefined {
  const { page, looks } = scene;
  const words = terms(textOf(step.target?.words ?? '')).filter(
    (term) => !isWord(term, 'idleWord', 'stopWord'),
  );
  const isAsked = (name: string) =>
    terms(name).length > 0 &&
    terms(name).every((term) => /^\d+$/.test(term) || words.some((word) => speaksOf(term, word)));
  const hides = (row: ObservedRow) =>
    !row.facts.popup &&
    (row.role === 'tab' ? !hasState(row, 'selected') : hasState(row, 'collapsed'));
  const leads = (row: ObservedRow) => {
    const { name, facts } = row;
    const isSafe = facts.href?.startsWith('http') && isSafeToLookAt({ name, url: facts.href });
    return (
      find && isSafe && isAsked(name) && facts.href !== page.url && staysOnRecord(row, find, scene)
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

function nextLook(step: ReadStep, scene: Scene): Move | undefined {
  const { page, looks } = scene;
  const { searches } = step;
  const find = searches?.find(({ record }) => record);
  const opening = openingOf(step, scene);
  const item = page.rows.find(({ idx }) => idx === opening?.row?.idx);
  if (opening === looks.at(-1) && item && !item.facts.href && item.ops.includes('DOUBLE_CLICK')) {
    return look('DOUBLE_CLICK', item);
  }
  if (opening || searches?.length === 0 || (find?.record && isPageOf(find.record, page))) {
    return partOfPage(step, find, scene);
  }
  const [first, twin] = findRecords(find?.record ?? [], page);
  // A search's results come best first.
  const isResult = first?.isLoose && did(looks.at(-1), 'PRESS');
  if (find && twin && !isResult) {
    return locate({ ...find, target: { words: find.record?.[0]?.words ?? '' } }, scene);
  }
  return first?.opener && !did(looks.at(-1), 'TYPE_TEXT')
    ? look('CLICK', first.opener)
    : explore(searches ?? [], scene);
}

export function seekAnswer(step: ReadStep, scene: Scene): Move {
  const stayed = step.searches !== undefined && hasEntries(scene);
  const move = step.searches && !stayed ? nextLook(step, scene) : undefined;
  const places = [
    ...new Set(scene.looks.map(({ before }) => before.title?.split(/ [-–—|] /)[0] || before.url)),
  ];
  const cause = problem('run.blocked/unanswered', { question: textOf(step.target?.words ?? '') });
  return move && move.kind !== 'met' && move.kind !== 'absent'
    ? move
    : doubt('low_confidence', 'note/looked', { cause, places, nearest: [], stayed });
}
