import type { ObservedRow } from '../protocol/row';
import { isTextField } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { did, type StepRecord } from '../protocol/step-record';
import { isTextArea, isUnlabelled } from './controls';
import { begins, says, without } from './lexicon';
import { hasWords } from './terms';

const LONGEST_LABEL = 3;

/** What a control says that it edits: "description" for "Edit description", or for "Edit" beside that word. */
export function editedBy({ name, facts }: ObservedRow): string | undefined {
  const [label] = [name, facts.rowText ?? '']
    .map((text) => without('field', without('editsField', text)))
    .filter((words) => hasWords(words.join('')));
  return begins('editsField', name) && label && label.length <= LONGEST_LABEL
    ? label.join(' ')
    : undefined;
}

/** "comment" for "Comment" or "Add a comment". */
function remarkOf({ name }: ObservedRow): string | undefined {
  const label = without('stopWord', without('newThing', name)).join(' ');
  return says('remarkFields', label) ? label : undefined;
}

/** A field with no label goes by the control that brought it up, and it alone. So does the box for a remark, whatever its label. */
export function withOpenedFieldsNamed(page: Observation, steps: readonly StepRecord[]) {
  const names = new Map<number, string>();
  for (const [at, act] of steps.entries()) {
    const opener = did(act, 'CLICK') ? act.row : undefined;
    const remark = opener && !opener.facts.submits && remarkOf(opener);
    const label = remark || (opener && editedBy(opener));
    const next = label ? steps.slice(at + 1).find((each) => !did(each, 'WAIT')) : undefined;
    const [field, other] = (label ? (next?.before.fields ?? page.rows) : []).filter(
      (row) =>
        (remark ? isTextArea : isTextField)(row) &&
        act.before.fields?.every(({ idx }) => idx !== row.idx),
    );
    if (label && field && !other && (remark || isUnlabelled(field))) {
      names.set(field.idx, label);
    }
  }
  const named = (row: ObservedRow) => {
    const name = names.get(row.idx);
    const withOther = { ...row, facts: { ...row.facts, text: name } };
    return !name ? row : isUnlabelled(row) ? { ...row, name } : withOther;
  };
  const inStep = ({ row, before, ...step }: StepRecord): StepRecord => ({
    ...step,
    row: row && named(row),
    before: { ...before, fields: before.fields?.map(named) },
  });
  return names.size === 0
    ? { observation: page, steps }
    : { observation: { ...page, rows: page.rows.map(named) }, steps: steps.map(inStep) };
}
