import type { ObservedRow } from '../protocol/row';
import { isTextField } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { did, type StepRecord } from '../protocol/step-record';
import { isUnlabelled } from './controls';
import { begins, without } from './lexicon';
import { hasWords } from './terms';

const LONGEST_LABEL = 3;

/** What a control says that it edits: "description" for "Edit description", or for "Edit" beside that word. */
export function editedBy({ name, facts }: ObservedRow): string | undefined {
  const [label] = [name, facts.rowText ?? '']
    .map((text) => without('editsField', text))
    .filter((words) => hasWords(words.join('')));
  return begins('editsField', name) && label && label.length <= LONGEST_LABEL
    ? label.join(' ')
    : undefined;
}

/** A field with no label goes by the control that brought it up, and it alone. */
export function withOpenedFieldsNamed(page: Observation, steps: readonly StepRecord[]) {
  const names = new Map<number, string>();
  for (const [at, act] of steps.entries()) {
    const label = did(act, 'CLICK') && act.row && editedBy(act.row);
    const next = label ? steps.slice(at + 1).find((each) => !did(each, 'WAIT')) : undefined;
    const [field, other] = (label ? (next?.before.fields ?? page.rows) : []).filter(
      (row) => isTextField(row) && act.before.fields?.every(({ idx }) => idx !== row.idx),
    );
    if (label && field && !other && isUnlabelled(field)) {
      names.set(field.idx, label);
    }
  }
  const named = (row: ObservedRow) =>
    names.has(row.idx) ? { ...row, name: names.get(row.idx) ?? '' } : row;
  const inStep = ({ row, before, ...step }: StepRecord): StepRecord => ({
    ...step,
    row: row && named(row),
    before: { ...before, fields: before.fields?.map(named) },
  });
  return names.size === 0
    ? { observation: page, steps }
    : { observation: { ...page, rows: page.rows.map(named) }, steps: steps.map(inStep) };
}
