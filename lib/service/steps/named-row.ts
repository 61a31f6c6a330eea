import { squeeze, terms } from '../../language/terms';
import { allowsOp } from '../../protocol/ops';
import type { ObservedRow } from '../../protocol/row';
import type { ListedStep } from '../../protocol/step-requests';
import { formatRow } from '../../wording/format-row';
import { ProblemError } from '../../wording/word-problem';

const MOST_TOLD = 5;

/** Case, spacing, and a label's closing colon or star are no part of a name. */
export function plainName(text: string): string {
  return squeeze(text.normalize('NFC'))
    .toLowerCase()
    .replace(/(?<=[^ :：*])[ :：*]+$/, '');
}

/** The rows that a step's name could mean. Only a whole name fits: a part of one would be a guess. */
export function rowsNamed(rows: ObservedRow[], step: ListedStep): ObservedRow[] {
  const name = plainName(String(step.target));
  const fitting = rows.filter(
    (row) =>
      plainName(row.name) === name &&
      (step.role ?? row.role) === row.role &&
      (step.in === undefined || standsIn(row, step.in)) &&
      allowsOp(row, step.op),
  );
  // Any button may turn out to open a list or a chooser, but is no rival to one that says so.
  const marked = fitting.filter(({ ops }) => ops.includes(step.op));
  return /SELECT|UPLOAD/.test(step.op) && marked.length > 0 ? marked : fitting;
}

/** Why a step that fits no row, or several, is refused. */
export function nameProblem(rows: ObservedRow[], step: ListedStep): ProblemError {
  const name = String(step.target);
  const told = (some: ObservedRow[]) =>
    some.slice(0, MOST_TOLD).map((row) => formatRow({ ...row, options: undefined }));
  const fitting = rowsNamed(rows, step);
  if (fitting.length > 1) {
    const params = { name, count: fitting.length, rows: told(fitting) };
    return new ProblemError('act.invalid-target/several', params);
  }
  const shared = (row: ObservedRow) => terms(name).filter((term) => terms(row.name).includes(term));
  const near = rows
    .filter((row) => shared(row).length > 0)
    .sort((a, b) => shared(b).length - shared(a).length);
  return new ProblemError('act.invalid-target/no-such-name', { name, near: told(near) });
}

/** By whole words, so that "Invoice 7" is not found in "Invoice 71". */
function standsIn({ context, facts }: ObservedRow, words: string): boolean {
  const spaced = (text = '') => ` ${terms(text).join(' ')} `;
  const places = [context, facts.rowText, facts.group];
  return terms(words).length > 0 && places.some((text) => spaced(text).includes(spaced(words)));
}
