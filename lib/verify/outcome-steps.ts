import { keyOf, mentions } from '../language/terms';
import { textOf } from '../language/tokens';
import type { RecordUse, Step, Target } from '../protocol/plan';
import { isInput, isTickable, isTicked } from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import type { Evidence } from './evidence';

/** The act was made in the row of the record with that name, which the page showed as one record. */
export function takesRecord(act: StepRecord, { words }: Target, use: RecordUse): boolean {
  const { row, before } = act;
  const name = textOf(words);
  if (!row || !did(act, 'CLICK') || !mentions(`${row.name} ${row.facts.rowText}`, name)) {
    return false;
  }
  const lines = before.text.split('\n').filter((line) => mentions(line, name));
  const isCell = (line: string) => line.split('\t').some((cell) => keyOf(cell) === keyOf(name));
  const isTheOne =
    keyOf(row.name) === keyOf(name) ||
    lines.filter(isCell).length === 1 ||
    (use.isPartial && lines.length <= 2);
  const isAlone = !before.fields?.some(
    (each) => isTickable(each) && isTicked(each) && each.facts.box.x === row.facts.box.x,
  );
  return (
    Boolean(isTheOne) && (use.by === 'selecting' ? isTickable(row) && isAlone : !isTickable(row))
  );
}

const tookWrite = ({ traffic, receipt }: StepRecord) =>
  receipt.effects.includes('download') ||
  mainWrites(traffic).some(({ outcome }) => outcome === 'accepted');

/** The server took a write of this act, or of the answer to the question that it raised. A download counts too. */
export function wasWritten(act: StepRecord, { acts }: Pick<Evidence, 'acts'>): boolean {
  const next = acts[acts.indexOf(act) + 1];
  const isAnswer = next && (did(next, 'DIALOG') || next.before.modal !== act.before.modal);
  return tookWrite(act) || (isAnswer === true && tookWrite(next));
}

/** A save needs no act of its own where the page sent the field as it was set. */
export function wasSavedAtOnce(step: Step, { acts }: Evidence): boolean {
  const entry = acts.findLast(({ row }) => row && isInput(row));
  return step.after === 'written' && !step.target && entry !== undefined && tookWrite(entry);
}

export function wroteNothing({ acts }: Evidence): boolean {
  return !acts.some(tookWrite);
}
