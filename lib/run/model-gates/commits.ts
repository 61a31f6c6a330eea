/** The goal permits a commit by its verb or its label. A page must not choose where that is spent. */
import { begins } from '../../language/lexicon';
import { hasStems } from '../../language/records';
import { isCapitalised, textOf, tokenise } from '../../language/tokens';
import type { Intent } from '../../policy/intent';
import { type Part, type RecordName, stepsOf } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { inSameForm, isInput, isSameRow, isTicked } from '../../protocol/row-kinds';
import { actsOf, reachedPage, type StepRecord } from '../../protocol/step-record';
import { rowsMeant } from '../../verify/means';
import type { Run } from '../run';
import { allSteps } from './wishes';

const wordsOf = (row?: ObservedRow) =>
  [row?.name, row?.context, row?.facts.rowText, row?.facts.group, row?.facts.form?.title].join(' ');

/** An entry that the goal did not ask for, and that this act may send. */
export function pendingStray({ state }: Run, { row, observation }: Intent): StepRecord | undefined {
  const { steps, strays = [] } = state;
  const left = steps.findLastIndex(({ receipt }) => receipt.effects.includes('navigation'));
  const isUndone = (was: ObservedRow) =>
    observation.rows.some(
      (now) => isSameRow(now, was) && now.value === was.value && isTicked(now) === isTicked(was),
    );
  const isSent = (field: ObservedRow) =>
    !field.facts.form?.native || !row?.facts.form?.native || inSameForm(field, row);
  return strays
    .flatMap((at) => (at > left && steps[at]) || [])
    .find((step) => {
      const field = step.row;
      return reachedPage(step) && field && isSent(field) && !(isInput(field) && isUndone(field));
    });
}

/** Of several controls with one name, the goal picks out others. */
function isOtherTwin({ task }: Run, { row, observation }: Intent): boolean {
  const twins = observation.rows.filter(({ name }) => name === row?.name);
  const picks = allSteps(task.plan)
    .flatMap(({ target, record = [] }) => [
      target ? rowsMeant(target, twins) : [],
      ...record.map(({ words = '' }) =>
        twins.filter((twin) => hasStems(wordsOf(twin), textOf(words))),
      ),
    ])
    .filter(({ length }) => length > 0 && length < twins.length);
  return picks.length > 0 && !picks.some((rows) => rows.some((each) => each === row));
}

/** "The ticket Jam" is plainly a record. Other words may have been taken for one by mistake. */
function recordsOf(part: Part): RecordName[] {
  const isName = (words: string) =>
    tokenise(words).some((word) => word.literal || isCapitalised(word) || /\d/.test(word.text));
  return stepsOf(part)
    .flatMap(({ record = [] }) => record)
    .filter(({ noun, words = '' }) => noun && isName(words));
}

/** What says whose page this is. Its text does not, since anybody's comment may be in that. */
function whereabouts({ state }: Run, { row, observation }: Intent): string {
  const acts = actsOf(state.steps);
  const leftAt = acts.findLastIndex(
    (act) => act.before.url !== observation.url && !begins('editButtons', act.row?.name ?? ''),
  );
  const since = acts.slice(leftAt + 1).filter(({ isLook }) => !isLook);
  const isStart = leftAt < 0 && !row?.facts.rowText;
  return [
    observation.title,
    observation.url,
    observation.modal,
    isStart ? (since[0]?.before ?? observation).text : '',
    wordsOf(row),
    wordsOf(acts[leftAt]?.row),
    ...since.flatMap((act) => [wordsOf(act.row), act.row?.value, act.before.title]),
    ...observation.rows.filter(isInput).flatMap(({ name, value }) => [name, value]),
  ].join('\n');
}

/** Whether the commit is made on another thing than the goal names. */
export function isOnAnother(run: Run, intent: Intent): boolean {
  const { parts } = run.task.plan;
  const aimsElsewhere = (part: Part) =>
    recordsOf(part).length === 0 &&
    (part.readings[0] ?? []).some((step) => step.permits && (step.target || 'pairs' in step));
  const names = parts.some(aimsElsewhere) ? [] : parts.flatMap(recordsOf);
  const here = names.length > 0 ? whereabouts(run, intent) : '';
  const isAbsent = names.every(({ words = '' }) => !hasStems(here, textOf(words)));
  return (names.length > 0 && isAbsent) || isOtherTwin(run, intent);
}
